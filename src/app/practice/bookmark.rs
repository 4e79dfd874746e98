//! Where a session stands, so that a reload or Back finds it as it was. It lasts as long as the tab.

use serde::{Deserialize, Serialize};

use crate::{
    app::platform::host::Host,
    training::{
        day::Day,
        practice::{agenda::Plan, progress::Progress},
    },
};

const NAME: &str = "practice";
const VERSION: u32 = 1;

/// A session is taken up again only for the same of each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Occasion {
    pub(super) address: String,
    pub(super) player: String,
    pub(super) day: Day,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SessionScore {
    pub(crate) answered: usize,
    pub(crate) solved: usize,
    pub(crate) skipped: usize,
    pub(crate) dropped: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PracticeBookmark {
    version: u32,
    occasion: Occasion,
    pub(crate) plan: Plan,
    /// In the plan.
    pub(crate) place: usize,
    /// At that place.
    pub(super) progress: Progress,
    pub(crate) score: SessionScore,
}

impl PracticeBookmark {
    pub(super) fn new(occasion: Occasion, plan: Plan) -> Self {
        Self {
            version: VERSION,
            occasion,
            plan,
            place: 0,
            progress: Progress::default(),
            score: SessionScore::default(),
        }
    }

    /// `None` for a session that has ended.
    pub(super) fn recall(host: &dyn Host, occasion: &Occasion) -> Option<Self> {
        let kept: Self = serde_json::from_str(&host.session_get(NAME)?).ok()?;
        let is_open = kept.place < kept.plan.exercises.len();
        (kept.version == VERSION && kept.occasion == *occasion && is_open).then_some(kept)
    }

    pub(super) fn keep(&self, host: &dyn Host) {
        host.session_set(NAME, serde_json::to_string(self).ok().as_deref());
    }
}
