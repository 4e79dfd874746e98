//! Finds where each game starts and ends, with or without tags, and among other text.

use shakmaty::Outcome;

use super::{
    lexer::{Item, Kind, Lexer, Place, Token},
    word,
};
use crate::game::tags::Tags;

/// These keep the work on one game bounded, whatever the file holds.
const MOST_TAGS: usize = 256;
const MOST_TOKENS: usize = 100_000;

/// Prose that names fewer moves than this, above a game, is that game's title.
const TITLE_MOVES: usize = 12;

const NOVELTY: u8 = 146;

/// The tags and the tokens of one game.
pub(super) struct Section<'a> {
    /// The whole file, which the tokens point into.
    pub(super) text: &'a str,
    pub(super) source: &'a str,
    pub(super) tags: Tags,
    pub(super) tokens: &'a [Token],
    /// At least as many as `tokens` hold.
    pub(super) moves: usize,
    written_result: Option<Outcome>,
}

impl<'a> Section<'a> {
    /// The first game at or after `at`, which moves past it.
    pub(super) fn next(text: &'a str, at: &mut usize, tokens: &'a mut Vec<Token>) -> Option<Self> {
        while *at < text.len() {
            tokens.clear();
            let mut stretch = Stretch::read(text, *at, tokens);
            *at = stretch.end;
            if stretch.result.is_none() && stretch.end < text.len() {
                stretch.end = drop_next_title(tokens).unwrap_or(stretch.end);
            }
            let (first, start) = match stretch.first_tag {
                Some(start) => {
                    excuse_preamble(tokens);
                    (0, start)
                }
                None => match first_of_game(tokens) {
                    Some(first) if !stretch.is_title(text, tokens) => {
                        (first, tokens[first].span.start)
                    }
                    _ => continue,
                },
            };
            return Some(Self {
                text,
                source: text[start..stretch.end].trim_end(),
                tags: stretch.tags,
                tokens: &tokens[first..],
                moves: stretch.moves,
                written_result: stretch.result,
            });
        }
        None
    }

    /// The tag's, or else the one after the moves.
    pub(super) fn result(&self) -> Outcome {
        let tagged = self.tags.get("Result").and_then(word::result);
        tagged.or(self.written_result).unwrap_or(Outcome::Unknown)
    }
}

/// Text that holds one game at most.
#[derive(Default)]
struct Stretch {
    tags: Tags,
    first_tag: Option<usize>,
    moves: usize,
    last_number: u16,
    result: Option<Outcome>,
    end: usize,
}

impl Stretch {
    fn read(text: &str, start: usize, tokens: &mut Vec<Token>) -> Self {
        let mut stretch = Self::default();
        let mut number_end = None;
        let mut lexer = Lexer::new(text, start, Place::Outside);
        loop {
            // Spacing belongs to what follows it, which needs to know whether it starts a line.
            stretch.end = lexer.at;
            match lexer.next() {
                None => {
                    stretch.end = text.len();
                    return stretch;
                }
                Some(Item::Tag { tag, start, breaks }) => {
                    if stretch.is_ended_by_tag(tag.name, breaks > 1 || !tokens.is_empty()) {
                        return stretch;
                    }
                    if stretch.first_tag.is_none() {
                        tokens.clear();
                        stretch.first_tag = Some(start);
                    }
                    stretch.tags.push(tag.name, &tag.value);
                    lexer.place = Place::Header;
                }
                Some(Item::Token(mut token)) => {
                    if stretch.is_ended_by(&token) {
                        return stretch;
                    }
                    match token.kind {
                        Kind::Move(_) => {
                            stretch.moves += 1;
                            lexer.place = Place::Moves;
                        }
                        Kind::Number {
                            number, is_marked, ..
                        } => {
                            (stretch.last_number, number_end) = (number, Some(lexer.at));
                            // Once a game is known to have begun, its numbers say nothing more.
                            if is_marked && stretch.moves > 0 && stretch.first_tag.is_some() {
                                continue;
                            }
                        }
                        // `5. N f3` is no novelty, and no pawn move.
                        Kind::Nag(NOVELTY) if number_end == Some(stretch.end) => {
                            token.kind = Kind::Unknown
                        }
                        Kind::Result(result) => stretch.result = Some(result),
                        _ => {}
                    }
                    keep(tokens, token);
                }
            }
        }
    }

