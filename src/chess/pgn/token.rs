//! The units that movetext is made of.

use std::ops::Range;

use shakmaty::Outcome;

use super::notation::WrittenMove;
use crate::chess::game::signs::Signs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Move(WrittenMove),
    Null,
    Number {
        number: u16,
        /// Whether a dot or a bracket shows it to be a move number.
        is_marked: bool,
        is_black: bool,
    },
    Nag(u8),
    Result(Outcome),
    /// With its delimiters.
    Comment,
    /// Harmless text outside any braces, kept as a comment.
    BareComment,
    /// With its brackets.
    SideLine,
    TooDeep,
    /// A comment or a side line that runs to the end of its game.
    Unclosed,
    /// Stands for the rest of a game that has too many tokens.
    TooMuch,
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    pub(super) span: Range<usize>,
    /// The line ends between the last token and this: 2 or more make a blank line.
    pub(super) breaks: u8,
}

impl Token {
    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, TokenKind::Move(_))
    }

    /// Of a move. A plus that starts the `next` token is part of an assessment or a score.
    pub(super) fn signs(&self, next: Option<&Self>, text: &str) -> Signs {
        let mut signs = Signs {
            capture: matches!(self.kind, TokenKind::Move(it) if it.says_capture()),
            ..Signs::default()
        };
        let end = next.map_or(text.len(), |it| it.span.start);
        let word = text.get(self.span.start..end).unwrap_or_default().chars();
        for c in word.take_while(|c| !c.is_whitespace()) {
            signs.check |= matches!(c, '+' | '#' | '†');
            signs.mate |= c == '#';
        }
        signs
    }

    /// The text of a comment or a side line, without its delimiters.
    pub(super) fn content<'a>(&self, text: &'a str) -> &'a str {
        let whole = &text[self.span.clone()];
        match whole.as_bytes() {
            _ if self.kind == TokenKind::BareComment => whole,
            [b'{', .., b'}'] | [b'(', .., b')'] => &whole[1..whole.len() - 1],
            [b'[', .., b']'] if self.kind == TokenKind::SideLine => &whole[1..whole.len() - 1],
            [b';' | b'{' | b'(', ..] => &whole[1..],
            _ => whole,
        }
    }
}
