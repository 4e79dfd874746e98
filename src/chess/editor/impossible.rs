//! Why no game could reach a position. shakmaty decides that none could; this finds what to mend.

use shakmaty::{Bitboard, Board, Color, Role, Square};

use crate::base::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    NoKings,
    NoKing(Color),
    Kings(Color, usize),
    PawnOnBackRank(Color, Square),
    Pawns(Color, usize),
    /// More pieces than its missing pawns could have been promoted to.
    Promoted {
        side: Color,
        role: Role,
        count: usize,
        pawns: usize,
    },
    /// As `Promoted`, for bishops on squares of one colour.
    Bishops {
        side: Color,
        are_light: bool,
        count: usize,
        pawns: usize,
    },
    KingsTouch,
    /// The side that is not to move is in check, from this piece.
    CheckOutOfTurn(Color, Role, Square),
    DoubleCheck(Color, Square, Square),
    Checks(Color, usize),
    Other,
}

impl Impossible {
    /// The first thing to mend in a position that shakmaty refuses.
    pub(super) fn of(board: &Board, turn: Color) -> Self {
        if board.kings().is_empty() {
            return Self::NoKings;
        }
        let finders = [kings, pawns, promoted];
        let mut of_men = finders
            .into_iter()
            .flat_map(|find| Color::ALL.map(|side| find(board, side)));
        let found = of_men
            .find_map(|found| found)
            .or_else(|| checks(board, turn));
        found.unwrap_or(Self::Other)
    }

    pub(crate) fn message(self) -> String {
        use text::editor as say;
        match self {
            Self::NoKings => say::no_kings().to_owned(),
            Self::NoKing(side) => say::no_king(side),
            Self::Kings(side, count) => say::kings(count, side),
            Self::PawnOnBackRank(side, square) => say::pawn_on_back_rank(side, square),
            Self::Pawns(side, count) => say::pawns(count, side),
            Self::Promoted {
                side,
                role,
                count,
                pawns,
            } => say::promoted(count, pawns, role, side),
            Self::Bishops {
                side,
                are_light,
                count,
                pawns,
            } => say::bishops(count, are_light, pawns, side),
            Self::KingsTouch => say::kings_touch().to_owned(),
            Self::CheckOutOfTurn(side, role, square) => say::check_out_of_turn(role, side, square),
            Self::DoubleCheck(side, first, second) => say::double_check(first, second, side),
            Self::Checks(side, count) => say::checks(count, side),
            Self::Other => say::impossible().to_owned(),
        }
    }
}

fn kings(board: &Board, side: Color) -> Option<Impossible> {
    match board.by_piece(side.king()).count() {
        0 => Some(Impossible::NoKing(side)),
        1 => None,
        count => Some(Impossible::Kings(side, count)),
    }
}

fn pawns(board: &Board, side: Color) -> Option<Impossible> {
    let pawns = board.by_piece(side.pawn());
    match (pawns & Bitboard::BACKRANKS).first() {
        Some(square) => Some(Impossible::PawnOnBackRank(side, square)),
        None => (pawns.count() > 8).then(|| Impossible::Pawns(side, pawns.count())),
    }
}

fn promoted(board: &Board, side: Color) -> Option<Impossible> {
    let kinds = [
        (Role::Knight, Bitboard::FULL, 2),
        (Role::Bishop, Bitboard::DARK_SQUARES, 1),
        (Role::Bishop, Bitboard::LIGHT_SQUARES, 1),
        (Role::Rook, Bitboard::FULL, 2),
        (Role::Queen, Bitboard::FULL, 1),
    ];
    let kinds = kinds.map(|(role, squares, at_start)| {
        let count = (board.by_piece(role.of(side)) & squares).count();
        (count.saturating_sub(at_start), role, squares, count)
    });
    let promotions: usize = kinds.iter().map(|(extra, ..)| extra).sum();
    let pawns = board.by_piece(side.pawn()).count();
    let (_, role, squares, count) = kinds.into_iter().max_by_key(|(extra, ..)| *extra)?;
    let are_light = squares == Bitboard::LIGHT_SQUARES;
    (pawns + promotions > 8).then_some(match role {
        Role::Bishop => Impossible::Bishops {
            side,
            are_light,
            count,
            pawns,
        },
        _ => Impossible::Promoted {
            side,
            role,
            count,
            pawns,
        },
    })
}

fn checks(board: &Board, turn: Color) -> Option<Impossible> {
    let checkers = |side| Some(board.attacks_to(board.king_of(side)?, !side, board.occupied()));
    let (out_of_turn, in_turn) = (checkers(!turn)?, checkers(turn)?);
    if (out_of_turn & board.kings()).any() {
        return Some(Impossible::KingsTouch);
    }
    if let Some(square) = out_of_turn.first() {
        return Some(Impossible::CheckOutOfTurn(
            !turn,
            board.role_at(square)?,
            square,
        ));
    }
    match in_turn.count() {
        0 | 1 => None,
        2 => Some(Impossible::DoubleCheck(
            turn,
            in_turn.first()?,
            in_turn.last()?,
        )),
        count => Some(Impossible::Checks(turn, count)),
    }
}
