//! Where the viewer stands in a game.

use shakmaty::{Chess, Move, Position, san::SanPlus};

use crate::{
    base::{score::eval::Eval, text},
    chess::{
        game::{Game, ply::MoveNumber},
        numbering::{PlyNumber, PositionIndex},
    },
    review::scoring::{MoveReview, Review},
};

/// What a side line shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Best,
    Reason,
}

impl LineKind {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Best => text::game::best_line(),
            Self::Reason => text::game::why(),
        }
    }
}

/// Moves that were not played, branching off a position of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SideLine {
    pub(crate) kind: LineKind,
    /// For the evaluation bar.
    pub(crate) eval: Option<Eval>,
    /// The position it branches off, with the move that led there, then each move of the line.
    steps: Vec<(Option<Move>, Chess)>,
}

impl SideLine {
    /// From position `from` of the game, up to the first move that is not legal.
    pub(crate) fn new(kind: LineKind, game: &Game, from: PositionIndex, moves: &[Move]) -> Self {
        let mut position = game.position(from);
        let mut steps = vec![(game.ply_to(from).map(|ply| ply.played), position.clone())];
        for &played in moves {
            if !position.is_legal(played) {
                break;
            }
            position.play_unchecked(played);
            steps.push((Some(played), position.clone()));
        }
        Self {
            kind,
            eval: None,
            steps,
        }
    }

    pub(crate) fn scored(self, eval: Eval) -> Self {
        let eval = Some(eval);
        Self { eval, ..self }
    }

    pub(crate) fn sans(&self) -> Vec<(MoveNumber, SanPlus)> {
        let pairs = self.steps.iter().zip(self.steps.iter().skip(1));
        let written = pairs.filter_map(|((_, before), (played, _))| {
            let san = SanPlus::from_move(before.clone(), (*played)?);
            Some((MoveNumber::of(before), san))
        });
        written.collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// The position after the move under review. A side line leaves it as it is.
    pub(crate) position: PositionIndex,
    /// A line, and how many of its moves are on the board.
    pub(crate) detour: Option<(SideLine, usize)>,
}

impl Cursor {
    pub(crate) fn at(position: PositionIndex, game: &Game) -> Self {
        Self {
            position: position.min(game.end()),
            detour: None,
        }
    }

    /// Along the side line if there is one, else along the game, stopping at either end.
    pub(crate) fn step(&mut self, by: isize, game: &Game) {
        match &mut self.detour {
            Some((line, shown)) => {
                *shown = shown.saturating_add_signed(by).min(line.steps.len() - 1)
            }
            None => self.position = self.position.stepped(by).min(game.end()),
        }
    }

    pub(crate) fn can_step(&self, by: isize, game: &Game) -> bool {
        let mut stepped = self.clone();
        stepped.step(by, game);
        stepped != *self
    }

    /// The position on the board, after the move that led to it.
    pub(crate) fn shown(&self, game: &Game) -> (Option<Move>, Chess) {
        let in_line = self.detour.as_ref();
        let in_line = in_line.and_then(|(line, shown)| line.steps.get(*shown).cloned());
        in_line.unwrap_or_else(|| {
            let played = game.ply_to(self.position).map(|ply| ply.played);
            (played, game.position(self.position))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Back,
}

/// The nearest wanted ply beyond `from`, going round at the ends of the game.
pub(crate) fn seek(
    review: &Review,
    from: PositionIndex,
    direction: Direction,
    is_wanted: impl Fn(&MoveReview) -> bool,
) -> Option<PlyNumber> {
    let plies = review.numbered().filter(|(_, judged)| is_wanted(judged));
    let plies: Vec<PlyNumber> = plies.map(|(ply, _)| ply).collect();
    match direction {
        Direction::Forward => plies
            .iter()
            .find(|ply| ply.after() > from)
            .or(plies.first()),
        Direction::Back => plies
            .iter()
            .rfind(|ply| ply.after() < from)
            .or(plies.last()),
    }
    .copied()
}
