//! The letters that each language gives the pieces.

use shakmaty::Role;

use crate::chess::fold::{self, CYRILLIC_EF, CYRILLIC_EL, KR, S_CEDILLA};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Language {
    pub(super) name: &'static str,
    /// Folded: king, queen, rook, bishop, knight.
    letters: [u8; 5],
}

const fn language(name: &'static str, letters: &[u8; 5]) -> Language {
    Language {
        name,
        letters: *letters,
    }
}

impl Language {
    pub(super) const ENGLISH: Self = language("English", b"KQRBN");

    pub(super) const OTHERS: [Self; 15] = [
        // Also Danish, Norwegian, Swedish, Slovene, Croatian and Serbian.
        language("German", b"KDTLS"),
        language("French", b"RDTFC"),
        // Also Italian and Catalan.
        language("Spanish", b"RDTAC"),
        language("Portuguese", b"RDTBC"),
        language("Dutch", b"KDTLP"),
        language("Polish", b"KHWGS"),
        // Also Slovak.
        language("Czech", b"KDVSJ"),
        language("Hungarian", b"KVBFH"),
        language("Romanian", b"RDTNC"),
        language("Finnish", b"KDTLR"),
        language("Icelandic", b"KDHBR"),
        language("Estonian", b"KLVOR"),
        language("Turkish", &[S_CEDILLA, b'V', b'K', b'F', b'A']),
        language("Russian", &[KR, CYRILLIC_EF, CYRILLIC_EL, b'C', b'K']),
        language("Ukrainian", &[KR, CYRILLIC_EF, b'T', b'C', b'K']),
    ];

    pub(super) fn role(self, letter: u8) -> Option<Role> {
        const ROLES: [Role; 5] = [
            Role::King,
            Role::Queen,
            Role::Rook,
            Role::Bishop,
            Role::Knight,
        ];
        match self.letters.iter().position(|own| *own == letter) {
            Some(index) => Some(ROLES[index]),
            None if letter == b'P' => Some(Role::Pawn),
            None => fold::figurine(letter),
        }
    }
}
