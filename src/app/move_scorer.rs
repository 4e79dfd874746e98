//! The engine scores one move: for the calculators' "From a position", and for a second try in a review.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use shakmaty::{Chess, Move, Position};

use super::{
    platform::{engine::Engine, engine_error::EngineError, host::Host, task::Task},
    watched::Watched,
};
use crate::{
    base::{
        route::Route,
        score::{eval::Eval, impact::Stage, scale::Scale, win::Swing},
        text,
    },
    calculator::{carry, classify::Played},
    chess::game::Game,
    review::{engine::query::Query, scoring::phases},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scoring {
    NoMove,
    Searching,
    Done(Played, Stage),
    Failed(EngineError),
}

pub(crate) struct MoveScorer {
    host: &'static dyn Host,
    /// For the position, and again for the move.
    nodes: u32,
    /// Its last move is the one that is scored.
    pub(crate) line: Watched<Game>,
    pub(crate) scoring: Watched<Scoring>,
    /// The engine's answer to a move that is not its own choice, once that is scored.
    pub(super) reply: Cell<Option<Move>>,
    engine: RefCell<Option<Rc<dyn Engine>>>,
    task: Task,
}

impl MoveScorer {
    pub(super) fn new(host: &'static dyn Host, nodes: u32) -> Self {
        Self {
            host,
            nodes,
            line: Watched::new(Game::from_position(Chess::new())),
            scoring: Watched::new(Scoring::NoMove),
            reply: Cell::default(),
            engine: RefCell::default(),
            task: Task::default(),
        }
    }

    pub(crate) fn position(&self) -> Chess {
        let line = self.line.read();
        line.position(line.end())
    }

    pub(super) fn set_line(&'static self, line: Game) {
        self.line.set(line);
        self.score();
    }

    pub(crate) fn set_up(&'static self, position: Chess) {
        self.set_line(Game::from_position(position));
    }

    pub(crate) fn play(&'static self, moves: &[Move]) {
        let line = self.line.get();
        self.set_line(Game::new(
            line.start().clone(),
            line.moves().chain(moves.iter().copied()),
        ));
    }

    pub(crate) fn take_back(&'static self) {
        let line = self.line.get();
        let kept = line.moves().take(line.plies().len().saturating_sub(1));
        self.set_line(Game::new(line.start().clone(), kept));
    }

    /// Also after an error, or after [`Self::stop`].
    pub(crate) fn score(&'static self) {
        let line = self.line.get();
        let Some((ply, played)) = line.end().last_ply().zip(line.moves().last()) else {
            self.task.cancel();
            return self.scoring.set(Scoring::NoMove);
        };
        self.reply.take();
        self.scoring.set(Scoring::Searching);
        self.task.start(self.host, async move {
            let query = Query::at(&line, ply.before()).nodes(self.nodes);
            let stage = Stage::from_pieces(phases::pieces(query.position().board()));
            let found = self.search(query, played).await;
            self.scoring
                .set(found.map_or_else(Scoring::Failed, |it| Scoring::Done(it, stage)));
        });
    }

    async fn search(&self, query: Query, played: Move) -> Result<Played, EngineError> {
        let new_engine = || self.host.new_engine(Some(1));
        let engine = self
            .engine
            .borrow_mut()
            .get_or_insert_with(new_engine)
            .clone();
        let first_line = async |query: &Query| {
            let lines = engine.search(query).await?;
            lines.into_iter().next().ok_or(EngineError::Crash)
        };
        let (mover, best) = (query.position().turn(), first_line(&query).await?);
        let is_top_move = best.moves.first() == Some(&played);
        let after = match is_top_move {
            true => best.eval,
            false => {
                let line = first_line(&query.only([played])).await?;
                self.reply.set(line.moves.get(1).copied());
                line.eval
            }
        };
        let mut swing = Swing::of(mover, best.eval, after);
        // The move is one of those that a mate was counted in. Checkmate itself stays a mate in 1.
        if let Eval::Mate(moves) = swing.after
            && moves.get() > 1
        {
            swing.after = Eval::mate(moves.get() - 1).unwrap_or(swing.after);
        }
        Ok(Played {
            mover,
            swing,
            is_top_move,
        })
    }

    /// Its worker ends. The position stays for the next time.
    pub(crate) fn stop(&self) {
        self.task.cancel();
        self.engine.take();
    }

    /// The label calculator's inputs.
    pub(crate) fn inputs(&self) -> Option<Route> {
        match self.scoring.get() {
            Scoring::Done(played, stage) => Some(carry::scored(played, stage)),
            _ => None,
        }
    }

    pub(crate) fn status(&self) -> String {
        let line = self.line.read();
        let last = line
            .end()
            .last_ply()
            .map(|it| line.move_text(it))
            .unwrap_or_default();
        match self.scoring.get() {
            Scoring::NoMove if line.start().legal_moves().is_empty() => {
                text::scorer::game_over().to_owned()
            }
            Scoring::NoMove => text::scorer::play_move(line.start().turn()),
            Scoring::Searching => text::scorer::searching(last),
            Scoring::Failed(error) => error.to_string(),
            Scoring::Done(played, _) => {
                let [before, after] = [played.swing.before, played.swing.after]
                    .map(|it| it.seen_by(played.mover).to_string());
                text::scorer::scored(after, before, played.label(Scale::Plain).key(), last)
            }
        }
    }
}
