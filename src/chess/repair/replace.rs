//! Putting another move in the middle of a game.

use shakmaty::Move;

use crate::chess::{game::Game, numbering::PlyNumber, pgn::scoresheet::Scoresheet};

impl Game {
    /// With `played` as its move `ply`, and the later moves as they are written. If one of those is
    /// then not legal, the game stops there and keeps the rest as text.
    pub(crate) fn with_move_replaced(&self, ply: PlyNumber, played: Move) -> Option<Self> {
        let mut game = self.clone();
        // It was only tried, so as to be put here.
        let variations = &mut game.notes_mut(ply.after()).variations;
        variations
            .retain(|it| !(it.first_move() == played && it.plies().len() == 1 && it.is_bare()));
        // They are of positions that the game no longer has.
        for later in game.plies.get_mut(ply.index()..)? {
            later.eval = None;
            let notes = later.notes_mut();
            (notes.best, notes.second, notes.is_line_added) = (Vec::new(), None, false);
        }
        if game != *self {
            game.source = Box::default();
        }
        Scoresheet::of(&game)?.changed(ply.index()..ply.get(), &[played])
    }
}
