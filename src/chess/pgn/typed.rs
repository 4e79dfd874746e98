//! Moves that are typed beside a board.

use shakmaty::{Chess, Move};

use super::{excerpt::excerpt, read, write};
use crate::{
    base::text::notation::{Notation, with_figurines},
    chess::game::Game,
};

/// Moves as a scoresheet has them, from `position`. The error is the text that cannot be played.
pub(crate) fn read_moves(position: &Chess, text: &str) -> Result<Vec<Move>, String> {
    let as_written = read_as_written(position, text);
    // A tag's letters are no pieces.
    if text.contains('[') {
        return as_written;
    }
    let in_own_letters = read_as_written(position, &with_figurines(text));
    // `Re1` is the king's move where the reader sees `R` for the king.
    match Notation::in_use() {
        Notation::Local => in_own_letters.or(as_written),
        _ => as_written.or_else(|unread| in_own_letters.or(Err(unread))),
    }
}

fn read_as_written(position: &Chess, text: &str) -> Result<Vec<Move>, String> {
    let empty = write::as_given(&Game::from_position(position.clone()));
    let tags = empty.split("\n\n").next().unwrap_or_default();
    let (games, problems) = read(&format!("{tags}\n\n{text}"));
    match &games[..] {
        [game] if problems.is_empty() && !game.plies().is_empty() && game.start() == position => {
            Ok(game.moves().collect())
        }
        _ => {
            let unread = games.first().and_then(Game::unread);
            let word = unread.and_then(|it| it.split_whitespace().next());
            Err(excerpt(word.unwrap_or(text.trim())))
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Role;

    use super::*;
    use crate::{base::text::tests::speak, chess::game::fen};

    #[test]
    fn a_letter_means_what_the_reader_sees_it_for() {
        let position = fen::read("4k3/8/8/8/8/2N5/5K2/R7 w").unwrap();
        for (code, notation, typed, role) in [
            ("fr", Notation::Local, "Re1", Role::King),
            ("fr", Notation::English, "Re1", Role::Rook),
            ("fr", Notation::Local, "Ne2", Role::Knight),
            ("es", Notation::Figurines, "Ce2", Role::Knight),
            ("ru", Notation::Local, "Кe2", Role::Knight),
            ("ru", Notation::Local, "Крe2", Role::King),
            ("de", Notation::Local, "♖e1+", Role::Rook),
        ] {
            speak(code);
            notation.adopt();
            assert_eq!(
                read_moves(&position, typed).map(|it| it[0].role()),
                Ok(role),
                "{code} {typed}"
            );
        }
    }
}
