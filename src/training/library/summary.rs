//! The little that the list, practice and insights need of each game.
//!
//! It is derived from the entry, and stored only as a cache that each release fills again.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Outcome};

use super::{
    entry::Entry,
    id::GameId,
    turning_points::{self, WonPosition},
};
use crate::{
    base::{
        score::{eval::Eval, label::Label, win::win_percent},
        text,
    },
    chess::{
        game::{Game, null_move, time::Time, time_control::Speed},
        numbering::{PlyNumber, PositionIndex},
        opening::{self, Theory},
    },
    review::{
        reason::{clock::ClockNote, kind::ReasonKind},
        scoring::{
            Review,
            phases::Phase,
            special::{NOT_WORSE, WINNING},
        },
    },
    training::{
        day::{self, Precision},
        exercise::{Attempt, Severity},
        play_out,
        schedule::PracticeStatus,
        worth::Worth,
    },
};

/// How deep the opening tree goes.
pub(crate) const OPENING_PLIES: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) id: GameId,
    /// When it was played, or else when it was saved.
    pub(crate) time: i64,
    /// `None` for a game with no date.
    pub(crate) precision: Option<Precision>,
    pub(crate) event: Option<String>,
    /// The ECO code and the name.
    pub(crate) opening: Option<(String, String)>,
    /// The opening without its variation.
    pub(crate) family: Option<String>,
    /// In UCI. Empty for a game from another position.
    pub(crate) first_moves: String,
    /// How many of those stay in the book.
    pub(crate) book_plies: usize,
    pub(crate) speed: Option<Speed>,
    /// Every move has a label.
    pub(crate) is_scored: bool,
    /// The engine has nothing more to add.
    pub(crate) is_reviewed: bool,
    /// White, then Black.
    pub(crate) sides: [SideSummary; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SideSummary {
    pub(crate) player: String,
    pub(crate) rating: Option<String>,
    pub(crate) result: Option<GameResult>,
    pub(crate) accuracy: Option<u32>,
    /// In the order of [`Phase::ALL`], as are the moves.
    pub(crate) phase_accuracy: [Option<u32>; 3],
    pub(crate) phase_moves: [u32; 3],
    /// In the order of [`ClockBand::ALL`]. Moves without a clock are in none.
    pub(crate) clock_moves: [u32; 4],
    /// The mean of those moves' accuracies.
    pub(crate) clock_accuracy: [Option<u32>; 4],
    pub(crate) was_winning: bool,
    pub(crate) unconverted: Option<WonPosition>,
    /// For a game that was lost on time: whether the position was no worse.
    pub(crate) lost_on_time: Option<bool>,
    /// The first Inaccuracy or worse.
    pub(crate) first_error: Option<PlyNumber>,
    pub(crate) mistakes: Vec<MistakeSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => text::library::won(),
            Self::Drawn => text::library::drawn(),
            Self::Lost => text::library::lost(),
        }
    }
}

/// A Mistake, a Blunder or a Miss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MistakeSummary {
    pub(crate) ply: PlyNumber,
    /// `9…b5`.
    pub(crate) text: String,
    pub(crate) is_blunder: bool,
    /// Of Win%.
    pub(crate) points: f32,
    pub(crate) phase: Phase,
    pub(crate) clock: Option<ClockBand>,
    pub(crate) reason: Option<ReasonKind>,
    pub(crate) is_tactical: bool,
    /// Played in a few seconds, with plenty of time left.
    pub(crate) is_rushed: bool,
    /// The game was lost, or not won, by it.
    pub(crate) is_decisive: bool,
    /// Of the positions before and after it, which the same mistake shares in any game.
    pub(crate) key: (u64, u64),
    pub(crate) worth: Worth,
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) practice: PracticeStatus,
}

/// The share of the starting clock that was left after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ClockBand {
    OverHalf,
    OverQuarter,
    OverTenth,
    TimeTrouble,
}

impl ClockBand {
    pub(crate) const ALL: [Self; 4] = [
        Self::OverHalf,
        Self::OverQuarter,
        Self::OverTenth,
        Self::TimeTrouble,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OverHalf => text::insights::over_half(),
            Self::OverQuarter => text::insights::over_quarter(),
            Self::OverTenth => text::insights::over_tenth(),
            Self::TimeTrouble => text::insights::under_tenth(),
        }
    }

    fn of(left: Time, start: Time) -> Self {
        let is_over = |part| left.millis() >= start.millis() / part;
        Self::ALL[[2, 4, 10].into_iter().position(is_over).unwrap_or(3)]
    }
}

impl Summary {
    pub(crate) fn of(entry: &Entry) -> Self {
        let (game, review) = (&entry.game, entry.review());
        let (precision, time) = day::played(game).unzip();
        let opening = review.theory.opening;
        let moves = game.moves().take(OPENING_PLIES);
        let moves =
            moves.take_while(|&it| Theory::applies_to(game.start()) && !null_move::is_null(it));
        Self {
            id: entry.id(),
            time: time.unwrap_or(entry.added),
            precision,
            event: game.tags.known("Event").map(str::to_owned),
            opening: opening.map(|it| (it.eco.to_owned(), it.name.clone())),
            family: opening.map(|it| it.family().to_owned()),
            first_moves: Vec::from_iter(moves.map(|it| game.uci(it))).join(" "),
            book_plies: review.theory.book_end.get(),
            speed: game.speed(),
            is_scored: review.is_complete(),
            is_reviewed: entry.engine_run.is_some(),
            sides: Color::ALL.map(|side| SideSummary::of(entry, &review, side)),
        }
    }

