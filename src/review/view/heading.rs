//! How a game is named.

use shakmaty::{Color, KnownOutcome, Outcome};

use crate::{
    base::{score::side_name, text},
    chess::game::Game,
};

/// `White` or `Black` where the file names nobody.
pub(crate) fn player(game: &Game, side: Color) -> &str {
    match game.player(side) {
        "?" => side_name(side),
        name => name,
    }
}

pub(crate) fn title(game: &Game) -> String {
    format!(
        "{} – {}",
        player(game, Color::White),
        player(game, Color::Black)
    )
}

pub(crate) fn result(game: &Game) -> Option<&'static str> {
    match game.result {
        Outcome::Known(KnownOutcome::Decisive { winner }) => Some(winner.fold_wb("1–0", "0–1")),
        Outcome::Known(KnownOutcome::Draw) => Some("½–½"),
        Outcome::Unknown => None,
    }
}

/// As much of the date as is known: `9 Mar 2024`, `1858`.
fn date(game: &Game) -> Option<String> {
    let written = game.tags.known("Date").or(game.tags.known("UTCDate"))?;
    let known: Vec<_> = written
        .split('.')
        .take_while(|part| !part.contains('?'))
        .collect();
    let part = |nth: usize, most: u8| {
        known
            .get(nth)?
            .parse()
            .ok()
            .filter(|it| (1..=most).contains(it))
    };
    Some(match (&known[..], part(1, 12), part(2, 31)) {
        ([year, _, _], Some(month), Some(day)) => text::date::day(day, month, year),
        ([year, _], Some(month), _) => text::date::month(month, year),
        _ => known.join("-"),
    })
    .filter(|date| !date.is_empty())
}

/// The event, the date, the time control and the variant, as far as the file gives them.
pub(crate) fn occasion(game: &Game) -> String {
    let facts = [
        game.tags.known("Event").map(str::to_owned),
        date(game),
        game.time_control().map(|control| control.to_string()),
        game.is_chess960()
            .then(|| text::words::chess960().to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `morphy-paul-vs-duke-of-brunswick`, safe on any file system.
pub(crate) fn file_stem(game: &Game) -> String {
    const LONGEST_NAME: usize = 30;
    let names = [Color::White, Color::Black].map(|side| {
        let name: String = player(game, side).chars().take(LONGEST_NAME).collect();
        name.to_lowercase()
    });
    let stem = names.join(" vs ");
    let words = stem
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
