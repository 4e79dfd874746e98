//! The letters that moves are shown with.

use std::{cell::Cell, fmt::Display};

use super::conventions::language;

/// King, queen, rook, bishop and knight.
const ENGLISH: &str = "KQRBN";
const FIGURINES: &str = "♔ ♕ ♖ ♗ ♘";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Local,
    English,
    Figurines,
}

thread_local! {
    static NOTATION: Cell<Notation> = const { Cell::new(Notation::Local) };
}

impl Notation {
    pub(crate) const ALL: [Self; 3] = [Self::Local, Self::English, Self::Figurines];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Local => "local",
            Self::English => "english",
            Self::Figurines => "figurines",
        }
    }

    pub(crate) fn in_use() -> Self {
        NOTATION.get()
    }

    pub(crate) fn adopt(self) {
        NOTATION.set(self);
    }

    /// `moves` are in English letters.
    pub(crate) fn write(self, moves: &str) -> String {
        let letters = match self {
            Self::Local => language::piece_letters(),
            Self::English => return moves.to_owned(),
            Self::Figurines => FIGURINES,
        };
        let mut written = String::new();
        for sign in moves.chars() {
            let place = ENGLISH.chars().position(|it| it == sign);
            match place.and_then(|it| letters.split(' ').nth(it)) {
                Some(letter) => written.push_str(letter),
                None => written.push(sign),
            }
        }
        written
    }
}

/// Moves in English letters, as the reader has chosen to see them.
pub(crate) fn shown(moves: &dyn Display) -> String {
    Notation::in_use().write(&moves.to_string())
}

/// With a figurine for each of the language's own letters, so that the text has one reading.
pub(crate) fn with_figurines(typed: &str) -> String {
    // The king is first, since Russian's `Кр` starts with the knight's `К`.
    let pairs = language::piece_letters()
        .split(' ')
        .zip(FIGURINES.split(' '));
    pairs.fold(typed.to_owned(), |text, (letter, figurine)| {
        text.replace(letter, figurine)
    })
}
