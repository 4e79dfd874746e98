//! What a move does, as far as the board shows it without a line.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square};

use super::{
    features,
    piece::{PlacedPiece, attacks, best_capture, lineups, mate_in_one, passed, pieces},
    playout::numbered,
};
use crate::{base::text::effect as say, chess::material};

pub(crate) struct Effect {
    said: Said,
    /// The move, with its number.
    name: String,
    /// It neither takes, threatens nor defends.
    pub(super) is_quiet: bool,
    /// The square of a threatened piece that stays, and is now safe.
    pub(super) defended: Option<Square>,
}

impl Effect {
    /// `previous` is the move before it.
    pub(crate) fn of(before: &Chess, m: Move, previous: Option<Move>) -> Option<Self> {
        let after = &material::after(before, m);
        let step = Step { before, m, after };
        let forcing = step.capture(previous).or_else(|| step.threat_or_defence());
        let (key, about) = forcing.or_else(|| step.placement())?;
        Some(Self {
            said: (key, about),
            name: numbered(before, m),
            is_quiet: forcing.is_none(),
            defended: matches!(key, "defends" | "meets-threat").then_some(about.square),
        })
    }

    fn put_in(self, message: fn(&'static str, String, Role, Square) -> String) -> String {
        let (key, about) = self.said;
        message(key, self.name, about.role, about.square)
    }

    pub(crate) fn sentence(self) -> String {
        self.put_in(say::sentence)
    }

    pub(super) fn clause(self) -> String {
        self.put_in(say::effect)
    }

    pub(super) fn reply_sentence(self) -> String {
        self.put_in(say::now)
    }

    /// Of a move that was better, and that may also have avoided the trouble.
    pub(super) fn better_sentence(self, avoids: bool) -> String {
        self.put_in(if avoids {
            say::avoids_too
        } else {
            say::instead
        })
    }
}

/// The key of the message, and the piece that it is about.
type Said = (&'static str, PlacedPiece);

struct Step<'a> {
    before: &'a Chess,
    m: Move,
    after: &'a Chess,
}

impl Step<'_> {
    /// On its new square.
    fn piece(&self) -> PlacedPiece {
        PlacedPiece {
            role: self.m.role(),
            square: self.m.to(),
        }
    }

    fn capture(&self, previous: Option<Move>) -> Option<Said> {
        if self.after.is_checkmate() {
            return Some(("mates", self.piece()));
        }
        if let Some(role) = self.m.promotion() {
            return Some((
                "promotes",
                PlacedPiece {
                    role,
                    ..self.piece()
                },
            ));
        }
        if self.m.is_en_passant() {
            return Some(("en-passant", self.piece()));
        }
        let victim = PlacedPiece {
            role: self.m.capture()?,
            ..self.piece()
        };
        let gain = material::exchange(self.before, self.m);
        let effect = match previous {
            Some(last) if last.to() == victim.square && material::taken(last) >= victim.value() => {
                "recaptures"
            }
            _ if gain < -1 => "takes-defended",
            _ if self.after.is_check() => "takes-with-check",
            // A pawn that takes a pawn is often not taken back.
            _ if gain == 0
                && victim.role != Role::Pawn
                && victim.value() == self.piece().value() =>
            {
                "trades"
            }
            _ => "takes",
        };
        Some((effect, victim))
    }

    fn threat_or_defence(&self) -> Option<Said> {
        let (before, after) = (self.before, self.after);
        let Some(again) = passed(after) else {
            return Some(("checks", self.piece()));
        };
        let on = |square: Square| PlacedPiece {
            square,
            ..self.piece()
        };
        if let Some(mate) = mate_in_one(&again).filter(|_| !before.is_check()) {
            return Some(("threatens-mate", on(mate.to())));
        }
        let Some(unmoved) = passed(before) else {
            return Some((
                if self.m.role() == Role::King {
                    "leaves-check"
                } else {
                    "blocks-check"
                },
                self.piece(),
            ));
        };
        if let Some(mate) = mate_in_one(&unmoved).filter(|_| mate_in_one(after).is_none()) {
            return Some(("stops-mate", on(mate.to())));
        }
        let is_safe = material::gain_on(after, self.m.to()) == 0;
        let defence = best_capture(&unmoved)
            .filter(|_| is_safe)
            .and_then(|(threat, gain)| {
                let piece = PlacedPiece::on(before, threat.to())?;
                let effect = if self.m.from() == Some(piece.square) {
                    "saves"
                } else if !attacks(after, self.m.to(), piece.square) {
                    "meets-threat"
                } else {
                    "defends"
                };
                (material::gain_on(after, piece.square) == 0).then_some((gain, (effect, piece)))
            });
        let captures = again.capture_moves().into_iter().filter(|it| {
            let is_uncovered = || {
                it.capture() != Some(Role::Pawn)
                    && it.from().is_some_and(|by| !attacks(before, by, it.to()))
            };
            material::gain_on(before, it.to()) == 0
                && (it.from() == Some(self.m.to()) || is_uncovered())
        });
        let threats = captures.filter_map(|it| {
            Some((
                material::exchange(&again, it),
                ("attacks", PlacedPiece::on(after, it.to())?),
            ))
        });
        let most = threats
            .filter(|it| it.0 > 0 && is_safe)
            .chain(defence)
            .max_by_key(|it| it.0);
        most.map(|it| it.1)
    }

    fn placement(&self) -> Option<Said> {
        let (before, after, piece, side) =
            (self.before, self.after, self.piece(), self.before.turn());
        if self.m.is_castle() {
            return Some(("castles", piece));
        }
        let from = self.m.from()?;
        let (old, new) = (
            before.board().attacks_from(from),
            after.board().attacks_from(piece.square),
        );
        let mut pins = lineups(after, side).filter(|it| it.by == piece && it.is_pin(after));
        if let Some(pin) =
            pins.find(|it| it.front.role != Role::Pawn && !old.contains(it.front.square))
        {
            return Some(("pins", pin.front));
        }
        let file = Bitboard::from_file(piece.square.file());
        let is_early = before.fullmoves().get() <= features::OPENING_MOVES;
        let hit = pieces(after, new & !old & after.us()).max_by_key(|it| it.value());
        let effect = match piece.role {
            Role::Knight | Role::Bishop
                if is_early
                    && from.rank() == side.backrank()
                    && piece.square.rank() != from.rank() =>
            {
                "develops"
            }
            Role::Pawn if features::passed_pawns(after, side).contains(piece.square) => {
                "pushes-passed-pawn"
            }
            Role::Pawn if Bitboard::CENTER.contains(piece.square) && hit.is_none() => {
                "takes-centre"
            }
            Role::Rook
                if from.file() != piece.square.file()
                    && file.is_disjoint(after.board().pawns()) =>
            {
                "takes-open-file"
            }
            Role::King
                if after.board().queens().is_empty()
                    && features::off_centre(piece.square) < features::off_centre(from) =>
            {
                "centralises"
            }
            _ => match hit {
                Some(hit) if hit.role == piece.role && hit.role != Role::Pawn => {
                    return Some(("offers-trade", hit));
                }
                Some(hit) => return Some(("presses", hit)),
                None if (new & !after.them()).count() >= (old & !before.us()).count() + 3
                    && piece.role != Role::King =>
                {
                    "activates"
                }
                None => return None,
            },
        };
        Some((effect, piece))
    }
}
