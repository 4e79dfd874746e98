//! Quick answers to two questions that are asked of every move of a large file. Each spares
//! generating a position's moves where the answer is plain, and leaves the rest to shakmaty.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square, attacks};

/// The move to `to` of the one man among `origins` that reaches it, if that move is legal and
/// nothing special. `None` says nothing: the move may still be legal.
#[inline]
pub(in crate::chess) fn plain_move(
    position: &Chess,
    role: Role,
    origins: Bitboard,
    to: Square,
) -> Option<Move> {
    let (board, side) = (position.board(), position.turn());
    let captures = position.them().contains(to);
    let reaching = match role {
        Role::Pawn if Bitboard::BACKRANKS.contains(to) => return None,
        Role::Pawn if !captures => {
            let back = side.fold_wb(-8, 8);
            let behind = Bitboard::from(to).shift(back);
            let home = Bitboard::from(side.relative_rank(shakmaty::Rank::Second));
            behind | ((behind & !board.occupied()).shift(back) & home)
        }
        _ => attacks::attacks(to, role.of(!side), board.occupied()),
    };
    let from = (reaching & origins & position.our(role)).single_square()?;
    let capture = if captures { board.role_at(to) } else { None };
    let played = Move::Normal {
        role,
        from,
        capture,
        to,
        promotion: None,
    };
    (!position.us().contains(to) && spares_king(position, from, to)).then_some(played)
}

#[inline]
fn spares_king(position: &Chess, from: Square, to: Square) -> bool {
    let (board, side) = (position.board(), position.turn());
    board.king_of(side).is_some_and(|king| {
        let king = if king == from { to } else { king };
        let occupied = board.occupied().without(from).with(to);
        let them = position.them().without(to);
        let near = (attacks::knight_attacks(king) & board.knights())
            | (attacks::pawn_attacks(side, king) & board.pawns())
            | (attacks::king_attacks(king) & board.kings());
        // Lines on an empty board stay in the cache, unlike the table for a full one.
        let far = (attacks::rook_attacks(king, Bitboard::EMPTY) & board.rooks_and_queens())
            | (attacks::bishop_attacks(king, Bitboard::EMPTY) & board.bishops_and_queens());
        let is_blocked = |slider| (attacks::between(king, slider) & occupied).any();
        (near & them).is_empty() && (far & them).into_iter().all(is_blocked)
    })
}

/// Whether `played`, which is legal, is the only legal move.
pub(crate) fn is_only_move(position: &Chess, played: Move) -> bool {
    let Some(king) = position.board().king_of(position.turn()) else {
        return false;
    };
    let is_other = |from: Square, to: Square| {
        (Some(from), to) != (played.from(), played.to()) && spares_king(position, from, to)
    };
    let forward = position.turn().fold_wb(8, -8);
    let pushes = position.our(Role::Pawn).shift(forward) & !position.board().occupied();
    let mut pushes = pushes.into_iter().take(2);
    let mut steps = (attacks::king_attacks(king) & !position.us()).into_iter();
    let has_other = pushes.any(|to| to.offset(-forward).is_some_and(|from| is_other(from, to)))
        || steps.any(|to| is_other(king, to));
    !has_other && position.legal_moves().len() == 1
}
