//! The words and signs of movetext.

use shakmaty::{Color, KnownOutcome, Outcome};

use super::{notation::WrittenMove, token::TokenKind};
use crate::chess::fold::{self, HALF};

/// No word that means anything is longer.
const LONGEST: usize = 20;

/// Signs and their numeric annotation glyphs, each before those that it starts with.
#[rustfmt::skip]
const GLYPHS: [(&[u8], u8); 21] = [
    (b"!!", 3), (b"??", 4), (b"!?", 5), (b"?!", 6), (b"!", 1), (b"?", 2),
    (b"+/=", 14), (b"=/+", 15), (b"+/-", 16), (b"-/+", 17), (b"+--", 20), (b"--+", 21),
    (b"+=", 14), (b"=+", 15), (b"+-", 18), (b"-+", 19), (b"=", 10), (b"~", 13),
    (b"N", 146), (b"TN", 146), (b"RR", 145),
];

#[rustfmt::skip]
const SYMBOLS: [(char, u8); 24] = [
    ('‼', 3), ('⁇', 4), ('⁉', 5), ('⁈', 6), ('□', 7), ('∞', 13), ('⩲', 14), ('⩱', 15), ('²', 14),
    ('³', 15), ('±', 16), ('∓', 17), ('µ', 17), ('⨀', 22), ('⊙', 22), ('⟳', 32), ('↑', 36),
    ('→', 40), ('⯹', 44), ('⇆', 132), ('⇄', 132), ('⊕', 138), ('∆', 140), ('⌓', 142),
];

/// Words that repeat what the board shows.
const REDUNDANT: [&str; 12] = [
    "e.p",
    "e. p",
    "ep",
    "a.p",
    "en passant",
    "ch",
    "check",
    "mate",
    "checkmate",
    "matt",
    "x",
    "moves",
];

/// Words that tell how a game ended; they are kept as a comment.
const BARE_COMMENTS: [&str; 18] = [
    "white",
    "black",
    "resigns",
    "resigned",
    "wins",
    "won",
    "lost",
    "draw",
    "drawn",
    "agreed",
    "stalemate",
    "and",
    "by",
    "on",
    "time",
    "resignation",
    "repetition",
    "forfeit",
];

/// The word that `text` starts with, and its length in bytes. `None` is a word that says nothing.
pub(super) fn read(text: &str) -> (Option<TokenKind>, usize) {
    plain(text.as_bytes()).map_or_else(|| unusual(text), |(kind, length)| (Some(kind), length))
}

/// A move or a move number as nearly every file has it.
#[inline(always)]
pub(super) fn plain(bytes: &[u8]) -> Option<(TokenKind, usize)> {
    if let [b'1'..=b'9', ..] = bytes {
        let (kind, length) = number(bytes)?;
        let is_plain = bytes[length - 1] == b'.' && bytes.get(length).is_none_or(u8::is_ascii);
        return is_plain.then_some((kind, length));
    }
    let (written, length) = WrittenMove::parse(bytes)?;
    let length = length + usize::from(matches!(bytes.get(length), Some(b'+' | b'#')));
    let ends = bytes.get(length).is_none_or(u8::is_ascii_whitespace);
    ends.then_some((TokenKind::Move(written), length))
}

#[cold]
fn unusual(text: &str) -> (Option<TokenKind>, usize) {
    if let Some((symbol, nag)) = SYMBOLS.iter().find(|(symbol, _)| text.starts_with(*symbol)) {
        return (Some(TokenKind::Nag(*nag)), symbol.len_utf8());
    }
    let (mut folded, mut ends, mut count) = ([0; LONGEST], [0; LONGEST], 0);
    let visible = text.char_indices().filter(|(_, c)| !fold::is_invisible(*c));
    for (at, c) in visible.take(LONGEST) {
        (folded[count], ends[count]) = (fold::fold(c), at + c.len_utf8());
        count += 1;
    }
    if let Some((kind, length)) = known(&folded[..count]) {
        return (kind, ends[length - 1]);
    }
    let is_gap = |c| fold::is_space(c) || matches!(c, '{' | '}' | '(' | ')' | '[' | ';');
    let gap = text.char_indices().skip(1).find(|(_, c)| is_gap(*c));
    (
        Some(TokenKind::Unknown),
        gap.map_or(text.len(), |(at, _)| at),
    )
}

