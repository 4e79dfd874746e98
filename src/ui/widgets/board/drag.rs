//! Dragging on the board, with a mouse, a finger or a pen.

use leptos::{html::Div, prelude::*};
use shakmaty::{Color, Square};
use web_sys::PointerEvent;

use super::input::Input;
use crate::chess::{
    board::place::Place,
    game::shape::{Brush, Shape},
};

/// How far, in squares, a press must travel to become a drag.
const DRAG_FROM: f64 = 0.12;
const LEFT_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

#[derive(Clone, Copy)]
struct Press {
    at: (f64, f64),
    square: Square,
    /// With none, it drags a piece.
    brush: Option<Brush>,
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    grid: NodeRef<Div>,
    orientation: Memo<Color>,
    input: Input,
    press: StoredValue<Option<Press>>,
    /// Stays true until the next press.
    pub(super) has_dragged: StoredValue<bool>,
}

impl Drag {
    pub(super) fn new(grid: NodeRef<Div>, orientation: Memo<Color>, input: Input) -> Self {
        Self {
            grid,
            orientation,
            input,
            press: StoredValue::new(None),
            has_dragged: StoredValue::new(false),
        }
    }

    pub(super) fn press(self, event: &PointerEvent) {
        self.cancel();
        self.has_dragged.set_value(false);
        let press = self.read_press(event).filter(|_| event.is_primary());
        self.press.set_value(press);
        if let Some(press) = press.filter(|_| event.button() == RIGHT_BUTTON) {
            self.begin(press, event);
            self.follow(event);
        }
    }

    pub(super) fn follow(self, event: &PointerEvent) {
        let Some(press) = self.press.get_value().filter(|_| event.is_primary()) else {
            return;
        };
        let Some(at) = self.point(event).filter(|_| event.buttons() != 0) else {
            return self.cancel();
        };
        if !self.has_dragged.get_value() {
            let has_travelled = (at.0 - press.at.0).hypot(at.1 - press.at.1) > DRAG_FROM;
            // A tap that slips within its square is still a tap, and not yet a circle.
            let is_slip = press.brush.is_some() && self.square(at) == Some(press.square);
            if !has_travelled || is_slip {
                return;
            }
            self.begin(press, event);
        }
        match press.brush {
            Some(_) => self.input.drawing.show(self.shape(press, event)),
            None => self.input.moves.dragged_to.set(Some(at)),
        }
    }

    pub(super) fn release(self, event: &PointerEvent) {
        let press = self.press.write_value().take();
        let Some(press) = press.filter(|_| self.has_dragged.get_value()) else {
            return;
        };
        let square = self.point(event).and_then(|at| self.square(at));
        match press.brush {
            Some(_) => self.input.drawing.draw(self.shape(press, event)),
            None => self.input.moves.drop_on(square),
        }
    }

    pub(super) fn cancel(self) {
        self.press.set_value(None);
        self.input.moves.dragged_to.set(None);
        self.input.drawing.show(None);
    }

    fn read_press(self, event: &PointerEvent) -> Option<Press> {
        let Input { moves, drawing, .. } = self.input;
        let at = self.point(event)?;
        let square = self.square(at)?;
        let chosen = drawing.brush.get_untracked();
        let can_drag = chosen.is_some() || moves.origins.get_untracked().contains(square);
        let brush = match event.button() {
            LEFT_BUTTON if can_drag => chosen,
            RIGHT_BUTTON if drawing.can_draw() => {
                let shift_or_ctrl = event.shift_key() || event.ctrl_key();
                let by_keys = Brush::of_keys(shift_or_ctrl, event.alt_key() || event.meta_key());
                Some(by_keys.or(chosen).unwrap_or_default())
            }
            _ => return None,
        };
        Some(Press { at, square, brush })
    }

    fn begin(self, press: Press, event: &PointerEvent) {
        self.has_dragged.set_value(true);
        self.input.cancel();
        if press.brush.is_none() {
            self.input.moves.held.set(Some(press.square));
        }
        if let Some(grid) = self.grid.get_untracked() {
            _ = grid.set_pointer_capture(event.pointer_id());
        }
    }

    fn shape(self, press: Press, event: &PointerEvent) -> Option<Shape> {
        Some(Shape {
            brush: press.brush?,
            from: press.square,
            to: self.square(self.point(event)?)?,
        })
    }

    /// In squares from the top left.
    fn point(self, event: &PointerEvent) -> Option<(f64, f64)> {
        let frame = self.grid.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        Some((x * 8.0, y * 8.0))
    }

    fn square(self, point: (f64, f64)) -> Option<Square> {
        Place::under(point).square(self.orientation.get_untracked())
    }
}
