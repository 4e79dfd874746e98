//! A piece of state. Its owner changes it, and views and tasks hear of each change.

use std::cell::{Cell, Ref, RefCell};

use futures::{FutureExt, channel::oneshot, future::Map};

type Ended = Result<(), oneshot::Canceled>;
/// One type for every value, so that several can be awaited as a list.
pub(super) type Changed = Map<oneshot::Receiver<()>, fn(Ended)>;

/// How a view follows one [`Watched`], without this layer knowing what draws it.
pub(crate) trait Observer {
    fn read(&self);
    fn changed(&self);
}

type NewObserver = fn() -> Box<dyn Observer>;

thread_local! {
    static NEW_OBSERVER: Cell<Option<NewObserver>> = const { Cell::new(None) };
}

/// Every [`Watched`] that is made from now on gets an observer.
pub(crate) fn observe_with(new: NewObserver) {
    NEW_OBSERVER.set(Some(new));
}

pub(crate) struct Watched<T> {
    value: RefCell<T>,
    observer: Option<Box<dyn Observer>>,
    waiting: RefCell<Vec<oneshot::Sender<()>>>,
}

impl<T: Default> Default for Watched<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> Watched<T> {
    pub(crate) fn new(value: T) -> Self {
        Self {
            value: RefCell::new(value),
            observer: NEW_OBSERVER.get().map(|new| new()),
            waiting: RefCell::default(),
        }
    }

    /// Let go of it before anything can change the value.
    pub(crate) fn read(&self) -> Ref<'_, T> {
        self.observer.as_ref().inspect(|it| it.read());
        self.value.borrow()
    }

    pub(crate) fn get(&self) -> T
    where
        T: Clone,
    {
        self.read().clone()
    }

    /// Tells nobody if the value is the same.
    pub(super) fn set(&self, value: T)
    where
        T: PartialEq,
    {
        if *self.value.borrow() != value {
            self.replace(value);
        }
    }

    pub(super) fn replace(&self, value: T) -> T {
        self.update(|old| std::mem::replace(old, value))
    }

    pub(super) fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = self.update_quietly(change);
        self.notify();
        result
    }

    /// For a run of changes, which ends with [`Self::notify`].
    pub(super) fn update_quietly<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.value.borrow_mut())
    }

    pub(super) fn notify(&self) {
        self.observer.as_ref().inspect(|it| it.changed());
        self.waiting.take();
    }

    /// Ends at the first change after this call.
    pub(super) fn changed(&self) -> Changed {
        let (sender, dropped) = oneshot::channel();
        let mut waiting = self.waiting.borrow_mut();
        waiting.retain(|sender| !sender.is_canceled());
        waiting.push(sender);
        dropped.map(drop)
    }
}
