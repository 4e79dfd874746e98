//! Finds where each game starts and ends, with or without tags, and among other text.

use shakmaty::Outcome;

use super::{
    lexer::{Item, Lexer, LexerMode},
    token::{Token, TokenKind},
    variation, word,
};
use crate::chess::game::tags::{MAX_TAGS, Tags};

/// It keeps the work on one game bounded, whatever the file holds.
const MAX_TOKENS: usize = 100_000;

/// Prose is slow to rule out: this much takes a browser about a frame.
const STEP_BYTES: usize = 32 * 1024;

/// Prose that names fewer moves than this, above a game, is that game's title.
const TITLE_MOVES: usize = 12;

const NOVELTY: u8 = 146;

/// The tags and the tokens of one game.
pub(super) struct Section<'a> {
    /// The whole file, which the tokens point into.
    pub(super) text: &'a str,
    pub(super) source: &'a str,
    /// Of `source`, in `text`.
    start: usize,
    pub(super) tags: Tags,
    pub(super) has_too_many_tags: bool,
    pub(super) tokens: &'a [Token],
    /// At least as many as `tokens` hold.
    pub(super) moves: usize,
    written_result: Option<Outcome>,
}

/// Goes through a text in short steps, so that a page can answer between them.
#[derive(Default)]
pub(super) struct Finder {
    /// How far it has read.
    pub(super) at: usize,
    /// Of the latest section; kept for its allocation.
    tokens: Vec<Token>,
    unfinished: Option<OpenSection>,
}

impl Finder {
    /// Reads on, and gives the game that ends within this step, if one does.
    pub(super) fn step<'a>(&'a mut self, text: &'a str) -> Option<Section<'a>> {
        let tokens = &mut self.tokens;
        let mut open = self.unfinished.take().unwrap_or_else(|| {
            tokens.clear();
            OpenSection::default()
        });
        let has_ended = open.read_on(text, self.at, tokens);
        self.at = open.end;
        if !has_ended {
            self.unfinished = Some(open);
            return None;
        }
        if open.result.is_none() && open.end < text.len() {
            open.end = drop_next_title(tokens).unwrap_or(open.end);
        }
        let (first, start) = match open.first_tag {
            Some(start) => {
                excuse_preamble(tokens);
                (0, start)
            }
            None => {
                let first = first_of_game(tokens).filter(|_| !open.is_title(text, tokens))?;
                (first, tokens[first].span.start)
            }
        };
        Some(Section {
            text,
            source: text[start..open.end].trim_end(),
            start,
            tags: open.tags,
            has_too_many_tags: open.has_too_many_tags,
            tokens: &tokens[first..],
            moves: open.moves,
            written_result: open.result,
        })
    }
}

impl Section<'_> {
    /// The game's text from the token at `index` on.
    pub(super) fn text_from(&self, index: usize) -> &str {
        let rest = |token: &Token| self.source.get(token.span.start.checked_sub(self.start)?..);
        self.tokens.get(index).and_then(rest).unwrap_or_default()
    }

    /// The tag's, or else the one after the moves.
    pub(super) fn result(&self) -> Option<Outcome> {
        let tagged = self.tags.get("Result").and_then(word::result);
        tagged.or(self.written_result)
    }
}

/// Text that holds one game at most.
#[derive(Default)]
struct OpenSection {
    tags: Tags,
    has_too_many_tags: bool,
    first_tag: Option<usize>,
    moves: usize,
    last_number: u16,
    number_end: Option<usize>,
    place: LexerMode,
    result: Option<Outcome>,
    end: usize,
}

