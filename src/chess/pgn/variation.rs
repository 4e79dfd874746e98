//! Variations. They are kept as written, and played through only when they are asked for.

use shakmaty::{Chess, Position, san::SanPlus};

use super::{
    bracket::DEEPEST, comment::without_braces, lexer::Lexer, notation::Dialect, token::TokenKind,
};
use crate::chess::game::{Game, ply::MoveNumber};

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

impl Game {
    /// The file's alternatives to `ply` as standard movetext, without the outer brackets. From a
    /// move that cannot be played, the rest of a line is a comment.
    pub(crate) fn variations(&self, ply: usize) -> Vec<String> {
        let Some(found) = self
            .ply(ply)
            .filter(|found| !found.notes().side_lines.is_empty())
        else {
            return Vec::new();
        };
        let dialect = Dialect {
            language: self.language,
            is_caseless: false,
        };
        let before = self.position(ply - 1);
        let lines = found.notes().side_lines.iter();
        lines
            .map(|text| standard(text, &before, dialect, 1))
            .collect()
    }
}

fn standard(text: &str, start: &Chess, dialect: Dialect, depth: usize) -> String {
    let braced = |text: &str| format!("{{ {} }}", without_braces(text));
    let (mut position, mut before) = (start.clone(), None);
    let mut words: Vec<String> = Vec::new();
    let mut follows_move = false;
    for token in Lexer::tokens(text) {
        let earlier = position.clone();
        let san = match token.kind {
            TokenKind::Move(written) => written.resolve(&position, dialect).ok().map(|legal| {
                SanPlus::from_move_and_play_unchecked(&mut position, legal).to_string()
            }),
            TokenKind::Null => pass(&mut position).map(|()| "--".to_owned()),
            TokenKind::Number { .. } | TokenKind::Result(_) => continue,
            TokenKind::Nag(nag) => {
                words.extend(before.is_some().then(|| format!("${nag}")));
                continue;
            }
            TokenKind::SideLine | TokenKind::Comment | TokenKind::Remark => {
                let content = token.content(text);
                let is_line =
                    token.kind == TokenKind::SideLine && depth < DEEPEST && has_moves(content);
                words.push(match before.as_ref().filter(|_| is_line) {
                    Some(before) => format!("({})", standard(content, before, dialect, depth + 1)),
                    None => braced(content),
                });
                follows_move = false;
                continue;
            }
            TokenKind::TooDeep | TokenKind::Unclosed | TokenKind::TooMuch | TokenKind::Unknown => {
                None
            }
        };
        let Some(san) = san else {
            words.push(braced(&text[token.span.start..]));
            break;
        };
        if earlier.turn().is_white() || !follows_move {
            words.push(MoveNumber::of(&earlier).to_pgn());
        }
        words.push(san);
        (before, follows_move) = (Some(earlier), true);
    }
    words.join(" ")
}

/// Plays a null move, which a side in check cannot.
fn pass(position: &mut Chess) -> Option<()> {
    let mut setup = position.to_setup(shakmaty::EnPassantMode::Legal);
    if setup.turn.is_black() {
        setup.fullmoves = setup.fullmoves.saturating_add(1);
    }
    *position = setup
        .into_swapped_turn()
        .position(position.castles().mode())
        .ok()?;
    Some(())
}
