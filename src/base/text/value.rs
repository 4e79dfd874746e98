//! What a message can be given, and how numbers are written.

use std::fmt::Display;

use shakmaty::{Color, Role, Square};

use super::{catalog::takes_form, conventions::language};

#[derive(Clone, Copy)]
pub(crate) enum Argument<'a> {
    Text(&'a str),
    /// Written with thousands separators.
    Count(i64),
    /// A decimal, written as it is.
    Figure(&'a dyn Display),
}

impl Argument<'_> {
    pub(super) fn write(self, text: &mut String) {
        match self {
            Self::Text(value) => text.push_str(value),
            Self::Figure(figure) => text.push_str(&figure.to_string()),
            Self::Count(count) => {
                let digits = count.to_string();
                for (place, digit) in digits.char_indices() {
                    text.push(digit);
                    let left = digits.len() - place - 1;
                    if left > 0 && left.is_multiple_of(3) && digit != '-' {
                        text.push_str(language::thousands_separator());
                    }
                }
            }
        }
    }

    /// Whether `key` is this text, this exact number, or the number's plural category.
    pub(super) fn selects(self, key: &str) -> bool {
        let written = match self {
            Self::Text(value) => value.to_owned(),
            Self::Count(count) => count.to_string(),
            Self::Figure(figure) => figure.to_string(),
        };
        key == written || takes_form(&written, key)
    }
}

/// What a message can show.
pub(crate) trait Value {
    fn argument(&self) -> Argument<'_>;
}

/// A value that can also choose a plural form.
pub(crate) trait Number: Value {}

/// What chooses a variant by name. A key is never shown.
pub(crate) trait Key {
    fn key(&self) -> &str;
}

impl<T: Value + ?Sized> Value for &T {
    fn argument(&self) -> Argument<'_> {
        T::argument(self)
    }
}

impl<T: Number> Number for &T {}

impl Value for str {
    fn argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl Value for String {
    fn argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl Value for Square {
    fn argument(&self) -> Argument<'_> {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        Argument::Text(&NAMES[2 * self.to_usize()..][..2])
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl Value for $integer {
            fn argument(&self) -> Argument<'_> {
                Argument::Count((*self as i128).min(i64::MAX.into()) as i64)
            }
        }

        impl Number for $integer {}
    )*};
}

counts!(u8, u16, u32, u64, usize, i32, i64);

impl Key for &str {
    fn key(&self) -> &str {
        self
    }
}

impl Key for bool {
    fn key(&self) -> &str {
        if *self { "yes" } else { "no" }
    }
}

impl Key for Color {
    fn key(&self) -> &str {
        self.fold_wb("white", "black")
    }
}

impl Key for Role {
    fn key(&self) -> &str {
        match self {
            Self::Pawn => "pawn",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::King => "king",
        }
    }
}
