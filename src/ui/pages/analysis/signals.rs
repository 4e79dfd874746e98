//! What the parts of the analysis board derive from its state.

use leptos::prelude::*;
use shakmaty::Chess;

use crate::{
    app::analysis_board::eval_cache::MultiPv,
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        numbering::PositionIndex,
    },
    review::{
        engine::query::Query,
        scoring::{MoveReview, Review},
        view::verdict,
    },
    ui::state::app,
};

#[derive(Clone, Copy)]
pub(super) struct BoardSignals {
    pub(super) index: Memo<PositionIndex>,
    pub(super) position: Memo<Chess>,
    /// What the engine says of the position on the board.
    pub(super) multi_pv: Memo<Option<MultiPv>>,
    pub(super) review: Memo<Review>,
    pub(super) judged: Memo<Option<MoveReview>>,
}

impl BoardSignals {
    pub(super) fn new() -> Self {
        let (line, evals) = (
            || app().board.line.read(),
            || app().board.search.evals.read(),
        );
        let index = Memo::new(move |_| line().index());
        let review = Memo::new(move |_| {
            let analysis = evals().analysis(line().game());
            Review::new(line().game(), &analysis, app().review.scale.get())
        });
        Self {
            index,
            // Positions compare equal whatever their move counters, which the FEN needs.
            position: Memo::new_with_compare(move |_| line().position(), |_, _| true),
            multi_pv: Memo::new(move |_| {
                evals()
                    .about(&Query::at(line().game(), line().index()))
                    .cloned()
            }),
            review,
            judged: Memo::new(move |_| {
                let index = index.get();
                review.read().ply_to(index).cloned()
            }),
        }
    }

    pub(super) fn diagram(self) -> Diagram {
        let multi_pv = self.multi_pv.get();
        let best = multi_pv.and_then(|it| it.lines.first()?.moves.first().copied());
        let style = self.judged.get().as_ref().and_then(verdict::style);
        let last_move = app().board.line.read().last_move();
        Diagram::of(&self.position.read(), last_move)
            .with_badge(style)
            .with_arrows(best.and_then(|best| Arrow::along(best, Arrow::advice())))
    }
}
