//! What can be counted or seen in one position, for one side.

use shakmaty::{Bitboard, Chess, Color, File, Position, Rank, Role, Square, attacks};

/// Development is spoken of up to this move.
pub(super) const OPENING_MOVES: u32 = 14;

pub(super) fn own(position: &Chess, side: Color, role: Role) -> Bitboard {
    position.board().by_piece(role.of(side))
}

fn neighbours(file: File) -> Bitboard {
    let files = [-1, 1].into_iter().filter_map(|by| file.offset(by));
    files.fold(Bitboard::EMPTY, |all, it| all | Bitboard::from_file(it))
}

/// The ranks in front of `square`, as `side` moves.
fn ahead(side: Color, square: Square) -> Bitboard {
    let ranks = Rank::ALL
        .into_iter()
        .filter(|&it| side.relative_rank(it) > side.relative_rank(square.rank()));
    ranks.fold(Bitboard::EMPTY, |all, it| all | Bitboard::from_rank(it))
}

fn those(squares: Bitboard, holds: &dyn Fn(Square) -> bool) -> Bitboard {
    squares.into_iter().filter(|&it| holds(it)).collect()
}

pub(super) fn passed_pawns(position: &Chess, side: Color) -> Bitboard {
    those(own(position, side, Role::Pawn), &|pawn| {
        let lane = neighbours(pawn.file()) | Bitboard::from_file(pawn.file());
        (lane & ahead(side, pawn)).is_disjoint(own(position, !side, Role::Pawn))
    })
}

/// Without the passed ones, which are no weakness.
pub(super) fn isolated_pawns(position: &Chess, side: Color) -> Bitboard {
    let pawns = own(position, side, Role::Pawn);
    those(pawns & !passed_pawns(position, side), &|pawn| {
        neighbours(pawn.file()).is_disjoint(pawns)
    })
}

pub(super) fn doubled_pawns(position: &Chess, side: Color) -> Bitboard {
    let pawns = own(position, side, Role::Pawn);
    those(pawns, &|pawn| {
        (pawns & Bitboard::from_file(pawn.file())).more_than_one()
    })
}

/// Knights in the other half that a pawn defends, and that no pawn can attack.
pub(super) fn outposts(position: &Chess, side: Color) -> Bitboard {
    those(own(position, side, Role::Knight), &|knight| {
        side.relative_rank(knight.rank()) >= Rank::Fifth
            && attacks::pawn_attacks(!side, knight).intersects(own(position, side, Role::Pawn))
            && (neighbours(knight.file()) & ahead(side, knight)).is_disjoint(own(
                position,
                !side,
                Role::Pawn,
            ))
    })
}

/// The files around `king` that have a pawn of `side` on its second or third rank.
pub(super) fn shelter(position: &Chess, side: Color, king: Square) -> usize {
    let near = those(own(position, side, Role::Pawn), &|pawn| {
        side.relative_rank(pawn.rank()) <= Rank::Third
    });
    let middle = king.file().clamp(File::B, File::G);
    let files = (-1..=1).filter_map(|by| middle.offset(by));
    files
        .filter(|&it| near.intersects(Bitboard::from_file(it)))
        .count()
}

pub(super) fn is_on_wing(king: Square) -> bool {
    !(File::D..=File::E).contains(&king.file())
}

/// The bishops and knights that are still on the first rank, and a king that is still in the centre.
pub(super) fn undeveloped(position: &Chess, side: Color) -> usize {
    let minors = own(position, side, Role::Knight) | own(position, side, Role::Bishop);
    let king = those(own(position, side, Role::King), &|it| !is_on_wing(it));
    ((minors | king) & Bitboard::from_rank(side.backrank())).count()
}

/// The squares that the piece can go to without being taken by a pawn.
pub(super) fn mobility(position: &Chess, side: Color, square: Square) -> usize {
    let pawns = own(position, !side, Role::Pawn);
    let reach = position.board().attacks_from(square) & !position.board().by_color(side);
    those(reach, &|it| {
        attacks::pawn_attacks(side, it).is_disjoint(pawns)
    })
    .count()
}

/// In king's moves.
pub(super) fn off_centre(square: Square) -> u32 {
    let distances = Bitboard::CENTER.into_iter().map(|it| it.distance(square));
    distances.min().unwrap_or_default()
}

pub(super) fn has_only_pawns(position: &Chess) -> bool {
    let board = position.board();
    board.occupied() == board.pawns() | board.kings()
}
