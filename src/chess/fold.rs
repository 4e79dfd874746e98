//! One byte for each character of movetext, so that look-alikes read as what they look like.

use shakmaty::Role;

/// Letters with no ASCII twin take the codes of control characters, which fold to spaces.
pub(super) const CYRILLIC_EF: u8 = 7;
pub(super) const CYRILLIC_EL: u8 = 14;
pub(super) const S_CEDILLA: u8 = 15;
/// The Russian king, `Кр`: two characters, which `notation` joins.
pub(super) const KR: u8 = 16;
pub(super) const HALF: u8 = 17;
const OTHER_LETTER: u8 = 18;
const OTHER_SIGN: u8 = b'^';

/// A figurine folds to the number of its role.
pub(super) fn figurine(folded: u8) -> Option<Role> {
    Role::try_from(folded).ok()
}

pub(super) fn is_piece_letter(folded: u8) -> bool {
    folded.is_ascii_uppercase() || matches!(folded, 1..=CYRILLIC_EF | CYRILLIC_EL | S_CEDILLA)
}

/// Whether a word goes on with this byte.
pub(super) fn is_in_word(folded: u8) -> bool {
    folded.is_ascii_alphanumeric() || is_piece_letter(folded) || folded == OTHER_LETTER
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(
        c,
        '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}'
    )
}

/// Soft hyphens, joiners, direction marks and emoji selectors, which can stand inside a word.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{fe0e}' | '\u{fe0f}'
    )
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}')
}

pub(super) fn fold(c: char) -> u8 {
    match c {
        '!'..='~' => c as u8,
        _ if is_space(c) => b' ',
        '！'..='～' => (u32::from(c) - 0xfee0) as u8,
        '‐'..='―' | '−' => b'-',
        '…' | '·' => b'.',
        '×' | '✕' | 'х' => b'x',
        '†' => b'+',
        '‡' | '≠' => b'#',
        '⁄' => b'/',
        '½' => HALF,
        '♙' | '♟' => Role::Pawn as u8,
        '♘' | '♞' => Role::Knight as u8,
        '♗' | '♝' => Role::Bishop as u8,
        '♖' | '♜' => Role::Rook as u8,
        '♕' | '♛' => Role::Queen as u8,
        '♔' | '♚' => Role::King as u8,
        'Ş' => S_CEDILLA,
        // Cyrillic, and then Greek.
        'Ф' => CYRILLIC_EF,
        'Л' => CYRILLIC_EL,
        'а' => b'a',
        'с' => b'c',
        'е' => b'e',
        'р' => b'p',
        'С' => b'C',
        'Т' => b'T',
        'В' | 'Β' => b'B',
        'К' | 'Κ' => b'K',
        'О' | 'Ο' => b'O',
        'о' | 'ο' => b'o',
        'Ν' => b'N',
        _ if c.is_alphabetic() => OTHER_LETTER,
        _ => OTHER_SIGN,
    }
}

/// Prose on one line, with single spaces.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !tidied.is_empty() {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}