    pub(crate) fn side(&self, side: Color) -> &SideSummary {
        &self.sides[side.fold_wb(0, 1)]
    }

    /// Against this app's engine.
    pub(super) fn is_played_out(&self) -> bool {
        self.event.as_deref() == Some(play_out::EVENT)
    }

    /// `1–0`, `½–½`, or `*`.
    pub(crate) fn result(&self) -> &'static str {
        match self.side(Color::White).result {
            Some(GameResult::Won) => "1–0",
            Some(GameResult::Drawn) => "½–½",
            Some(GameResult::Lost) => "0–1",
            None => "*",
        }
    }

    pub(crate) fn date(&self, zone_at: impl Fn(i64) -> i32) -> Option<String> {
        let precision = self.precision?;
        Some(precision.in_words(precision.day(self.time, zone_at)))
    }

    /// `Morphy – Isouard`.
    pub(crate) fn title(&self) -> String {
        format!("{} – {}", self.sides[0].player, self.sides[1].player)
    }
}

impl SideSummary {
    fn of(entry: &Entry, review: &Review, side: Color) -> Self {
        let (game, figures) = (&entry.game, review.sides[side]);
        let is_winning = |eval: &Eval| win_percent(eval.seen_by(side)) >= WINNING;
        let result = GameResult::of(game, side);
        let (decisive, last) = (
            turning_points::decisive(review, side, game.result),
            review.score(review.end()),
        );
        let key = |at: PositionIndex| opening::key(&game.position(at));
        let mut summary = Self {
            player: game.player(side).to_owned(),
            rating: game
                .tags
                .known(side.fold_wb("WhiteElo", "BlackElo"))
                .map(str::to_owned),
            result,
            accuracy: figures.accuracy.filter(|_| review.is_complete()),
            phase_accuracy: figures.phase_accuracy,
            phase_moves: [0; 3],
            clock_moves: [0; 4],
            clock_accuracy: [None; 4],
            was_winning: review.scores.iter().flatten().any(is_winning),
            unconverted: WonPosition::of(entry, review, side),
            lost_on_time: (result == Some(GameResult::Lost) && ends_on_time(game))
                .then(|| last.is_some_and(|it| win_percent(it.seen_by(side)) >= NOT_WORSE)),
            first_error: review
                .numbered()
                .find(|(_, it)| it.mover == side && it.is_mark())
                .map(|it| it.0),
            mistakes: Vec::new(),
        };
        // A daily game's clock starts again with each move.
        let start = game
            .start_clock(side)
            .filter(|_| game.speed() != Some(Speed::Daily));
        let mut accuracy_sums = [0.0; 4];
        let moves = PlyNumber::all().zip(review.moves.iter().zip(game.plies()));
        for (ply, (judged, written)) in moves.filter(|(_, (judged, _))| judged.mover == side) {
            let phase = review.phases.of_ply(ply);
            let clock = written
                .clock
                .zip(start)
                .map(|(left, start)| ClockBand::of(left, start));
            summary.phase_moves[phase as usize] += 1;
            if let Some((band, swing)) = clock.zip(judged.swing) {
                summary.clock_moves[band as usize] += 1;
                accuracy_sums[band as usize] += swing.move_accuracy();
            }
            if let Some(severity) = Severity::of(judged) {
                let (reason, exercise) = (review.reason(ply), entry.exercises.get(&ply));
                let note = written
                    .clock
                    .zip(start)
                    .and_then(|(left, _)| ClockNote::of(left, judged.spent, start));
                summary.mistakes.push(MistakeSummary {
                    ply,
                    text: text::in_english(|| game.move_text(ply)),
                    is_blunder: judged.label == Some(Label::Blunder),
                    points: judged.points_lost().unwrap_or_default() as f32,
                    phase,
                    clock,
                    reason: reason.map(|it| it.kind()),
                    is_tactical: reason.is_some_and(|it| it.is_tactical()),
                    is_rushed: matches!(note, Some(ClockNote::Rushed { .. })),
                    is_decisive: decisive == Some(ply),
                    key: (key(ply.before()), key(ply.after())),
                    worth: Worth::of(review, ply, exercise),
                    attempts: exercise.map(|it| it.attempts.clone()).unwrap_or_default(),
                    practice: PracticeStatus::of(exercise, side, severity),
                });
            }
        }
        summary.clock_accuracy = std::array::from_fn(|band| {
            let moves = Some(summary.clock_moves[band]).filter(|&moves| moves > 0)?;
            Some((accuracy_sums[band] / f64::from(moves)).round() as u32)
        });
        summary
    }

    pub(crate) fn moves(&self) -> u32 {
        self.phase_moves.iter().sum()
    }

    pub(crate) fn blunders(&self) -> usize {
        self.mistakes
            .iter()
            .filter(|mistake| mistake.is_blunder)
            .count()
    }
}

impl GameResult {
    fn of(game: &Game, side: Color) -> Option<Self> {
        (game.result != Outcome::Unknown).then(|| match game.result.winner() {
            None => Self::Drawn,
            Some(winner) if winner == side => Self::Won,
            Some(_) => Self::Lost,
        })
    }
}

/// As Lichess and the PGN standard write it, or as Chess.com does.
fn ends_on_time(game: &Game) -> bool {
    let termination = game
        .tags
        .known("Termination")
        .unwrap_or_default()
        .to_lowercase();
    termination == "time forfeit" || termination.ends_with(" on time")
}
