//! The names that someone plays under.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::summary::Summary;
use crate::base::order::Order;

/// They match in any case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Names(Vec<String>);

pub(super) fn is_same(one: &str, other: &str) -> bool {
    let folded = |name| str::chars(name).flat_map(char::to_lowercase);
    folded(one).eq(folded(other))
}

impl Names {
    pub(crate) fn all(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|known| is_same(known, name))
    }

    pub(crate) fn add(&mut self, name: &str) {
        let name = name.trim();
        if !matches!(name, "" | "?") && !self.has(name) {
            self.0.push(name.to_owned());
        }
    }

    /// The same in either order, whichever case each has for a name.
    pub(super) fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0
            .order_by_key(|name| (name.to_lowercase(), name.clone()));
        self.0.dedup_by(|one, other| is_same(one, other));
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.retain(|known| !is_same(known, name));
    }

    /// The side that was played under one of them.
    pub(crate) fn side_in(&self, game: &Summary) -> Option<Color> {
        let mut sides = Color::ALL.into_iter();
        sides.find(|&side| self.has(&game.side(side).player))
    }
}
