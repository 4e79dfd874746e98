//! A report as it is copied from Lichess's or Chess.com's page, in English.

use super::report::{self, RATING, Report, SPEED, TOTAL};
use crate::{
    base::{route::Route, score::label::Label},
    calculator::typed::MAX_MOVES,
};

/// How each field's word starts, and its name.
const WORDS: [(&str, &str); 10] = [
    ("brillian", "brilliant"),
    ("great", "great"),
    ("book", "book"),
    ("best", "best"),
    ("excellent", "excellent"),
    ("good", "good"),
    ("inaccurac", "inaccuracy"),
    ("mistake", "mistake"),
    ("miss", "miss"),
    ("blunder", "blunder"),
];

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Field(&'static str),
    Number(u32),
    Other,
}

/// One player's fields and their counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Column(Vec<(&'static str, u32)>);

impl Column {
    fn get(&self, name: &str) -> Option<u32> {
        self.0.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    /// In place of the counts of `inputs`.
    pub(crate) fn filled(&self, inputs: &Route) -> Route {
        let is_lichess = !self.0.iter().any(|it| report::is_estimated(it.0));
        let mut filled = Route::to(inputs.tool);
        for name in Label::ALL.map(Label::key) {
            filled.set(name, "0");
        }
        // Both players made about as many moves, so a typed total stays when the side is changed.
        let is_total_kept = is_lichess && Report::of(inputs) == Report::Lichess;
        for name in [RATING, SPEED, TOTAL] {
            if let Some(kept) = inputs.get(name).filter(|_| name != TOTAL || is_total_kept) {
                filled.set(name, kept);
            }
        }
        let has_extras = report::EXTRAS
            .iter()
            .any(|it| self.get(it.0.key()).is_some());
        if has_extras {
            filled = report::switched(filled, Report::Chesscom);
        }
        for (name, count) in &self.0 {
            filled.set(name, &count.to_string());
        }
        if is_lichess && !has_extras {
            report::estimated(filled)
        } else {
            filled
        }
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let text = text.to_ascii_lowercase();
    // Glyphs such as `?!` and the signs between a name and its count say nothing.
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '%'));
    let words = words
        .map(|it| it.trim_matches('.'))
        .filter(|it| !it.is_empty());
    let mut tokens = Vec::new();
    for word in words {
        let field = WORDS
            .iter()
            .find(|it| word.starts_with(it.0) && word.len() <= it.0.len() + 3);
        let number = word.parse().ok().filter(|&it| it <= MAX_MOVES);
        let token = match (word, tokens.last_mut()) {
            ("move" | "moves" | "win" | "wins", Some(Token::Field(_))) => continue,
            // That number was not a count.
            (
                "average" | "acpl" | "centipawn" | "move" | "moves" | "%",
                Some(last @ Token::Number(_)),
            ) => {
                *last = Token::Other;
                continue;
            }
            _ => field
                .map(|it| Token::Field(it.1))
                .or(number.map(Token::Number)),
        };
        tokens.push(token.unwrap_or(Token::Other));
    }
    tokens
}

/// One for each player, White's first. None for a text that is no report.
pub(crate) fn columns(text: &str) -> Vec<Column> {
    let tokens = tokens(text);
    let number = |at: usize, offset: isize| match tokens.get(at.checked_add_signed(offset)?)? {
        Token::Number(number) => Some(*number),
        _ => None,
    };
    let field = |at: usize| match tokens[at] {
        Token::Field(name) if number(at, -1).or(number(at, 1)).is_some() => Some((at, name)),
        _ => None,
    };
    let fields = Vec::from_iter((0..tokens.len()).filter_map(field));
    // Where a name's counts stand. Those after it are tried first, since a stray number is more
    // often before the first name: a rating or an accuracy.
    let layouts: [&[isize]; 4] = [&[1, 2], &[-1, 1], &[1], &[-1]];
    let fits = |layout: &&[isize]| {
        let is_apart = |pair: &[(usize, _)]| pair[1].0 - pair[0].0 > layout.len();
        let has_counts =
            |it: &(usize, _)| layout.iter().all(|&offset| number(it.0, offset).is_some());
        fields.len() > 1 && fields.windows(2).all(is_apart) && fields.iter().all(has_counts)
    };
    let layout = layouts.into_iter().find(fits);
    let mut columns = vec![Column::default(); 2];
    for &(at, name) in &fields {
        for count in layout
            .into_iter()
            .flatten()
            .filter_map(|&offset| number(at, offset))
        {
            if let Some(column) = columns.iter_mut().find(|it| it.get(name).is_none()) {
                column.0.push((name, count));
            }
        }
    }
    columns.retain(|it| it.0.len() > 1);
    columns
}
