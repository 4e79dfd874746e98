//! A report as it is copied from Lichess's or Chess.com's page, in English.

use super::report::{self, RATING, Report, SPEED, TOTAL};
use crate::base::{route::Route, score::label::Label, text};

/// A larger number is a rating or a year.
const MOST_MOVES: u32 = 399;

/// How each field's word starts, and its name.
const WORDS: [(&str, &str); 11] = [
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
    ("moves", TOTAL),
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

    fn is_lichess(&self) -> bool {
        self.0.iter().all(|it| is_on_lichess(it.0))
    }

    /// In place of the counts of `inputs`.
    pub(crate) fn filled(&self, inputs: &Route) -> Route {
        let is_lichess = self.is_lichess();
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
        if is_lichess {
            report::estimated(filled)
        } else {
            filled
        }
    }
}

fn is_on_lichess(field: &str) -> bool {
    matches!(field, "inaccuracy" | "mistake" | "blunder" | TOTAL)
}

/// What is amiss with the text.
pub(crate) fn hint(pasted: &str) -> Option<&'static str> {
    let Some(column) = columns(pasted).pop() else {
        return (!pasted.trim().is_empty()).then(text::accuracy::no_report);
    };
    let is_due = |name: &&str| !column.is_lichess() || is_on_lichess(name);
    let mut due = Label::ALL.map(Label::key).into_iter().filter(is_due);
    due.any(|it| column.get(it).is_none())
        .then(text::accuracy::part_report)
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
        let number = word.parse().ok().filter(|&it| it <= MOST_MOVES);
        // As in "Best Move" and "Missed Win". In "2 blunders 40 moves" a number stands between.
        let ends_name = matches!(word, "move" | "moves" | "win" | "wins")
            && matches!(tokens.last(), Some(Token::Field(_)));
        if !ends_name {
            let token = field
                .map(|it| Token::Field(it.1))
                .or(number.map(Token::Number));
            tokens.push(token.unwrap_or(Token::Other));
        }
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
    let mut fields = Vec::from_iter((0..tokens.len()).filter_map(field));
    let is_lichess = fields.iter().all(|it| is_on_lichess(it.1));
    fields.retain(|it| is_lichess || it.1 != TOTAL);
    // Where a name's counts stand. Where both sides fit, Lichess puts the number first.
    let mut layouts: [&[isize]; 4] = [&[1, 2], &[-1, 1], &[1], &[-1]];
    if is_lichess && !["er:", "ers:"].iter().any(|it| text.contains(it)) {
        layouts.swap(2, 3);
    }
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
