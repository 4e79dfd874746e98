//! Positional reasons: what one line does to a side for good, and the other line never does.

use shakmaty::{Bitboard, Chess, Color, Position, Rank, Role, Square};

use super::{
    features::{self, own},
    piece::{PlacedPiece, attacks, passed, pieces},
    playout::Playout,
};
use crate::chess::material;

/// A weakness must come within this many plies, and then stand for at least `LASTS` more.
const ARISES: usize = 6;
pub(super) const LASTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weakness {
    Checks,
    Shelter,
    Uncastled,
    Opposition,
    /// The squares are those of the pawn or the piece when the weakness arises.
    PassedPawn(Square),
    AdvancedPawn(Square),
    SeventhRank(Square),
    ShutIn(PlacedPiece),
    TradeWhenBehind(Role),
    BishopPair,
    IsolatedPawn(Square),
    DoubledPawns(Square),
    Outpost(Square),
    /// An enemy piece that settles within three ranks of home.
    Invasion(PlacedPiece),
    /// An enemy centre pawn that has crossed the middle.
    Space(Square),
    Development,
    /// A piece that is driven off at once, by a pawn or a developing move.
    Tempo(PlacedPiece),
    PassiveKing,
}

/// Two lines from one position, for the side that may suffer in the first.
pub(super) struct Comparison<'a> {
    pub(super) line: Playout,
    pub(super) other: Playout,
    pub(super) side: Color,
    pub(super) start: &'a Chess,
}

/// With the number of plies after which it is there.
type Found = Option<(Weakness, usize)>;

