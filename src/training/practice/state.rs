//! One go at an exercise: the question, the tries, the hint and the answer.

use shakmaty::{Chess, Move, Position};

use super::{
    mistake::Mistake,
    progress::{End, Progress},
};
use crate::{
    base::{
        score::{rounded::Rounded, win::win_percent},
        text,
    },
    chess::analysis::Pv,
    review::{
        engine::query::Query,
        reason::{
            Reason,
            playout::{Playout, numbered},
        },
        share::puzzle_search::about_as_good,
    },
    training::exercise::Exercise,
};

const SHOWN_PLIES: usize = 6;

/// What the board plays out and what is said of it. The line starts from the exercise's position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Feedback {
    pub(crate) text: String,
    pub(crate) line: Playout,
    /// The index in the line of the move that the board shows first.
    pub(crate) shown: usize,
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
    /// The start of the best line. The solver's moves are its first and last, and every second one.
    pub(crate) solution: Playout,
    /// For each move of the solver's, the others that are as good. Empty where the engine is asked.
    pub(crate) alternatives: Vec<Vec<Move>>,
    /// How many plies of the solution are on the board.
    pub(crate) found: usize,
    pub(crate) stage: ExerciseStep,
    /// For the move that is asked for now.
    pub(crate) has_hint: bool,
    pub(crate) progress: Progress,
}

impl ExerciseState {
    /// `None` where the deeper search does not bear the mistake out.
    pub(crate) fn new(mistake: Mistake, exercise: Exercise) -> Option<Self> {
        let holds = exercise.holds(mistake.mover(), mistake.severity);
        holds.then(|| Self::with_solution(mistake.solution(&exercise), mistake, exercise))
    }

    /// `solution` has a move.
    pub(crate) fn with_solution(solution: Playout, mistake: Mistake, exercise: Exercise) -> Self {
        Self {
            mistake,
            exercise,
            solution,
            alternatives: Vec::new(),
            found: 0,
            stage: ExerciseStep::Asking,
            has_hint: false,
            progress: Progress::default(),
        }
    }

    /// Takes up a go that was left.
    pub(crate) fn resume(&mut self, progress: Progress) {
        match progress.end {
            Some(End::Solved) => self.stage = ExerciseStep::Solved(self.answer()),
            Some(End::Shown) => self.stage = ExerciseStep::Shown(self.answer()),
            None => self.has_hint = progress.had_hint,
        }
        self.progress = progress;
    }

    pub(crate) fn is_over(&self) -> bool {
        self.progress.end.is_some()
    }

    /// The one that is asked about now.
    pub(crate) fn position(&self) -> &Chess {
        &self.solution.positions()[self.found]
    }

    pub(super) fn expected(&self) -> Move {
        self.solution.moves()[self.found]
    }

    pub(super) fn found_moves(&self) -> &[Move] {
        &self.solution.moves()[..self.found]
    }

    /// Judges a foreseen move at once. For any other, give [`Self::judge`] the query's lines.
    pub(crate) fn play(&mut self, tried: Move) -> Option<Query> {
        let alternatives = self.alternatives.get(self.found / 2);
        let mates = self
            .position()
            .clone()
            .play(tried)
            .is_ok_and(|it| it.is_checkmate());
        let known = self
            .exercise
            .line_of(tried)
            .filter(|_| self.found == 0)
            .cloned();
        if tried == self.expected() {
            self.advance();
        } else if mates || alternatives.is_some_and(|it| it.contains(&tried)) {
            self.accept(&known.map_or(vec![tried], |it| it.moves));
        } else if let Some(line) = known {
            self.judge(&[line]);
        } else if alternatives.is_some() {
            let text = text::attempt::is_not_answer(numbered(self.position(), tried));
            self.refuse(tried, self.feedback(text, &[tried]));
        } else {
            self.stage = ExerciseStep::Checking(tried);
            return Some(match self.found {
                0 => self.mistake.move_query(tried),
                // The first search's score is from too far back to compare with.
                _ => self
                    .mistake
                    .query(self.found_moves())
                    .only([tried, self.expected()])
                    .lines(2),
            });
        }
        None
    }

    pub(crate) fn judge(&mut self, lines: &[Pv]) {
        let is_tried = |line: &&Pv| line.moves.first().is_some_and(|&it| it != self.expected());
        let Some(line) = lines.iter().find(is_tried) else {
            return self.ask_again();
        };
        let (tried, mover) = (line.moves[0], self.mistake.mover());
        match self.found {
            0 if self.exercise.accepts(mover, line) => self.accept(&line.moves),
            0 => self.refuse(tried, self.refutation(line)),
            _ if about_as_good(lines, mover).contains(&tried) => self.accept(&line.moves),
            _ => {
                let text = text::attempt::lets_go(numbered(self.position(), tried));
                self.refuse(tried, self.feedback(text, &line.moves));
            }
        }
    }

