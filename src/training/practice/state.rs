//! One go at an exercise: the question, the tries, the hint and the answer.

use shakmaty::Move;

use super::mistake::Mistake;
use crate::{
    base::{
        score::{rounded::Rounded, win::win_percent},
        text,
    },
    chess::analysis::{Analysis, PositionEval, Pv},
    review::{
        engine::query::Query,
        reason::{
            Reason, Turn,
            clock::ClockNote,
            playout::{Playout, numbered},
        },
    },
    training::exercise::{Exercise, Grade},
};

const SHOWN_PLIES: usize = 6;

/// What the board plays out and what is said of it. The line starts from the exercise's position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Feedback {
    pub(crate) text: String,
    pub(crate) line: Playout,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExerciseStep {
    Asking,
    /// The engine is being asked about this try.
    Checking(Move),
    Refuted(Feedback),
    Solved(Feedback),
    Shown(Feedback),
}

impl ExerciseStep {
    pub(crate) fn feedback(&self) -> Option<&Feedback> {
        match self {
            Self::Asking | Self::Checking(_) => None,
            Self::Refuted(feedback) | Self::Solved(feedback) | Self::Shown(feedback) => {
                Some(feedback)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExerciseState {
    pub(crate) mistake: Mistake,
    pub(crate) exercise: Exercise,
    pub(crate) stage: ExerciseStep,
    pub(crate) has_hint: bool,
    has_erred: bool,
}

impl ExerciseState {
    /// `None` where the deeper search does not bear the mistake out.
    pub(crate) fn new(mistake: Mistake, exercise: Exercise) -> Option<Self> {
        exercise.holds(&mistake.judged).then_some(Self {
            mistake,
            exercise,
            stage: ExerciseStep::Asking,
            has_hint: false,
            has_erred: false,
        })
    }

    /// Judges a foreseen move at once. For any other, give [`Self::judge`] the query's best line.
    pub(crate) fn play(&mut self, tried: Move) -> Option<Query> {
        let Some(line) = self.exercise.line_of(tried).cloned() else {
            self.stage = ExerciseStep::Checking(tried);
            return Some(self.mistake.move_query(tried));
        };
        self.judge(&line);
        None
    }

    pub(crate) fn judge(&mut self, line: &Pv) {
        let Some(&tried) = line.moves.first() else {
            return self.ask_again();
        };
        let name = |played| numbered(&self.mistake.position, played);
        if !self.exercise.accepts(self.mistake.mover(), line) {
            self.has_erred = true;
            self.stage = ExerciseStep::Refuted(self.refutation(line));
            return;
        }
        let text = match self.best_move().filter(|&best| best != tried) {
            Some(best) => text::attempt::is_as_good(name(best), name(tried)),
            None => text::attempt::is_best(name(tried)),
        };
        self.stage = ExerciseStep::Solved(self.feedback(text, line));
    }

    pub(crate) fn ask_again(&mut self) {
        self.stage = ExerciseStep::Asking;
    }

    pub(crate) fn give_hint(&mut self) {
        self.has_hint = true;
        self.ask_again();
    }

    pub(crate) fn show_answer(&mut self) {
        let best = self
            .best_move()
            .map(|best| numbered(&self.mistake.position, best));
        let text = text::attempt::answer(best.unwrap_or_default());
        self.stage = ExerciseStep::Shown(self.feedback(text, &self.exercise.best));
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        self.exercise.best.moves.first().copied()
    }

    pub(crate) fn hint(&self) -> Option<String> {
        let best = self.best_move().filter(|_| self.has_hint)?;
        Some(text::attempt::hint(best.role(), best.from()?))
    }

    /// `None` until it is over.
    pub(crate) fn grade(&self) -> Option<Grade> {
        Some(match self.stage {
            ExerciseStep::Asking | ExerciseStep::Checking(_) | ExerciseStep::Refuted(_) => {
                return None;
            }
            ExerciseStep::Solved(_) if !self.has_erred && !self.has_hint => Grade::Solved,
            ExerciseStep::Solved(_) if !self.has_erred => Grade::Hinted,
            ExerciseStep::Solved(_) | ExerciseStep::Shown(_) => Grade::Failed,
        })
    }

    /// Why the move of the game was bad. The review's words stand if its better move still does.
    pub(crate) fn reason(&self) -> Option<Feedback> {
        let reviewed = self.mistake.reason.as_ref();
        let still_true =
            reviewed.filter(|it| it.kind().is_concrete() && it.better_move() == self.best_move());
        let clock = reviewed.and_then(Reason::clock);
        let reason = still_true
            .cloned()
            .or_else(|| self.explain(&self.exercise.played, clock))?;
        let (text, line) = (reason.text_with_clock(), reason.shown_line().clone());
        Some(Feedback { text, line })
    }

    /// It must not give the answer away, as a reason that names what was missed would.
    fn refutation(&self, line: &Pv) -> Feedback {
        let reason = self
            .explain(line, None)
            .filter(|it| it.is_refutation() && it.kind().is_concrete());
        if let Some((text, line)) =
            reason.and_then(|it| Some((it.idea()?, it.refutation().clone())))
        {
            return Feedback { text, line };
        }
        let swing = self.exercise.swing(self.mistake.mover(), line);
        let [best, got] = [swing.before, swing.after].map(|eval| Rounded::whole(win_percent(eval)));
        let start = Playout::new(&self.mistake.position, line.moves.iter().copied().take(2));
        let text = text::attempt::is_worse(best, got, start.text_from(0));
        self.feedback(text, line)
    }

    fn feedback(&self, text: String, line: &Pv) -> Feedback {
        let moves = line.moves.iter().copied().take(SHOWN_PLIES);
        let line = Playout::new(&self.mistake.position, moves);
        Feedback { text, line }
    }

    /// The reason that a review would give, had the game gone on with `line`.
    fn explain(&self, line: &Pv, clock: Option<ClockNote>) -> Option<Reason> {
        let Mistake { game, ply, .. } = &self.mistake;
        let (&tried, answer) = line.moves.split_first()?;
        let imagined = Playout::new(
            game.start(),
            game.moves().take(ply.before().get()).chain([tried]),
        );
        let answer = Pv {
            eval: line.eval,
            moves: answer.to_vec(),
        };
        let known = |best: Pv| {
            Some(PositionEval {
                best,
                second: None,
                is_line_added: false,
            })
        };
        let mut positions = vec![None; ply.before().get()];
        positions.extend([known(self.exercise.best.clone()), known(answer)]);
        let swing = self.exercise.swing(self.mistake.mover(), line);
        Reason::find(
            Turn::new(&imagined, *ply)?,
            &Analysis { positions },
            swing,
            clock,
        )
    }
}
