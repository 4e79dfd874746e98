//! Where a comment or a side line ends: its kind of token, and its length.

use super::{tag, token::TokenKind};
use crate::chess::{fold, game::ply::MAX_NESTING};

/// `text` starts with a brace. A second opening brace is text, unless a second one closes too.
#[inline(always)]
pub(super) fn comment(text: &str) -> (TokenKind, usize) {
    let inside = &text.as_bytes()[1..];
    match memchr::memchr2(b'{', b'}', inside) {
        Some(at) if inside[at] == b'}' => (TokenKind::Comment, at + 2),
        _ => nested_or_unclosed(text),
    }
}

#[cold]
fn nested_or_unclosed(text: &str) -> (TokenKind, usize) {
    let (mut open, mut from, mut closed_at) = (1usize, 1, None);
    loop {
        let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]).map(|at| from + at);
        let closes = brace.is_some_and(|at| text.as_bytes()[at] == b'}');
        let end = brace.unwrap_or(text.len());
        let header = tag::next_header(&text[from..end]).map(|at| from + at);
        match closed_at {
            Some(length) if !closes || header.is_some() => return (TokenKind::Comment, length),
            None if header.is_some() || brace.is_none() => {
                return (TokenKind::Unclosed, header.unwrap_or(end));
            }
            _ => from = end + 1,
        }
        open = if closes { open - 1 } else { open + 1 };
        closed_at = closes.then_some(from);
        if open == 0 {
            return (TokenKind::Comment, from);
        }
    }
}

/// `text` starts with a round or a square bracket.
pub(super) fn side_line(text: &str) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    let (opening, closing) = if bytes[0] == b'(' {
        (b'(', b')')
    } else {
        (b'[', b']')
    };
    let (mut depth, mut kind, mut at) = (0usize, TokenKind::SideLine, 0);
    while let Some(&byte) = bytes.get(at) {
        at += match byte {
            b'{' => comment(&text[at..]).1,
            // A semicolon also parts the lines of printed analysis: `(5.d4; 5.c3)`.
            b';' if opening == b'(' && is_line_comment(&text[at..]) => {
                tag::split_before(&text[at..], fold::is_line_end).0.len()
            }
            b'[' if tag::is_header(text, at) => break,
            _ => 1,
        };
        if byte == opening {
            depth += 1;
            kind = if depth > MAX_NESTING {
                TokenKind::TooDeep
            } else {
                kind
            };
        } else if byte == closing {
            depth -= 1;
            if depth == 0 {
                return (kind, at);
            }
        }
    }
    (
        if kind == TokenKind::TooDeep {
            kind
        } else {
            TokenKind::Unclosed
        },
        at,
    )
}

fn is_line_comment(text: &str) -> bool {
    let next = text[1..].trim_start_matches(' ');
    !next.starts_with(|c: char| c.is_ascii_digit())
}
