//! Finding one's way in a game's variations.

use shakmaty::{Chess, Move};

use super::{
    Game, null_move,
    path::Path,
    ply::{Notes, Ply, Variation},
};
use crate::chess::numbering::PositionIndex;

/// The lines that go on from a position, given the first of them: that one, then its variations.
pub(crate) fn branches(line: &[Ply]) -> impl Iterator<Item = &[Ply]> {
    let variations = line.first().map_or(&[][..], Ply::variations);
    let own = Some(line).filter(|line| !line.is_empty());
    own.into_iter()
        .chain(variations.iter().map(Variation::plies))
}

impl Game {
    /// For each move on the path, its line from that move on. It stops where the game lacks one.
    fn lines_along<'a>(&'a self, path: &Path) -> impl Iterator<Item = &'a [Ply]> {
        let mut next = &self.plies[..];
        path.branches().map_while(move |branch| {
            let line = branches(next).nth(branch)?;
            next = &line[1..];
            Some(line)
        })
    }

    /// The plies that lead to the path's end, or as far as the game has it.
    pub(crate) fn plies_along<'a>(&'a self, path: &Path) -> impl Iterator<Item = &'a Ply> {
        self.lines_along(path).map(|line| &line[0])
    }

    /// As much of the path as the game has.
    pub(crate) fn nearest(&self, path: &Path) -> Path {
        let plies = self.lines_along(path).count();
        path.clone().at(PositionIndex::after_plies(plies))
    }

    /// The ply that leads to the position. The start has none.
    pub(crate) fn ply_at(&self, path: &Path) -> Option<&Ply> {
        self.plies_along(path).nth(path.index().last_ply()?.index())
    }

    /// The rest of the position's own line. [`branches`] gives every way on.
    pub(crate) fn continuation(&self, path: &Path) -> &[Ply] {
        let Some(ply) = path.index().last_ply() else {
            return &self.plies;
        };
        let line = self.lines_along(path).nth(ply.index());
        line.map_or(&[], |line| &line[1..])
    }

    /// The last position of the line that the path ends in.
    pub(crate) fn line_end(&self, path: &Path) -> Path {
        let plies = path.index().get() + self.continuation(path).len();
        path.clone().at(PositionIndex::after_plies(plies))
    }

    pub(crate) fn position_at(&self, path: &Path) -> Chess {
        let mut position = self.start.clone();
        for ply in self.plies_along(path) {
            null_move::play(&mut position, ply.played);
        }
        position
    }

    /// What is written after the move that leads to the position, or before the first move.
    pub(crate) fn notes_at(&self, path: &Path) -> &Notes {
        self.ply_at(path).map_or(&self.intro, Ply::notes)
    }

    /// The variation whose first move leads to the position.
    pub(crate) fn variation_at(&self, path: &Path) -> Option<&Variation> {
        let (parent, branch) = path.split_last()?;
        let rival = self.continuation(&parent).first()?;
        rival.variations().get(branch.checked_sub(1)?)
    }

    /// The moves of the path as a game of their own, with nothing else.
    pub(crate) fn line_to(&self, path: &Path) -> Self {
        let plies = self.plies_along(path).map(|ply| ply.played.into());
        Self {
            plies: plies.collect(),
            ..Self::from_position(self.start.clone())
        }
    }

    /// How many moves it has, in all its lines.
    pub(crate) fn size(&self) -> usize {
        fn of(line: &[Ply]) -> usize {
            let variations = line.iter().flat_map(Ply::variations);
            line.len() + variations.map(|it| of(it.plies())).sum::<usize>()
        }
        of(&self.plies)
    }

    /// The path that plays the most of `moves`, and the earliest such.
    pub(crate) fn find(&self, moves: &[Move]) -> Path {
        // Two branches may start with the same move.
        fn longest(mut line: &[Ply], moves: &[Move]) -> Vec<usize> {
            let (mut taken, mut best) = (Vec::new(), Vec::new());
            for (at, &played) in moves.iter().enumerate() {
                let fitting = branches(line).enumerate();
                let mut fitting = fitting.filter(|(_, it)| it[0].played == played);
                let Some((branch, first)) = fitting.next() else {
                    break;
                };
                for (other, line) in fitting {
                    let rest = longest(&line[1..], &moves[at + 1..]);
                    if at + 1 + rest.len() > best.len() {
                        best = [&taken[..], &[other], &rest].concat();
                    }
                }
                taken.push(branch);
                line = &first[1..];
            }
            if best.len() > taken.len() {
                best
            } else {
                taken
            }
        }
        longest(&self.plies, moves).into_iter().collect()
    }

    /// The line that holds the position's continuation, and where in it that starts.
    pub(super) fn line_mut(&mut self, path: &Path) -> Option<(&mut Vec<Ply>, usize)> {
        let (mut line, mut next) = (&mut self.plies, 0);
        for branch in path.branches() {
            line.get(next)?;
            if let Some(variation) = branch.checked_sub(1) {
                let variations = &mut line[next].notes_mut().variations;
                (line, next) = (&mut variations.get_mut(variation)?.plies, 0);
            }
            next += 1;
        }
        Some((line, next))
    }

    /// Its move must stay as it is.
    pub(crate) fn ply_at_mut(&mut self, path: &Path) -> Option<&mut Ply> {
        let (line, next) = self.line_mut(path)?;
        line.get_mut(next.checked_sub(1)?)
    }

    pub(crate) fn notes_at_mut(&mut self, path: &Path) -> Option<&mut Notes> {
        if *path == Path::START {
            return Some(&mut self.intro);
        }
        self.ply_at_mut(path).map(Ply::notes_mut)
    }

    /// What is written before a variation's first move, which `path` leads to.
    pub(crate) fn variation_intro_mut(&mut self, path: &Path) -> Option<&mut Notes> {
        let (parent, branch) = path.split_last()?;
        let (line, next) = self.line_mut(&parent)?;
        let variations = &mut line.get_mut(next)?.notes_mut().variations;
        Some(&mut variations.get_mut(branch.checked_sub(1)?)?.intro)
    }
}
