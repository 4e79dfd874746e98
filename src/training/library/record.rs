//! An entry as the database and a backup hold it. `docs/library.md` describes the fields.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess};

use super::{
    entry::{EngineRun, Entry},
    fields::Fields,
    id::{GameId, moves_text},
    migration::{self, VERSION},
    scores::{StoredScores, read_line, write_line},
};
use crate::{
    chess::{
        analysis::Pv,
        game::{Game, uci_line},
        numbering::PlyNumber,
        pgn::Reader,
    },
    review::view::heading,
    training::exercise::{Attempt, Exercise},
};

// A field that is not known inside these could not be written back, so it makes the record
// unreadable, which keeps it whole.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRun {
    engine: String,
    effort: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredExercise {
    ply: PlyNumber,
    /// For one that is set aside: the moves up to and with that ply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    best: String,
    others: Vec<String>,
    played: String,
    attempts: Vec<Attempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredConversions {
    white: Vec<Attempt>,
    black: Vec<Attempt>,
}

/// What can still be said of a record that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unreadable {
    pub(crate) id: Option<GameId>,
    pub(crate) title: Option<String>,
    pub(crate) pgn: Option<String>,
    /// A later release wrote it.
    pub(crate) is_newer: bool,
}

pub(crate) fn write(entry: &Entry) -> String {
    let line = |line: &Pv| write_line(&entry.game, line);
    let exercise = |ply, moves, exercise: &Exercise| StoredExercise {
        ply,
        moves,
        best: line(&exercise.best),
        others: exercise.others.iter().map(line).collect(),
        played: line(&exercise.played),
        attempts: exercise.attempts.clone(),
    };
    let set_aside = entry.set_aside.iter().filter_map(|(moves, it)| {
        let ply = PlyNumber::new(moves.split_whitespace().count())?;
        Some(exercise(ply, Some(moves.trim_end().to_owned()), it))
    });
    let exercises = (entry.exercises.iter()).map(|(&ply, it)| exercise(ply, None, it));
    let exercises: Vec<_> = exercises.chain(set_aside).collect();
    let run = entry.engine_run.clone();
    let mut record = entry.unknown.clone();
    record.set("version", &VERSION);
    record.set("pgn", &entry.game.source());
    record.set("added", &entry.added);
    record.set("edited", &entry.edited);
    record.set(
        "kept_scores",
        &run.as_ref().is_some_and(|it| it.kept_scores),
    );
    let run = run.map(|EngineRun { engine, effort, .. }| StoredRun { engine, effort });
    record.set("review", &run);
    record.set("scores", &StoredScores::of(&entry.game, &entry.analysis));
    record.set("exercises", &exercises);
    if entry.conversions.iter().any(|it| !it.is_empty()) {
        let ByColor { white, black } = entry.conversions.clone().map(Vec::from_iter);
        record.set("conversions", &StoredConversions { white, black });
    }
    if !entry.edits.is_empty() {
        record.set("edits", &entry.edits);
    }
    record.write()
}

/// A record of any version so far, if its game reads and every line is legal in it.
pub(crate) fn read(json: &str) -> Result<Entry, Unreadable> {
    Fields::read(json).and_then(entry).ok_or_else(|| {
        let record = Fields::read(json).unwrap_or_default();
        let pgn: Option<String> = record.get("pgn");
        let game = pgn.clone().and_then(|pgn| Reader::new(pgn).next());
        Unreadable {
            id: game.as_ref().map(GameId::of),
            title: game.as_ref().map(heading::title),
            pgn,
            is_newer: migration::version(&record) > Some(VERSION),
        }
    })
}

/// Whether an earlier release wrote it.
pub(crate) fn is_outdated(json: &str) -> bool {
    let version = Fields::read(json).and_then(|record| migration::version(&record));
    version.is_some_and(|version| version < VERSION)
}

fn entry(mut record: Fields) -> Option<Entry> {
    migration::migrate(&mut record)?;
    let game = Reader::new(record.take("pgn")?).next()?;
    let mut entry = Entry::new(game, record.take("added")?)?;
    let positions = entry.game.positions();
    let kept_scores = record.take("kept_scores")?;
    let run: Option<StoredRun> = record.take("review")?;
    entry.edited = record.take("edited")?;
    entry.analysis = record.take::<StoredScores>("scores")?.read(&positions)?;
    entry.engine_run = run.map(|StoredRun { engine, effort }| EngineRun {
        engine,
        effort,
        kept_scores,
    });
    for stored in record.take::<Vec<StoredExercise>>("exercises")? {
        let ply = stored.ply;
        if let Some(moves) = &stored.moves {
            let start = entry.game.start();
            let moves: Vec<_> = uci_line::read_played(start, moves).collect::<Option<_>>()?;
            let line = Game::new(start.clone(), moves);
            let exercise = stored.read(&line.position(ply.before()))?;
            if line.end() != ply.after() || exercise.best.moves.is_empty() {
                return None;
            }
            entry.set_aside(moves_text(&line), exercise);
            continue;
        }
        let exercise = stored.read(positions.get(ply.before().get())?)?;
        if !entry.fits(ply, &exercise) || exercise.best.moves.is_empty() {
            return None;
        }
        entry.join_exercise(ply, exercise);
    }
    if record.has("conversions") {
        let StoredConversions { white, black } = record.take("conversions")?;
        entry.conversions = ByColor { white, black }.map(BTreeSet::from_iter);
    }
    if record.has("edits") {
        entry.edits = record.take("edits")?;
    }
    entry.unknown = record;
    Some(entry)
}

impl StoredExercise {
    fn read(self, position: &Chess) -> Option<Exercise> {
        let line = |text: &String| read_line(text, position);
        let mut exercise = Exercise {
            best: line(&self.best)?,
            others: self.others.iter().map(line).collect::<Option<_>>()?,
            played: line(&self.played)?,
            attempts: Vec::new(),
        };
        exercise.add_attempts(self.attempts);
        Some(exercise)
    }
}
