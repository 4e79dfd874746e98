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
pub(crate) struct Path(Vec<usize>);

impl Path {
    pub(crate) const START: Self = Self(Vec::new());

    /// A position of the main line.
    pub(crate) fn main(position: PositionIndex) -> Self {
        Self(vec![0; position.get().min(MAX_PLIES)])
    }

    pub(crate) fn branches(&self) -> &[usize] {
        &self.0
    }

    /// Of its position, in its own line.
    pub(crate) fn index(&self) -> PositionIndex {
        PositionIndex::after_plies(self.0.len())
    }

    pub(crate) fn is_main(&self) -> bool {
        self.nesting() == 0
    }

    /// How many variations it enters.
    pub(crate) fn nesting(&self) -> usize {
        self.0.iter().filter(|&&branch| branch > 0).count()
    }

    /// Its last position in the main line.
    pub(crate) fn last_of_main(&self) -> PositionIndex {
        PositionIndex::after_plies(self.0.iter().take_while(|&&it| it == 0).count())
    }

    /// The first move of the variation that it ends in.
    pub(crate) fn variation_start(&self) -> Option<Self> {
        let fork = self.0.iter().rposition(|&branch| branch > 0)?;
        Some(Self(self.0[..=fork].to_vec()))
    }

    /// The path to the position before, and the branch that is taken there.
    pub(crate) fn split_last(&self) -> Option<(Self, usize)> {
        let (&branch, before) = self.0.split_last()?;
        Some((Self(before.to_vec()), branch))
    }

    pub(crate) fn parent(&self) -> Option<Self> {
        self.split_last().map(|(parent, _)| parent)
    }

    pub(crate) fn then(mut self, branch: usize) -> Self {
        self.0.push(branch);
        self
    }

    /// Cut off at that position of its line, or carried on to it.
    pub(crate) fn at(mut self, position: PositionIndex) -> Self {
        self.0.resize(position.get().min(MAX_PLIES), 0);
        self
    }

    pub(crate) fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }
}

impl FromIterator<usize> for Path {
    fn from_iter<I: IntoIterator<Item = usize>>(branches: I) -> Self {
        Self(branches.into_iter().take(MAX_PLIES).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plies = 0;
        for &branch in &self.0 {
            match branch {
                0 => plies += 1,
                _ => write!(f, "{}.{branch}.", std::mem::take(&mut plies))?,
            }
        }
        write!(f, "{plies}")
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
