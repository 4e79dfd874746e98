//! A tag pair, however it is spaced, quoted or left open.

use std::borrow::Cow;

use crate::chess::fold;

/// A tag that has not closed within this many bytes is taken to be open.
const LONGEST: usize = 4096;

const ROSTER: [&str; 8] = [
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN",
];

pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: Cow<'a, str>,
    /// The bytes that it takes up.
    pub(super) length: usize,
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '«' | '»' | '″' | '＂')
}

fn is_blank(c: char) -> bool {
    c == ' ' || (!c.is_ascii_graphic() && fold::is_space(c) && !fold::is_line_end(c))
}

impl<'a> Tag<'a> {
    /// `text` starts at the tag's bracket, or where that is missing at its name. Among other tags
    /// (`in_header`) the value needs no quotes.
    pub(super) fn read(text: &'a str, in_header: bool) -> Option<Self> {
        if let Some(tag) = Self::plain(text) {
            return Some(tag);
        }
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let named = text
            .strip_prefix('[')
            .unwrap_or(text)
            .trim_start_matches(is_blank);
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        let (name, rest) = named.split_at(named.bytes().take_while(is_in_name).count());
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        let rest = rest.trim_start_matches(|c| fold::is_space(c) || c == ':' || c == '=');
        let (value, after) = match rest.strip_prefix(is_quote) {
            Some(rest) => quoted(rest),
            None => {
                let is_known = ROSTER.iter().any(|known| known.eq_ignore_ascii_case(name));
                let (value, after) = split_before(rest, |c| c == ']' || fold::is_line_end(c));
                if !(in_header || is_known) || value.is_empty() {
                    return None;
                }
                (
                    value.trim_end_matches(is_quote),
                    after.strip_prefix(']').unwrap_or(after),
                )
            }
        };
        Some(Self {
            name,
            value: unescaped(value),
            length: text.len() - after.len(),
        })
    }

    /// The common case, which the rest of [`Self::read`] would read in the same way.
    fn plain(text: &'a str) -> Option<Self> {
        let named = text.strip_prefix('[')?;
        let (name, rest) =
            named.split_at(named.bytes().take_while(u8::is_ascii_alphabetic).count());
        let rest = rest.strip_prefix(" \"").filter(|_| !name.is_empty())?;
        let is_plain =
            |byte: &u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\' | b'[' | b']');
        let (value, rest) = rest.split_at(rest.bytes().take_while(is_plain).count());
        Some(Self {
            name,
            value: value.trim_ascii().into(),
            length: text.len() - rest.strip_prefix("\"]")?.len(),
        })
    }

    /// A position on its own, as a `FEN` tag.
    pub(super) fn bare_fen(text: &'a str) -> Option<Self> {
        let (board, mut rest) = split_before(text, fold::is_space);
        let is_in_board = |c| "12345678/pnbrqkPNBRQK".contains(c);
        if !board.chars().all(is_in_board) || board.matches('/').count() != 7 {
            return None;
        }
        for allowed in [
            "wb",
            "KQkqABCDEFGHabcdefgh-",
            "abcdefgh36-",
            "0123456789",
            "0123456789",
        ] {
            let (field, after) = split_before(rest.trim_start_matches(is_blank), fold::is_space);
            if field.is_empty() || !field.chars().all(|c| allowed.contains(c)) {
                break;
            }
            rest = after;
        }
        let length = text.len() - rest.len();
        Some(Self {
            name: "FEN",
            value: text[..length].into(),
            length,
        })
    }
}

pub(super) fn split_before(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

/// Splits `text`, which follows an opening quote, into the value and what follows the tag.
fn quoted(text: &str) -> (&str, &str) {
    let (mut open_brackets, mut has_wrapped) = (0, false);
    for (at, c) in text.char_indices() {
        match c {
            '[' => open_brackets += 1,
            ']' => {
                let (before, after) = (text[..at].trim_end_matches(is_blank), &text[at + 1..]);
                let is_last = || {
                    let next = after.trim_start_matches(is_blank).chars().next();
                    next.is_none_or(|next| next == '[' || fold::is_line_end(next))
                };
                match before.strip_suffix(is_quote) {
                    Some(value) if open_brackets <= 0 || is_last() => return (value, after),
                    _ => open_brackets -= 1,
                }
            }
            '\r' if text[at + 1..].starts_with('\n') => {}
            // Mail programs wrap a long value onto the next line.
            _ if c < ' ' && fold::is_line_end(c) => {
                let (next_line, _) = split_before(&text[at + 1..], fold::is_line_end);
                if has_wrapped || next_line.contains('[') {
                    break;
                }
                has_wrapped = true;
            }
            _ => {}
        }
    }
    // The closing quote or bracket is missing.
    let (line, _) = split_before(text, fold::is_line_end);
    let end = line.find(']').map_or(line.len(), |at| at + 1);
    let value = line[..end].trim_end_matches(|c| c == ']' || is_blank(c));
    (value.strip_suffix(is_quote).unwrap_or(value), &text[end..])
}

fn unescaped(value: &str) -> Cow<'_, str> {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'\\';
    if value.bytes().all(is_plain) {
        return value.trim_ascii().into();
    }
    let parts = value.split("\\\\").map(|part| part.replace("\\\"", "\""));
    fold::tidy(&parts.collect::<Vec<_>>().join("\\")).into()
}

/// The start of the first line of `text`, after its first, that holds tags and nothing else.
pub(super) fn next_header(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'[', text.as_bytes()).find(|at| is_header(text, *at))
}

/// Whether the bracket at `at` starts a line of tags.
pub(super) fn is_header(text: &str, at: usize) -> bool {
    text[..at]
        .trim_end_matches(is_blank)
        .ends_with(fold::is_line_end)
        && Tag::read(&text[at..], false).is_some_and(|tag| {
            let after = text[at + tag.length..].trim_start_matches(is_blank);
            after.starts_with(|c| c == '[' || fold::is_line_end(c))
        })
}
