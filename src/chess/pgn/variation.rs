//! Variations. They are kept as written, and played through only when they are asked for.

use std::fmt;

use shakmaty::{Chess, Move, Position, san::SanPlus};

use super::{
    bracket::DEEPEST, comment::without_braces, lexer::Lexer, notation::Dialect, token::TokenKind,
};
use crate::chess::{
    game::{
        Game,
        ply::{MoveNumber, says_all},
    },
    numbering::PlyNumber,
};

/// It displays as standard movetext, without the outer brackets. From a move that cannot be
/// played, the rest of its text is a comment.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::chess) struct Variation(Vec<Part>);

#[derive(Clone, PartialEq, Eq)]
enum Part {
    /// In standard notation; `--` is a null move.
    Move(MoveNumber, String),
    Nag(u8),
    Comment(String),
    Variation(Variation),
}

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
    /// The file's alternatives to `ply` as standard movetext, without the outer brackets.
    pub(crate) fn variations(&self, ply: PlyNumber) -> Vec<String> {
        let variations = self.played_variations(ply);
        variations.iter().map(Variation::to_string).collect()
    }

    /// One for each of the ply's `side_lines`.
    pub(in crate::chess) fn played_variations(&self, ply: PlyNumber) -> Vec<Variation> {
        let written = &self.notes(ply.after()).side_lines;
        if written.is_empty() {
            return Vec::new();
        }
        let dialect = Dialect {
            language: self.language,
            is_caseless: false,
        };
        let before = self.position(ply.before());
        let read = written
            .iter()
            .map(|text| Variation::read(text, &before, dialect, 1));
        read.collect()
    }
}

impl Variation {
    /// `moves` must be legal in turn.
    pub(super) fn of_moves(start: &Chess, moves: &[Move]) -> Self {
        let mut position = start.clone();
        let play = |&played| {
            let number = MoveNumber::of(&position);
            let san = SanPlus::from_move_and_play_unchecked(&mut position, played);
            Part::Move(number, san.to_string())
        };
        Self(moves.iter().map(play).collect())
    }

    fn read(text: &str, start: &Chess, dialect: Dialect, depth: usize) -> Self {
        let comment = |text: &str| {
            let text = without_braces(text);
            (!text.is_empty()).then_some(Part::Comment(text))
        };
        let (mut position, mut before) = (start.clone(), None);
        let mut parts = Vec::new();
        for token in Lexer::tokens(text) {
            let earlier = position.clone();
            let san = match token.kind {
                TokenKind::Move(written) => written.resolve(&position, dialect).ok().map(|legal| {
                    SanPlus::from_move_and_play_unchecked(&mut position, legal).to_string()
                }),
                TokenKind::Null => pass(&mut position).map(|()| "--".to_owned()),
                TokenKind::Number { .. } | TokenKind::Result(_) => continue,
                TokenKind::Nag(nag) => {
                    parts.extend(before.is_some().then_some(Part::Nag(nag)));
                    continue;
                }
                TokenKind::SideLine | TokenKind::Comment | TokenKind::BareComment => {
                    let content = token.content(text);
                    let is_line =
                        token.kind == TokenKind::SideLine && depth < DEEPEST && has_moves(content);
                    let before = before.as_ref().filter(|_| is_line);
                    match before.map(|before| Self::read(content, before, dialect, depth + 1)) {
                        Some(line) if line.first_move().is_some() => {
                            parts.push(Part::Variation(line))
                        }
                        Some(unplayable) => parts.extend(unplayable.0),
                        None => parts.extend(comment(content)),
                    }
                    continue;
                }
                TokenKind::TooDeep
                | TokenKind::Unclosed
                | TokenKind::TooMuch
                | TokenKind::Unknown => None,
            };
            let Some(san) = san else {
                parts.extend(comment(&text[token.span.start..]));
                break;
            };
            parts.push(Part::Move(MoveNumber::of(&earlier), san));
            before = Some(earlier);
        }
        Self(parts)
    }

    fn moves(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| match part {
            Part::Move(_, san) => Some(&san[..]),
            _ => None,
        })
    }

    /// `None` where not even that can be played, so that it is all comments.
    pub(super) fn first_move(&self) -> Option<&str> {
        self.moves().next()
    }

    /// Its length, if it holds nothing but moves.
    pub(super) fn bare_plies(&self) -> Option<usize> {
        Some(self.0.len()).filter(|&parts| self.moves().count() == parts)
    }

    pub(super) fn comments(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter_map(|part| match part {
            Part::Comment(text) => Some(text),
            _ => None,
        })
    }

    /// Whether it has `other`'s moves, each with all its notes. It may go on, and say more.
    pub(in crate::chess) fn includes(&self, other: &Self) -> bool {
        let is_move = |part: &Part| matches!(part, Part::Move(..));
        let (mut moves, mut notes) = (
            self.moves(),
            self.0.split(is_move).zip(other.0.split(is_move)),
        );
        other.moves().all(|san| moves.next() == Some(san))
            && notes.all(|(own, others)| {
                others
                    .iter()
                    .all(|note| own.iter().any(|it| it.includes(note)))
            })
    }
}

impl Part {
    fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Comment(text), Self::Comment(other)) => says_all(text, other),
            (Self::Variation(line), Self::Variation(other)) => line.includes(other),
            _ => self == other,
        }
    }
}

impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut gap, mut follows_move) = ("", false);
        for part in &self.0 {
            f.write_str(std::mem::replace(&mut gap, " "))?;
            match part {
                Part::Move(at, san) if follows_move && at.side.is_black() => f.write_str(san),
                Part::Move(at, san) => write!(f, "{} {san}", at.to_pgn()),
                Part::Nag(nag) => write!(f, "${nag}"),
                Part::Comment(text) => write!(f, "{{ {text} }}"),
                Part::Variation(line) => write!(f, "({line})"),
            }?;
            if !matches!(part, Part::Nag(_)) {
                follows_move = matches!(part, Part::Move(..));
            }
        }
        Ok(())
    }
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