fn known(folded: &[u8]) -> Option<(Option<TokenKind>, usize)> {
    let ends_at = |length: usize| match folded[length - 1..] {
        [last, next, ..] if fold::is_in_word(last) => {
            !fold::is_in_word(next) && !matches!(next, b'@' | b'-')
        }
        _ => true,
    };
    let starts = |word: &[u8]| folded.starts_with(word) && ends_at(word.len());
    if let Some((outcome, length)) = outcome(folded) {
        return Some((Some(TokenKind::Result(outcome)), length));
    }
    if let Some((written, length)) = whole_move(folded) {
        return Some((Some(TokenKind::Move(written)), length));
    }
    // A rule under the game, or Markdown.
    if let [sign @ (b'-' | b'=' | b'_'), second, third, ..] | [sign @ b'*', second @ third, ..] =
        *folded
        && [second, third] == [sign, sign]
    {
        return Some((
            None,
            folded.iter().take_while(|byte| **byte == sign).count(),
        ));
    }
    if let Some(length) = measure(folded).filter(|length| ends_at(*length)) {
        return Some((Some(TokenKind::BareComment), length));
    }
    if let Some((sign, nag)) = GLYPHS.iter().find(|(sign, _)| starts(sign)) {
        return Some((Some(TokenKind::Nag(*nag)), sign.len()));
    }
    if let Some(null) = [&b"--"[..], b"Z0", b"0000", b"@@@@"]
        .into_iter()
        .find(|null| starts(null))
    {
        return Some((Some(TokenKind::Null), null.len()));
    }
    if let Some(length) = listed(&REDUNDANT, folded) {
        return Some((None, length));
    }
    if let Some(length) = listed(&BARE_COMMENTS, folded) {
        return Some((Some(TokenKind::BareComment), length));
    }
    match *folded {
        [b'*', ..] => Some((Some(TokenKind::Result(Outcome::Unknown)), 1)),
        [b'$', ..] => {
            let (nag, digits) = digits(&folded[1..])?;
            Some((
                Some(TokenKind::Nag(nag.try_into().unwrap_or(0))),
                1 + digits,
            ))
        }
        [b'0'..=b'9', ..] => number(folded).map(|(kind, length)| (Some(kind), length)),
        [first, ..] if b"+#.,:-/|`\"'>)]}".contains(&first) => Some((None, 1)),
        _ => None,
    }
}

/// The length of the word of `list` that `folded` starts with, in any case.
fn listed(list: &[&str], folded: &[u8]) -> Option<usize> {
    let is_it = |word: &&&str| {
        folded
            .split_at_checked(word.len())
            .is_some_and(|(head, rest)| {
                head.eq_ignore_ascii_case(word.as_bytes())
                    && !rest.first().copied().is_some_and(fold::is_in_word)
            })
    };
    list.iter().find(is_it).map(|word| word.len())
}

/// A move that the word does not go on after, but for a suffix such as `ep`.
fn whole_move(folded: &[u8]) -> Option<(WrittenMove, usize)> {
    let parse = |bytes: &[u8]| {
        WrittenMove::parse(bytes).filter(|(_, length)| match &bytes[*length..] {
            [b'-', next, ..] if fold::is_in_word(*next) => false,
            rest @ [next, ..] if fold::is_in_word(*next) => {
                listed(&REDUNDANT, rest).or(listed(&["N"], rest)).is_some()
            }
            _ => true,
        })
    };
    parse(folded).or_else(|| {
        let mut lower = [0; LONGEST];
        let lower = &mut lower[..folded.len()];
        lower.copy_from_slice(folded);
        lower.make_ascii_lowercase();
        // `BC` is likelier to be initials than a pawn capture.
        parse(lower).filter(|(_, length)| lower[..*length].iter().any(u8::is_ascii_digit))
    })
}

