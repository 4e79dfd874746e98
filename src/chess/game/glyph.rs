//! The marks that an author gives a move or a position, which PGN numbers: `$4` is `??`.

use crate::base::text;

/// `!!` to `??`, as they are offered. A move has one at most.
pub(crate) const MOVE_MARKS: [u8; 6] = [3, 1, 5, 6, 2, 4];

/// From "White is winning" to "Black is winning", then "unclear". A position has one at most.
pub(crate) const ASSESSMENTS: [u8; 8] = [18, 16, 14, 10, 15, 17, 19, 13];

/// Only move, zugzwang, initiative, attack, compensation, counterplay, time trouble and novelty.
pub(crate) const REMARKS: [u8; 8] = [7, 22, 36, 40, 44, 132, 138, 146];

/// Each with its key in the message `glyph`.
const KNOWN: [(&[u8], &str, &str); 26] = [
    (&[1], "!", "good"),
    (&[2], "?", "mistake"),
    (&[3], "!!", "brilliant"),
    (&[4], "??", "blunder"),
    (&[5], "!?", "interesting"),
    (&[6], "?!", "dubious"),
    (&[7, 8], "□", "only"),
    (&[10, 11, 12], "=", "equal"),
    (&[13], "∞", "unclear"),
    (&[14], "⩲", "white-slightly"),
    (&[15], "⩱", "black-slightly"),
    (&[16], "±", "white-better"),
    (&[17], "∓", "black-better"),
    (&[18, 20], "+−", "white-winning"),
    (&[19, 21], "−+", "black-winning"),
    (&[22, 23], "⊙", "zugzwang"),
    (&[26, 27], "○", "space"),
    (&[32, 33], "⟳", "development"),
    (&[36, 37], "↑", "initiative"),
    (&[40, 41], "→", "attack"),
    (&[44, 45], "=∞", "compensation"),
    (&[132, 133], "⇆", "counterplay"),
    (&[138, 139], "⊕", "time-trouble"),
    (&[140], "∆", "idea"),
    (&[142], "⌓", "better-is"),
    (&[146], "N", "novelty"),
];

fn known(nag: u8) -> Option<(&'static str, &'static str)> {
    let found = KNOWN.iter().find(|(nags, ..)| nags.contains(&nag));
    found.map(|&(_, symbol, key)| (symbol, key))
}

pub(crate) fn symbol(nag: u8) -> String {
    known(nag).map_or_else(|| format!("${nag}"), |(symbol, _)| symbol.to_owned())
}

pub(crate) fn name(nag: u8) -> String {
    known(nag).map_or_else(|| symbol(nag), |(_, key)| text::glyph::name(key))
}

/// As they follow a move: `!? ±`.
pub(crate) fn written(nags: &[u8]) -> String {
    let (marks, others) = (nags.iter().copied(), nags.iter().copied());
    let marks = marks.filter(|&nag| is_move_mark(nag)).map(symbol);
    let others = others.filter(|&nag| !is_move_mark(nag));
    marks
        .chain(others.map(|nag| format!("\u{a0}{}", symbol(nag))))
        .collect()
}

pub(crate) fn is_move_mark(nag: u8) -> bool {
    MOVE_MARKS.contains(&nag)
}

/// Whether a move cannot have both.
pub(crate) fn are_rivals(a: u8, b: u8) -> bool {
    let is_assessment = |nag| (10..=21).contains(&nag);
    (is_move_mark(a) && is_move_mark(b)) || (is_assessment(a) && is_assessment(b))
}
