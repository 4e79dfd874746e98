//! A null move passes the turn. Annotators write one to show a threat, or where a move is unknown.
//!
//! shakmaty has no such move, so it is held as a drop of the king on its own square, which chess
//! has not either. The moves of a game or a variation must therefore be played with [`play`].

use shakmaty::{
    Chess, EnPassantMode, Move, Position, Role,
    san::{San, SanPlus},
};

/// `None` in check, where a side cannot pass.
pub(crate) fn of(position: &Chess) -> Option<Move> {
    let to = position.board().king_of(position.turn())?;
    let role = Role::King;
    (!position.is_check()).then_some(Move::Put { role, to })
}

pub(crate) fn is_null(played: Move) -> bool {
    played.is_put()
}

/// Whether it is legal, or the position's null move.
pub(crate) fn is_playable(position: &Chess, played: Move) -> bool {
    match is_null(played) {
        true => of(position) == Some(played),
        false => position.is_legal(played),
    }
}

/// Plays a move that is legal, or null.
#[inline]
pub(crate) fn play(position: &mut Chess, played: Move) {
    match is_null(played) {
        true => pass(position),
        false => position.play_unchecked(played),
    }
}

#[cold]
fn pass(position: &mut Chess) {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.halfmoves = setup.halfmoves.saturating_add(1);
    setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.is_black().into());
    if let Ok(passed) = setup
        .into_swapped_turn()
        .position(position.castles().mode())
    {
        *position = passed;
    }
}

/// As [`play`], giving the move's notation. A null move is `--`.
pub(crate) fn play_and_write(position: &mut Chess, played: Move) -> SanPlus {
    if !is_null(played) {
        return SanPlus::from_move_and_play_unchecked(position, played);
    }
    pass(position);
    let (san, suffix) = (San::Null, None);
    SanPlus { san, suffix }
}
