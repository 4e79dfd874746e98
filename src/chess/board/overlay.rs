//! Where arrows and circles lie, in squares from the top left of the board.
//!
//! A review's arrow is broad, with a plain head. An author's is slim, with a barbed head and a
//! white edge.

use std::f64::consts::TAU;

use shakmaty::{Color, Square};

use super::{arrow::Arrow, place::Place};
use crate::{base::order::Order, chess::game::shape::Shape};

pub(crate) const CIRCLE_WIDTH: f64 = 0.07;
/// Of the white line along a shape, half of which the shape covers.
pub(crate) const EDGE_WIDTH: f64 = 0.05;

type Point = (f64, f64);
/// An arrow's corners. The middle one is its tip.
pub(crate) type Outline = [Point; 7];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Circle {
    pub(crate) centre: Point,
    pub(crate) radius: f64,
}

impl Circle {
    /// Round it, and a little further so that the ends meet.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..=41).map(move |step| {
            let (sin, cos) = (f64::from(step) * TAU / 40.0).sin_cos();
            let (x, y) = self.centre;
            (x + self.radius * cos, y + self.radius * sin)
        })
    }
}

/// From the bottom layer to the top.
pub(crate) struct Overlay {
    pub(crate) circles: Vec<(Shape, Circle)>,
    pub(crate) arrows: Vec<(Arrow, Outline)>,
    pub(crate) drawn_arrows: Vec<(Shape, Outline)>,
}

impl Overlay {
    pub(crate) fn of(
        arrows: &[Arrow],
        shapes: impl IntoIterator<Item = Shape>,
        orientation: Color,
    ) -> Self {
        let (drawn, marked): (Vec<_>, Vec<_>) = shapes.into_iter().partition(|it| it.is_arrow());
        let ends = arrows.iter().map(|arrow| (arrow.from, arrow.to));
        let ends = ends.chain(drawn.iter().map(|shape| (shape.from, shape.to)));
        let mut shafts: Vec<_> = ends.map(|ends| Shaft::of(ends, orientation)).collect();
        set_side_by_side(&mut shafts);
        let (of_review, of_author) = shafts.split_at(arrows.len());

        let mut circles_on = [0_u8; 64];
        let circle = |shape: Shape| {
            let count = &mut circles_on[usize::from(shape.from)];
            let radius = 0.44 - 0.1 * f64::from(*count);
            *count += 1;
            let centre = Place::of(shape.from, orientation).centre();
            (shape, Circle { centre, radius })
        };
        let broad = of_review.iter().map(|shaft| shaft.outline(BROAD));
        let slim = of_author.iter().map(|shaft| shaft.outline(SLIM));
        Self {
            circles: marked.into_iter().map(circle).collect(),
            arrows: arrows.iter().copied().zip(broad).collect(),
            drawn_arrows: drawn.into_iter().zip(slim).collect(),
        }
    }
}

struct Proportions {
    half_shaft: f64,
    half_head: f64,
    /// From the tip to where the shaft meets the head, and to the head's corners.
    to_neck: f64,
    to_corners: f64,
}

const BROAD: Proportions = Proportions {
    half_shaft: 0.09,
    half_head: 0.27,
    to_neck: 0.4,
    to_corners: 0.4,
};
const SLIM: Proportions = Proportions {
    half_shaft: 0.055,
    half_head: 0.22,
    to_neck: 0.33,
    to_corners: 0.47,
};

struct Shaft {
    from: Place,
    to: Place,
    /// How far it is moved off its line, to its own right.
    aside: f64,
}

impl Shaft {
    fn of((from, to): (Square, Square), orientation: Color) -> Self {
        Self {
            from: Place::of(from, orientation),
            to: Place::of(to, orientation),
            aside: 0.0,
        }
    }

    /// Its ends in reading order, and 1 if it points that way or else -1.
    fn ordered(&self) -> ([(i32, i32); 2], f64) {
        let [from, to] = [self.from, self.to].map(|place| (place.row, place.column));
        if from < to {
            ([from, to], 1.0)
        } else {
            ([to, from], -1.0)
        }
    }

    /// Whether the two share a stretch of one line.
    fn overlaps(&self, other: &Self) -> bool {
        let (([a, b], _), ([c, d], _)) = (self.ordered(), other.ordered());
        let is_in_line = |p: (i32, i32)| (b.0 - a.0) * (p.1 - a.1) == (b.1 - a.1) * (p.0 - a.0);
        a.max(c) < b.min(d) && is_in_line(c) && is_in_line(d)
    }

    fn outline(&self, size: Proportions) -> Outline {
        const TAIL_GAP: f64 = 0.28;

        let ((x, y), (tip_x, tip_y)) = (self.from.centre(), self.to.centre());
        let length = (tip_x - x).hypot(tip_y - y).max(1.0);
        let (dx, dy) = ((tip_x - x) / length, (tip_y - y) / length);
        let (neck, corners) = (length - size.to_neck, length - size.to_corners);
        [
            (TAIL_GAP, size.half_shaft),
            (neck, size.half_shaft),
            (corners, size.half_head),
            (length, 0.0),
            (corners, -size.half_head),
            (neck, -size.half_shaft),
            (TAIL_GAP, -size.half_shaft),
        ]
        .map(|(along, across)| (along, across + self.aside))
        .map(|(along, across)| (x + along * dx - across * dy, y + along * dy + across * dx))
    }
}

/// Moves arrows that would cover each other apart, within the width of a square.
fn set_side_by_side(shafts: &mut [Shaft]) {
    const GAP: f64 = 0.32;
    const WIDTH: f64 = 0.7;

    let mut in_order: Vec<_> = shafts.iter_mut().collect();
    in_order.order_by_key(|shaft| shaft.ordered().0);
    let mut groups: Vec<Vec<&mut Shaft>> = Vec::new();
    for shaft in in_order {
        match groups
            .iter_mut()
            .find(|group| group.iter().any(|it| it.overlaps(shaft)))
        {
            Some(group) => group.push(shaft),
            None => groups.push(vec![shaft]),
        }
    }
    for group in groups.into_iter().filter(|group| group.len() > 1) {
        let gaps = (group.len() - 1) as f64;
        let gap = GAP.min(WIDTH / gaps);
        for (place, shaft) in (0..).zip(group) {
            shaft.aside = (f64::from(place) - gaps / 2.0) * gap * shaft.ordered().1;
        }
    }
}
