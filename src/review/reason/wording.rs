//! Chooses the sentence that a reason is put in.

use shakmaty::{Role, Square};

use super::{
    Means, MistakeKind, Motif, Reason, clock::ClockNote, effect::Effect, mate_pattern::MatePattern,
    oversight::Oversight, piece::PlacedPiece, playout::numbered, tactic::Tactic,
    weakness::Weakness,
};
use crate::{
    base::{
        score::{eval::Eval, rounded::Rounded, win::win_percent},
        text::{Key, reason as say},
    },
    chess::{game::time::Time, material::MaterialDiff},
};

/// The most that the first sentence writes out. The second names one more move.
const PLIES: usize = 3;

/// For a message that names no piece.
const NO_PIECE: PlacedPiece = PlacedPiece {
    role: Role::King,
    square: Square::A1,
};

impl Reason {
    /// Two sentences: the idea, and then the better move or the reply, whichever that leaves out.
    pub(crate) fn text(&self) -> String {
        let second = match self.is_refutation() {
            true => self.better_sentence(),
            false => self.reply_sentence(),
        };
        let sentences: Vec<_> = [self.idea(), second].into_iter().flatten().collect();
        sentences.join(" ")
    }

    pub(crate) fn text_with_clock(&self) -> String {
        match self.clock {
            Some(clock) => format!("{} {}", self.text(), clock.sentence()),
            None => self.text(),
        }
    }

    /// For a refutation it does not give the better move away.
    pub(crate) fn idea(&self) -> Option<String> {
        let plies = self.proof.moves().len();
        let (line, is_whole) = self.start_of_proof(plies);
        Some(match self.motif {
            Motif::Mate { mistake, pattern } => self.mate(mistake, pattern),
            Motif::Material {
                mistake: MistakeKind::Allows,
                means,
                diff,
            } => self.loss(means, diff),
            Motif::Material { means, diff, .. } => self.missed_gain(means, diff),
            Motif::Weakness { mistake, weakness } => self.weakness(mistake, weakness),
            Motif::Stalemate if plies == 1 => say::stalemate(!self.mover),
            Motif::Stalemate => say::allows_stalemate(line, is_whole),
            Motif::Repetition if plies == 1 => say::repetition().to_owned(),
            Motif::Repetition => say::allows_repetition(line, !self.mover, is_whole),
            Motif::PawnEnding(MistakeKind::Allows) => {
                say::allows_pawn_ending(line, self.mover, is_whole)
            }
            Motif::PawnEnding(MistakeKind::Misses) => {
                say::misses_pawn_ending(line, self.mover, is_whole)
            }
            Motif::Unexplained => return self.reply_sentence(),
        })
    }

    /// The index of the first move that a sentence names.
    fn first(&self) -> usize {
        usize::from(self.is_refutation()).min(self.proof.moves().len().saturating_sub(1))
    }

    /// Its first `plies` where they are few enough, and else its first move. With whether they were.
    fn start_of_proof(&self, plies: usize) -> (String, bool) {
        let (first, is_whole) = (self.first(), plies <= self.first() + PLIES);
        let shown = self.proof.until(if is_whole { plies } else { first + 1 });
        (shown.text_from(first), is_whole)
    }

    /// Of the side that has the chance.
    fn moves_in_proof(&self) -> usize {
        (self.proof.moves().len() - self.first()).div_ceil(2)
    }

    fn reply_effect(&self) -> Option<Effect> {
        let (moves, after) = (self.played.moves(), self.played.positions().get(1)?);
        Effect::of(after, *moves.get(1)?, moves.first().copied())
    }

    fn reply_sentence(&self) -> Option<String> {
        let plain = || {
            Some(say::reply(numbered(
                self.played.positions().get(1)?,
                *self.played.moves().get(1)?,
            )))
        };
        self.reply_effect()
            .map(Effect::reply_sentence)
            .or_else(plain)
    }

