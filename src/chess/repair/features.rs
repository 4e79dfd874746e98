//! What can be seen of a move at a glance. Each feature has a fitted weight in `weights.txt`.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

use crate::chess::{
    material::{self, value},
    opening,
};

/// Pawns at stake, in classes: nothing, a pawn, two, a piece, a rook or more.
const STAKES: usize = 5;
const ROLES: usize = 6;
const PHASES: usize = 3;
const OPENING_MOVES: u32 = 10;
/// Both sides' material, in pawns.
const ENDGAME_MATERIAL: i32 = 36;

/// How many values each feature has, in the order that [`Context::features`] gives them.
pub(super) const SIZES: [usize; 14] = [
    PHASES * ROLES * 64,
    PHASES * ROLES * 64,
    19 * 2,
    ROLES * ROLES * 2,
    3 * 3,
    2 * 2 * ROLES,
    STAKES * 2 * ROLES,
    STAKES * STAKES * 2,
    STAKES * 2 * ROLES,
    ROLES * ROLES * 2,
    3 * ROLES * 2,
    8 * 8,
    ROLES * 8 * PHASES,
    2 * 4,
];

/// The last move, and the one before it.
pub(super) type Recent = [Option<Move>; 2];

/// What all the moves of one position share.
pub(super) struct Context<'a> {
    position: &'a Chess,
    recent: Recent,
    phase: usize,
    /// The mover's men that are attacked, and the queen.
    exposed: Bitboard,
    worst_threat: usize,
    is_check: bool,
}

impl<'a> Context<'a> {
    pub(super) fn new(position: &'a Chess, recent: Recent) -> Self {
        let (board, us) = (position.board(), position.turn());
        let attacked = board.by_color(!us).into_iter();
        let attacked = attacked.fold(Bitboard::EMPTY, |all, from| all | board.attacks_from(from));
        let exposed = board.by_color(us) & (attacked | board.queens()) & !board.kings();
        let phase = match material::total(position) {
            ..=ENDGAME_MATERIAL => 2,
            _ => usize::from(position.fullmoves().get() > OPENING_MOVES),
        };
        Self {
            position,
            recent,
            phase,
            exposed,
            worst_threat: worst_loss(board, exposed, us),
            is_check: position.is_check(),
        }
    }

    /// The index of each feature's value, among all the weights.
    pub(super) fn features(&self, played: Move) -> [usize; SIZES.len()] {
        let (before, us) = (self.position.board(), self.position.turn());
        let (from, to) = (played.from().unwrap_or(played.to()), played.to());
        let after = board_after(before, played, us);
        let role = played.role() as usize - 1;
        let index = |role: Option<Role>| role.map_or(0, |it| it as usize).min(ROLES - 1);
        let on = |square: Square| {
            let seen = us.fold_wb(square, square.flip_vertical());
            (self.phase * ROLES + role) * 64 + usize::from(seen)
        };
        let loss = loss(&after, to, us);
        let gain = (material::taken(played) - loss).clamp(-9, 9);
        let (is_safe, is_capture) = (usize::from(gain >= 0), usize::from(played.is_capture()));
        let targets = after.attacks_from(to) & after.by_color(!us);
        let checks = usize::from(targets.intersects(after.kings()));
        let [last, own_last] = self.recent;
        let answers = last
            .filter(|it| it.to() == to)
            .map_or(0, |it| 1 + usize::from(it.is_capture()));
        let moves_again = own_last.filter(|it| it.to() == from);
        let moves_again = moves_again.map_or(0, |it| 1 + usize::from(it.from() == Some(to)));
        let distance = |square: Option<Square>| square.map_or(0, |it| it.distance(to) as usize);
        let escapes = worst_loss(before, self.exposed & Bitboard::from(from), us);
        let left = worst_loss(&after, self.exposed.without(from), us);
        let threat = worst_loss(&after, targets & !after.kings(), !us);
        let values = [
            on(from),
            on(to),
            (gain + 9) as usize * 2 + is_capture,
            (role * ROLES + index(played.capture())) * 2 + is_safe,
            answers * 3 + (gain.signum() + 1) as usize,
            (checks * 2 + is_safe) * ROLES + role,
            (escapes * 2 + is_safe) * ROLES + role,
            (self.worst_threat * STAKES + left) * 2 + checks.max(is_capture),
            (threat * 2 + is_safe) * ROLES + role,
            (role * ROLES + index(played.promotion())) * 2 + usize::from(self.is_check),
            (moves_again * ROLES + role) * 2 + usize::from(escapes > 0),
            distance(last.map(Move::to)) * 8 + distance(own_last.map(Move::to)),
            (role * 8 + distance(before.king_of(!us))) * PHASES + self.phase,
            self.book(played),
        ];
        let mut start = 0;
        std::array::from_fn(|nth| {
            start += SIZES[nth];
            start - SIZES[nth] + values[nth]
        })
    }

    fn book(&self, played: Move) -> usize {
        let is_book =
            self.phase == 0 && opening::is_in_book(&material::after(self.position, played));
        let number = self.position.fullmoves().get() as usize;
        usize::from(is_book) * 4 + (number / 2).min(3)
    }
}

/// A castling leaves both men where they were, since neither is then at risk.
fn board_after(before: &Board, played: Move, us: Color) -> Board {
    let mut board = before.clone();
    if let Some(from) = played.from().filter(|_| !played.is_castle()) {
        board.discard_piece_at(from);
        board.set_piece_at(
            played.to(),
            played.promotion().unwrap_or(played.role()).of(us),
        );
    }
    board
}

/// Roughly what `owner` loses on `square`. It is many times quicker than playing the exchange.
fn loss(board: &Board, square: Square, owner: Color) -> i32 {
    let attackers = board.attacks_to(square, !owner, board.occupied());
    let Some(role) = board.role_at(square).filter(|_| attackers.any()) else {
        return 0;
    };
    let defenders = board.attacks_to(square, owner, board.occupied());
    let cheapest = Role::ALL
        .into_iter()
        .find(|&it| board.by_role(it).intersects(attackers));
    let difference = value(role) - cheapest.map_or(0, value);
    match defenders.count() {
        0 => value(role).min(9),
        count if count < attackers.count() && difference >= -2 => difference.max(1),
        _ => difference.max(0),
    }
}

/// In the classes of [`STAKES`].
fn worst_loss(board: &Board, men: Bitboard, owner: Color) -> usize {
    let worst = men.into_iter().map(|it| loss(board, it, owner)).max();
    match worst.unwrap_or(0) {
        pawns @ ..=3 => pawns as usize,
        4 => 3,
        _ => 4,
    }
}
