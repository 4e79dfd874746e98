//! The letters that each language gives the pieces.

use shakmaty::Role;

use crate::chess::fold::{self, CYRILLIC_EF, CYRILLIC_EL, KR, S_CEDILLA};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Language {
    /// ISO 639-1.
    pub(super) code: &'static str,
    /// Folded: king, queen, rook, bishop, knight.
    letters: [u8; 5],
}

const fn language(code: &'static str, letters: &[u8; 5]) -> Language {
    Language {
        code,
        letters: *letters,
    }
}

impl Language {
    pub(super) const ENGLISH: Self = language("en", b"KQRBN");

    pub(super) const OTHERS: [Self; 15] = [
        // German, Danish, Norwegian, Swedish, Slovene, Croatian and Serbian.
        language("de", b"KDTLS"),
        language("fr", b"RDTFC"),
        // Spanish, Italian and Catalan.
        language("es", b"RDTAC"),
        language("pt", b"RDTBC"),
        language("nl", b"KDTLP"),
        language("pl", b"KHWGS"),
        // Czech and Slovak.
        language("cs", b"KDVSJ"),
        language("hu", b"KVBFH"),
        language("ro", b"RDTNC"),
        language("fi", b"KDTLR"),
        language("is", b"KDHBR"),
        language("et", b"KLVOR"),
        language("tr", &[S_CEDILLA, b'V', b'K', b'F', b'A']),
        language("ru", &[KR, CYRILLIC_EF, CYRILLIC_EL, b'C', b'K']),
        language("uk", &[KR, CYRILLIC_EF, b'T', b'C', b'K']),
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