    fn better_sentence(&self) -> Option<String> {
        let before = self.played.positions().first()?;
        let Some(better) = self.better else {
            let [from, to] =
                [self.swing.before, self.swing.after].map(|eval| Rounded::whole(win_percent(eval)));
            return Some(say::no_better_move(from, self.mover, to));
        };
        let name = numbered(before, better);
        if let Eval::Mate(moves) = self.swing.before
            && moves.get() > 1
        {
            return Some(say::instead_mates(name, moves.get()));
        }
        let played = Effect::of(before, *self.played.moves().first()?, self.previous);
        let defended = played.and_then(|it| it.defended);
        let effect = Effect::of(before, better, self.previous);
        let effect = effect.filter(|it| defended.is_none() || it.defended != defended);
        Some(match (effect, self.motif) {
            (_, Motif::Unexplained) if self.played.moves().len() < 2 => say::better_move(name),
            (None, Motif::Unexplained) => say::better_move(name),
            (None, _) if !self.is_better_safe => say::better_move(name),
            (None, _) => say::avoids(name),
            (Some(effect), _) => {
                let avoids = effect.is_quiet && self.is_tactical() && self.is_better_safe;
                effect.better_sentence(avoids)
            }
        })
    }

    fn mate(&self, mistake: MistakeKind, pattern: Option<MatePattern>) -> String {
        let (line, is_whole) = self.start_of_proof(self.proof.moves().len());
        let (name, moves) = (
            pattern.map_or("none", MatePattern::theme),
            self.moves_in_proof(),
        );
        let kind = if mistake == MistakeKind::Misses {
            "misses"
        } else {
            "allows"
        };
        let tactic = self
            .tactics
            .first()
            .filter(|it| it.1 == self.first() && pattern.is_none());
        match (tactic, self.oversight) {
            (_, Some(Oversight::MovedDefender(piece, square))) => {
                say::unguards_mate(line, moves, name, piece.role, square, is_whole)
            }
            (_, Some(it @ Oversight::IgnoredThreat)) => {
                say::mate_in(it.key(), line, moves, name, is_whole)
            }
            (Some((tactic, _)), _) => {
                say::mate_by_tactic(kind, line, moves, name, tactic.phrase("with"), is_whole)
            }
            (None, _) => say::mate_in(kind, line, moves, name, is_whole),
        }
    }

    /// The moves that show how material is won, and whether its tactic comes only after the first.
    fn winning_line(&self, means: Means) -> (String, bool) {
        let (first, length) = (self.first(), self.proof.moves().len());
        let (plies, is_later) = match means {
            Means::Tactic(tactic, index) if tactic.is_combination() && index == first => {
                (first + PLIES, false)
            }
            Means::Tactic(_, index) => (index + 1, index > first),
            Means::Outnumbered(_) | Means::BadTrade(_) if (length - first) % 2 == 1 => {
                (length, false)
            }
            _ => (first + 1, false),
        };
        (self.start_of_proof(plies).0, is_later)
    }

    fn loss(&self, means: Means, diff: MaterialDiff) -> String {
        let (amount, (line, is_later)) = (&amount(diff), &self.winning_line(means));
        let loses = |means, PlacedPiece { role, square }| {
            say::loses_piece(amount, line, means, role, square)
        };
        let victim = match means {
            Means::Undefended(piece) | Means::Recapture(piece) => Some(("undefended", piece)),
            Means::Outnumbered(piece) => Some(("outnumbered", piece)),
            Means::CheaperAttacker(piece) | Means::Untenable(piece) => Some(("taken", piece)),
            _ => None,
        };
        if let Some((how, piece)) = victim {
            return match self.oversight {
                Some(Oversight::MovedDefender(guard, _)) => {
                    say::unguards_piece(amount, piece.role, piece.square, line, guard.role)
                }
                Some(oversight) => loses(oversight.key(), piece),
                None => loses(how, piece),
            };
        }
        match (means, self.oversight) {
            (Means::BadTrade(square), _) => say::miscounts(amount, line, square),
            (Means::Tactic(Tactic::Trap(piece), _), _) if !is_later => loses("trapped", piece),
            (Means::Tactic(tactic, _), _) if *is_later => {
                say::allows_tactic(amount, "later", line, tactic.phrase("with"))
            }
            (Means::Tactic(tactic, _), Some(Oversight::MovedDefender(guard, square))) => {
                say::unguards_tactic(amount, line, guard.role, square, tactic.phrase("object"))
            }
            (Means::Tactic(tactic, _), oversight) => {
                let how = oversight
                    .filter(|_| tactic.theme().is_some())
                    .map_or("now", Oversight::key);
                let form = if how == Oversight::IgnoredThreat.key() {
                    "threat"
                } else {
                    "object"
                };
                say::allows_tactic(amount, how, line, tactic.phrase(form))
            }
            (Means::Promotion, _) => say::allows_promotion(line, self.moves_in_proof()),
            _ => say::loses_material(amount, line, self.moves_in_proof()),
        }
    }

