//! The way from a game's start to one of its positions, through any variations.

use std::{fmt, str::FromStr};

use super::ply::MAX_PLIES;
use crate::chess::numbering::PositionIndex;

/// The branch that is taken at each ply: 0 for the line's own move, and `n` for its `n`th
/// variation. The game may lack it.
///
/// It is written as plies along a line, then a variation, and so on. `12` is the position after 12
/// plies of the game, and `11.2.3` is three plies after the second alternative to ply 12.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Path {
    plies: usize,
    /// Each variation that it enters, after so many plies. A move list holds a path for every move.
    forks: Vec<(usize, usize)>,
}

impl Path {
    pub(crate) const START: Self = Self {
        plies: 0,
        forks: Vec::new(),
    };

    /// A position of the main line.
    pub(crate) fn main(position: PositionIndex) -> Self {
        Self::START.at(position)
    }

    pub(crate) fn branches(&self) -> impl Iterator<Item = usize> + use<'_> {
        let mut forks = self.forks.iter().peekable();
        (0..self.plies).map(move |ply| forks.next_if(|it| it.0 == ply).map_or(0, |it| it.1))
    }

    /// Of its position, in its own line.
    pub(crate) fn index(&self) -> PositionIndex {
        PositionIndex::after_plies(self.plies)
    }

    pub(crate) fn is_main(&self) -> bool {
        self.forks.is_empty()
    }

    /// How many variations it enters.
    pub(crate) fn nesting(&self) -> usize {
        self.forks.len()
    }

    /// Its last position in the main line.
    pub(crate) fn last_of_main(&self) -> PositionIndex {
        PositionIndex::after_plies(self.forks.first().map_or(self.plies, |it| it.0))
    }

    /// The first move of the variation that it ends in.
    pub(crate) fn variation_start(&self) -> Option<Self> {
        let first = PositionIndex::after_plies(self.forks.last()?.0 + 1);
        Some(self.clone().at(first))
    }

    /// The path to the position before, and the branch that is taken there.
    pub(crate) fn split_last(&self) -> Option<(Self, usize)> {
        let mut parent = self.clone();
        parent.plies = self.plies.checked_sub(1)?;
        let fork = parent.forks.pop_if(|it| it.0 == self.plies - 1);
        Some((parent, fork.map_or(0, |it| it.1)))
    }

    pub(crate) fn parent(&self) -> Option<Self> {
        self.split_last().map(|(parent, _)| parent)
    }

    pub(crate) fn then(mut self, branch: usize) -> Self {
        self.forks
            .extend((branch > 0).then_some((self.plies, branch)));
        self.plies += 1;
        self
    }

    /// Cut off at that position of its line, or carried on to it.
    pub(crate) fn at(mut self, position: PositionIndex) -> Self {
        let plies = position.get().min(MAX_PLIES);
        self.forks.retain(|it| it.0 < plies);
        Self { plies, ..self }
    }

    pub(crate) fn starts_with(&self, other: &Self) -> bool {
        let earlier = self.forks.iter().take_while(|it| it.0 < other.plies);
        other.plies <= self.plies && earlier.eq(&other.forks)
    }
}

impl FromIterator<usize> for Path {
    fn from_iter<I: IntoIterator<Item = usize>>(branches: I) -> Self {
        let branches = branches.into_iter().take(MAX_PLIES);
        branches.fold(Self::START, Self::then)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = 0;
        for &(plies, branch) in &self.forks {
            write!(f, "{}.{branch}.", plies - written)?;
            written = plies + 1;
        }
        write!(f, "{}", self.plies - written)
    }
}

impl FromStr for Path {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split('.').map(str::parse);
        let numbers: Vec<usize> = numbers.collect::<Result<_, _>>()?;
        let branches = numbers
            .chunks(2)
            .flat_map(|pair| std::iter::repeat_n(0, pair[0]).chain(pair.get(1).copied()));
        Ok(branches.collect())
    }
}
