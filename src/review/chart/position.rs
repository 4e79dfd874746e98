//! A diagram as a picture. The pieces are images, which go between its two layers.

use shakmaty::{Color, Piece, Square};

use super::{
    fit,
    report_card::{draw_badge, draw_credit, plain},
};
use crate::{
    base::{
        chart::{
            Chart,
            surface::{Align, Font, Paint, Pixel, Surface},
        },
        look::board::BoardColours,
        score::label::{Label, Rgb},
    },
    chess::board::{
        diagram::Diagram,
        overlay::{CIRCLE_WIDTH, EDGE_WIDTH, Overlay},
        place::Place,
    },
};

pub(crate) const SQUARE: f64 = 60.0;
const BOARD: f64 = 8.0 * SQUARE;
const MARGIN: f64 = 16.0;
const LINE: f64 = 19.0;

const LAST_MOVE: Paint = Paint::of(Rgb::hex(0xfad650)).faded(0.45);

/// The squares, and the words below them.
pub(crate) struct PositionPicture {
    pub(crate) diagram: Diagram,
    pub(crate) orientation: Color,
    pub(crate) board: BoardColours,
    pub(crate) title: String,
    pub(crate) text: String,
}

impl PositionPicture {
    fn corner(&self, square: Square) -> Pixel {
        let Place { column, row } = Place::of(square, self.orientation);
        (f64::from(column) * SQUARE, f64::from(row) * SQUARE)
    }

    /// Each with the top left corner of its square.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Piece, Pixel)> {
        let pieces = self.diagram.pieces.iter();
        pieces.map(|(square, piece)| (piece, self.corner(square)))
    }

    /// What lies over the pieces.
    pub(crate) fn draw_marks(&self, surface: &mut dyn Surface) {
        let Diagram { arrows, shapes, .. } = &self.diagram;
        let overlay = Overlay::of(arrows, shapes.iter(), self.orientation);
        let scaled = |(x, y): Pixel| (x * SQUARE, y * SQUARE);
        for (shape, circle) in overlay.circles {
            let points: Vec<_> = circle.points().map(scaled).collect();
            let paint = Paint::of(shape.brush.colour());
            surface.line(&points, (CIRCLE_WIDTH + EDGE_WIDTH) * SQUARE, Paint::PAPER);
            surface.line(&points, CIRCLE_WIDTH * SQUARE, paint);
        }
        for (arrow, outline) in overlay.arrows {
            surface.polygon(&outline.map(scaled), Paint::of(arrow.colour).faded(0.82));
        }
        for (shape, outline) in overlay.drawn_arrows {
            let outline = outline.map(scaled);
            let edge = [&outline[..], &outline[..2]].concat();
            surface.line(&edge, EDGE_WIDTH * SQUARE, Paint::PAPER);
            surface.polygon(&outline, Paint::of(shape.brush.colour()));
        }
        if let Some((square, style)) = self.diagram.badge {
            let (x, y) = self.corner(square);
            let centre = ((x + SQUARE - 6.0).min(BOARD - 14.0), (y + 6.0).max(14.0));
            surface.dot(centre, 13.5, Paint::PAPER);
            draw_badge(surface, style, centre, 12.0);
        }
    }

    fn lines(&self) -> Vec<String> {
        fit::lines(&self.text, plain(13.0), BOARD - 2.0 * MARGIN)
    }
}

impl Chart for PositionPicture {
    fn size(&self) -> Pixel {
        (BOARD, BOARD + 50.0 + LINE * self.lines().len() as f64)
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let last_move = self.diagram.last_move.map(<[Square; 2]>::from);
        for square in Square::ALL {
            let (x, y) = self.corner(square);
            let opposite = (x + SQUARE, y + SQUARE);
            surface.rect(
                (x, y),
                opposite,
                Paint::of(self.board.squares[usize::from(square.is_dark())]),
            );
            if last_move.is_some_and(|ends| ends.contains(&square)) {
                surface.rect((x, y), opposite, LAST_MOVE);
            }
            if self.diagram.check == Some(square) {
                let red = Paint::of(Label::Blunder.style().colour).faded(0.6);
                surface.dot((x + SQUARE / 2.0, y + SQUARE / 2.0), SQUARE / 2.0, red);
            }
            if x == 0.0 {
                surface.text(
                    &square.rank().to_string(),
                    (3.0, y + 9.0),
                    Font::small(Align::Left),
                );
            }
            if opposite.1 == BOARD {
                let at = (opposite.0 - 3.0, BOARD - 8.0);
                surface.text(&square.file().to_string(), at, Font::small(Align::Right));
            }
        }
        surface.text(
            &self.title,
            (MARGIN, BOARD + 24.0),
            Font {
                size: 16.0,
                ..Font::strong(Align::Left)
            },
        );
        draw_credit(surface, (BOARD - MARGIN, BOARD + 24.0));
        for (row, line) in (0u8..).zip(self.lines()) {
            surface.text(
                &line,
                (MARGIN, BOARD + 50.0 + LINE * f64::from(row)),
                plain(13.0),
            );
        }
    }

    fn description(&self) -> String {
        format!("{} {}", self.title, self.text)
    }
}
