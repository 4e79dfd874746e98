//! What can be made out in the text after an error, where no move can be played.

use shakmaty::{Chess, Move};

use super::{
    comment::{self, Intro, Units},
    lexer::Lexer,
    token::TokenKind,
};
use crate::chess::game::{Game, ply::Notes};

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

    /// The comments, drawings and variations after the error.
    pub(in crate::chess) fn unread_notes(&self) -> Notes {
        let unread = self.unread.as_deref().unwrap_or_default();
        let mut found = Intro::default();
        for token in Lexer::tokens(unread) {
            let content = token.content(unread);
            match token.kind {
                TokenKind::SideLine | TokenKind::TooDeep => {
                    found.notes.side_lines.push(content.into())
                }
                TokenKind::Comment | TokenKind::BareComment | TokenKind::Unclosed => {
                    comment::read(content, &mut found, &Chess::new(), &mut Units::default());
                }
                _ => {}
            }
        }
        let is_drawing = |it: &String| it.starts_with("[%cal") || it.starts_with("[%csl");
        found.notes.commands.retain(is_drawing);
        found.notes
    }
}
