//! The inaccuracy, mistake or blunder calculator.

use shakmaty::Color;

use super::{
    Calculator, TextTable,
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
        win::{Swing, cp_for_win_percent, pawns_to_lose, win_percent},
    },
    text,
};

pub(super) const CALCULATOR: Calculator = Calculator {
    tool: Tool::Classify,
    purpose: text::classify::purpose,
    examples: examples::CLASSIFY,
    questions: questions::CLASSIFY,
    frame_height: 1100,
    open: |address| {
        overlay(
            CALCULATOR.start(),
            address,
            &["before", "after", "side", "top", "stage"],
        )
    },
    edit: |inputs, name, text| match (name, text) {
        ("top", "") => inputs.without(name),
        _ => inputs.with(name, text),
    },
    message,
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

fn message(inputs: &Route, name: &str) -> Option<FieldMessage> {
    let refusal = |is_wrong: bool, text| is_wrong.then(|| FieldMessage::refusal(text, false));
    match name {
        "side" => refusal(side(inputs).is_none(), text::classify::choose_side()),
        "top" => refusal(is_top_move(inputs).is_none(), text::classify::wrong_top()),
        _ => typed::eval_message(inputs.text(name)),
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
            sentences.push(text::classify::scales_agree().to_owned());
        }
        if win_percent(self.swing.after) > win_percent(self.swing.before) {
            sentences.push(text::classify::chances_rose(self.mover));
        }
        let close_call =
            |scale: Scale| Some((scale, scale.borderline(self.swing, self.is_top_move)?));
        if let Some((scale, threshold)) =
            close_call(Scale::Plain).or_else(|| close_call(Scale::Chesscom))
        {
            let (label, points) = (threshold.label.key(), Rounded::whole(threshold.points));
            sentences.push(match scale {
                Scale::Chesscom => text::classify::chesscom_borderline(label, points),
                _ => text::classify::borderline(label, points),
            });
        }
        if let [_] = sentences[..] {
            sentences.push(self.what_the_label_means());
        }
        sentences.join(" ")
    }

    fn what_the_label_means(self) -> String {
        let label = self.label(Scale::Plain);

        match band_range(Scale::Plain, label, 0) {
            Some(range) => text::classify::label_means(label.key(), range),
            None => text::classify::best_means().to_owned(),
        }
    }

    fn why_lichess_differs(self) -> Option<&'static str> {
        (self.label(Scale::Lichess) != self.label(Scale::Plain)).then_some(match self.swing {
            _ if self.is_top_move => text::classify::lichess_top_move(),
            Swing {
                before: Eval::Cp(_),
                ..
            } => text::classify::lichess_allows_mate(),
            _ => text::classify::lichess_misses_mate(),
        })
    }

    fn why_chesscom_differs(self) -> Option<&'static str> {
        match (self.label(Scale::Chesscom), self.label(Scale::Plain)) {
            (Label::Excellent, _) => Some(text::classify::chesscom_excellent()),
            (Label::Mistake, Label::Blunder) => Some(text::classify::chesscom_blunder()),
            _ => None,
        }
    }
}

/// How far the evaluation must fall from where the mover stood, for each mark.
pub(crate) fn drops(played: Option<Played>) -> TextTable {
    let plain = Scale::Plain.bands();
    let own = Scale::Chesscom
        .bands()
        .iter()
        .filter(|band| !plain.contains(band));
    let named = plain
        .iter()
        .map(|band| (band, band.label.style().name.to_owned()))
        .chain(own.map(|band| (band, text::classify::chesscom_label(band.label.key()))));
    let row = |(band, name): (&Threshold, String)| {
        let pawns = |played: Played| pawns_to_lose(played.swing.before, band.points);
        let reached = |played: Played| {
            let cp = cp_for_win_percent(win_percent(played.swing.before) - band.points)?;
            Some(Eval::Cp(cp.floor() as i32).seen_by(played.mover))
        };
        // Scores are whole centipawns, so the first one past the threshold is the one that counts.
        let drop = played
            .and_then(pawns)
            .map(|pawns| Rounded::exact((pawns * 100.0).ceil() as i64, 2));
        let reached = played.map(|played| {
            reached(played).map_or(text::classify::too_late().to_owned(), |eval| {
                eval.to_string()
            })
        });
        vec![name, figure(drop), figure(reached)]
    };
    TextTable {
        caption: text::classify::drops_caption(),
        columns: vec![
            text::classify::label_column(),
            text::classify::pawns_lost(),
            text::classify::evaluation(),
        ],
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
pub(crate) fn bands() -> TextTable {
    let range = |scale, label, places| figure(band_range(scale, label, places));
    let row = |label: &Label| {
        vec![
            label.style().name.to_owned(),
            range(Scale::Plain, *label, 0),
            range(Scale::Chesscom, *label, 0),
            range(Scale::Chesscom, *label, 2),
        ]
    };
    TextTable {
        caption: text::classify::bands_caption(),
        columns: vec![
            text::classify::label_column(),
            text::classify::plain_column(),
            text::classify::chesscom_column(),
            text::classify::expected_points(),
        ],
        rows: Label::ALL[1..].iter().map(row).collect(),
    }
}

pub(crate) fn chart(played: Option<Played>) -> WinCurve {
    let label = played.map_or(Label::Good, |it| it.label(Scale::Plain));
    WinCurve(played.map(|it| (it.mover, it.swing)), label)
}

fn card(inputs: &Route) -> Option<ResultCard> {
    let played = read(inputs)?;
    let Played { mover, swing, .. } = played;
    let labels =
        Scale::ALL.map(|scale| text::classify::on_scale(played.label(scale).key(), scale.name()));
    Some(ResultCard {
        title: Tool::Classify.title(),
        headline: played.label(Scale::Plain).style().name.to_owned(),
        lines: vec![
            text::classify::figures(
                Rounded::tenths(swing.move_accuracy()),
                swing.after.seen_by(mover).to_string(),
                swing.before.seen_by(mover).to_string(),
                chances(swing),
                shown_loss(swing.points_lost()),
                mover,
            ),
            labels.join(" "),
            played.meaning(),
        ],
        chart: Box::new(chart(Some(played))),
    })
}
