//! Whose games the library holds: its owner's, and any pupils'.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    names::{Names, is_same},
    summary::Summary,
};
use crate::{
    base::{order::Order, text},
    chess::game::Game,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Player {
    #[default]
    Owner,
    /// By what the owner calls them.
    Pupil(String),
}

impl Player {
    /// As addresses have it. The owner's is empty.
    pub(crate) fn key(&self) -> &str {
        match self {
            Self::Owner => "",
            Self::Pupil(name) => name,
        }
    }

    pub(crate) fn from_key(key: &str) -> Self {
        match key.trim() {
            "" => Self::Owner,
            name => Self::Pupil(name.to_owned()),
        }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Owner => text::players::me(),
            Self::Pupil(name) => name,
        }
    }
}

/// Part of the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pupil {
    pub(crate) names: Names,
    /// The fragment of each result link that was filed under them.
    pub(crate) results: BTreeSet<String>,
    /// What they were called before, by which an older backup or link still finds them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) former: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Players {
    pub(crate) owner: Names,
    pub(crate) pupils: BTreeMap<String, Pupil>,
    /// In lower case: the names that the user has said are no player's.
    pub(super) strangers: BTreeSet<String>,
}

impl Players {
    /// The owner first.
    pub(crate) fn all(&self) -> Vec<Player> {
        let mut pupils = Vec::from_iter(self.pupils.keys().cloned());
        pupils.order_by_key(|name| name.to_lowercase());
        let pupils = pupils.into_iter().map(Player::Pupil);
        [Player::Owner].into_iter().chain(pupils).collect()
    }

    /// Whom the pages are about. A coach with no games of their own starts at the first pupil.
    pub(crate) fn shown(&self, chosen: Option<&Player>) -> Player {
        let mut all = self.all().into_iter();
        let found =
            chosen.and_then(|chosen| all.clone().find(|it| is_same(it.key(), chosen.key())));
        let first = || all.nth(self.owner.all().is_empty().into());
        found.or_else(first).unwrap_or_default()
    }

    pub(crate) fn names(&self, player: &Player) -> Names {
        match player {
            Player::Owner => self.owner.clone(),
            Player::Pupil(name) => self.pupils.get(name).cloned().unwrap_or_default().names,
        }
    }

    /// The names of the player that a game is seen through: `chosen` if they played it, or else any who did.
    pub(crate) fn names_in(&self, game: &Game, chosen: Option<&Player>) -> Names {
        let players = [self.shown(chosen)].into_iter().chain(self.all());
        let has_played =
            |names: &Names| Color::ALL.iter().any(|&side| names.has(game.player(side)));
        players
            .map(|it| self.names(&it))
            .find(has_played)
            .unwrap_or_default()
    }

    /// The pupil who is called so, or else plays under that name.
    pub(crate) fn pupil_known_as(&self, name: &str) -> Option<String> {
        let plays = || {
            self.pupils
                .iter()
                .find(|(_, it)| it.names.has(name.trim()) || it.former.contains(name.trim()))
        };
        self.called(name).or_else(|| Some(plays()?.0.clone()))
    }

    fn called(&self, name: &str) -> Option<String> {
        self.pupils
            .keys()
            .find(|it| is_same(it, name.trim()))
            .cloned()
    }

    /// One is added if none is called so.
    pub(crate) fn pupil(&mut self, name: &str) -> &mut Pupil {
        let name = self.called(name).unwrap_or_else(|| name.trim().to_owned());
        self.pupils.entry(name).or_default()
    }

    /// From now on the name is that player's, and no other's.
    pub(crate) fn claim(&mut self, player: &Player, name: &str) {
        self.all()
            .iter()
            .for_each(|it| self.release(it, name.trim()));
        match player {
            Player::Owner => self.owner.add(name),
            Player::Pupil(pupil) => self.pupil(pupil).names.add(name),
        }
    }

    pub(crate) fn release(&mut self, player: &Player, name: &str) {
        match player {
            Player::Owner => self.owner.remove(name),
            Player::Pupil(pupil) => _ = self.pupils.get_mut(pupil).map(|it| it.names.remove(name)),
        }
    }

    /// Whether a pupil other than `pupil` is called so.
    pub(crate) fn is_taken(&self, name: &str, pupil: Option<&str>) -> bool {
        self.called(name)
            .is_some_and(|it| Some(it.as_str()) != pupil)
    }

    pub(crate) fn rename(&mut self, from: &str, to: &str) {
        if let Some(mut pupil) = self.pupils.remove(from) {
            pupil.former.insert(from.to_owned());
            pupil.former.remove(to);
            self.pupil(to).merge(pupil);
        }
    }

    /// The names in the games that are no player's yet, each with its number of those games, the
    /// commonest first.
    pub(crate) fn unknown<'a>(
        &self,
        games: impl Iterator<Item = &'a Summary>,
    ) -> Vec<(String, usize)> {
        let claimed = self
            .pupils
            .values()
            .map(|it| &it.names)
            .chain([&self.owner]);
        let claimed = BTreeSet::from_iter(claimed.flat_map(Names::all).map(|it| it.to_lowercase()));
        let mut counts = BTreeMap::<String, (&str, usize)>::new();
        for game in games.filter(|game| !game.is_played_out()) {
            let sides = game
                .sides
                .each_ref()
                .map(|it| (it.player.to_lowercase(), &it.player));
            if sides
                .iter()
                .all(|(key, _)| !claimed.contains(key) && !self.strangers.contains(key))
            {
                for (key, name) in sides.into_iter().filter(|it| it.0 != "?") {
                    counts.entry(key).or_insert((name, 0)).1 += 1;
                }
            }
        }
        let mut counts = Vec::from_iter(counts.into_values().map(|it| (it.0.to_owned(), it.1)));
        counts.order_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// Their games are not asked about again.
    pub(crate) fn dismiss(&mut self, names: &[String]) {
        self.strangers
            .extend(names.iter().map(|it| it.to_lowercase()));
    }

    /// The same in either order. A name that a pupil has is not the owner's, so that a backup from
    /// before there were pupils does not merge them again.
    pub(super) fn merge(&mut self, other: Self) {
        self.owner.merge(other.owner);
        let mut pupils = Vec::from_iter(
            std::mem::take(&mut self.pupils)
                .into_iter()
                .chain(other.pupils),
        );
        pupils.order_by_key(|(name, _)| name.clone());
        for (name, pupil) in pupils {
            pupil
                .names
                .all()
                .iter()
                .for_each(|it| self.owner.remove(it));
            self.pupil(&name).merge(pupil);
        }
        self.strangers.extend(other.strangers);
        while let Some((from, to)) = self.renamed() {
            self.rename(&from, &to);
        }
    }

    /// A pupil who is there under a former name too. A namesake plays under other names.
    fn renamed(&self) -> Option<(String, String)> {
        self.pupils.iter().find_map(|(to, pupil)| {
            let is_theirs = |old: &Pupil| {
                old.names.all().is_empty() || old.names.all().iter().any(|it| pupil.names.has(it))
            };
            let from = pupil
                .former
                .iter()
                .find(|&it| it != to && self.pupils.get(it).is_some_and(is_theirs))?;
            Some((from.clone(), to.clone()))
        })
    }
}

impl Pupil {
    fn merge(&mut self, other: Self) {
        self.names.merge(other.names);
        self.results.extend(other.results);
        self.former.extend(other.former);
    }
}
