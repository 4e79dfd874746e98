//! The walk through one side's key moments, with a second try at each error.

use std::rc::{Rc, Weak};

use shakmaty::{Chess, Color, Move};

use super::game_review::GameReview;
use crate::{
    app::{
        move_scorer::{MoveScorer, Scoring},
        platform::engine_error::EngineError,
        watched::Watched,
    },
    base::score::{label::Label, scale::Scale},
    chess::{
        game::{Game, path::Path},
        numbering::PlyNumber,
    },
    review::scoring::Review,
};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Moment {
    ply: PlyNumber,
    played: Move,
    label: Label,
    scale: Scale,
    /// Only an error has one.
    better: Option<Move>,
}

#[derive(Clone)]
struct Tour {
    review: Weak<GameReview>,
    moments: Vec<Moment>,
    nth: usize,
    /// Until the answer is shown.
    is_asking: bool,
    tried: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attempt {
    Better,
    /// Another move that would get no mark.
    AsGood,
    /// The game's own move.
    Same,
    /// With the reply that punishes it.
    Marked(Label, Option<Move>),
    Searching,
    Failed(EngineError),
}

/// Where the walk stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) count: usize,
    pub(crate) ply: PlyNumber,
    /// While the board is there, and the answer has not been shown.
    pub(crate) question: Option<Question>,
    /// The board has left a question that is still open.
    pub(crate) is_away: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) position: Chess,
    /// Of the game's move.
    pub(crate) label: Label,
    pub(crate) tried: Option<(Move, Attempt)>,
}

/// A try is never written into the game.
pub(crate) struct Walk {
    scorer: &'static MoveScorer,
    tour: Watched<Option<Tour>>,
}

impl Walk {
    pub(in crate::app) fn new(scorer: &'static MoveScorer) -> Self {
        Self {
            scorer,
            tour: Watched::default(),
        }
    }

    pub(crate) fn start(&self, review: &Rc<GameReview>, scored: &Review, side: Color) {
        let game = review.game();
        let moment = |ply| {
            let better = scored.reason(ply).and_then(|it| it.better_move());
            Some(Moment {
                ply,
                played: game.ply(ply)?.played,
                label: scored.ply(ply)?.label?,
                scale: scored.scale,
                better,
            })
        };
        let moments = scored
            .key_moments(side)
            .into_iter()
            .filter_map(moment)
            .collect();
        review.viewer.orientation.set(side);
        self.go(Tour {
            review: Rc::downgrade(review),
            moments,
            nth: 0,
            is_asking: false,
            tried: None,
        });
    }

    /// `None` outside a walk through this game, and once its moves have been edited.
    pub(crate) fn stop_in(&self, review: &GameReview) -> Option<Stop> {
        let tour = self
            .tour
            .get()
            .filter(|it| std::ptr::eq(it.review.as_ptr(), review))?;
        let (moment, cursor) = (*tour.moments.get(tour.nth)?, review.viewer.cursor.get());
        cursor
            .tree()
            .ply(moment.ply)
            .filter(|it| it.played == moment.played)?;
        let is_there = *cursor.path() == Path::main(moment.ply.before());
        let question = (tour.is_asking && is_there).then(|| Question {
            position: cursor.position(),
            label: moment.label,
            tried: tour.tried.map(|it| (it, self.attempt(moment, it))),
        });
        Some(Stop {
            number: tour.nth + 1,
            count: tour.moments.len(),
            ply: moment.ply,
            question,
            is_away: tour.is_asking && !is_there,
        })
    }

    fn attempt(&self, moment: Moment, tried: Move) -> Attempt {
        match self.scorer.scoring.get() {
            _ if Some(tried) == moment.better => Attempt::Better,
            _ if tried == moment.played => Attempt::Same,
            Scoring::Done(played, _) => match played.label(moment.scale) {
                label if label.is_mark() => Attempt::Marked(label, self.scorer.reply.get()),
                _ => Attempt::AsGood,
            },
            Scoring::Failed(error) => Attempt::Failed(error),
            Scoring::NoMove | Scoring::Searching => Attempt::Searching,
        }
    }

    /// `None` takes the try back.
    pub(crate) fn try_move(&self, tried: Option<Move>) -> Option<()> {
        let tour = self.tour.get()?;
        let (moment, game) = (*tour.moments.get(tour.nth)?, tour.review.upgrade()?.game());
        // These two need no engine.
        let is_known = |it: &Move| [Some(moment.played), moment.better].contains(&Some(*it));
        self.scorer.set_line(Game::new(
            game.position(moment.ply.before()),
            tried.filter(|it| !is_known(it)),
        ));
        self.tour.replace(Some(Tour { tried, ..tour }));
        Some(())
    }

    /// Back to an open question, from there to its answer, and on to the next moment.
    /// The last leads back to the verdict.
    pub(crate) fn go_on(&self) -> Option<()> {
        let tour = self.tour.get()?;
        let review = tour.review.upgrade()?;
        let stop = self.stop_in(&review)?;
        if stop.is_away {
            self.go(tour);
        } else if stop.question.is_some() {
            self.tour.replace(Some(Tour {
                is_asking: false,
                ..tour
            }));
            review.viewer.go_to(&Path::main(stop.ply.after()));
        } else {
            self.go(Tour {
                nth: tour.nth + 1,
                ..tour
            });
        }
        Some(())
    }

    fn go(&self, tour: Tour) {
        let moment = tour.moments.get(tour.nth).copied();
        let place = moment.map(|it| {
            if it.better.is_some() {
                it.ply.before()
            } else {
                it.ply.after()
            }
        });
        if let Some(review) = tour.review.upgrade() {
            review.viewer.go_to(&place.map_or(Path::START, Path::main));
        }
        match moment {
            Some(it) => {
                _ = self.tour.replace(Some(Tour {
                    is_asking: it.better.is_some(),
                    tried: None,
                    ..tour
                }))
            }
            None => self.end(),
        }
    }

    /// Back at the verdict.
    pub(crate) fn end(&self) {
        if let Some(review) = self.tour.get().and_then(|it| it.review.upgrade()) {
            review.viewer.go_to(&Path::START);
        }
        self.tour.replace(None);
        self.scorer.stop();
    }

    /// Its worker ends. The walk goes on when the page is shown again.
    pub(in crate::app) fn rest(&self) {
        self.try_move(None);
        self.scorer.stop();
    }
}
