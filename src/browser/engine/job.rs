//! Work that can be called off.

use futures::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;

/// Once this is dropped, no more of the work runs, and its search stops.
pub(crate) struct Job(AbortHandle);

impl Job {
    pub(crate) fn start(work: impl Future<Output = ()> + 'static) -> Self {
        let (work, handle) = abortable(work);
        spawn_local(async { _ = work.await });
        Self(handle)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.abort();
    }
}
