//! Counting material, in pawns.

use shakmaty::{Chess, Color, Move, Position, Role, Square};

pub(crate) fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

/// How much more material `side` has than its opponent.
pub(crate) fn lead(position: &Chess, side: Color) -> i32 {
    let worth = |role| (count(position, side, role) - count(position, !side, role)) * value(role);
    Role::ALL.into_iter().map(worth).sum()
}

/// Both sides' material, without the kings.
pub(crate) fn total(position: &Chess) -> i32 {
    let worth = |role| position.board().by_role(role).count() as i32 * value(role);
    let men = Role::ALL.into_iter().filter(|role| *role != Role::King);
    men.map(worth).sum()
}

fn count(position: &Chess, side: Color, role: Role) -> i32 {
    position.board().by_piece(role.of(side)).count() as i32
}

/// What the move itself gains, before any answer.
pub(crate) fn taken(m: Move) -> i32 {
    m.capture().map_or(0, value) + m.promotion().map_or(0, |role| value(role) - 1)
}

pub(crate) fn after(position: &Chess, m: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(m);
    next
}

/// What `m` gains once both sides have made the legal captures on its square that pay.
pub(crate) fn exchange(position: &Chess, m: Move) -> i32 {
    taken(m) - gain_on(&after(position, m), m.to())
}

/// What the side to move gains by starting to capture on `square`; 0 where it had better not.
pub(crate) fn gain_on(position: &Chess, square: Square) -> i32 {
    let board = position.board();
    let attackers = board.attacks_to(square, position.turn(), board.occupied());
    if attackers.is_empty() {
        return 0;
    }
    let captures = position.capture_moves().into_iter();
    let cheapest = captures
        .filter(|m| m.to() == square)
        .min_by_key(|&m| (value(m.role()), -taken(m), m.from()));
    cheapest.map_or(0, |m| exchange(position, m).max(0))
}

/// The most that the side to move gains by an exchange on any one square.
pub(crate) fn best_exchange(position: &Chess) -> i32 {
    let gains = position.capture_moves().into_iter();
    gains.fold(0, |best, m| best.max(exchange(position, m)))
}

/// The men that change hands between two positions, after equal trades have cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MaterialDiff {
    /// For each of [`Self::ROLES`], how many more the winner took than it gave.
    net: [i32; 5],
    /// Both sides lost a bishop or a knight, so that it is idle to say which was the extra one.
    pub(crate) minors_traded: bool,
}

impl MaterialDiff {
    const ROLES: [Role; 5] = [
        Role::Queen,
        Role::Rook,
        Role::Bishop,
        Role::Knight,
        Role::Pawn,
    ];

    pub(crate) fn between(start: &Chess, end: &Chess, winner: Color) -> Self {
        let surplus = |at, role| count(at, winner, role) - count(at, !winner, role);
        let mut net = Self::ROLES.map(|role| surplus(end, role) - surplus(start, role));
        let [_, _, bishops, knights, _] = &mut net;
        let minors = |at, side| count(at, side, Role::Bishop) + count(at, side, Role::Knight);
        let minors_traded = Color::ALL
            .into_iter()
            .all(|side| minors(end, side) < minors(start, side));
        if minors_traded {
            // A bishop for a knight is an equal trade.
            *bishops += std::mem::take(knights);
        }
        Self { net, minors_traded }
    }

    pub(crate) fn pawns(self) -> i32 {
        let worth = Self::ROLES.into_iter().zip(self.net);
        worth.map(|(role, count)| value(role) * count).sum()
    }

    pub(crate) fn won(self) -> Vec<(Role, i32)> {
        self.men(1)
    }

    pub(crate) fn given(self) -> Vec<(Role, i32)> {
        self.men(-1)
    }

    fn men(self, sign: i32) -> Vec<(Role, i32)> {
        let counts = Self::ROLES.into_iter().zip(self.net.map(|net| net * sign));
        counts.filter(|&(_, count)| count > 0).collect()
    }
}
