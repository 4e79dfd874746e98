//! A position of a game as a puzzle: find the move that was played there, or the engine's.

use std::{fmt, sync::Arc};

use shakmaty::{Chess, Move, Position};

use super::{content::Solutions, puzzle_search::about_as_good};
use crate::{
    base::text,
    chess::{
        analysis::Analysis,
        board::arrow::Arrow,
        game::{Game, cursor::Cursor, null_move, path::Path},
    },
    review::{
        reason::{Reason, evidence, playout::numbered},
        scoring::Review,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// At the position that is asked about.
    pub(crate) start: Cursor,
    /// After the game's own move there. A line's end has none.
    pub(crate) played: Option<Cursor>,
    pub(crate) answer: Move,
    /// Why the move that was played is no answer.
    pub(crate) reason: Option<Reason>,
    /// The other good moves.
    pub(crate) alternatives: Vec<Move>,
    /// The engine's, from the answer on.
    line: Vec<Move>,
    /// Whether every move was searched. If not, `alternatives` may lack a good one.
    is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleVerdict {
    Answer,
    AsGood,
    /// The mistake itself.
    Played,
    Worse,
    /// Not the answer, and not searched.
    Unknown,
}

impl PuzzleVerdict {
    pub(crate) fn solves(self) -> bool {
        matches!(self, Self::Answer | Self::AsGood)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoPuzzle {
    /// With the number of plies that the game has.
    NoSuchMove(usize),
    /// This move is marked, but the review has only its score.
    NoBetterMove(String),
}

impl fmt::Display for NoPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchMove(plies) => text::puzzle::no_such_move(*plies),
            Self::NoBetterMove(played) => text::puzzle::no_better_move(played),
        })
    }
}

/// The move that ends the path, if the game has it and it is no pass.
pub(crate) fn played_at(game: &Game, path: &Path) -> Option<Move> {
    let played = game.ply_at(path).map(|ply| ply.played);
    played.filter(|&it| !null_move::is_null(it))
}

/// The review's reason against the move that ends the path.
pub(crate) fn reason_at<'a>(review: &'a Review, path: &Path) -> Option<&'a Reason> {
    review.reason(path.index().last_ply().filter(|_| path.is_main())?)
}

impl Puzzle {
    /// Of the move that ends `path`. Unless `solutions` say otherwise, the answer is the better
    /// move for a mistake, and else that move itself.
    pub(crate) fn new(
        game: &Arc<Game>,
        analysis: &Analysis,
        review: &Review,
        path: &Path,
        solutions: &[Solutions],
    ) -> Result<Self, NoPuzzle> {
        let no_such_move = NoPuzzle::NoSuchMove(game.plies().len());
        let start = Cursor::new(game.clone(), &path.parent().ok_or(no_such_move.clone())?);
        let (position, played) = (start.position(), played_at(game, path));
        let reason = reason_at(review, path);
        let known = analysis
            .at(start.path().index())
            .filter(|_| start.path().is_main());
        let searched = solutions.iter().find(|it| it.path == *path);
        let (answer, mut good) = match searched.and_then(|it| it.moves.split_first()) {
            Some((&answer, others)) => (answer, others.to_vec()),
            None => {
                let played = played.ok_or(no_such_move)?;
                let ply = path.index().last_ply().filter(|_| path.is_main());
                let judged = ply.and_then(|ply| review.ply(ply));
                let answer = match judged.is_some_and(|it| it.is_mark()) {
                    true => reason.and_then(Reason::better_move),
                    false => Some(played),
                };
                let unknown = || NoPuzzle::NoBetterMove(numbered(&position, played));
                let lines = known
                    .iter()
                    .flat_map(|it| [&it.best].into_iter().chain(&it.second));
                let mut good = about_as_good(&lines.cloned().collect::<Vec<_>>(), position.turn());
                good.retain(|&it| it != played);
                (answer.ok_or_else(unknown)?, good)
            }
        };
        good.retain(|&it| it != answer);
        let lines = [
            searched.map(|it| &it.line[..]),
            known.map(|it| evidence(&it.best)),
        ];
        let line = lines
            .into_iter()
            .flatten()
            .find(|it| it.first() == Some(&answer));
        let mut puzzle = Self {
            played: played.map(|_| start.at(path)),
            start,
            answer,
            reason: None,
            alternatives: good,
            line: line.unwrap_or(&[answer]).to_vec(),
            is_complete: searched.is_some(),
        };
        puzzle.reason = puzzle.mistake().and(reason).cloned();
        Ok(puzzle)
    }

    pub(crate) fn position(&self) -> Chess {
        self.start.position()
    }

    fn played_move(&self) -> Option<Move> {
        self.played.as_ref()?.last_move()
    }

    /// Whether the answer is the game's own move, and not the engine's in its place.
    pub(crate) fn asks_for_played(&self) -> bool {
        self.played_move() == Some(self.answer)
    }

    /// The move that was played, if the reader must do better.
    pub(crate) fn mistake(&self) -> Option<Move> {
        self.played_move().filter(|&it| !self.judge(it).solves())
    }

    pub(crate) fn judge(&self, tried: Move) -> PuzzleVerdict {
        let mates = || {
            self.position()
                .play(tried)
                .is_ok_and(|it| it.is_checkmate())
        };
        if tried == self.answer {
            PuzzleVerdict::Answer
        } else if self.alternatives.contains(&tried) || mates() {
            PuzzleVerdict::AsGood
        } else if Some(tried) == self.played_move() {
            PuzzleVerdict::Played
        } else if self.is_complete {
            PuzzleVerdict::Worse
        } else {
            PuzzleVerdict::Unknown
        }
    }

    /// At the mistake, in the line that punishes it.
    pub(crate) fn refutation(&self) -> Option<Cursor> {
        let line = self.reason.as_ref()?.refutation();
        let cursor = Cursor::along(&self.position(), line.moves().iter().copied());
        (line.moves().len() > 1).then(|| cursor.stepped(1))
    }

    /// The reason's, where the cursor is in its line.
    pub(crate) fn arrows_at(&self, cursor: &Cursor) -> Vec<Arrow> {
        let is_in_line = |it: &&Reason| {
            let line = Cursor::along(&self.position(), it.shown_line().moves().iter().copied());
            line.tree() == cursor.tree()
        };
        let reason = self.reason.as_ref().filter(is_in_line);
        reason.map_or_else(Vec::new, |it| {
            it.arrows_in_line(cursor.path().index().get())
        })
    }

    /// With only the author's words, and the verdict on the reader's move.
    pub(crate) fn without_reason(self) -> Self {
        Self {
            reason: None,
            ..self
        }
    }

    /// After a legal move: in the author's line where there is one, and else in the engine's.
    pub(crate) fn after(&self, tried: Move) -> Cursor {
        let branches = self
            .start
            .next_moves()
            .map(|(path, _)| self.start.at(&path));
        let mut authors = self.played.clone().into_iter().chain(branches);
        authors
            .find(|it| it.last_move() == Some(tried))
            .unwrap_or_else(|| {
                let line = if tried == self.answer {
                    &self.line[..]
                } else {
                    &[tried]
                };
                Cursor::along(&self.position(), line.iter().copied()).stepped(1)
            })
    }
}
