//! Looks for notes in a game's text, where there is no ply to compare them at.

use crate::chess::{game::Game, pgn::write::as_given};

pub(super) struct GameText(String);

impl GameText {
    /// The game as it would be written.
    pub(super) fn written(game: &Game) -> Self {
        // Prose that a command splits is whole only once it has been read.
        let unread = game.unread_notes().concat();
        Self(bare(&as_given(game)) + &bare(&unread))
    }

    /// That, and its source.
    pub(super) fn given(game: &Game) -> Self {
        Self(Self::written(game).0 + &bare(game.source()))
    }

    /// Those of the comments, commands and variations that are not in it.
    pub(super) fn lacks(&self, mut notes: Vec<String>) -> Vec<String> {
        notes.retain(|it| !self.0.contains(&bare(it)));
        notes
    }
}

/// Without spaces, brackets and move numbers, which change when a game is put right or rewritten.
fn bare(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || "{}()".contains(c));
    let unnumbered = words.map(|word| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let after_dots = rest.trim_start_matches(['.', '…']);
        let is_number = rest.len() < word.len()
            && after_dots.len() < rest.len()
            && !after_dots.starts_with(|c: char| c.is_ascii_digit());
        if is_number { after_dots } else { word }
    });
    unnumbered.collect()
}
