//! The user's settings. They are in local storage, since they are needed before the first paint.

use super::local;
use crate::base::preferences::Preferences;

const KEY: &str = "blunderscope.preferences.v1";

pub(crate) fn recall() -> Preferences {
    Preferences::read(&local::recall(KEY).unwrap_or_default())
}

/// Gives whether that could be done.
pub(crate) fn keep(preferences: &Preferences) -> bool {
    local::keep(KEY, Some(&preferences.write()))
}
