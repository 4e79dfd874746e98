//! The signals that the parts of the analysis board share, kept in step with the address.

use leptos::prelude::*;
use shakmaty::{Chess, Color, Position};

use crate::{
    app::analysis::{
        AnalysisLine,
        eval_cache::{EvalCache, MultiPv},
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
pub(super) struct AnalysisBoard {
    pub(super) tried: RwSignal<AnalysisLine>,
    pub(super) evals: RwSignal<EvalCache>,
    pub(super) orientation: RwSignal<Color>,
    pub(super) typed_fen: RwSignal<Option<TypedFen>>,
    pub(super) ply: Memo<usize>,
    pub(super) position: Memo<Chess>,
    /// What the engine says of the position on the board.
    pub(super) multi_pv: Memo<Option<MultiPv>>,
    pub(super) review: Memo<Review>,
    pub(super) judged: Memo<Option<MoveReview>>,
}

impl AnalysisBoard {
    pub(super) fn new(route: RwSignal<Route>, scale: RwSignal<Scale>) -> Self {
        let tried = RwSignal::new(AnalysisLine::default());
        let evals = RwSignal::new(EvalCache::default());
        let ply = Memo::new(move |_| tried.read().ply());
        let review = Memo::new(move |_| {
            let tried = tried.read();
            let analysis = evals.read().analysis(tried.game());
            Review::new(tried.game(), &analysis, scale.get())
        });
        let board = Self {
            tried,
            evals,
            orientation: RwSignal::new(Color::White),
            typed_fen: RwSignal::new(None),
            ply,
            // Positions compare equal whatever their move counters, which the FEN needs.
            position: Memo::new_with_compare(move |_| tried.read().position(), |_, _| true),
            multi_pv: Memo::new(move |_| {
                let query = tried.with(|tried| Query::at(tried.game(), tried.ply()));
                evals.read().about(&query).cloned()
            }),
            review,
            judged: Memo::new(move |_| {
                let ply = ply.get();
                review.read().ply(ply).cloned()
            }),
        };
        board.arrive(&route.read_untracked());
        Effect::watch(
            move || route.get(),
            move |route, _, _| board.arrive(route),
            false,
        );
        board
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
        match AnalysisLine::from_route(route) {
            Ok(tried) => {
                let side = route.get("side").and_then(|side| side.parse().ok());
                let start = tried.game().start();
                self.orientation.set(side.unwrap_or(start.turn()));
                self.typed_fen.set(None);
                self.tried.set(tried);
            }
            Err(error) => self.typed_fen.set(Some(TypedFen {
                text: fen.unwrap_or_default().to_owned(),
                error: Some(error),
            })),
        }
    }

    pub(super) fn change(self, edit: impl FnOnce(&mut AnalysisLine)) {
        self.tried.update(edit);
        self.typed_fen.set(None);
        self.write_address();
    }

    pub(super) fn clear(self) {
        self.orientation.set(Color::White);
        self.change(|tried| *tried = AnalysisLine::default());
    }

    pub(super) fn type_fen(self, text: String) {
        let start = fen::read(&text);
        let error = start.as_ref().err().copied();
        if let Ok(start) = start {
            self.orientation.set(start.turn());
            self.change(|tried| *tried = AnalysisLine::new(start, []));
        }
        self.typed_fen.set(Some(TypedFen { text, error }));
    }

    pub(super) fn flip(self) {
        self.orientation.update(|side| *side = !*side);
        self.write_address();
    }

    fn write_address(self) {
        let side = self.orientation.get_untracked();
        history::replace(&self.tried.read_untracked().route(side));
    }

    pub(super) fn diagram(self) -> Diagram {
        let multi_pv = self.multi_pv.get();
        let best = multi_pv.and_then(|it| it.lines.first()?.moves.first().copied());
        let look = self.judged.get().as_ref().and_then(verdict::look);
        let last_move = self.tried.read().last_move();
        Diagram::of(&self.position.read(), last_move)
            .with_badge(look)
            .with_arrows(best.and_then(|best| Arrow::along(best, Arrow::advice())))
    }
}
