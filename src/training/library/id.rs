//! The key under which a game is stored.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::checksum::Checksum;
use crate::chess::{game::Game, merge};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct GameId {
    /// Of the players, the date, the start and the moves.
    checksum: u64,
    /// Tells apart games that share all of those. The first to be saved has none.
    suffix: Option<u32>,
}

fn header(game: &Game) -> [String; 4] {
    let date = game.tags.known("Date").or(game.tags.known("UTCDate"));
    let date = date.unwrap_or_default().matches(char::is_numeric).collect();
    let [white, black] = Color::ALL.map(|side| game.player(side).to_lowercase());
    [white, black, date, game.start_fen().unwrap_or_default()]
}

/// The same for two games with the same players, date and start, whatever their moves.
pub(crate) fn header_key(game: &Game) -> String {
    format!("{:016x}", Checksum::of(header(game)))
}

impl GameId {
    pub(crate) fn of(game: &Game) -> Self {
        let moves = game.moves().map(|played| game.uci(played));
        Self::plain(Checksum::of(header(game).into_iter().chain(moves)))
    }

    /// The ids that `game` may be stored under, in the order to try them. The suffix follows its
    /// site, round and time, so that it is the same on every device.
    pub(crate) fn candidates(game: &Game) -> impl Iterator<Item = Self> {
        let suffix = Checksum::of([merge::occasion(game)]) as u32;
        Self::of(game).and_suffixed_from(suffix)
    }

    /// As [`Self::candidates`], for a record that cannot be read. Under its `game`'s id, if that can
    /// be told, a release that reads it will find it.
    pub(crate) fn candidates_for_text(
        text: &str,
        game: Option<Self>,
    ) -> impl Iterator<Item = Self> {
        let checksum = Checksum::of([text.to_owned()]);
        game.unwrap_or(Self::plain(checksum))
            .and_suffixed_from(checksum as u32)
    }

    fn plain(checksum: u64) -> Self {
        let suffix = None;
        Self { checksum, suffix }
    }

    fn and_suffixed_from(self, first: u32) -> impl Iterator<Item = Self> {
        let suffixed = (0..u32::MAX).map(move |nth| Self {
            suffix: Some(first.wrapping_add(nth)),
            ..self
        });
        [self].into_iter().chain(suffixed)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(2, '-');
        let checksum = u64::from_str_radix(parts.next()?, 16).ok()?;
        let suffix = parts.next().map(|suffix| u32::from_str_radix(suffix, 16));
        let suffix = suffix.transpose().ok()?;
        Some(Self { checksum, suffix })
    }
}

/// As the database and addresses have it.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.checksum)?;
        self.suffix.map_or(Ok(()), |it| write!(f, "-{it:08x}"))
    }
}
