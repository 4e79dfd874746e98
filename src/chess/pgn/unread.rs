//! What can be made out in the text after an error, where no move can be played.

use shakmaty::{Chess, Move};

use super::{
    comment::{self, Units},
    lexer::Lexer,
    token::TokenKind,
};
use crate::chess::{
    game::{Game, ply::Notes},
    numbering::PlyNumber,
};

/// A move of the main line, legal or not.
pub(in crate::chess) struct Spelling {
    pub(in crate::chess) text: String,
    /// Where it goes, which is the same in every notation and language.
    pub(in crate::chess) target: String,
}

impl Game {
    /// The moves that were read, then those after the error. The word at fault counts as one.
    pub(in crate::chess) fn written_moves(&self) -> impl Iterator<Item = Spelling> {
        let read = self.moves().zip(self.sans()).map(|(played, san)| Spelling {
            text: san.san.to_string(),
            target: match played {
                Move::Castle { .. } => san.san.to_string(),
                _ => played.to().to_string(),
            },
        });
        let unread = self.unread.as_deref().unwrap_or_default();
        let later = Lexer::tokens(unread).filter_map(|token| {
            let target = match token.kind {
                TokenKind::Move(written) => written.target(),
                TokenKind::Unclosed => return None,
                _ if token.span.start == 0 => String::new(),
                _ => return None,
            };
            let text = unread[token.span].to_owned();
            Some(Spelling { text, target })
        });
        read.chain(later)
    }

    /// The comments, drawings and variations after the error, each as text.
    pub(in crate::chess) fn unread_notes(&self) -> Vec<String> {
        let unread = self.unread.as_deref().unwrap_or_default();
        let (mut found, mut variations) = (Notes::default(), Vec::new());
        for token in Lexer::tokens(unread) {
            let content = token.content(unread);
            match token.kind {
                TokenKind::SideLine | TokenKind::TooDeep => variations.push(content.to_owned()),
                TokenKind::Comment | TokenKind::BareComment | TokenKind::Unclosed => {
                    comment::read(content, &mut found, &Chess::new(), &mut Units::default());
                }
                _ => {}
            }
        }
        let notes = found.comments.into_iter().chain(found.shapes.commands());
        notes.chain(variations).collect()
    }

    /// The same for the move `ply`, with any other commands.
    pub(in crate::chess) fn written_notes(&self, ply: PlyNumber) -> Vec<String> {
        let notes = self.notes(ply.after());
        let texts = notes.comments.iter().chain(&notes.commands).cloned();
        let texts = texts.chain(notes.shapes.commands());
        texts.chain(self.variations(ply)).collect()
    }
}
