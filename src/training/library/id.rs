//! The key under which a game is stored.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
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

pub(super) fn names_a_player(game: &Game) -> bool {
    Color::ALL.iter().any(|&side| game.player(side) != "?")
}

/// Each UCI move of the main line, followed by a space.
pub(crate) fn moves_text(game: &Game) -> String {
    game.moves().map(|played| game.uci(played) + " ").collect()
}

/// All that tells a game from others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Identity {
    #[serde(serialize_with = "write_id", deserialize_with = "read_id")]
    id: GameId,
    occasion: String,
}

fn write_id<S: Serializer>(id: &GameId, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(id)
}

fn read_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameId, D::Error> {
    GameId::read(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no id"))
}

impl Identity {
    pub(crate) fn of(game: &Game) -> Self {
        let (id, occasion) = (GameId::of(game), merge::occasion(game));
        Self { id, occasion }
    }

    /// That of no game. The copies that descend from one edit share it, whatever became of them.
    pub(super) fn of_first_edit(game: &Game, now: i64) -> Self {
        let parts = [
            GameId::of(game).to_string(),
            merge::occasion(game),
            now.to_string(),
        ];
        let (id, occasion) = (GameId::plain(Checksum::of(parts)), String::new());
        Self { id, occasion }
    }

    pub(super) fn id(&self) -> GameId {
        self.id
    }

    /// Whether `other` is the game that had this identity, and has `present` now. A round that was
    /// not stated then, and is another now, tells them apart.
    pub(super) fn was(&self, other: &Self, present: &Self) -> bool {
        let fits = |value: &str| {
            self.occasion.lines().any(|it| it == value)
                || [self, present]
                    .iter()
                    .all(|it| merge::is_same_occasion(&it.occasion, value))
        };
        self.id == other.id && other.occasion.lines().all(fits)
    }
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

    /// Whether `game` belongs under it.
    pub(crate) fn fits(self, game: &Game) -> bool {
        self.checksum == Self::of(game).checksum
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
