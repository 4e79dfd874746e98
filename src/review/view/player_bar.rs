//! What stands beside a player's name.

use shakmaty::{Board, Color, Role};

use crate::chess::{
    game::{Game, time::Time},
    numbering::PositionIndex,
};

/// What `side` had left in `position`. `None` where the game does not say.
pub(crate) fn clock(game: &Game, side: Color, position: PositionIndex) -> Option<Time> {
    let own_last = match position.last_ply() {
        Some(ply) if game.mover(ply) != side => ply.before(),
        _ => position,
    };
    if let Some(moved) = game.ply_to(own_last) {
        return moved.clock;
    }
    let has_clocks = game.plies().iter().take(2).any(|ply| ply.clock.is_some());
    game.start_clock(side)
        .filter(|_| has_clocks && !game.is_set_up())
}

/// By how many pawns' worth of pieces `side` is ahead, if it is.
pub(crate) fn material_lead(board: &Board, side: Color) -> Option<usize> {
    let worth = |side: Color| -> usize {
        let values = Role::ALL.into_iter().zip([1, 3, 3, 5, 9, 0]);
        values
            .map(|(role, value)| board.by_piece(role.of(side)).count() * value)
            .sum()
    };
    worth(side)
        .checked_sub(worth(!side))
        .filter(|lead| *lead > 0)
}
