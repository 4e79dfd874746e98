//! The games of one file, and a search through them.

use std::{collections::BTreeMap, sync::Arc};

use super::{heading, origin::Origin};
use crate::chess::{
    analysis::Analysis,
    game::{Game, problem::Problem},
};

const SEARCHED_TAGS: [&str; 7] = [
    "Site", "Date", "Round", "Opening", "ECO", "WhiteElo", "BlackElo",
];

#[derive(Debug, Default)]
pub(crate) struct GameFile {
    /// Each game, and the text that a search looks through.
    entries: Vec<(Arc<Game>, String)>,
    /// The scores of the games that have been open, where they may differ from the file's.
    analyses: BTreeMap<usize, Analysis>,
    origins: BTreeMap<usize, Origin>,
    pub(crate) problems: Vec<Problem>,
}

impl GameFile {
    pub(crate) fn push(&mut self, game: Arc<Game>) {
        let (title, occasion) = (heading::title(&game), heading::occasion(&game));
        let mut words = vec![&title[..], &occasion, game.result.as_str()];
        words.extend(
            SEARCHED_TAGS
                .iter()
                .filter_map(|name| game.tags.known(name)),
        );
        let searched = folded(&words.join(" "));
        self.entries.push((game, searched));
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn game(&self, index: usize) -> Option<&Arc<Game>> {
        self.entries.get(index).map(|(game, _)| game)
    }

    /// The latest scores of a game: those kept for it, or else the file's.
    pub(crate) fn scored(&self, index: usize) -> Option<(Arc<Game>, Analysis)> {
        let game = self.game(index)?;
        let kept = self.analyses.get(&index).cloned();
        Some((game.clone(), kept.unwrap_or_else(|| game.analysis())))
    }

    pub(crate) fn keep(&mut self, index: usize, analysis: Analysis) {
        self.analyses.insert(index, analysis);
    }

    pub(crate) fn origin(&self, index: usize) -> Origin {
        self.origins.get(&index).copied().unwrap_or_default()
    }

    /// Notes where a game's scores are from, so that a finished one is not searched again.
    pub(crate) fn settle(&mut self, index: usize, origin: Origin) {
        self.origins.insert(index, origin);
    }

    /// The game to open first: one with moves, if there is any.
    pub(crate) fn first_playable(&self) -> usize {
        let has_moves = |(game, _): &(Arc<Game>, _)| !game.plies().is_empty();
        self.entries.iter().position(has_moves).unwrap_or(0)
    }

    /// The games that hold every word of `query`, whatever its case and accents.
    pub(crate) fn search(&self, query: &str) -> Vec<usize> {
        let query = folded(query);
        let words: Vec<_> = query
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .collect();
        let entries = self.entries.iter().enumerate();
        let found = entries.filter(|(_, (_, text))| words.iter().all(|word| text.contains(word)));
        found.map(|(index, _)| index).collect()
    }
}

/// In lower case, with the accents of European names dropped.
fn folded(text: &str) -> String {
    const ACCENTED: &str = "àáâãäåăąçćčďđèéêëěęğìíîïıłľñńňòóôõöøőřśšşșťțùúûüůűýźżž–";
    const PLAIN: &str = "aaaaaaaacccddeeeeeegiiiiillnnnooooooorssssttuuuuuuyzzz-";
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let fold = |letter: char| {
        let mut pairs = ACCENTED.chars().zip(PLAIN.chars());
        let plain = (!letter.is_ascii()).then(|| pairs.find(|(accented, _)| *accented == letter));
        plain.flatten().map_or(letter, |(_, plain)| plain)
    };
    text.chars()
        .flat_map(char::to_lowercase)
        .map(fold)
        .collect()
}
