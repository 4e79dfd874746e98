//! The mates that have names.

use shakmaty::{Bitboard, Chess, Position, Role, Square, attacks};

use super::piece::{PlacedPiece, pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MatePattern {
    BackRank,
    Smothered,
    Anastasia,
    Arabian,
    Hook,
    Boden,
    DoubleBishop,
    Dovetail,
}

impl MatePattern {
    /// Its name among Lichess's puzzle themes.
    pub(super) fn theme(self) -> &'static str {
        match self {
            Self::BackRank => "backRankMate",
            Self::Smothered => "smotheredMate",
            Self::Anastasia => "anastasiaMate",
            Self::Arabian => "arabianMate",
            Self::Hook => "hookMate",
            Self::Boden => "bodenMate",
            Self::DoubleBishop => "doubleBishopMate",
            Self::Dovetail => "dovetailMate",
        }
    }

    pub(super) fn of(mated: &Chess) -> Option<Self> {
        let (board, king) = (mated.board(), mated.our(Role::King).first()?);
        let by = PlacedPiece::on(mated, mated.checkers().first()?)?;
        let around = attacks::king_attacks(king);
        let open = around & !mated.us();
        let covering = |square: Square| {
            board.attacks_to(square, !mated.turn(), board.occupied().without(king))
        };
        let only = |set: Bitboard| open.into_iter().all(|it| covering(it).is_subset(set));
        let knights = covering(by.square) & board.knights();
        let is_beside = around.contains(by.square);
        let is_along_file = by.square.file() == king.file();
        Some(match by.role {
            Role::Knight if open.is_empty() => Self::Smothered,
            Role::Rook | Role::Queen if is_back_rank(mated, king) => Self::BackRank,
            Role::Rook
                if is_beside
                    && Bitboard::CORNERS.contains(king)
                    && knights.into_iter().any(|it| {
                        it.distance(king) == 2
                            && attacks::bishop_attacks(king, Bitboard::EMPTY).contains(it)
                    }) =>
            {
                Self::Arabian
            }
            Role::Rook
                if is_beside
                    && knights.into_iter().any(|it| {
                        around.contains(it) && covering(it).intersects(board.pawns())
                    }) =>
            {
                Self::Hook
            }
            Role::Rook | Role::Queen if is_along_file && is_anastasia(mated, king) => {
                Self::Anastasia
            }
            Role::Bishop if only(board.bishops()) => {
                let other = pieces(mated, mated.their(Role::Bishop).without(by.square)).next()?;
                let is_left = |it: PlacedPiece| it.square.file() < king.file();
                let helps = board.attacks_from(other.square).intersects(open);
                let pattern = if is_left(by) == is_left(other) {
                    Self::DoubleBishop
                } else {
                    Self::Boden
                };
                helps.then_some(pattern)?
            }
            Role::Queen
                if is_beside
                    && around.count() == 8
                    && !is_along_file
                    && by.square.rank() != king.rank() =>
            {
                let beyond =
                    around & !attacks::queen_attacks(by.square, board.occupied().without(king));
                beyond
                    .without(by.square)
                    .is_subset(mated.us())
                    .then_some(Self::Dovetail)?
            }
            _ => return None,
        })
    }
}

/// The check is along the first rank, and the king's own pieces are what shut it in.
fn is_back_rank(mated: &Chess, king: Square) -> bool {
    let rank = Bitboard::from_rank(mated.turn().backrank());
    let around = attacks::king_attacks(king);
    let ahead = around & !rank;
    // A queen beside the king covers the squares ahead by herself.
    let along_rank = mated.checkers() & rank & !(around & mated.board().queens());
    rank.contains(king) && along_rank.any() && 2 * (ahead & !mated.us()).count() < ahead.count()
}

/// At the edge, with its own piece beside it and a knight that covers the two squares next to that.
fn is_anastasia(mated: &Chess, king: Square) -> bool {
    let inwards = match king.file() {
        shakmaty::File::A => 1,
        shakmaty::File::H => -1,
        _ => return false,
    };
    let is_in = |steps: i32, set: Bitboard| {
        king.offset(steps * inwards)
            .is_some_and(|it| set.contains(it))
    };
    is_in(1, mated.us()) && is_in(3, mated.their(Role::Knight))
}
