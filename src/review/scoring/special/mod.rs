//! Book, Brilliant, Great and Miss. `docs/reasons.md` has the rules.

use shakmaty::Position;

use super::{LazyLine, MoveReview, Review};
use crate::{
    base::{
        score::{
            impact::Rating,
            label::{Label, Special},
            rounded::Rounded,
            scale::{ABOUT_AS_GOOD, Scale},
            win::{Swing, win_percent},
        },
        text,
    },
    chess::{
        analysis::{Analysis, PositionEval},
        game::{Game, ending::Ending},
        material,
        numbering::{PlyNumber, PositionIndex},
    },
    review::reason::Turn,
};

/// The Win% from which a side is not worse.
pub(crate) const NOT_WORSE: f64 = 45.0;

/// The Win% from which a side is winning.
pub(crate) const WINNING: f64 = 85.0;

/// From this Win%, about eight pawns up, any move wins.
const COMPLETELY_WINNING: f64 = 95.0;

/// A move is Great where the second best would lose this many points.
const GREAT_MARGIN: f64 = 10.0;

/// The top moves whose next best move is searched, besides the sacrifices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SecondSearch {
    /// Answers to a mistake, and checks.
    Likely,
    Every,
    /// Those that a first, short search has left a chance of being Great.
    Again,
}

/// A move, with all that its special label depends on.
struct Candidate<'a> {
    turn: Turn<'a>,
    judged: &'a MoveReview,
    swing: Swing,
    previous: Option<&'a MoveReview>,
    before: Option<&'a PositionEval>,
    rating: Option<Rating>,
}

impl Review {
    pub(super) fn award_specials(&mut self, line: &LazyLine, analysis: &Analysis) {
        if self.scale == Scale::Plain {
            return;
        }
        for ply in line.game.ply_numbers() {
            if self.moves[ply.index()].is_null {
                continue;
            }
            let special = self.special(line, analysis, ply);
            let judged = &mut self.moves[ply.index()];
            judged.special = special.or(judged.special);
            let Some(label) = judged.label else { continue };
            let counts_as = match special {
                Some(Special::Book) => label.min(Label::Good),
                Some(Special::Brilliant | Special::Great) => Label::Best,
                _ => continue,
            };
            let counts = &mut self.sides[judged.mover].counts;
            counts[label] -= 1;
            counts[counts_as] += 1;
        }
    }

    /// The positions whose second best line could make the move played there Great or Brilliant,
    /// and is not known well enough yet. The answer is the same on every scale.
    pub(crate) fn wanted_second_lines(
        &self,
        game: &Game,
        analysis: &Analysis,
        search: SecondSearch,
    ) -> Vec<PositionIndex> {
        let line = LazyLine::of(game);
        let wants = |&position: &PositionIndex| {
            let candidate = self.candidate(&line, analysis, position.next_ply());
            candidate.is_some_and(|it| it.wants_second_line(search))
        };
        let played_in = game.ply_numbers().map(PlyNumber::before);
        played_in
            .filter(|it| !self.theory.is_book(it.next_ply()))
            .filter(wants)
            .collect()
    }

    /// What made the move Brilliant or Great.
    pub(crate) fn praise(
        &self,
        game: &Game,
        analysis: &Analysis,
        ply: PlyNumber,
    ) -> Option<String> {
        let judged = self.ply(ply)?;
        let line = LazyLine::of(game);
        let other = self.candidate(&line, analysis, ply)?.alternative()?;
        let chances = Rounded::whole(win_percent(other.after));
        let side = judged.mover;
        match judged.special? {
            Special::Brilliant => line.turn(ply)?.sacrifice_sentence(),
            Special::Great => Some(text::verdict::only_move(chances, side)),
            _ => None,
        }
    }

    fn special(&self, line: &LazyLine, analysis: &Analysis, ply: PlyNumber) -> Option<Special> {
        if self.is_book(ply) {
            return Some(Special::Book);
        }
        let judged = self.ply(ply)?;
        if judged.is_mark() {
            return is_miss(self.ply_to(ply.before())?, judged.swing?).then_some(Special::Miss);
        }
        // Praise needs a line to compare the move with.
        analysis.at(ply.before())?.first_move()?;
        let candidate = self.candidate(line, analysis, ply)?;
        if candidate.is_brilliant() {
            Some(Special::Brilliant)
        } else {
            candidate.is_great().then_some(Special::Great)
        }
    }

