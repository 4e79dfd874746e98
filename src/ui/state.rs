//! How views reach the app's state. Reading a [`Watched`] in a view is like reading a signal.
//!
//! [`Watched`]: crate::app::watched::Watched

use leptos::{prelude::*, reactive::graph};

use crate::{
    app::{
        App,
        watched::{self, Observer},
    },
    browser::{history, host::Browser},
};

impl Observer for ArcTrigger {
    fn read(&self) {
        // The workflows read it too, outside any view.
        if graph::Observer::get().is_some() {
            self.track();
        }
    }

    fn changed(&self) {
        self.notify();
    }
}

pub(crate) fn observe_state() {
    watched::observe_with(|| Box::new(ArcTrigger::new()));
}

/// Only for the heavy binary: it brings in every workflow.
pub(crate) fn app() -> &'static App {
    thread_local! {
        static APP: &'static App = {
            observe_state();
            let browser = Browser::new(|keys| app().store.changed_elsewhere(keys));
            App::new(Box::leak(Box::new(browser)), &history::current())
        };
    }
    APP.with(|app| *app)
}