type Finder = fn(&Comparison<'_>) -> Found;

/// The gravest first. The slight ones explain only a small fall.
pub(super) fn finders(is_small: bool) -> impl Iterator<Item = Finder> {
    let grave: &[Finder] = &[
        |it| it.opposition(),
        |it| it.uncastled(),
        |it| it.shelter(),
        |it| it.checks(),
        |it| it.passed_pawn(),
        |it| it.seventh_rank(),
        |it| it.passive_king(),
        |it| it.invasion(),
    ];
    let slight: &[Finder] = &[
        |it| it.trade(),
        |it| it.shut_in(),
        |it| it.development(),
        |it| it.tempo(),
        |it| it.pawns(),
        |it| it.outpost(),
        |it| it.space(),
    ];
    grave
        .iter()
        .chain(slight.iter().filter(move |_| is_small))
        .copied()
}

impl Comparison<'_> {
    /// The weakness that `test` finds from some ply on to the end of the line, and nowhere in the other.
    fn lasting(&self, test: &dyn Fn(&Chess) -> Option<Weakness>) -> Found {
        let positions = self.line.positions();
        let plies = positions.iter().rposition(|it| test(it).is_none())? + 1;
        let holds = plies <= ARISES
            && plies + LASTS < positions.len()
            && self.other.positions().iter().all(|it| test(it).is_none());
        let found = test(positions.get(plies).filter(|_| holds)?)?;
        // In the middle of a trade it may be gone at once, and another like it come.
        let [last, next] = [plies - 1, plies].map(|it| self.line.moves()[it]);
        let is_gone = next.to() == last.to() && test(&positions[plies + 1]) != Some(found);
        (!is_gone).then_some((found, plies))
    }

    /// A square of the set on a file where it had none at the start, if the set has grown.
    fn new_among(&self, at: &Chess, set: &dyn Fn(&Chess) -> Bitboard) -> Option<Square> {
        let (old, now) = (set(self.start), set(at));
        let mut squares = now.into_iter().filter(|_| now.count() > old.count());
        squares.find(|it| old.is_disjoint(Bitboard::from_file(it.file())))
    }

    fn faces_queen(&self, at: &Chess) -> bool {
        own(at, !self.side, Role::Queen).any()
    }

    fn king(&self, at: &Chess) -> Option<Square> {
        at.board().king_of(self.side)
    }

    /// The opponent's first moves, each with the plies up to it.
    fn checks_in(&self, line: &Playout) -> Vec<usize> {
        let positions = line.positions().iter().enumerate().skip(1).take(ARISES + 1);
        let checks = positions.filter(|(_, at)| at.turn() == self.side && at.is_check());
        checks.map(|it| it.0).collect()
    }

    fn checks(&self) -> Found {
        let checks = self.checks_in(&self.line);
        let holds = checks.len() >= 2
            && checks[0] <= 4
            && self.checks_in(&self.other).len() + 2 <= checks.len()
            && self.faces_queen(self.line.end());
        holds.then(|| (Weakness::Checks, checks[1]))
    }

    fn shelter(&self) -> Found {
        let king = self
            .king(self.start)
            .filter(|&it| features::is_on_wing(it))?;
        let cover = |at: &Chess| features::shelter(at, self.side, king);
        let is_open = |at: &Chess| {
            cover(at) < cover(self.start) && self.king(at).is_some_and(|it| it.distance(king) <= 1)
        };
        self.lasting(&|at| is_open(at).then_some(Weakness::Shelter))
            .filter(|_| self.faces_queen(self.line.end()))
    }

    fn uncastled(&self) -> Found {
        let has_castled = self
            .line
            .moves()
            .iter()
            .zip(self.line.positions())
            .any(|(m, at)| m.is_castle() && at.turn() == self.side);
        let is_stuck = |at: &Chess| {
            self.king(at) != self.king(self.start)
                && self
                    .king(at)
                    .is_some_and(|it| !features::is_on_wing(it) || it.file() == shakmaty::File::F)
        };
        self.lasting(&|at| is_stuck(at).then_some(Weakness::Uncastled))
            .filter(|_| {
                self.start.castles().has_color(self.side)
                    && !has_castled
                    && self.faces_queen(self.line.end())
            })
    }

    fn opposition(&self) -> Found {
        let is_lost = |at: &Chess| {
            let kings = self.king(at).zip(at.board().king_of(!self.side));
            let face = |(a, b): (Square, Square)| {
                a.distance(b) == 2 && (a.file() == b.file() || a.rank() == b.rank())
            };
            at.turn() == self.side && kings.is_some_and(face)
        };
        let plies = self
            .line
            .positions()
            .iter()
            .take(3)
            .skip(1)
            .position(is_lost)?
            + 1;
        let [last, next] = [plies - 1, plies].map(|it| {
            self.line
                .moves()
                .get(it)
                .is_some_and(|m| m.role() == Role::King)
        });
        let holds = features::has_only_pawns(self.start)
            && last
            && next
            && !self.other.until(3).positions()[1..].iter().any(is_lost);
        holds.then_some((Weakness::Opposition, plies))
    }

    fn passed_pawn(&self) -> Found {
        let passed = |at: &Chess| features::passed_pawns(at, !self.side);
        let rank = |it: &Square| (!self.side).relative_rank(it.rank());
        let advanced = |at: &Chess| {
            passed(at)
                .into_iter()
                .max_by_key(rank)
                .filter(|it| rank(it) >= Rank::Sixth)
        };
        let furthest = advanced(self.start).map(|it| rank(&it));
        self.lasting(&|at| {
            advanced(at)
                .filter(|it| Some(rank(it)) > furthest)
                .map(Weakness::AdvancedPawn)
        })
        .or_else(|| self.lasting(&|at| self.new_among(at, &passed).map(Weakness::PassedPawn)))
    }

    fn seventh_rank(&self) -> Found {
        let rank = Bitboard::from_rank(self.side.relative_rank(Rank::Second));
        self.lasting(&|at| {
            (own(at, !self.side, Role::Rook) & rank)
                .first()
                .map(Weakness::SeventhRank)
        })
    }

    /// In an ending, the other king is nearer the centre by two more steps than in the other line.
    fn passive_king(&self) -> Found {
        let lag = |at: &Chess| {
            let [own, other] = [self.side, !self.side]
                .map(|side| at.board().king_of(side).map_or(0, features::off_centre) as i32);
            own - other
        };
        let board = self.start.board();
        let is_ending =
            board.queens().is_empty() && (board.occupied() & !board.pawns()).count() <= 6;
        let least = self.other.positions().iter().skip(2).map(lag).max()?.max(0);
        let found = self.lasting(&|at| (lag(at) > least).then_some(Weakness::PassiveKing));
        found.filter(|_| is_ending && lag(self.line.end()) >= lag(self.other.end()) + 2)
    }

    fn trade(&self) -> Found {
        let lead = |at| material::lead(at, self.side);
        let is_even_trade = lead(self.line.end()).abs_diff(lead(self.start)) <= 1;
        let traded = |at: &Chess, role| {
            Color::ALL
                .into_iter()
                .all(|side| own(at, side, role).count() < own(self.start, side, role).count())
        };
        let behind =
            |role| self.lasting(&|at| traded(at, role).then_some(Weakness::TradeWhenBehind(role)));
        let has_pair = |at: &Chess, side| own(at, side, Role::Bishop).more_than_one();
        let found = match lead(self.start).max(lead(self.other.end())) {
            ..=-2 => behind(Role::Queen).or_else(|| behind(Role::Rook)),
            _ => None,
        };
        let pair = || {
            self.lasting(&|at| {
                (!has_pair(at, self.side) && has_pair(at, !self.side))
                    .then_some(Weakness::BishopPair)
            })
        };
        found.or_else(pair).filter(|it| is_even_trade && it.1 <= 4)
    }

    fn shut_in(&self) -> Found {
        let squares = own(self.start, self.side, Role::Bishop)
            | own(self.start, self.side, Role::Knight)
            | own(self.start, self.side, Role::Rook);
        let room = |at: &Chess, square| features::mobility(at, self.side, square);
        let moved = self
            .line
            .moves()
            .first()
            .filter(|m| m.from().is_some_and(|it| squares.contains(it)));
        let free = pieces(self.start, squares).filter(|it| {
            room(self.start, it.square) >= 4 && it.square.rank() != self.side.backrank()
        });
        free.into_iter().find_map(|piece| {
            let square = moved
                .filter(|m| m.from() == Some(piece.square))
                .map_or(piece.square, |m| m.to());
            let is_shut = |at: &Chess| {
                own(at, self.side, piece.role).contains(square) && room(at, square) <= 1
            };
            self.lasting(&|at| {
                is_shut(at).then_some(Weakness::ShutIn(PlacedPiece { square, ..piece }))
            })
        })
    }

    /// After as many moves, it lags by two more than in the other line.
    fn development(&self) -> Found {
        let plies = self.line.moves().len().min(self.other.moves().len()).min(8) / 2 * 2;
        let lag = |line: &Playout| {
            let [own, other] = [self.side, !self.side]
                .map(|side| features::undeveloped(&line.positions()[plies], side) as i32);
            own - other
        };
        let holds = self.start.fullmoves().get() <= features::OPENING_MOVES
            && plies >= 4
            && lag(&self.line) >= lag(&self.other).max(-1) + 2;
        holds.then_some((Weakness::Development, plies))
    }

    fn tempo(&self) -> Found {
        let at = usize::from(self.start.turn() == self.side);
        let &[attack, retreat, ..] = self.line.moves().get(at..)? else {
            return None;
        };
        let attacked = &self.line.positions()[at + 1];
        let piece =
            PlacedPiece::on(attacked, retreat.from()?).filter(|it| it.role != Role::Pawn)?;
        let develops = attack.from()?.rank() == (!self.side).backrank();
        let holds = !attack.is_capture()
            && !retreat.is_capture()
            && (attack.role() == Role::Pawn || develops)
            && attacks(attacked, attack.to(), piece.square)
            && material::gain_on(&passed(attacked)?, piece.square) > 0
            && !self.other.moves().contains(&attack);
        holds.then_some((Weakness::Tempo(piece), at + 1))
    }

    fn invasion(&self) -> Found {
        let home = [Rank::First, Rank::Second, Rank::Third]
            .map(|it| Bitboard::from_rank(self.side.relative_rank(it)));
        let inside = |at: &Chess| {
            let board = at.board();
            (board.rooks_and_queens() | board.knights())
                & board.by_color(!self.side)
                & (home[0] | home[1] | home[2])
        };
        let old = inside(self.start);
        self.lasting(&|at| {
            let square = (inside(at) & !old)
                .first()
                .filter(|_| inside(at).count() > old.count())?;
            PlacedPiece::on(at, square).map(Weakness::Invasion)
        })
    }

    fn space(&self) -> Found {
        let fifth = Bitboard::from_rank(self.side.relative_rank(Rank::Fourth)) & Bitboard::CENTER;
        let across = |at: &Chess| own(at, !self.side, Role::Pawn) & fifth;
        self.lasting(&|at| self.new_among(at, &across).map(Weakness::Space))
            .filter(|_| self.faces_queen(self.line.end()))
    }

    fn pawns(&self) -> Found {
        let isolated = |at: &Chess| features::isolated_pawns(at, self.side);
        let doubled = |at: &Chess| features::doubled_pawns(at, self.side);
        self.lasting(&|at| self.new_among(at, &doubled).map(Weakness::DoubledPawns))
            .or_else(|| {
                self.lasting(&|at| self.new_among(at, &isolated).map(Weakness::IsolatedPawn))
            })
    }

    fn outpost(&self) -> Found {
        self.lasting(&|at| {
            features::outposts(at, !self.side)
                .first()
                .map(Weakness::Outpost)
        })
    }
}