    fn missed_gain(&self, means: Means, diff: MaterialDiff) -> String {
        let (amount, (line, is_later)) = (&amount(diff), &self.winning_line(means));
        let misses = |means, PlacedPiece { role, square }| {
            say::misses_piece(amount, line, means, role, square)
        };
        match means {
            Means::Undefended(piece) => misses("undefended", piece),
            Means::CheaperAttacker(piece) | Means::Untenable(piece) => misses("taken", piece),
            Means::Outnumbered(piece) => misses("outnumbered", piece),
            Means::Recapture(piece) => say::misses_recapture(line, piece.role, piece.square),
            Means::Tactic(Tactic::Trap(piece), _) if !is_later => misses("trapped", piece),
            Means::Tactic(tactic, _) => say::misses_tactic(
                amount,
                if *is_later { "later" } else { "now" },
                line,
                tactic.phrase(if *is_later { "with" } else { "object" }),
            ),
            Means::Promotion => say::misses_promotion(line, self.moves_in_proof()),
            Means::BadTrade(_) | Means::Line => {
                say::misses_material(amount, line, self.moves_in_proof())
            }
        }
    }

    fn weakness(&self, mistake: MistakeKind, weakness: Weakness) -> String {
        let (line, is_whole) = self.start_of_proof(self.proof.moves().len());
        let on = |square| PlacedPiece { square, ..NO_PIECE };
        let (key, PlacedPiece { role, square }) = match weakness {
            Weakness::Tempo(piece) if mistake == MistakeKind::Misses => {
                return say::misses_time(line, piece.role, piece.square);
            }
            Weakness::Tempo(piece) => return say::loses_time(line, piece.role, piece.square),
            Weakness::Invasion(piece) => ("invasion", piece),
            Weakness::Space(square) => ("space", on(square)),
            Weakness::Checks => ("checks", NO_PIECE),
            Weakness::Shelter => ("shelter", NO_PIECE),
            Weakness::Uncastled => ("uncastled", NO_PIECE),
            Weakness::Opposition => ("opposition", NO_PIECE),
            Weakness::PassedPawn(square) => ("passed-pawn", on(square)),
            Weakness::AdvancedPawn(square) => ("advanced-pawn", on(square)),
            Weakness::SeventhRank(square) => ("seventh-rank", on(square)),
            Weakness::ShutIn(piece) => ("shut-in", piece),
            Weakness::TradeWhenBehind(role) => ("trade", PlacedPiece { role, ..NO_PIECE }),
            Weakness::BishopPair => ("bishop-pair", NO_PIECE),
            Weakness::IsolatedPawn(square) => ("isolated", on(square)),
            Weakness::DoubledPawns(square) => ("doubled", on(square)),
            Weakness::Outpost(square) => ("outpost", on(square)),
            Weakness::Development => ("development", NO_PIECE),
            Weakness::PassiveKing => ("passive-king", NO_PIECE),
        };
        let file = square.file().to_string();
        let takes = self.played.moves().get(1).is_some_and(|m| m.is_capture());
        let is_about_king = matches!(weakness, Weakness::Checks | Weakness::Uncastled);
        let reply = self
            .reply_effect()
            .filter(|_| self.proof.moves().len() == 1 || (takes && is_about_king));
        match (mistake, reply) {
            (MistakeKind::Misses, _) => {
                say::misses_weakness(file, line, role, !self.mover, square, key, is_whole)
            }
            (_, Some(reply)) => {
                say::weakens_now(file, role, reply.clause(), self.mover, square, key)
            }
            _ if self.proof.moves().len() == 1 => say::weakens_before(
                file,
                self.played.until(2).text_from(1),
                role,
                self.mover,
                square,
                key,
            ),
            _ => say::weakens(file, line, role, self.mover, square, key, is_whole),
        }
    }
}

