//! The games of one file, and a search through them.

use std::sync::Arc;

use crate::{
    app::platform::host::Host,
    chess::game::{Game, problem::Problem},
    review::view::heading,
    training::{
        day,
        words::{Query, Searched},
    },
};

const SEARCHED_TAGS: [&str; 7] = [
    "Site", "Date", "Round", "Opening", "ECO", "WhiteElo", "BlackElo",
];

#[derive(Debug, Default)]
pub(crate) struct GameFile {
    /// Each game, and the text that a search looks through.
    entries: Vec<(Arc<Game>, Searched)>,
    pub(crate) problems: Vec<Problem>,
}

impl GameFile {
    pub(super) fn push(&mut self, game: Arc<Game>, host: &dyn Host) {
        let (title, occasion) = (heading::title(&game), heading::occasion(&game));
        let mut words = vec![&title[..], &occasion, game.result.as_str()];
        let tags = SEARCHED_TAGS.iter();
        words.extend(tags.filter_map(|name| game.tags.known(name)));
        let searched = host.with_locale(|locale| Searched::new(&words, day::played(&game), locale));
        self.entries.push((game, searched));
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn game(&self, index: usize) -> Option<&Arc<Game>> {
        self.entries.get(index).map(|(game, _)| game)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        self.entries.iter().map(|(game, _)| &**game)
    }

    /// The first that has moves.
    pub(super) fn first_playable(&self) -> Option<usize> {
        self.games().position(|game| !game.plies().is_empty())
    }

    /// The games that hold every word of `query`, whatever its case and accents.
    pub(crate) fn search(&self, query: &str, host: &dyn Host) -> Vec<usize> {
        let query = host.with_locale(|locale| Query::new(query, locale));
        let entries = self.entries.iter().enumerate();
        let found = entries.filter(|(_, (_, text))| query.finds(text));
        found.map(|(index, _)| index).collect()
    }
}
