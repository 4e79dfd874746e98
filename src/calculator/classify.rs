//! The inaccuracy, mistake or blunder calculator.

use shakmaty::Color;

use super::{
    Calculator, Table,
    chart::win_curve::WinCurve,
    examples, figure,
    impact::chances,
    overlay, questions,
    typed::{self, FieldMessage},
};
use crate::base::{
    chart::card::ResultCard,
    route::{Route, Tool},
    score::{
        eval::Eval,
        label::Label,
        rounded::Rounded,
        scale::{Scale, Threshold, shown_loss},
        side_name,
        win::{Swing, cp_for_win_percent, pawns_to_lose, win_percent},
    },
};

pub(super) const CALCULATOR: Calculator = Calculator {
    tool: Tool::Classify,
    purpose: "What is the move called? The winning chances it lost decide.",
    examples: examples::CLASSIFY,
    questions: questions::CLASSIFY,
    frame_height: 1040,
    open: |address| {
        overlay(
            CALCULATOR.start(),
            address,
            &["before", "after", "side", "top"],
        )
    },
    remark,
    card,
};

/// A move, as far as a label needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) mover: Color,
    pub(crate) swing: Swing,
    pub(crate) is_top_move: bool,
}

pub(crate) fn side(inputs: &Route) -> Option<Color> {
    inputs.text("side").trim().to_ascii_lowercase().parse().ok()
}

pub(crate) fn is_top_move(inputs: &Route) -> Option<bool> {
    match inputs.text("top").trim() {
        "1" | "true" => Some(true),
        "" | "0" | "false" => Some(false),
        _ => None,
    }
}

pub(crate) fn read(inputs: &Route) -> Option<Played> {
    let mover = side(inputs)?;
    let eval = |name| typed::eval(inputs.text(name)).ok();
    Some(Played {
        mover,
        swing: Swing::of(mover, eval("before")?, eval("after")?),
        is_top_move: is_top_move(inputs)?,
    })
}

fn remark(inputs: &Route, name: &str) -> Option<FieldMessage> {
    let refusal = |is_wrong: bool, text| is_wrong.then(|| FieldMessage::refusal(text, false));
    match name {
        "side" => refusal(side(inputs).is_none(), "Choose White or Black."),
        "top" => refusal(
            is_top_move(inputs).is_none(),
            "Expected top=1 or top=0. Tick or clear the box.",
        ),
        _ => typed::eval_remark(inputs.text(name)),
    }
}

impl Played {
    /// The calculator, filled in.
    pub(crate) fn route(self) -> Route {
        let route = Route::to(Tool::Classify)
            .with("before", &self.swing.before.seen_by(self.mover).to_field())
            .with("after", &self.swing.after.seen_by(self.mover).to_field())
            .with("side", &self.mover.to_string());
        if self.is_top_move {
            route.with("top", "1")
        } else {
            route
        }
    }

    pub(crate) fn label(self, scale: Scale) -> Label {
        scale.label(self.swing, self.is_top_move)
    }

    /// Why the scales agree or differ, and whether the label was a close call.
    pub(crate) fn meaning(self) -> String {
        let differences = [self.why_lichess_differs(), self.why_chesscom_differs()];
        let mut sentences: Vec<String> = differences
            .into_iter()
            .flatten()
            .map(String::from)
            .collect();
        if sentences.is_empty() {
            sentences.push("All three scales agree.".to_owned());
        }
        if win_percent(self.swing.after) > win_percent(self.swing.before) {
            let mover = side_name(self.mover);
            sentences.push(format!(
                "{mover}’s chances rose, so nothing was lost. Was it {mover}’s move?"
            ));
        }
        let close_call =
            |scale: Scale| Some((scale, scale.borderline(self.swing, self.is_top_move)?));
        if let Some((scale, threshold)) =
            close_call(Scale::Plain).or_else(|| close_call(Scale::Chesscom))
        {
            let whose = if scale == Scale::Chesscom {
                " in Chess.com’s bands"
            } else {
                ""
            };
            sentences.push(format!(
                "Borderline: {} starts at {} points{whose}, so a deeper search could change the label.",
                threshold.label.look().name,
                Rounded::whole(threshold.points),
            ));
        }
        if let [_] = sentences[..] {
            sentences.push(self.what_the_label_means());
        }
        sentences.join(" ")
    }

    fn what_the_label_means(self) -> String {
        let label = self.label(Scale::Plain);
        let name = label.look().name;
        match band_range(Scale::Plain, label, 0) {
            Some(range) => format!("On the plain scale, {name} means {range} points lost."),
            None => format!("{name} is kept for the engine’s top move."),
        }
    }

