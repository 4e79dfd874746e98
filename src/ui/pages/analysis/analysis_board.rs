//! The signals that the parts of the analysis board share, kept in step with the address.

use leptos::prelude::*;
use shakmaty::{Chess, Color, Position};

use crate::{
    app::analysis::{
        Trial,
        eval_cache::{Thought, Thoughts},
    },
    base::{
        route::{Route, Tool},
        score::scale::Scale,
    },
    browser::history,
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        game::fen::{self, FenError},
    },
    review::{
        engine::query::Query,
        scoring::{MoveReview, Review},
        view::verdict,
    },
};

/// The FEN field's text while it is not simply the position on the board.
#[derive(Clone, PartialEq)]
pub(super) struct TypedFen {
    pub(super) text: String,
    pub(super) error: Option<FenError>,
}

#[derive(Clone, Copy)]
pub(super) struct Sandbox {
    pub(super) trial: RwSignal<Trial>,
    pub(super) thoughts: RwSignal<Thoughts>,
    pub(super) orientation: RwSignal<Color>,
    pub(super) typed_fen: RwSignal<Option<TypedFen>>,
    pub(super) ply: Memo<usize>,
    pub(super) position: Memo<Chess>,
    /// What the engine says of the position on the board.
    pub(super) thought: Memo<Option<Thought>>,
    pub(super) review: Memo<Review>,
    pub(super) judged: Memo<Option<MoveReview>>,
}

impl Sandbox {
    pub(super) fn new(route: RwSignal<Route>, scale: RwSignal<Scale>) -> Self {
        let trial = RwSignal::new(Trial::default());
        let thoughts = RwSignal::new(Thoughts::default());
        let ply = Memo::new(move |_| trial.read().ply());
        let review = Memo::new(move |_| {
            let trial = trial.read();
            let analysis = thoughts.read().analysis(trial.game());
            Review::new(trial.game(), &analysis, scale.get())
        });
        let sandbox = Self {
            trial,
            thoughts,
            orientation: RwSignal::new(Color::White),
            typed_fen: RwSignal::new(None),
            ply,
            // Positions compare equal whatever their move counters, which the FEN needs.
            position: Memo::new_with_compare(move |_| trial.read().position(), |_, _| true),
            thought: Memo::new(move |_| {
                let query = trial.with(|trial| Query::at(trial.game(), trial.ply()));
                thoughts.read().about(&query).cloned()
            }),
            review,
            judged: Memo::new(move |_| {
                let ply = ply.get();
                review.read().ply(ply).cloned()
            }),
        };
        sandbox.arrive(&route.read_untracked());
        Effect::watch(
            move || route.get(),
            move |route, _, _| sandbox.arrive(route),
            false,
        );
        sandbox
    }

    /// An address that names no position leaves the board as it was.
    fn arrive(self, route: &Route) {
        if route.tool != Tool::Analysis {
            return;
        }
        let fen = route.get("fen");
        if fen.or(route.get("moves")).is_none() {
            return self.change(|_| {});
        }
        match Trial::from_route(route) {
            Ok(trial) => {
                let side = route.get("side").and_then(|side| side.parse().ok());
                let start = trial.game().start();
                self.orientation.set(side.unwrap_or(start.turn()));
                self.typed_fen.set(None);
                self.trial.set(trial);
            }
            Err(error) => self.typed_fen.set(Some(TypedFen {
                text: fen.unwrap_or_default().to_owned(),
                error: Some(error),
            })),
        }
    }

    pub(super) fn change(self, edit: impl FnOnce(&mut Trial)) {
        self.trial.update(edit);
        self.typed_fen.set(None);
        self.write_address();
    }

    pub(super) fn clear(self) {
        self.orientation.set(Color::White);
        self.change(|trial| *trial = Trial::default());
    }

    pub(super) fn type_fen(self, text: String) {
        let start = fen::read(&text);
        let error = start.as_ref().err().copied();
        if let Ok(start) = start {
            self.orientation.set(start.turn());
            self.change(|trial| *trial = Trial::new(start, []));
        }
        self.typed_fen.set(Some(TypedFen { text, error }));
    }

    pub(super) fn flip(self) {
        self.orientation.update(|side| *side = !*side);
        self.write_address();
    }

    fn write_address(self) {
        let side = self.orientation.get_untracked();
        history::replace(&self.trial.read_untracked().route(side));
    }

    pub(super) fn diagram(self) -> Diagram {
        let thought = self.thought.get();
        let best = thought.and_then(|it| it.lines.first()?.moves.first().copied());
        let look = self.judged.get().as_ref().and_then(verdict::look);
        let last_move = self.trial.read().last_move();
        Diagram::of(&self.position.read(), last_move)
            .with_badge(look)
            .with_arrows(best.and_then(|best| Arrow::along(best, Arrow::advice())))
    }
}
