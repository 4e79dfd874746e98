//! A set of exercises, with all that is needed to solve them without an engine. Every link ever
//! made must keep opening.

use std::{fmt, hash::Hasher};

use fnv::FnvHasher;
use shakmaty::{CastlingMode, Position};

use crate::{
    base::{
        route::{Route, Tool},
        text,
    },
    chess::{
        analysis::Pv,
        game::{Game, fen, null_move::is_null},
    },
    review::{
        reason::{evidence, playout::Playout},
        share::{
            bytes::{ByteReader, ByteWriter},
            envelope::Envelope,
            error::LinkError,
        },
    },
    training::{
        exercise::{Exercise, Severity},
        practice::{mistake::Mistake, state::ExerciseState},
    },
};

const ENVELOPE: Envelope = Envelope {
    letter: 'h',
    version: 1,
};

pub(crate) const MAX_EXERCISES: usize = 50;
/// Of the next best moves' lines, which only have to answer a try.
const OTHER_PLIES: usize = 4;

/// A checksum of the set and of when it was made, so that the same exercises can be set again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HomeworkId(pub(super) u64);

impl fmt::Display for HomeworkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Homework {
    pub(crate) id: HomeworkId,
    pub(crate) title: String,
    pub(crate) notes: String,
    /// Empty where it is for anyone.
    pub(crate) pupil: String,
    /// Each has its alternatives, and has not been begun.
    pub(crate) exercises: Vec<ExerciseState>,
}

impl Homework {
    /// `exercises` have their alternatives.
    pub(crate) fn new(
        [title, notes, pupil]: [&str; 3],
        made: i64,
        exercises: Vec<ExerciseState>,
    ) -> Self {
        let [title, notes, pupil] = [title, notes, pupil].map(|it| it.trim().to_owned());
        let mut homework = Self {
            id: HomeworkId::default(),
            title,
            notes,
            pupil,
            exercises,
        };
        let mut checksum = FnvHasher::default();
        checksum.write(&homework.bytes());
        checksum.write(&made.to_le_bytes());
        homework.id = HomeworkId(checksum.finish() >> 16);
        homework
    }

    /// The fragment, without its `#`.
    pub(crate) fn write(&self) -> String {
        ENVELOPE.seal(&self.bytes())
    }

    fn bytes(&self) -> Vec<u8> {
        let mut bytes = ByteWriter::default();
        bytes.number(self.id.0);
        for text in [&self.title, &self.notes, &self.pupil] {
            bytes.text(text);
        }
        bytes.count(self.exercises.len());
        self.exercises
            .iter()
            .for_each(|it| write_exercise(&mut bytes, it));
        bytes.0
    }

    pub(crate) fn read(fragment: &str) -> Result<Self, LinkError> {
        let bytes = ENVELOPE.unseal(fragment)?;
        Self::from_bytes(&mut ByteReader(&bytes)).ok_or(LinkError::Damaged)
    }

    fn from_bytes(bytes: &mut ByteReader) -> Option<Self> {
        let id = HomeworkId(bytes.number()?);
        let [title, notes, pupil] =
            [bytes.text()?, bytes.text()?, bytes.text()?].map(str::to_owned);
        let count = bytes
            .count()
            .filter(|it| (1..=MAX_EXERCISES).contains(it))?;
        let exercises = (0..count)
            .map(|_| read_exercise(bytes))
            .collect::<Option<_>>()?;
        bytes.is_empty().then_some(Self {
            id,
            title,
            notes,
            pupil,
            exercises,
        })
    }
}

/// A set need not have a title.
pub(crate) fn shown_title(title: &str) -> &str {
    if title.is_empty() {
        text::homework::untitled()
    } else {
        title
    }
}

/// The address of a set's link, from its fragment.
pub(crate) fn route(fragment: &str) -> Route {
    Route::to(Tool::Homework).with_fragment(fragment)
}

/// Nothing of the game but the move before, so that the link names no player.
fn write_exercise(bytes: &mut ByteWriter, state: &ExerciseState) {
    let ExerciseState {
        mistake, exercise, ..
    } = state;
    let previous = mistake.previous().filter(|&it| !is_null(it));
    let start = mistake.game.position(
        mistake
            .ply
            .before()
            .stepped(-isize::from(previous.is_some())),
    );
    bytes.text(&fen::write(&start));
    bytes.count(2 * mistake.severity as usize + usize::from(mistake.game.is_chess960()));
    bytes.line(&start, previous.as_slice());
    let mut line = |line: &Pv, plies| {
        let moves = evidence(line).iter().copied().take(plies).collect();
        bytes.pv(
            &Pv {
                eval: line.eval,
                moves,
            },
            &mistake.position,
        );
    };
    line(&exercise.best, usize::MAX);
    line(&exercise.played, usize::MAX);
    bytes.count(exercise.others.len());
    for other in &exercise.others {
        let moves = other.moves.iter().copied().take(OTHER_PLIES).collect();
        bytes.pv(
            &Pv {
                eval: other.eval,
                moves,
            },
            &mistake.position,
        );
    }
    bytes.count(state.alternatives.len());
    for (position, moves) in state
        .solution
        .positions()
        .iter()
        .step_by(2)
        .zip(&state.alternatives)
    {
        bytes.choices(position, moves);
    }
}

fn read_exercise(bytes: &mut ByteReader) -> Option<ExerciseState> {
    let (text, flags) = (bytes.text()?, bytes.count()?);
    let start = fen::read_as(text, Some(CastlingMode::from_chess960(flags % 2 == 1))).ok()?;
    let before = Playout::new(&start, bytes.line(&start).filter(|it| it.len() <= 1)?);
    let position = before.end();
    let (best, played) = (bytes.pv(position)?, bytes.pv(position)?);
    let others = 0..bytes
        .count()
        .filter(|&it| it <= position.legal_moves().len())?;
    let others: Vec<_> = others.map(|_| bytes.pv(position)).collect::<Option<_>>()?;
    let plies = bytes.count()?.checked_mul(2)?.checked_sub(1)?;
    let solution = Playout::new(position, best.moves.get(..plies)?.iter().copied());
    let asked = solution.positions().iter().step_by(2);
    let alternatives = asked.map(|it| bytes.choices(it)).collect::<Option<_>>()?;

    let game = Game::new(
        start,
        before
            .moves()
            .iter()
            .chain([played.moves.first()?])
            .copied(),
    );
    let (ply, severity) = (game.end().last_ply()?, *Severity::ALL.get(flags / 2)?);
    let exercise = Exercise::new([vec![best], others].concat(), played)?;
    let state =
        ExerciseState::with_solution(solution, Mistake::new(game, ply, severity)?, exercise);
    Some(ExerciseState {
        alternatives,
        ..state
    })
}
