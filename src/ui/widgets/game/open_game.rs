//! What every part of the page derives from the game that is being viewed.

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;
use shakmaty::{Chess, Color, Move};

use crate::{
    app::review::viewer::Viewer,
    base::score::scale::Scale,
    chess::{
        analysis::{Analysis, Pv},
        board::{advantage::Advantage, arrow::Arrow, diagram::Diagram},
        game::Game,
        numbering::{PlyNumber, PositionIndex},
    },
    review::{
        scoring::{MoveReview, Review},
        view::{
            better::better_line,
            cursor::{Cursor, Direction, SideLine, seek},
            verdict,
        },
    },
};

/// Each game gets one of its own, which is disposed of when another is opened.
#[derive(Clone, Copy)]
pub(crate) struct OpenGame {
    viewer: StoredValue<Rc<Viewer>, LocalStorage>,
    pub(crate) analysis: Signal<Analysis>,
    pub(crate) scale: Signal<Scale>,
    pub(crate) orientation: Signal<Color>,
    pub(crate) cursor: Signal<Cursor>,
    /// Drawn on the position that is on the board.
    pub(crate) arrows: RwSignal<Vec<Arrow>>,
    pub(crate) review: Memo<Review>,
    /// Of the game's position on the board. A side line leaves it as it is.
    pub(crate) index: Memo<PositionIndex>,
    /// The move under review, which leads there.
    pub(crate) ply: Signal<Option<PlyNumber>>,
    /// What the review says of that move.
    pub(crate) judged: Memo<Option<MoveReview>>,
    /// What the engine would have played in its place, if it is marked.
    pub(crate) better: Memo<Option<Pv>>,
    /// The position on the board, which may be a side line's, after the move that led to it.
    shown: Signal<(Option<Move>, Chess)>,
}

impl OpenGame {
    pub(crate) fn new(viewer: Rc<Viewer>, scale: Signal<Scale>) -> Self {
        let game = StoredValue::new(viewer.game.clone());
        let viewer = StoredValue::new_local(viewer);
        let cursor = Signal::derive(move || viewer.read_value().cursor.get());
        let analysis = Signal::derive(move || viewer.read_value().analysis.get());
        let review =
            Memo::new(move |_| Review::new(&game.read_value(), &analysis.read(), scale.get()));
        let index = Memo::new(move |_| cursor.read().position);
        let ply = Signal::derive(move || index.get().last_ply());
        let judged = Memo::new(move |_| {
            let ply = ply.get()?;
            review.read().ply(ply).cloned()
        });
        // Positions compare equal whatever their move counters, which the FEN needs.
        let shown = move |_: Option<&_>| cursor.read().shown(&game.read_value());
        Self {
            viewer,
            analysis,
            scale,
            orientation: Signal::derive(move || viewer.read_value().orientation.get()),
            cursor,
            arrows: RwSignal::new(Vec::new()),
            review,
            index,
            ply,
            judged,
            better: Memo::new(move |_| {
                let (ply, judged) = (ply.get()?, judged.get()?);
                better_line(&game.read_value(), &analysis.read(), ply, &judged).cloned()
            }),
            shown: Memo::new_with_compare(shown, |_, _| true).into(),
        }
    }

    pub(crate) fn game(self) -> Arc<Game> {
        self.viewer.read_value().game.clone()
    }

    /// The position on the board.
    pub(crate) fn position(self) -> Chess {
        self.shown.read().1.clone()
    }

    pub(crate) fn is_in_line(self) -> bool {
        self.cursor.read().detour.is_some()
    }

    pub(crate) fn diagram(self) -> Diagram {
        let (last_move, position) = self.shown.get();
        let diagram = Diagram::of(&position, last_move);
        if self.is_in_line() {
            return diagram.with_arrows(self.arrows.get());
        }
        let style = self.judged.read().as_ref().and_then(verdict::style);
        let better = self.better.get().and_then(|it| it.moves.first().copied());
        let advice = better.and_then(|better| Arrow::along(better, Arrow::advice()));
        diagram
            .with_badge(style)
            .with_arrows(self.arrows.get())
            .with_arrows(advice)
    }

    pub(crate) fn advantage(self) -> Option<Advantage> {
        let Cursor { position, detour } = self.cursor.get();
        let eval = detour.map_or_else(|| self.review.read().score(position), |(line, _)| line.eval);
        Advantage::of(&self.position(), eval)
    }

    /// Leaves any side line.
    pub(crate) fn go_to(self, position: PositionIndex) {
        self.viewer.read_value().go_to(position);
    }

    pub(crate) fn step(self, by: isize) {
        self.viewer.read_value().step(by);
    }

    /// Goes to the nearest wanted move, if the game has one.
    pub(crate) fn seek(self, direction: Direction, is_wanted: impl Fn(&MoveReview) -> bool) {
        let from = self.index.get_untracked();
        let found = seek(&self.review.read_untracked(), from, direction, is_wanted);
        if let Some(ply) = found {
            self.go_to(ply.after());
        }
    }

    pub(crate) fn flip(self) {
        self.viewer.read_value().flip();
    }

    /// Puts the line's first `moves` moves on the board. Stepping then follows the line.
    pub(crate) fn enter_line(self, line: SideLine, moves: usize) {
        self.viewer.read_value().enter_line(line, moves);
    }

    pub(crate) fn leave_line(self) {
        self.go_to(self.index.get_untracked());
    }
}
