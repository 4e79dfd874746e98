//! Time limits that count the ticks of a timer, so that a sleeping device raises no false alarm.

use std::time::Duration;

use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
    select_biased,
};
use leptos::prelude::{IntervalHandle, set_interval_with_handle};

pub(super) struct Ticker {
    timer: Option<IntervalHandle>,
    ticks: UnboundedReceiver<()>,
}

impl Ticker {
    pub(super) fn every(period: Duration) -> Self {
        let (sender, ticks) = mpsc::unbounded();
        let tick = move || _ = sender.unbounded_send(());
        Self {
            timer: set_interval_with_handle(tick, period).ok(),
            ticks,
        }
    }

    pub(super) async fn tick(&mut self) {
        self.ticks.next().await;
    }

    /// `None` if that many ticks pass first.
    pub(super) async fn within<T>(
        &mut self,
        ticks: u32,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        let wait = async {
            for _ in 0..ticks {
                self.tick().await;
            }
        };
        select_biased! {
            result = work.fuse() => Some(result),
            () = wait.fuse() => None,
        }
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        if let Some(timer) = self.timer {
            timer.clear();
        }
    }
}
