//! Places in a game. Plies count from 1 and positions from 0: ply `i` leads from position `i - 1`
//! to position `i`. Both are written as their bare number.

use std::{
    fmt,
    num::{NonZeroUsize, ParseIntError},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

/// Which ply of a game. The game may be too short to have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PlyNumber(NonZeroUsize);

impl PlyNumber {
    pub(crate) const FIRST: Self = Self(NonZeroUsize::MIN);

    pub(crate) fn new(number: usize) -> Option<Self> {
        NonZeroUsize::new(number).map(Self)
    }

    /// From the first, without end.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        PositionIndex::all().map(PositionIndex::next_ply)
    }

    pub(crate) fn get(self) -> usize {
        self.0.get()
    }

    /// Its place in a list with an item for each ply.
    pub(crate) fn index(self) -> usize {
        self.get() - 1
    }

    /// The position that it is played in.
    pub(crate) fn before(self) -> PositionIndex {
        PositionIndex(self.index())
    }

    /// The position that it leads to.
    pub(crate) fn after(self) -> PositionIndex {
        PositionIndex(self.get())
    }
}

/// Which position of a game. The game may be too short to have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub(crate) struct PositionIndex(usize);

impl PositionIndex {
    pub(crate) const START: Self = Self(0);

    pub(crate) fn after_plies(count: usize) -> Self {
        Self(count)
    }

    /// From the start, without end.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self)
    }

    /// From the start to `last`, inclusive.
    pub(crate) fn through(last: Self) -> impl Iterator<Item = Self> {
        (0..=last.0).map(Self)
    }

    /// How many plies lead to it, which is its place in a list with an item for each position.
    pub(crate) fn get(self) -> usize {
        self.0
    }

    /// The ply that leads to it. The start has none.
    pub(crate) fn last_ply(self) -> Option<PlyNumber> {
        PlyNumber::new(self.0)
    }

    /// The ply that is played in it.
    pub(crate) fn next_ply(self) -> PlyNumber {
        PlyNumber(NonZeroUsize::MIN.saturating_add(self.0))
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.last_ply().map(PlyNumber::before)
    }

    pub(crate) fn next(self) -> Self {
        self.next_ply().after()
    }

    /// That many plies later or earlier, stopping at the start.
    pub(crate) fn stepped(self, by: isize) -> Self {
        Self(self.0.saturating_add_signed(by))
    }
}

impl fmt::Display for PlyNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for PositionIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PlyNumber {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl FromStr for PositionIndex {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[cfg(test)]
pub(crate) fn nth_ply(number: usize) -> PlyNumber {
    PlyNumber::new(number).unwrap()
}

#[cfg(test)]
pub(crate) const fn nth_position(index: usize) -> PositionIndex {
    PositionIndex(index)
}

#[cfg(test)]
mod tests {
    use super::{PlyNumber, PositionIndex, nth_ply, nth_position};

    #[test]
    fn a_ply_leads_from_one_position_to_the_next() {
        let (start, first) = (PositionIndex::START, PlyNumber::FIRST);
        assert_eq!((start.last_ply(), start.next_ply()), (None, first));
        assert_eq!((first.before(), first.after()), (start, nth_position(1)));
        assert_eq!((start.previous(), start.next()), (None, first.after()));
        assert_eq!(nth_position(3).stepped(isize::MIN), start);
    }

    #[test]
    fn both_are_written_as_numbers_and_no_ply_is_0() {
        let json = serde_json::to_string(&(nth_ply(6), nth_position(0))).unwrap();
        assert_eq!(json, "[6,0]");
        assert_eq!(format!("{} {}", nth_ply(6), nth_position(0)), "6 0");
        assert_eq!("0".parse(), Ok(PositionIndex::START));
        assert!("0".parse::<PlyNumber>().is_err());
        assert!(serde_json::from_str::<PlyNumber>("0").is_err());
    }
}