/// `12`, `12.` or `12...`, but not the start of `0.25` or `5-3`.
#[inline(always)]
fn number(bytes: &[u8]) -> Option<(TokenKind, usize)> {
    let (number, digits) = digits(bytes)?;
    let dots = bytes[digits..]
        .iter()
        .take_while(|byte| **byte == b'.')
        .count();
    let is_number = match bytes[digits + dots..] {
        [b'0', b'-', b'0', ..] => true,
        [b'0'..=b'9', ..] => false,
        [b'-' | b'/' | b':', b'0'..=b'9', ..] => dots > 0,
        _ => true,
    };
    let is_marked = dots > 0 || bytes.get(digits) == Some(&b')');
    let kind = TokenKind::Number {
        number,
        is_marked,
        is_black: dots > 1,
    };
    is_number.then_some((kind, digits + dots))
}

fn digits(bytes: &[u8]) -> Option<(u16, usize)> {
    let (mut value, mut count) = (0u16, 0);
    for byte in bytes.iter().take_while(|byte| byte.is_ascii_digit()) {
        value = value
            .saturating_mul(10)
            .saturating_add((byte - b'0').into());
        count += 1;
    }
    (count > 0).then_some((value, count))
}

/// A score or a time that a site's move list shows beside a move: `+0.25`, `3.2s`, `0:05`.
fn measure(folded: &[u8]) -> Option<usize> {
    let sign = usize::from(matches!(folded.first(), Some(b'+' | b'-')));
    let whole = sign + digits(&folded[sign..])?.1;
    let end = match folded[whole..] {
        [b's', ..] => whole,
        [b'.' | b':', ..] => whole + 1 + digits(&folded[whole + 1..])?.1,
        _ => return None,
    };
    match folded.get(end) {
        Some(b'-') => None,
        next => Some(end + usize::from(next == Some(&b's'))),
    }
}

/// `1-0`, `1 : 0`, `½-½`, `0.5-0.5`, `1/2`: the result, and its length.
fn outcome(folded: &[u8]) -> Option<(Outcome, usize)> {
    let half_points = |bytes: &[u8]| match *bytes {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => Some((1, 3)),
        [HALF, ..] => Some((1, 1)),
        [b'1', ..] => Some((2, 1)),
        [b'0' | b'O', ..] => Some((0, 1)),
        _ => None,
    };
    let (white, length) = half_points(folded)?;
    let link = match folded[length..] {
        [b' ', b'-' | b':', b' ', ..] => 3,
        [b'-', b'-', ..] => 2,
        [b'-' | b':', ..] => 1,
        _ => 0,
    };
    let (winner, length) = match (white, half_points(&folded[length + link..])) {
        (_, Some((black, rest))) if link > 0 && white + black == 2 => {
            let winner = (white != black).then_some(Color::from_white(white > black));
            (winner, length + link + rest)
        }
        (1, _) if folded[0] != b'0' => (None, length),
        _ => return None,
    };
    let ends = !folded.get(length).is_some_and(u8::is_ascii_alphabetic);
    let is_longer = matches!(folded[length..], [b'0'..=b'9', next, ..] if next != b'.');
    (ends && !is_longer).then_some((Outcome::Known(KnownOutcome::from_winner(winner)), length))
}

/// The result that all of `text` spells.
pub(super) fn result(text: &str) -> Option<Outcome> {
    let folded: Vec<_> = text.trim().chars().take(LONGEST).map(fold::fold).collect();
    outcome(&folded).map(|(outcome, _)| outcome)
}