impl ClockNote {
    pub(crate) fn sentence(self) -> String {
        match self {
            Self::Rushed { spent, left } if spent.millis() < 1000 => {
                say::played_at_once(span(left))
            }
            Self::Rushed { spent, left } => say::played_quickly(span(left), span(spent)),
            Self::TimeTrouble { left } => say::time_trouble(span(left)),
        }
    }
}

fn span(time: Time) -> String {
    match time.millis() / 1000 {
        seconds @ ..120 => say::seconds(seconds),
        seconds @ ..7200 => say::minutes(seconds / 60),
        seconds => say::hours(seconds / 3600),
    }
}

impl Tactic {
    /// `a pin of the knight on f6 against the queen on d8`, in one of the message's forms.
    fn phrase(self, form: &str) -> String {
        let on = |square| PlacedPiece { square, ..NO_PIECE };
        let theme = self.theme().unwrap_or_default();
        let (theme, first, second) = match self {
            Self::DoubleCheck | Self::Zugzwang => (theme, NO_PIECE, NO_PIECE),
            Self::Attraction(piece) => (theme, piece, piece),
            Self::InBetween(square) => (theme, NO_PIECE, on(square)),
            Self::Deflection(piece, square)
            | Self::CapturedDefender(piece, square)
            | Self::Interference(piece, square)
            | Self::Clearance(piece, square)
            | Self::XRay(piece, square) => (theme, piece, on(square)),
            Self::Fork {
                targets: [a, b], ..
            } => ("fork", a, b),
            Self::Pin(pin) => ("pin", pin.front, pin.back),
            Self::Skewer(skewer) => ("skewer", skewer.front, skewer.back),
            Self::Discovery { by, target } if target.role == Role::King => {
                ("discoveredCheck", by, target)
            }
            Self::Discovery { target, .. } => ("discoveredAttack", target, target),
            Self::MateThreat(mate) => ("mateThreat", NO_PIECE, on(mate.to())),
            Self::Trap(piece) => ("trap", piece, piece),
        };
        let by = if let Self::Fork { by, .. } = self {
            by
        } else {
            NO_PIECE
        };
        say::tactic(
            by.role,
            form,
            first.role,
            second.role,
            first.square,
            second.square,
            theme,
        )
    }
}

/// `a knight`, `the exchange`, `a queen for a rook and two pawns`.
fn amount(diff: MaterialDiff) -> String {
    let counted = |(role, count): &(Role, i32)| match role {
        Role::Knight | Role::Bishop if diff.minors_traded => say::pieces(count, "minor"),
        _ => say::pieces(count, role.key()),
    };
    let listed = |pieces: &[(Role, i32)]| {
        let phrases: Vec<String> = pieces.iter().map(counted).collect();
        match phrases.split_last() {
            Some((last, rest)) if !rest.is_empty() => say::list(rest.join(", "), last),
            _ => phrases.concat(),
        }
    };
    match (&diff.won()[..], &diff.given()[..]) {
        (won, []) => listed(won),
        ([(Role::Rook, 1)], [(Role::Knight | Role::Bishop, 1)]) => say::the_exchange().to_owned(),
        (won, given) => say::trade(listed(given), listed(won)),
    }
}
