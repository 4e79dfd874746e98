//! The arrows and marked squares that an author draws: `[%cal Ge2e4]` and `[%csl Rf7]`.

use std::{fmt, str::FromStr};

use shakmaty::Square;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Brush {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    /// Links hold a brush as its place here.
    pub(crate) const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
        }
    }
}

/// An arrow, or a marked square where both ends are the same. It is written as `Ge2e4` or `Rf7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) brush: Brush,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Shape {
    pub(crate) fn is_arrow(self) -> bool {
        self.from != self.to
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.brush.letter(), self.from)?;
        if self.is_arrow() {
            self.to.fmt(f)?;
        }
        Ok(())
    }
}

impl FromStr for Shape {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (letter, squares) = text.as_bytes().split_first().ok_or(())?;
        let letter = char::from(letter.to_ascii_uppercase());
        let brush = Brush::ALL.into_iter().find(|it| it.letter() == letter);
        let (from, to) = squares.split_at_checked(2).ok_or(())?;
        let square = |name| Square::from_ascii(name).map_err(drop);
        Ok(Self {
            brush: brush.ok_or(())?,
            from: square(from)?,
            to: square(if to.is_empty() { from } else { to })?,
        })
    }
}

/// What is drawn on one position. Arrows stay together and so do squares, as PGN lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Shapes(Vec<Shape>);

impl Shapes {
    pub(super) const NONE: Self = Self(Vec::new());
    /// Every arrow that a board has room for, in one colour.
    const MAX: usize = 64 * 64;

    pub(crate) fn iter(&self) -> impl Iterator<Item = Shape> {
        self.0.iter().copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, shape: Shape) {
        if self.0.len() < Self::MAX && !self.0.contains(&shape) {
            let like = self
                .0
                .iter()
                .rposition(|it| it.is_arrow() == shape.is_arrow());
            self.0.insert(like.map_or(self.0.len(), |at| at + 1), shape);
        }
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(Shape) -> bool) {
        self.0.retain(|&shape| is_kept(shape));
    }

    /// Drawing a shape again removes it, and drawing it in another colour replaces it.
    pub(crate) fn toggle(&mut self, shape: Shape) {
        let was_there = self.0.contains(&shape);
        self.retain(|it| (it.from, it.to) != (shape.from, shape.to));
        if !was_there {
            self.add(shape);
        }
    }

    pub(in crate::chess) fn commands(&self) -> impl Iterator<Item = String> {
        let groups = self.0.chunk_by(|a, b| a.is_arrow() == b.is_arrow());
        groups.map(|shapes| {
            let name = if shapes[0].is_arrow() { "cal" } else { "csl" };
            let shapes: Vec<_> = shapes.iter().map(Shape::to_string).collect();
            format!("[%{name} {}]", shapes.join(","))
        })
    }
}