    fn is_book(&self, ply: PlyNumber) -> bool {
        let label = self.ply(ply).and_then(|judged| judged.label);
        let is_mate = self.ending == Some(Ending::Checkmate) && ply.after() == self.end();
        let is_sound = label.is_none_or(|label| label < Label::Mistake);
        self.theory.is_book(ply) && is_sound && !is_mate
    }

    fn candidate<'a>(
        &'a self,
        line: &'a LazyLine,
        analysis: &'a Analysis,
        ply: PlyNumber,
    ) -> Option<Candidate<'a>> {
        let judged = self.ply(ply).filter(|judged| !judged.is_only_move)?;
        Some(Candidate {
            swing: judged.swing?,
            turn: line.turn(ply)?,
            judged,
            previous: self.ply_to(ply.before()),
            before: analysis.at(ply.before()),
            rating: line.game.rating(judged.mover),
        })
    }
}

fn is_miss(previous: &MoveReview, swing: Swing) -> bool {
    previous.label >= Some(Label::Mistake)
        && previous.swing.is_some_and(|gift| {
            2.0 * swing.points_lost() > gift.points_lost()
                && win_percent(swing.after) >= win_percent(-gift.before)
        })
}

impl Candidate<'_> {
    /// What the best of the other moves would have done, where that is known.
    fn alternative(&self) -> Option<Swing> {
        let before = self.before.filter(|known| known.first_move().is_some())?;
        let other = if before.first_move() == Some(self.turn.played()) {
            before.second.as_ref()?
        } else {
            &before.best
        };
        Some(Swing::of(self.judged.mover, before.best.eval, other.eval))
    }

    /// The points that a Brilliant move may lose: nearly 5 up to a rating of 1000, and 2 from 2000.
    fn tolerance(&self) -> f64 {
        let rating = self.rating.map_or(1500, Rating::get).clamp(1000, 2000);
        ABOUT_AS_GOOD + 0.003 * f64::from(2000 - rating)
    }

    /// A move that is only nearly the best must be meant: a piece that is left hanging may be an oversight.
    fn is_sound_sacrifice(&self) -> bool {
        let is_top = self
            .before
            .and_then(PositionEval::first_move)
            .is_none_or(|it| it == self.turn.played());
        win_percent(self.swing.after) >= NOT_WORSE
            && (self.judged.is_top_move || self.swing.points_lost() < self.tolerance())
            && if is_top {
                self.turn.is_sacrifice()
            } else {
                self.turn.is_outright_sacrifice()
            }
    }

    /// In a won game it must also be better than the other moves, and not only as good.
    fn is_brilliant(&self) -> bool {
        let is_needed = |other: Swing| match win_percent(other.after) {
            ..WINNING => true,
            WINNING..COMPLETELY_WINNING => other.points_lost() >= 1.0,
            _ => false,
        };
        self.alternative().is_some_and(is_needed) && self.is_sound_sacrifice()
    }

    fn is_great(&self) -> bool {
        let is_alone = |other: Swing| other.points_lost() >= GREAT_MARGIN;
        self.judged.is_top_move && self.alternative().is_some_and(is_alone) && !self.is_obvious()
    }

    /// A recapture, a promotion to a queen, or a capture that wins material on the spot.
    fn is_obvious(&self) -> bool {
        let played = self.turn.played();
        self.turn.is_recapture(played)
            || (material::exchange(self.turn.before(), played) > 0
                && played
                    .promotion()
                    .is_none_or(|role| role == shakmaty::Role::Queen))
    }

    fn wants_second_line(&self, search: SecondSearch) -> bool {
        let Some(before) = self.before else {
            return false;
        };
        let could_be_top = before.first_move().is_none_or(|m| m == self.turn.played());
        // In a lost position no move can lose that much.
        let could_be_great = self.judged.is_top_move
            && win_percent(self.swing.before) > GREAT_MARGIN
            && !self.is_obvious();
        let answers_mistake = self.previous.and_then(MoveReview::points_lost) >= Some(GREAT_MARGIN);
        let is_wanted = match (
            search,
            self.alternative().filter(|_| before.second.is_some()),
        ) {
            (SecondSearch::Likely, None) => {
                (answers_mistake || self.turn.after().is_check())
                    && win_percent(self.swing.before) >= NOT_WORSE
            }
            (SecondSearch::Every, None) => true,
            (SecondSearch::Again, Some(other)) => other.points_lost() >= 0.6 * GREAT_MARGIN,
            _ => return false,
        };
        (could_be_great && is_wanted) || (could_be_top && self.is_sound_sacrifice())
    }
}

#[cfg(test)]
mod tests;
