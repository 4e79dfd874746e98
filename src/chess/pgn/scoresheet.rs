//! A game's main line as it is written, legal or not, and the game that a change to it gives.

use std::ops::Range;

use shakmaty::{Chess, Move, Role, san::San};

pub(in crate::chess) use super::notation::Difference;
use super::{
    Reader,
    main_line::MainLine,
    notation::{Dialect, WrittenMove},
    section::Finder,
    start,
    token::{Token, TokenKind},
    write::as_given,
};
use crate::chess::game::{Game, MAX_PLIES, null_move, signs::Signs};

/// A longer word that is no move is prose.
const LONGEST_MOVE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Move(WrittenMove),
    Null,
    /// It stands where a move would, such as `Nf9`.
    Illegible,
}

pub(in crate::chess) struct SheetMove {
    word: Word,
    span: Range<usize>,
    /// The move number before it, and where that starts.
    number: Option<(u32, usize)>,
    pub(in crate::chess) signs: Signs,
}

impl SheetMove {
    pub(in crate::chess) fn number(&self) -> Option<u32> {
        Some(self.number?.0)
    }

    pub(in crate::chess) fn is_illegible(&self) -> bool {
        self.word == Word::Illegible
    }

    pub(in crate::chess) fn repeats(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

pub(in crate::chess) struct Scoresheet {
    text: String,
    dialect: Dialect,
    pub(in crate::chess) start: Chess,
    pub(in crate::chess) moves: Vec<SheetMove>,
}

impl Scoresheet {
    pub(in crate::chess) fn of(game: &Game) -> Option<Self> {
        let text = match game.source() {
            "" => as_given(game),
            source => source.to_owned(),
        };
        let mut finder = Finder::default();
        while finder.at < text.len() {
            if let Some(section) = finder.step(&text) {
                let start = start::of(&section).ok()?;
                let dialect = MainLine::read(&section, &start).dialect;
                let mut moves = read(section.tokens, &text);
                // Some programs fill White's place when Black moves first.
                let is_filler = |it: &SheetMove| {
                    it.word == Word::Null && !game.moves().next().is_some_and(null_move::is_null)
                };
                moves.drain(..moves.iter().take_while(|it| is_filler(it)).count());
                return Some(Self {
                    text,
                    dialect,
                    start,
                    moves,
                });
            }
        }
        None
    }

    pub(in crate::chess) fn written(&self, index: usize) -> &str {
        &self.text[self.moves[index].span.clone()]
    }

    /// The one legal move that is meant, if there is one.
    pub(in crate::chess) fn resolve(&self, index: usize, position: &Chess) -> Option<Move> {
        match self.moves.get(index)?.word {
            Word::Move(written) => written.resolve(position, self.dialect).ok(),
            Word::Null => null_move::of(position),
            Word::Illegible => None,
        }
    }

    /// `None` where they are nothing alike.
    pub(in crate::chess) fn difference(&self, index: usize, played: Move) -> Option<Difference> {
        match self.moves[index].word {
            Word::Move(written) => written.difference(played, self.dialect.language),
            Word::Null | Word::Illegible => None,
        }
    }

    /// The game with `moves` in place of those written at `replaced`. All else stays in its place.
    pub(in crate::chess) fn changed(&self, replaced: Range<usize>, moves: &[Move]) -> Option<Game> {
        let (mut text, mut copied) = (String::new(), 0);
        let mut words = moves.iter().map(|&played| in_any_language(played));
        for old in self.moves.get(replaced.clone())? {
            let word = words.next();
            let number = old.number.filter(|_| word.is_none());
            text += &self.text[copied..number.map_or(old.span.start, |it| it.1.max(copied))];
            text += &word.unwrap_or_default();
            text.push(' ');
            copied = old.span.end;
        }
        let next = self
            .moves
            .get(replaced.end)
            .map_or(copied, |it| it.span.start);
        text += &self.text[copied..next];
        text.extend(words.map(|word| word + " "));
        text += &self.text[next..];
        let game = Reader::new(text).next()?;
        let is_played = game.moves().skip(replaced.start).take(moves.len());
        is_played
            .eq(moves.iter().copied())
            .then(|| game.rewritten())?
    }
}

fn in_any_language(played: Move) -> String {
    let promotion = match played.promotion() {
        None => "",
        Some(Role::Knight) => "=♘",
        Some(Role::Bishop) => "=♗",
        Some(Role::Rook) => "=♖",
        Some(_) => "=♕",
    };
    match (played.castling_side(), played.from()) {
        _ if null_move::is_null(played) => San::Null.to_string(),
        (None, Some(from)) => format!("{from}{}{promotion}", played.to()),
        (side, _) => side.map_or(San::Null, San::Castle).to_string(),
    }
}

/// It has a digit or a dash, or is a piece and a file, such as `Nxe`.
fn could_be_move(word: &str) -> bool {
    let lacks_rank = matches!(
        word.as_bytes(),
        [b'A'..=b'Z', b'a'..=b'h'] | [_, b'x', b'a'..=b'h']
    );
    lacks_rank
        || word.len() <= LONGEST_MOVE && word.contains(|c: char| c.is_ascii_digit() || c == '-')
}

/// Up to the first word that could not be a move.
fn read(tokens: &[Token], text: &str) -> Vec<SheetMove> {
    let (mut moves, mut earlier_end) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let written = &text[token.span.clone()];
        let word = match token.kind {
            _ if moves.len() == MAX_PLIES => break,
            TokenKind::Move(written) => Word::Move(written),
            TokenKind::Null => Word::Null,
            TokenKind::Unknown if could_be_move(written) => Word::Illegible,
            TokenKind::Unknown | TokenKind::Unclosed | TokenKind::TooMuch => break,
            TokenKind::Number { .. } => continue,
            _ => {
                earlier_end = token.span.end;
                continue;
            }
        };
        let signs = token.signs(tokens.get(index + 1), text);
        let (span, number) = (
            token.span.clone(),
            number_in(text, earlier_end..token.span.start),
        );
        earlier_end = span.end;
        moves.push(SheetMove {
            word,
            span,
            number,
            signs,
        });
    }
    moves
}

/// The number that `span` ends with. The reader keeps no token for most of them.
fn number_in(text: &str, span: Range<usize>) -> Option<(u32, usize)> {
    let is_after_number = |c: char| c.is_whitespace() || matches!(c, '.' | '…' | ')');
    let before = text.get(span.clone())?.trim_end_matches(is_after_number);
    let start = before.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    Some((before[start..].parse().ok()?, span.start + start))
}