    fn advance(&mut self) {
        if self.found + 2 < self.solution.moves().len() {
            (self.found, self.has_hint) = (self.found + 2, false);
            return self.ask_again();
        }
        let text = match self.found {
            0 => text::attempt::is_best(numbered(self.position(), self.expected())),
            _ => text::attempt::is_whole(self.solution.text_from(0)),
        };
        let line = &self.exercise.best.moves[self.found..];
        self.solve(self.feedback(text, line));
    }

    /// `line` starts with a move that is not the solution's.
    fn accept(&mut self, line: &[Move]) {
        let [best, tried] = [self.expected(), line[0]].map(|it| numbered(self.position(), it));
        self.solve(self.feedback(text::attempt::is_as_good(best, tried), line));
    }

    fn solve(&mut self, feedback: Feedback) {
        self.progress.end = Some(End::Solved);
        self.stage = ExerciseStep::Solved(feedback);
    }

    fn refuse(&mut self, tried: Move, feedback: Feedback) {
        let line = text::in_english(|| {
            let found = self.solution.until(self.found).text_from(0);
            format!("{found} {}", numbered(self.position(), tried))
        });
        self.progress
            .wrong_try
            .get_or_insert(line.trim_start().to_owned());
        self.stage = ExerciseStep::Refuted(feedback);
    }

    pub(crate) fn ask_again(&mut self) {
        self.stage = ExerciseStep::Asking;
    }

    pub(crate) fn give_hint(&mut self) {
        (self.has_hint, self.progress.had_hint) = (true, true);
        self.ask_again();
    }

    pub(crate) fn show_answer(&mut self) {
        self.progress.end = Some(End::Shown);
        self.stage = ExerciseStep::Shown(self.answer());
    }

    pub(crate) fn answer(&self) -> Feedback {
        let text = match self.solution.moves().len() {
            1 => text::attempt::answer(self.solution.text_from(0)),
            _ => text::attempt::whole_answer(self.solution.text_from(0)),
        };
        self.feedback(text, &self.exercise.best.moves[self.found..])
    }

    pub(crate) fn hint(&self) -> Option<String> {
        let best = Some(self.expected()).filter(|_| self.has_hint)?;
        Some(text::attempt::hint(best.role(), best.from()?))
    }

    /// Why the move of the game was bad. The review's words stand if its better move still does.
    pub(crate) fn reason(&self) -> Option<Feedback> {
        let (reviewed, best) = (self.mistake.reason.as_ref(), self.solution.moves().first());
        let still_true =
            reviewed.filter(|it| it.kind().is_concrete() && it.better_move().as_ref() == best);
        let clock = reviewed.and_then(Reason::clock);
        let explain = || {
            self.mistake
                .explain(&self.exercise, &self.exercise.played, clock)
        };
        let reason = still_true.cloned().or_else(explain)?;
        let (text, line) = (reason.text_with_clock(), reason.shown_line().clone());
        Some(Feedback {
            text,
            line,
            shown: 0,
        })
    }

    /// It must not give the answer away, as a reason that names what was missed would.
    fn refutation(&self, line: &Pv) -> Feedback {
        let reason = self.mistake.explain(&self.exercise, line, None);
        let reason = reason.filter(|it| it.is_refutation() && it.kind().is_concrete());
        if let Some((text, line)) =
            reason.and_then(|it| Some((it.idea()?, it.refutation().clone())))
        {
            return Feedback {
                text,
                line,
                shown: 0,
            };
        }
        let swing = self.exercise.swing(self.mistake.mover(), line);
        let [best, got] = [swing.before, swing.after].map(|eval| Rounded::whole(win_percent(eval)));
        let start = Playout::new(&self.mistake.position, line.moves.iter().copied().take(2));
        self.feedback(
            text::attempt::is_worse(best, got, start.text_from(0)),
            &line.moves,
        )
    }

    /// `line` goes on from the position that is asked about.
    fn feedback(&self, text: String, line: &[Move]) -> Feedback {
        let moves = self.found_moves().iter().chain(line).copied();
        let plies = SHOWN_PLIES.max(self.solution.moves().len() + 1);
        let line = Playout::new(&self.mistake.position, moves.take(plies));
        Feedback {
            text,
            line,
            shown: self.found,
        }
    }
}