    fn is_ended_by_tag(&self, name: &str, is_apart: bool) -> bool {
        if self.moves > 0 || self.result.is_some() || self.tags.len() == MOST_TAGS {
            return true;
        }
        // A game with no moves ends where its tags start over.
        let starts_over = || name.eq_ignore_ascii_case("Event") && self.tags.get("White").is_some();
        (is_apart || starts_over()) && self.tags.get(name).is_some()
    }

    fn is_ended_by(&self, token: &Token) -> bool {
        if self.result.is_some() {
            return token.kind != Kind::Comment || token.breaks > 1;
        }
        match token.kind {
            Kind::Number {
                number: 1,
                is_marked: true,
                is_black: false,
            } => (self.moves > 0 && self.last_number > 1) || (self.moves > 1 && token.breaks > 1),
            _ => false,
        }
    }

    /// Whether its moves share a line with prose, above another game.
    fn is_title(&self, text: &str, tokens: &[Token]) -> bool {
        let mut lines = tokens.chunk_by(|_, next| next.breaks == 0);
        self.result.is_none()
            && self.end < text.len()
            && self.moves < TITLE_MOVES
            && lines.any(|line| line.iter().any(Token::is_move) && line.iter().any(is_unknown))
    }
}

fn is_unknown(token: &Token) -> bool {
    token.kind == Kind::Unknown
}

/// After a game that lacks a result, a paragraph with no move in it heads the next game. Gives
/// where that paragraph started.
fn drop_next_title(tokens: &mut Vec<Token>) -> Option<usize> {
    let last = tokens.iter().rposition(Token::is_move)?;
    let starts_prose = |at: &usize| tokens[*at].breaks > 1 && is_unknown(&tokens[*at]);
    let first = (last..tokens.len()).find(starts_prose)?;
    tokens.drain(first..).next().map(|token| token.span.start)
}

#[inline(always)]
fn keep(tokens: &mut Vec<Token>, token: Token) {
    if tokens.len() == MOST_TOKENS {
        tokens[MOST_TOKENS - 1].kind = Kind::TooMuch;
        return;
    }
    match (token.kind, &mut tokens[..]) {
        (Kind::Remark, [.., last]) if last.kind == Kind::Remark => last.span.end = token.span.end,
        // A few words show that this is prose; a book's worth need not be held.
        (Kind::Unknown, [.., a, b, last]) if [a.kind, b.kind, last.kind] == [Kind::Unknown; 3] => {
            last.span.end = token.span.end;
        }
        _ => tokens.push(token),
    }
}

fn is_marked_number(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Number {
            is_marked: true,
            ..
        }
    )
}

/// Text between the tags and the first move number is a comment that lacks its braces.
fn excuse_preamble(tokens: &mut Vec<Token>) {
    let starts_moves = |token: &Token| token.is_move() || is_marked_number(token);
    let Some(first) = tokens.iter().position(starts_moves) else {
        return;
    };
    if first == 0 || tokens[first].is_move() {
        return;
    }
    let moves = tokens.split_off(first);
    for mut token in std::mem::take(tokens) {
        if matches!(token.kind, Kind::Unknown | Kind::Number { .. } | Kind::Null) {
            token.kind = Kind::Remark;
        }
        keep(tokens, token);
    }
    tokens.extend(moves);
}

/// Where a game without tags starts, if `tokens` hold one and not just prose.
fn first_of_game(tokens: &[Token]) -> Option<usize> {
    let is_word = |token: &&Token| token.is_move() || is_unknown(token);
    let is_clean = !tokens.iter().any(is_unknown);
    let starts_game = |at: &usize| {
        let token = &tokens[*at];
        let ahead = || tokens[*at..].iter().take(40).filter(is_word).take(4);
        let moves = ahead().filter(|token| token.is_move()).count();
        let opens_with_move = ahead().next().is_some_and(Token::is_move);
        match token.kind {
            Kind::Number {
                number: 1,
                is_marked: true,
                ..
            } => moves >= 2 || (opens_with_move && token.breaks > 0),
            Kind::Move(_)
            | Kind::Number {
                is_marked: true, ..
            } if opens_with_move => is_clean || moves == 4 || (moves >= 2 && token.breaks > 0),
            _ => false,
        }
    };
    let first = (0..tokens.len()).find(starts_game)?;
    let before = tokens[..first].iter().rev();
    Some(
        first
            - before
                .take_while(|token| token.kind == Kind::Comment)
                .count(),
    )
}
