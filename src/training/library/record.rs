//! An entry as the database and a backup hold it: version 1, which must be read for ever.

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use super::entry::{EngineRun, Entry};
use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, uci_line},
        pgn::Reader,
    },
    training::exercise::{Attempt, Exercise},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pgn: String,
    added: i64,
    review: Option<EngineRun>,
    /// One for each position, from the start.
    scores: Vec<Option<Score>>,
    exercises: Vec<StoredExercise>,
}

#[derive(Serialize, Deserialize)]
struct Score {
    best: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    second: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    line_added: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredExercise {
    ply: usize,
    best: String,
    others: Vec<String>,
    played: String,
    attempts: Vec<Attempt>,
}

pub(crate) fn write(entry: &Entry) -> String {
    let line = |line: &Pv| write_line(&entry.game, line);
    let score = |known: &PositionEval| Score {
        best: line(&known.best),
        second: known.second.as_ref().map(line),
        line_added: known.is_line_added,
    };
    let exercise = |(&ply, exercise): (&usize, &Exercise)| StoredExercise {
        ply,
        best: line(&exercise.best),
        others: exercise.others.iter().map(line).collect(),
        played: line(&exercise.played),
        attempts: exercise.attempts.clone(),
    };
    let positions = 0..=entry.game.plies().len();
    let record = Record {
        pgn: entry.game.source().to_owned(),
        added: entry.added,
        review: entry.reviewer.clone(),
        scores: positions
            .map(|at| entry.analysis.at(at).map(score))
            .collect(),
        exercises: entry.exercises.iter().map(exercise).collect(),
    };
    serde_json::to_string(&record).unwrap_or_default()
}

/// `None` unless the game reads and every line is legal in it.
pub(crate) fn read(json: &str) -> Option<Entry> {
    let record: Record = serde_json::from_str(json).ok()?;
    let mut entry = Entry::new(Reader::new(record.pgn).next()?, record.added)?;
    let positions = entry.game.positions();
    entry.reviewer = record.review;
    entry.analysis = Analysis {
        positions: vec![None; positions.len()],
    };
    for (at, score) in record.scores.into_iter().enumerate() {
        if let Some(score) = score {
            let position_eval = score.read(positions.get(at)?)?;
            entry.analysis.positions[at] = Some(position_eval);
        }
    }
    for stored in record.exercises {
        let (ply, played) = (stored.ply, entry.game.ply(stored.ply)?.played);
        let exercise = stored.read(positions.get(ply - 1)?)?;
        if exercise.played.moves.first() != Some(&played) || exercise.best.moves.is_empty() {
            return None;
        }
        entry.add_exercise(ply, exercise);
    }
    Some(entry)
}

impl Score {
    fn read(self, position: &Chess) -> Option<PositionEval> {
        Some(PositionEval {
            best: read_line(&self.best, position)?,
            second: match self.second {
                Some(text) => Some(read_line(&text, position)?),
                None => None,
            },
            is_line_added: self.line_added,
        })
    }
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

/// Centipawns or a mate from White's view, then the moves: `-35 e7e5 g1f3`, `#2 d1h5`.
fn write_line(game: &Game, line: &Pv) -> String {
    let mut text = match line.eval {
        Eval::Cp(cp) => cp.to_string(),
        Eval::Mate(moves) => format!("#{moves}"),
    };
    for &played in &line.moves {
        text.push(' ');
        text.push_str(&game.uci(played));
    }
    text
}

fn read_line(text: &str, position: &Chess) -> Option<Pv> {
    let (score, moves) = text.split_once(' ').unwrap_or((text, ""));
    let eval = match score.strip_prefix('#') {
        Some(moves) => Eval::mate(moves.parse().ok()?)?,
        None => Eval::Cp(score.parse().ok()?),
    };
    let moves = uci_line::read(position, moves).collect::<Option<_>>()?;
    Some(Pv { eval, moves })
}
