//! The two sites' JSON exports, as files.

use serde::Deserialize;
use serde_json::{Deserializer, value::RawValue};

use super::{Listed, chesscom::Archived, lichess_game::LichessGame};
use crate::{
    base::text,
    chess::{game::problem::Problem, pgn::Reader},
};

/// Reads PGN, or the games of an export: an object a line, an array, or an object with `games`.
pub(crate) fn reader(text: String) -> Reader {
    let json = text.trim_start_matches('\u{feff}').trim_start();
    let mut signs = json.chars().filter(|c| !c.is_whitespace());
    if !matches!(
        [signs.next(), signs.next()],
        [Some('{'), Some('"')] | [Some('['), Some('{')]
    ) {
        return Reader::new(text);
    }
    let (mut games, mut is_cut) = (Vec::new(), false);
    for value in Deserializer::from_str(json).into_iter::<&RawValue>() {
        match value {
            Ok(value) => games.extend(items(value).into_iter().filter_map(game)),
            // A game can start with a comment that starts with a quotation.
            Err(error) if games.is_empty() && !error.is_eof() => return Reader::new(text),
            Err(_) => is_cut = true,
        }
    }
    let count = games.len();
    let pgns = Vec::from_iter(games.into_iter().filter_map(|it| it.pgn.ok()));
    let skipped = count - pgns.len();
    let problems = [
        is_cut.then(|| text::format::cut_json().to_owned()),
        (count == 0 && !is_cut).then(|| text::format::unknown_json().to_owned()),
        (skipped > 0).then(|| text::importer::skipped(skipped)),
    ];
    Reader::new(pgns.join("\n\n"))
        .with_problems(problems.into_iter().flatten().map(Problem::of_file))
}

fn items(value: &RawValue) -> Vec<&RawValue> {
    #[derive(Deserialize)]
    struct Month<'a> {
        #[serde(borrow)]
        games: Vec<&'a RawValue>,
    }
    let items = match value.get().starts_with('[') {
        true => serde_json::from_str(value.get()),
        false => serde_json::from_str(value.get()).map(|it: Month| it.games),
    };
    items.unwrap_or_else(|_| vec![value])
}

fn game(value: &RawValue) -> Option<Listed> {
    let archived = serde_json::from_str(value.get())
        .ok()
        .filter(Archived::is_game);
    let on_lichess = || {
        serde_json::from_str(value.get())
            .ok()
            .filter(LichessGame::is_game)
    };
    (archived.map(Archived::listed)).or_else(|| on_lichess().map(LichessGame::listed))
}
