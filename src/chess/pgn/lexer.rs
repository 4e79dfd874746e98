//! Text to tokens. Every character becomes part of one, or is spacing or punctuation.

use super::{
    bracket::{comment, side_line},
    tag::{Tag, split_before},
    token::{Token, TokenKind},
    word,
};
use crate::chess::fold;

/// Spacing in the source of a web page or a forum post.
const MARKUP: [&str; 7] = [
    "&nbsp;", "<br>", "<br/>", "<br />", "[pgn]", "[/pgn]", "```pgn",
];

pub(super) enum Item<'a> {
    Tag {
        tag: Tag<'a>,
        start: usize,
        breaks: u8,
    },
    Token(Token),
}

/// Where in a game the lexer is, which decides how freely it reads brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum LexerMode {
    #[default]
    Outside,
    Header,
    Moves,
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) at: usize,
    pub(super) place: LexerMode,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, at: usize, place: LexerMode) -> Self {
        Self { text, at, place }
    }

    /// The tokens of a side line.
    pub(super) fn tokens(text: &'a str) -> impl Iterator<Item = Token> {
        Self::new(text, 0, LexerMode::Moves).filter_map(|item| match item {
            Item::Token(token) => Some(token),
            Item::Tag { .. } => None,
        })
    }

    fn bracket(&self, rest: &str) -> (TokenKind, usize) {
        if rest.starts_with('(')
            || rest[1..]
                .trim_start()
                .starts_with(|c: char| c.is_ascii_digit())
        {
            if self.place == LexerMode::Moves {
                return side_line(rest);
            }
            // Before the moves a bracket is prose, and must not swallow the game.
            return match side_line(near_line(rest)) {
                (TokenKind::Unclosed, _) => (TokenKind::Unknown, 1),
                closed => closed,
            };
        }
        // A command or a diagram marker outside braces: `[%clk 0:05:00]`, `[#]`.
        match split_before(&rest[1..], |c| matches!(c, '[' | ']' | '\n')) {
            (inside, after) if after.starts_with(']') => (TokenKind::Comment, inside.len() + 2),
            _ => (TokenKind::Unknown, 1),
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Item<'a>;

    /// Nearly every token is a plain move, number or comment, after one space.
    #[inline(always)]
    fn next(&mut self) -> Option<Item<'a>> {
        let start = self.at + 1;
        let (kind, length) = match self.text.as_bytes()[self.at..] {
            _ if self.place != LexerMode::Moves || self.at == 0 => return self.next_of_any_kind(),
            [b' ', b'{', ..] => comment(&self.text[start..]),
            [b' ', b'!'..=b'~', ..]
                if let Some(word) = word::plain(&self.text.as_bytes()[start..]) =>
            {
                word
            }
            _ => return self.next_of_any_kind(),
        };
        self.at = start + length;
        let span = start..self.at;
        Some(Item::Token(Token {
            kind,
            span,
            breaks: 0,
        }))
    }
}

impl<'a> Lexer<'a> {
    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Option<Item<'a>> {
        let mut breaks = u8::from(self.at == 0);
        loop {
            let start = self.at;
            let first = *self.text.as_bytes().get(start)?;
            if first <= b' ' {
                let is_crlf = first == b'\r' && self.text.as_bytes().get(start + 1) == Some(&b'\n');
                let ends_line = matches!(first, b'\n' | b'\r') && !is_crlf;
                breaks = breaks.saturating_add(ends_line.into());
                self.at += 1;
                continue;
            }
            let rest = &self.text[start..];
            let before_moves = self.place != LexerMode::Moves;
            let mut tag = None;
            let token = |(kind, length)| (Some(kind), length);
            let (kind, length) = match first {
                b'{' => token(comment(rest)),
                b';' => (Some(TokenKind::Comment), split_line(rest).0.len()),
                b'%' if breaks > 0 => (None, split_line(rest).0.len()),
                b'[' if let Some(found) =
                    Tag::read(rest, self.place == LexerMode::Header && breaks > 0) =>
                {
                    tag = Some(found);
                    (None, 0)
                }
                b'&' | b'<' | b'[' | b'`' if let Some(length) = markup(rest) => (None, length),
                b'(' | b'[' => token(self.bracket(rest)),
                0x7f.. if let Some(c) = spacing(rest) => {
                    breaks = breaks.saturating_add(fold::is_line_end(c).into());
                    (None, c.len_utf8())
                }
                _ => {
                    if before_moves {
                        tag = unbracketed_tag(rest, breaks > 0);
                    }
                    word::read(rest)
                }
            };
            if let Some(tag) = tag {
                self.at += tag.length;
                return Some(Item::Tag { tag, start, breaks });
            }
            self.at += length;
            if let Some(kind) = kind {
                let span = start..self.at;
                return Some(Item::Token(Token { kind, span, breaks }));
            }
        }
    }
}

fn split_line(text: &str) -> (&str, &str) {
    split_before(text, fold::is_line_end)
}

/// The rest of the line, or enough of a very long one.
fn near_line(text: &str) -> &str {
    split_line(&text[..text.floor_char_boundary(256)]).0
}

fn markup(text: &str) -> Option<usize> {
    let starts = |sign: &str| {
        text.get(..sign.len())
            .is_some_and(|t| t.eq_ignore_ascii_case(sign))
    };
    MARKUP.into_iter().find(|sign| starts(sign)).map(str::len)
}

fn spacing(text: &str) -> Option<char> {
    text.chars()
        .next()
        .filter(|c| fold::is_space(*c) || fold::is_invisible(*c))
}

/// A bare FEN, or a line like `Event "Open"]` whose first character was missed in copying.
fn unbracketed_tag(text: &str, starts_line: bool) -> Option<Tag<'_>> {
    let near = &text[..text.floor_char_boundary(128)];
    let may_be_cut = starts_line && text.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_cut = may_be_cut && split_line(near).0.ends_with("\"]");
    Tag::bare_fen(near).or_else(|| is_cut.then(|| Tag::read(text, false)).flatten())
}
