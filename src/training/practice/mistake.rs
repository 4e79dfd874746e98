//! A move that may become an exercise, and the searches that decide it.

use shakmaty::{Chess, Color, Move, Position};

use crate::{
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::Game,
        numbering::PlyNumber,
    },
    review::{
        engine::query::Query,
        reason::{Reason, Turn, clock::ClockNote, playout::Playout},
        scoring::Review,
    },
    training::exercise::{Exercise, Severity},
};

/// For each line: over twice the most that a Standard review gives a position.
const NODES: u32 = 150_000;
const TOP_LINES: u32 = 3;

/// Four moves of the solver's.
pub(crate) const LONGEST_SOLUTION: usize = 7;

/// A move of a game that the review calls a Mistake, a Blunder or a Miss.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) game: Game,
    pub(crate) ply: PlyNumber,
    pub(crate) severity: Severity,
    pub(crate) position: Chess,
    pub(crate) played: Move,
    pub(super) reason: Option<Reason>,
}

impl Mistake {
    pub(crate) fn new(game: Game, ply: PlyNumber, severity: Severity) -> Option<Self> {
        Some(Self {
            position: game.position(ply.before()),
            played: game.ply(ply)?.played,
            reason: None,
            game,
            ply,
            severity,
        })
    }

    pub(crate) fn find(game: &Game, review: &Review, ply: PlyNumber) -> Option<Self> {
        Some(Self {
            reason: review.reason(ply).cloned(),
            ..Self::new(game.clone(), ply, Severity::of(review.ply(ply)?)?)?
        })
    }

    pub(crate) fn mover(&self) -> Color {
        self.position.turn()
    }

    pub(crate) fn previous(&self) -> Option<Move> {
        self.game.ply_to(self.ply.before()).map(|ply| ply.played)
    }

    /// After `moves`, which take its place.
    pub(crate) fn query(&self, moves: &[Move]) -> Query {
        let root = Query::at(&self.game, self.ply.before());
        moves.iter().copied().fold(root, Query::then).nodes(NODES)
    }

    pub(crate) fn top_query(&self) -> Query {
        self.query(&[])
            .lines(TOP_LINES as usize)
            .nodes(TOP_LINES * NODES)
    }

    /// From the same root as [`Self::top_query`], so that the two scores compare.
    pub(crate) fn move_query(&self, tried: Move) -> Query {
        self.query(&[]).only([tried])
    }

    /// The best move. Where it starts a combination that was missed, that up to its point: the
    /// solver's last capture, promotion or mate.
    pub(super) fn solution(&self, exercise: &Exercise) -> Playout {
        let reason = self.explain(exercise, &exercise.played, None);
        let missed = reason.filter(|it| it.is_tactical() && !it.is_refutation());
        let point = missed.and_then(|reason| {
            let line = reason.line().until(LONGEST_SOLUTION);
            let mut own = line
                .moves()
                .iter()
                .zip(&line.positions()[1..])
                .enumerate()
                .step_by(2);
            own.rfind(|(_, (it, after))| {
                it.is_capture() || it.is_promotion() || after.is_checkmate()
            })
            .map(|it| it.0)
        });
        let moves = exercise.best.moves.iter().copied();
        Playout::new(&self.position, moves.take(point.unwrap_or(0) + 1))
    }

    /// The reason that a review would give, had the game gone on with `line`.
    pub(super) fn explain(
        &self,
        exercise: &Exercise,
        line: &Pv,
        clock: Option<ClockNote>,
    ) -> Option<Reason> {
        let Self { game, ply, .. } = self;
        let (&tried, answer) = line.moves.split_first()?;
        let imagined = Playout::new(
            game.start(),
            game.moves().take(ply.before().get()).chain([tried]),
        );
        let answer = Pv {
            eval: line.eval,
            moves: answer.to_vec(),
        };
        let known = |best: Pv| {
            Some(PositionEval {
                best,
                second: None,
                is_line_added: false,
            })
        };
        let mut positions = vec![None; ply.before().get()];
        positions.extend([known(exercise.best.clone()), known(answer)]);
        let swing = exercise.swing(self.mover(), line);
        Reason::find(
            Turn::new(&imagined, *ply)?,
            &Analysis { positions },
            swing,
            clock,
        )
    }
}
