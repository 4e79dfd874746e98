//! Where a move is seen to go.

use shakmaty::{Move, Square};

/// The squares that a move is seen to join. Castling is the king's walk, or, in a Chess960 game
/// where the king stays put, the way to its rook.
pub(crate) fn travel(played: Move) -> Option<(Square, Square)> {
    let from = played.from()?;
    let king_to = played
        .castling_side()
        .map(|side| Square::from_coords(side.king_to_file(), from.rank()));
    Some((
        from,
        king_to.filter(|&to| to != from).unwrap_or(played.to()),
    ))
}
