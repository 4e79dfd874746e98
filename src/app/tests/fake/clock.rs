//! Time that passes only when a test lets it, so that any work can be cut off at any point.

use std::cell::{Cell, RefCell};

use futures::{FutureExt, channel::oneshot};

#[derive(Default)]
pub(crate) struct Clock {
    pub(crate) now: Cell<i64>,
    waiting: RefCell<Vec<oneshot::Sender<()>>>,
}

impl Clock {
    pub(crate) fn next_tick(&self) -> impl Future<Output = ()> + use<> {
        let (sender, dropped) = oneshot::channel();
        self.waiting.borrow_mut().push(sender);
        dropped.map(drop)
    }

    /// Whether anything was waiting.
    pub(crate) fn tick(&self) -> bool {
        self.now.update(|now| now + 1);
        !self.waiting.take().is_empty()
    }
}
