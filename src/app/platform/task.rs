//! Work that can be called off, and long work in short slices.

use std::cell::RefCell;

use futures::{
    FutureExt,
    future::{AbortHandle, abortable},
};

use super::host::Host;

const SLICE_MS: i64 = 12;

/// Runs one task at a time. Once that is cancelled, replaced or dropped, no more of it runs.
#[derive(Default)]
pub(crate) struct Task(RefCell<Option<AbortHandle>>);

impl Task {
    pub(crate) fn start(&self, host: &dyn Host, work: impl Future<Output = ()> + 'static) {
        let (work, handle) = abortable(work);
        self.cancel();
        self.0.replace(Some(handle));
        host.spawn(work.map(drop).boxed_local());
    }

    pub(crate) fn cancel(&self) {
        self.0.take().inspect(AbortHandle::abort);
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Runs to its end, whatever the user does meanwhile: for writes.
pub(crate) fn detach(host: &dyn Host, work: impl Future<Output = ()> + 'static) {
    host.spawn(work.boxed_local());
}

pub(crate) struct TimeSlice<'a> {
    host: &'a dyn Host,
    ends: i64,
}

impl<'a> TimeSlice<'a> {
    pub(crate) fn new(host: &'a dyn Host) -> Self {
        let ends = host.now() + SLICE_MS;
        Self { host, ends }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.host.now() >= self.ends
    }

    /// Lets the page answer, and starts the next slice.
    pub(crate) async fn next(&mut self) {
        self.host.yield_now().await;
        *self = Self::new(self.host);
    }
}
