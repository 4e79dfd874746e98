//! Reads the variations in a game's brackets. From a move that cannot be played, the rest of a
//! variation's text is a comment.

use shakmaty::Chess;

use super::{
    comment::{self, Subject, Units},
    lexer::Lexer,
    notation::Dialect,
    token::TokenKind,
};
use crate::chess::{
    game::{
        null_move,
        ply::{MAX_NESTING, MAX_PLIES, MAX_VARIATION_PLIES, Notes, Ply, Variation, as_prose},
    },
    language::Language,
};

/// Whether bracketed text starts as a variation does, and not as an aside.
pub(super) fn has_moves(text: &str) -> bool {
    let mut kinds = Lexer::tokens(text).map(|token| token.kind);
    let first = kinds.find(|kind| {
        !matches!(
            kind,
            TokenKind::Number { .. } | TokenKind::Nag(_) | TokenKind::Comment
        )
    });
    matches!(first, Some(TokenKind::Move(_) | TokenKind::Null))
}

/// For one game.
pub(super) struct VariationReader {
    dialect: Dialect,
    plies_left: usize,
    nesting: usize,
}

impl VariationReader {
    pub(super) fn new(language: Language) -> Self {
        Self {
            dialect: Dialect {
                language,
                is_caseless: false,
            },
            plies_left: MAX_VARIATION_PLIES,
            nesting: 0,
        }
    }

    /// Gives `rival` the variation in `text`. Both start from `before`, after `earlier` plies.
    pub(super) fn read(
        &mut self,
        text: &str,
        rival: &mut Ply,
        (before, earlier): (&Chess, usize),
        units: &mut Units,
    ) {
        let (mut position, mut previous) = (before.clone(), before.clone());
        let (mut intro, mut plies) = (Notes::default(), Vec::<Ply>::new());
        self.nesting += 1;
        for token in Lexer::tokens(text) {
            let content = token.content(text);
            let count = earlier + plies.len();
            let played = match (token.kind, plies.last_mut()) {
                (TokenKind::Move(written), _) => written.resolve(&position, self.dialect).ok(),
                (TokenKind::Null, _) => null_move::of(&position),
                (TokenKind::Nag(nag @ 1..), Some(ply)) => {
                    ply.notes_mut().nags.push(nag);
                    continue;
                }
                (TokenKind::Number { .. } | TokenKind::Result(_) | TokenKind::Nag(_), _) => {
                    continue;
                }
                (TokenKind::SideLine, Some(ply))
                    if self.nesting < MAX_NESTING && has_moves(content) =>
                {
                    self.read(content, ply, (&previous, count - 1), units);
                    continue;
                }
                (TokenKind::SideLine | TokenKind::Comment | TokenKind::BareComment, last) => {
                    let subject = last.map_or(&mut intro as &mut dyn Subject, |ply| ply);
                    comment::read(content, subject, &position, units);
                    continue;
                }
                (
                    TokenKind::TooDeep
                    | TokenKind::Unclosed
                    | TokenKind::TooMuch
                    | TokenKind::Unknown,
                    _,
                ) => None,
            };
            let Some(played) = played.filter(|_| self.plies_left > 0 && count < MAX_PLIES) else {
                let notes = plies.last_mut().map_or(&mut intro, Ply::notes_mut);
                let rest = as_prose(&text[token.span.start..]);
                notes
                    .comments
                    .extend(Some(rest).filter(|it| !it.is_empty()));
                break;
            };
            self.plies_left -= 1;
            previous.clone_from(&position);
            null_move::play(&mut position, played);
            plies.push(played.into());
        }
        self.nesting -= 1;

        let notes = rival.notes_mut();
        // Alternatives to its first move are alternatives to `rival` too.
        let Some(first) = plies.first_mut() else {
            return notes.append(&intro);
        };
        let others = first.take_variations();
        notes.variations.extend(Variation::new(intro, plies));
        notes.variations.extend(others);
    }
}