impl OpenSection {
    /// Reads from `start`, and gives whether the section has ended. If not, it goes on at `end`.
    fn read_on(&mut self, text: &str, start: usize, tokens: &mut Vec<Token>) -> bool {
        let mut lexer = Lexer::new(text, start, self.place);
        loop {
            // Spacing belongs to what follows it, which needs to know whether it starts a line.
            self.end = lexer.at;
            if lexer.at - start > STEP_BYTES && lexer.at < text.len() {
                self.place = lexer.place;
                return false;
            }
            match lexer.next() {
                None => {
                    self.end = text.len();
                    return true;
                }
                Some(Item::Tag { tag, start, breaks }) => {
                    if self.is_ended_by_tag(tag.name, breaks > 1 || !tokens.is_empty()) {
                        return true;
                    }
                    if self.first_tag.is_none() {
                        tokens.clear();
                        self.first_tag = Some(start);
                    }
                    match self.tags.len() {
                        MAX_TAGS => self.has_too_many_tags = true,
                        _ => self.tags.push(tag.name, &tag.value),
                    }
                    lexer.place = LexerMode::Header;
                }
                Some(Item::Token(mut token)) => {
                    if self.is_ended_by(&token, text) {
                        return true;
                    }
                    match token.kind {
                        TokenKind::Move(_) => {
                            self.moves += 1;
                            lexer.place = LexerMode::Moves;
                        }
                        TokenKind::Number {
                            number, is_marked, ..
                        } => {
                            (self.last_number, self.number_end) = (number, Some(lexer.at));
                            // Once a game is known to have begun, its numbers say nothing more.
                            if is_marked && self.moves > 0 && self.first_tag.is_some() {
                                continue;
                            }
                        }
                        // `5. N f3` is no novelty, and no pawn move.
                        TokenKind::Nag(NOVELTY) if self.number_end == Some(self.end) => {
                            token.kind = TokenKind::Unknown
                        }
                        // A game may open with a null move, but a dash may also stand in prose.
                        TokenKind::Null if self.number_end == Some(self.end) => {
                            lexer.place = LexerMode::Moves
                        }
                        TokenKind::Result(result) => self.result = Some(result),
                        _ => {}
                    }
                    keep(tokens, token);
                }
            }
        }
    }

    fn is_ended_by_tag(&self, name: &str, is_apart: bool) -> bool {
        if self.moves > 0 || self.result.is_some() {
            return true;
        }
        // A game with no moves ends where its tags start over.
        let starts_over = || name.eq_ignore_ascii_case("Event") && self.tags.get("White").is_some();
        (is_apart || starts_over()) && self.tags.get(name).is_some()
    }

    fn is_ended_by(&self, token: &Token, text: &str) -> bool {
        if self.result.is_some() {
            let is_note = match token.kind {
                TokenKind::SideLine => variation::has_moves(token.content(text)),
                kind => kind == TokenKind::Comment,
            };
            return !is_note || token.breaks > 1;
        }
        match token.kind {
            TokenKind::Number {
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
    token.kind == TokenKind::Unknown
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
    if tokens.len() == MAX_TOKENS {
        tokens[MAX_TOKENS - 1].kind = TokenKind::TooMuch;
        return;
    }
    match (token.kind, &mut tokens[..]) {
        (TokenKind::BareComment, [.., last]) if last.kind == TokenKind::BareComment => {
            last.span.end = token.span.end
        }
        // A few words show that this is prose; a book's worth need not be held.
        (TokenKind::Unknown, [.., a, b, last])
            if [a.kind, b.kind, last.kind] == [TokenKind::Unknown; 3] =>
        {
            last.span.end = token.span.end;
        }
        _ => tokens.push(token),
    }
}

fn is_marked_number(token: &Token) -> bool {
    matches!(
        token.kind,
        TokenKind::Number {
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
        if matches!(
            token.kind,
            TokenKind::Unknown | TokenKind::Number { .. } | TokenKind::Null
        ) {
            token.kind = TokenKind::BareComment;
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
            TokenKind::Number {
                number: 1,
                is_marked: true,
                ..
            } => moves >= 2 || (opens_with_move && (is_clean || token.breaks > 0)),
            TokenKind::Move(_)
            | TokenKind::Number {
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
                .take_while(|token| token.kind == TokenKind::Comment)
                .count(),
    )
}
