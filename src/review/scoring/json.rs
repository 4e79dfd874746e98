//! The review as JSON. `docs/review-scoring.md` describes the fields, which never change meaning.

use serde::{Serialize, Serializer};
use shakmaty::Color;

use super::{Review, phases::Phases, side::SideReview};
use crate::base::text::in_english;
use crate::{
    base::score::{
        eval::Eval,
        label::{Label, Special},
    },
    chess::{
        analysis::Analysis,
        game::{Game, problem::Problem, time::Time},
        numbering::PlyNumber,
    },
    review::reason::Reason,
};

const FORMAT: u32 = 1;

/// A JSON document, written a game at a time so that no review has to be kept.
pub(crate) struct Document {
    json: String,
    separator: &'static str,
}

impl Document {
    pub(crate) fn new() -> Self {
        Self {
            json: format!("{{\"format\":{FORMAT},\"games\":["),
            separator: "\n",
        }
    }

    pub(crate) fn push(&mut self, game: &Game, analysis: &Analysis, review: &Review) {
        self.json += std::mem::replace(&mut self.separator, ",\n");
        self.json += &to_json(&GameJson::new(game, analysis, review));
    }

    /// Hands over what has been written, which [`Self::finish`] then leaves out.
    pub(crate) fn take_written(&mut self) -> String {
        std::mem::take(&mut self.json)
    }

    pub(crate) fn finish(self, problems: &[Problem]) -> String {
        self.json + "\n],\"problems\":" + &to_json(&problems) + "}\n"
    }
}

fn to_json(value: &impl Serialize) -> String {
    // Only a map with keys that are not strings can fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

#[derive(Serialize)]
struct GameJson<'a> {
    white: &'a str,
    black: &'a str,
    result: &'static str,
    start_fen: Option<String>,
    chess960: bool,
    opening: Option<OpeningJson>,
    moves: Vec<MoveJson>,
    accuracy: Sides<Option<u32>>,
    acpl: Sides<Option<u32>>,
    percentile: Sides<Option<u32>>,
    phases: Phases,
    phase_accuracy: Sides<ByPhase>,
}

#[derive(Serialize)]
struct MoveJson {
    uci: String,
    san: String,
    eval: Option<JsonScore>,
    clock_s: Option<Seconds>,
    emt_s: Option<Seconds>,
    label: Option<&'static str>,
    special: Option<&'static str>,
    reason: Option<ReasonJson>,
}

#[derive(Serialize)]
struct OpeningJson {
    eco: &'static str,
    name: &'static str,
}

#[derive(Serialize)]
struct ReasonJson {
    kind: &'static str,
    text: String,
    better: Option<String>,
    line: Vec<String>,
    clock: Option<&'static str>,
    motifs: Vec<&'static str>,
    oversight: Option<&'static str>,
}

impl ReasonJson {
    fn new(game: &Game, reason: &Reason) -> Self {
        Self {
            kind: reason.kind().key(),
            text: in_english(|| reason.text()),
            better: reason.better_move().map(|m| game.uci(m)),
            line: reason.line().moves().iter().map(|&m| game.uci(m)).collect(),
            clock: reason.clock().map(|note| note.key()),
            motifs: reason.themes(),
            oversight: reason.oversight(),
        }
    }
}

impl<'a> GameJson<'a> {
    fn new(game: &'a Game, analysis: &Analysis, review: &Review) -> Self {
        let plies = game.plies().iter().zip(game.sans()).zip(&review.moves);
        let moves = plies
            .zip(PlyNumber::all())
            .map(|(((ply, san), judged), number)| {
                // A drawn last position keeps the score that it was given; checkmate has none.
                let given = analysis.at(number.after()).map(|known| known.best.eval);
                let eval = review
                    .score(number.after())
                    .map(|used| given.unwrap_or(used));
                MoveJson {
                    uci: game.uci(ply.played),
                    san: san.to_string(),
                    eval: eval.map(JsonScore),
                    clock_s: ply.clock.map(Seconds),
                    emt_s: ply.emt.map(Seconds),
                    label: judged.label.map(Label::key),
                    special: judged.special.map(Special::key),
                    reason: review.reason(number).map(|it| ReasonJson::new(game, it)),
                }
            });
        Self {
            white: game.player(Color::White),
            black: game.player(Color::Black),
            result: game.result.as_str(),
            start_fen: game.start_fen(),
            chess960: game.is_chess960(),
            opening: review.theory.opening.map(|opening| OpeningJson {
                eco: opening.eco,
                name: &opening.name,
            }),
            moves: moves.collect(),
            accuracy: Sides::of(review, |side| side.accuracy),
            acpl: Sides::of(review, |side| side.acpl),
            percentile: Sides {
                white: review.sides.white.percentile(game.peers(Color::White)),
                black: review.sides.black.percentile(game.peers(Color::Black)),
            },
            phases: review.phases,
            phase_accuracy: Sides::of(review, ByPhase::of),
        }
    }
}

#[derive(Serialize)]
struct Sides<T> {
    white: T,
    black: T,
}

impl<T> Sides<T> {
    fn of(review: &Review, figure: impl Fn(&SideReview) -> T) -> Self {
        Self {
            white: figure(&review.sides.white),
            black: figure(&review.sides.black),
        }
    }
}

#[derive(Serialize)]
struct ByPhase {
    opening: Option<u32>,
    middlegame: Option<u32>,
    endgame: Option<u32>,
}

impl ByPhase {
    fn of(side: &SideReview) -> Self {
        let [opening, middlegame, endgame] = side.phase_accuracy;
        Self {
            opening,
            middlegame,
            endgame,
        }
    }
}

/// Centipawns as a number, and a mate as `"#-3"`.
struct JsonScore(Eval);

impl Serialize for JsonScore {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Eval::Cp(cp) => serializer.serialize_i32(cp),
            Eval::Mate(_) => serializer.serialize_str(&self.0.to_field()),
        }
    }
}

/// `60`, not `60.0`.
struct Seconds(Time);

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.millis() {
            millis if millis % 1000 == 0 => serializer.serialize_u32(millis / 1000),
            _ => serializer.serialize_f64(self.0.seconds()),
        }
    }
}