    fn why_lichess_differs(self) -> Option<&'static str> {
        (self.label(Scale::Lichess) != self.label(Scale::Plain)).then_some(match self.swing {
            _ if self.is_top_move => "Lichess never marks its engine’s top move; the others go by the points lost.",
            Swing { before: Eval::Cp(_), .. } => {
                "When a move allows mate, Lichess goes by how lost the game already was, not by points."
            }
            _ => "When a move gives up a mate, Lichess goes by the lead that is left, not by points.",
        })
    }

    fn why_chesscom_differs(self) -> Option<&'static str> {
        match (self.label(Scale::Chesscom), self.label(Scale::Plain)) {
            (Label::Excellent, _) => {
                Some("Only Chess.com’s bands call a loss under 2 points Excellent.")
            }
            (Label::Mistake, Label::Blunder) => {
                Some("Chess.com’s bands start Blunder at 20 points, the plain scale at 15.")
            }
            _ => None,
        }
    }
}

/// How far the evaluation must fall from where the mover stood, for each mark.
pub(crate) fn drops(played: Option<Played>) -> Table {
    let plain = Scale::Plain.bands();
    let own = Scale::Chesscom
        .bands()
        .iter()
        .filter(|band| !plain.contains(band));
    let named = plain
        .iter()
        .map(|band| (band, ""))
        .chain(own.map(|band| (band, " (Chess.com)")));
    let row = |(band, whose): (&Threshold, &str)| {
        let pawns = |played: Played| pawns_to_lose(played.swing.before, band.points);
        let reached = |played: Played| {
            let cp = cp_for_win_percent(win_percent(played.swing.before) - band.points)?;
            Some(Eval::Cp(cp.floor() as i32).seen_by(played.mover))
        };
        // Scores are whole centipawns, so the first one past the threshold is the one that counts.
        let drop = played
            .and_then(pawns)
            .map(|pawns| Rounded::exact((pawns * 100.0).ceil() as i64, 2));
        let reached = played
            .map(|played| reached(played).map_or("too late".to_owned(), |eval| eval.to_string()));
        vec![
            format!("{}{whose}", band.label.look().name),
            figure(drop),
            figure(reached),
        ]
    };
    Table {
        caption: "What it takes, from this starting evaluation",
        columns: &["Label", "Pawns lost", "Evaluation"],
        rows: named
            .filter(|(band, _)| band.label.is_mark())
            .map(row)
            .collect(),
    }
}

/// `5–10` or `15+`, in points or, with two places, in expected points.
fn band_range(scale: Scale, label: Label, places: u8) -> Option<String> {
    let bands = scale.bands();
    let at = bands.iter().position(|band| band.label == label)?;
    let shown = |band: &Threshold| Rounded::exact(band.points as i64, places);
    Some(match bands.get(at + 1) {
        Some(next) => format!("{}–{}", shown(&bands[at]), shown(next)),
        None => format!("{}+", shown(&bands[at])),
    })
}

/// Each scale's bands.
pub(crate) fn bands() -> Table {
    let range = |scale, label, places| figure(band_range(scale, label, places));
    let row = |label: &Label| {
        vec![
            label.look().name.to_owned(),
            range(Scale::Plain, *label, 0),
            range(Scale::Chesscom, *label, 0),
            range(Scale::Chesscom, *label, 2),
        ]
    };
    Table {
        caption: "Each scale’s bands. Chess.com gives its own in expected points.",
        columns: &["Label", "Plain, Lichess", "Chess.com", "Expected points"],
        rows: Label::ALL[1..].iter().map(row).collect(),
    }
}

fn card(inputs: &Route) -> Option<ResultCard> {
    let played = read(inputs)?;
    let Played { mover, swing, .. } = played;
    let labels =
        Scale::ALL.map(|scale| format!("{}: {}.", scale.name(), played.label(scale).look().name));
    Some(ResultCard {
        title: Tool::Classify.title(),
        headline: played.label(Scale::Plain).look().name.to_owned(),
        lines: vec![
            format!(
                "{} moved, {} → {}. Win% {}: {} points lost, move accuracy {}.",
                side_name(mover),
                swing.before.seen_by(mover),
                swing.after.seen_by(mover),
                chances(swing),
                shown_loss(swing.points_lost()),
                Rounded::tenths(swing.move_accuracy()),
            ),
            labels.join(" "),
            played.meaning(),
        ],
        chart: Box::new(WinCurve(Some((mover, swing)))),
    })
}
