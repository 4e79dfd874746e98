//! The review page's workers, and the effort that new games get.

use leptos::prelude::*;

use crate::{
    base::route::{Route, Tool},
    browser::{
        engine::{Job, Pool},
        history,
    },
    review::engine::effort::Effort,
    ui::pages::library::saved::SAVED,
};

#[derive(Clone, Copy)]
pub(super) struct Engines {
    pub(super) pool: StoredValue<Pool, LocalStorage>,
    pub(super) effort: RwSignal<Effort>,
}

impl Engines {
    pub(super) fn new() -> Self {
        let route = history::current();
        let workers = route.get("workers").and_then(|count| count.parse().ok());
        Self {
            pool: StoredValue::new_local(Pool::new(workers)),
            effort: RwSignal::new(named_effort(&route).unwrap_or_default()),
        }
    }

    /// Has the workers ready while the page waits for a game, and ends them when it is left.
    pub(super) fn follow(self, route: RwSignal<Route>, has_game: Memo<bool>) {
        let warming = StoredValue::new(None::<Job>);
        Effect::new(move || {
            let (route, pool) = (route.get(), self.pool.get_value());
            if route.tool != Tool::Review {
                warming.set_value(None);
                return pool.rest();
            }
            let here = history::current();
            self.choose(named_effort(&here).unwrap_or(self.effort.get_untracked()));
            // A shared review or a saved game is on its way, and may need no engine.
            let is_named = !here.fragment.is_empty() || here.get(SAVED).is_some();
            if !has_game.get() && !is_named && !here.is_embed() {
                let build = self.effort.get_untracked().build();
                warming.set_value(Some(Job::start(async move { pool.warm_up(build).await })));
            }
        });
    }

    /// The address follows.
    pub(super) fn choose(self, effort: Effort) {
        self.effort.set(effort);
        let here = history::current();
        if named_effort(&here).unwrap_or_default() != effort {
            history::replace(&here.with("effort", effort.key()));
        }
    }
}

fn named_effort(route: &Route) -> Option<Effort> {
    route.get("effort").and_then(Effort::from_key)
}
