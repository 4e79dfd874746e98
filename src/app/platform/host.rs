//! The tab that the app runs in.

use std::{any::Any, rc::Rc, time::Duration};

use futures::future::LocalBoxFuture;

use super::{database::Database, engine::Engine, file::OutputFile, network::Network};
use crate::{
    base::{
        preferences::{Preferences, Setting},
        route::Route,
        score::scale::Scale,
    },
    review::engine::effort::Effort,
    training::{day::Day, words::Locale},
};

/// Keeps the screen on until it is dropped, or until the page is hidden.
pub(crate) trait WakeLock {
    fn is_held(&self) -> bool;
}

pub(crate) trait Host {
    fn database(&self) -> &dyn Database;
    fn network(&self) -> &dyn Network;
    /// Without a number of `workers`, it follows the device. They end with the last clone.
    fn new_engine(&self, workers: Option<usize>) -> Rc<dyn Engine>;
    fn new_file(&self) -> Box<dyn OutputFile>;

    /// Milliseconds since 1970.
    fn now(&self) -> i64;
    /// Minutes that the user's clock is ahead of UTC at that time.
    fn zone_at(&self, time: i64) -> i32;
    fn zone(&self) -> i32 {
        self.zone_at(self.now())
    }
    fn today(&self) -> Day {
        Day::local(self.now(), self.zone())
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>);
    /// Lets the page draw and take input.
    fn yield_now(&self) -> LocalBoxFuture<'static, ()>;
    fn sleep(&self, time: Duration) -> LocalBoxFuture<'static, ()>;

    /// Changes the address in place.
    fn replace_address(&self, route: &Route);
    /// Goes to another page. The app hears of it as it does of Back.
    fn push_address(&self, route: &Route);
    /// Whether the user came by a reload, Back or Forward, and not by a link or a typed address.
    fn is_return(&self) -> bool;

    /// Text that outlives a reload of this tab, where the browser allows it.
    fn session_get(&self, name: &str) -> Option<String>;
    /// `None` removes it.
    fn session_set(&self, name: &str, text: Option<&str>);

    /// The account whose games were last listed. It is kept where the home page can read it.
    fn account(&self) -> Option<String>;
    fn keep_account(&self, account: Option<&str>);

    fn preferences(&self) -> Preferences;
    fn keep_preferences(&self, preferences: &Preferences);

    /// Waits until no other tab holds the lock. Dropping the answer releases it.
    fn lock(&self, name: &'static str) -> LocalBoxFuture<'static, Box<dyn Any>>;
    fn keep_awake(&self) -> LocalBoxFuture<'static, Option<Box<dyn WakeLock>>>;

    /// Unicode's canonical decomposition, which parts letters from their accents.
    fn decompose(&self, text: &str) -> String;
    /// Differs from one build of the site to the next.
    fn release(&self) -> &str;
}

impl dyn Host + '_ {
    pub(crate) fn preferred_scale(&self) -> Scale {
        Scale::from_key(self.preferences().get(Setting::Scale)).unwrap_or_default()
    }

    pub(crate) fn preferred_effort(&self) -> Effort {
        Effort::from_key(self.preferences().get(Setting::Effort)).unwrap_or_default()
    }

    pub(crate) fn with_locale<T>(&self, work: impl FnOnce(&Locale) -> T) -> T {
        work(&Locale {
            decompose: &|text| self.decompose(text),
            zone_at: &|time| self.zone_at(time),
        })
    }
}
