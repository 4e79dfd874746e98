//! A shape in the making, whether by drag, tap or key.

use leptos::prelude::*;
use shakmaty::Square;

use crate::chess::game::shape::{Brush, Shape};

#[derive(Clone, Copy)]
pub(super) struct DrawInput {
    on_draw: Option<Callback<Shape>>,
    /// With one, the board draws in place of moving.
    pub(super) brush: Memo<Option<Brush>>,
    /// The first of two taps.
    pub(super) tapped: RwSignal<Option<Square>>,
    /// What the drag would draw if it ended now.
    pub(super) preview: RwSignal<Option<Shape>>,
}

impl DrawInput {
    pub(super) fn new(brush: Signal<Option<Brush>>, on_draw: Option<Callback<Shape>>) -> Self {
        Self {
            on_draw,
            brush: Memo::new(move |_| on_draw.and(brush.get())),
            tapped: RwSignal::new(None),
            preview: RwSignal::new(None),
        }
    }

    pub(super) fn can_draw(self) -> bool {
        self.on_draw.is_some()
    }

    pub(super) fn cancel(self) {
        self.tapped.maybe_update(|tapped| tapped.take().is_some());
        self.show(None);
    }

    pub(super) fn touch(self, brush: Brush, to: Square) {
        match self.tapped.get_untracked() {
            Some(from) => self.draw(Some(Shape { brush, from, to })),
            None => self.tapped.set(Some(to)),
        }
    }

    pub(super) fn show(self, shape: Option<Shape>) {
        self.preview
            .maybe_update(|shown| std::mem::replace(shown, shape) != shape);
    }

    pub(super) fn draw(self, shape: Option<Shape>) {
        self.cancel();
        if let Some((on_draw, shape)) = self.on_draw.zip(shape) {
            on_draw.run(shape);
        }
    }
}
