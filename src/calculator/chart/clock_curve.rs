//! A blunder's impact against the bands, at every setting of the clock.

use crate::base::{
    chart::{
        Chart,
        axis::round_above,
        plot::{Plot, SIZE},
        surface::{Paint, Pixel, Surface},
    },
    score::{
        impact::{Band, Impact, Minutes},
        rounded::Rounded,
    },
    text,
};

/// By then the curve is flat.
const MAX_MINUTES: f64 = 120.0;

/// Only the bands, while there is no impact.
pub(crate) struct ClockCurve(pub(crate) Option<Impact>);

fn score_with(impact: Impact, minutes: f64) -> f64 {
    Minutes::new(minutes).map_or(0.0, |minutes| Impact { minutes, ..impact }.score())
}

fn short(score: f64) -> String {
    let (divisor, unit) = match score {
        ..1e4 => (1.0, ""),
        ..1e6 => (1e3, "k"),
        _ => (1e6, "M"),
    };
    format!("{}{unit}", Rounded::tenths(score / divisor).trimmed())
}

impl Chart for ClockCurve {
    fn size(&self) -> Pixel {
        SIZE
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let (minutes, highest) = self.0.map_or((0.0, 0.0), |impact| {
            (impact.minutes.get(), score_with(impact, 0.0))
        });
        let longest = round_above((minutes * 1.2).clamp(20.0, MAX_MINUTES));
        let top = round_above(highest.max(1.5 * Band::DECIDING_OVER));
        let plot = Plot::new((0.0, longest), (0.0, top));

        let edges = [0.0, Band::SERIOUS_FROM, Band::DECIDING_OVER, top];
        for (band, edges) in Band::ALL.iter().zip(edges.windows(2)) {
            plot.band(surface, edges[0], edges[1], band.colour());
        }
        let minutes_text = |tick: f64| {
            short(tick)
                + if tick == longest && minutes > longest {
                    "+"
                } else {
                    ""
                }
        };
        plot.axes(surface, text::impact::chart_title(), &minutes_text, &short);
        Plot::key(surface, &Band::ALL.map(|band| (band.name(), band.colour())));

        if let Some(impact) = self.0 {
            plot.curve(surface, &|minutes| score_with(impact, minutes));
            let at = plot.at(minutes, impact.score());
            Plot::point(
                surface,
                at,
                Paint::ACCENT,
                &impact.shown().to_string(),
                (true, true),
                None,
            );
        }
    }

    fn description(&self) -> String {
        let Some(impact) = self.0 else {
            return text::impact::empty_chart().to_owned();
        };
        let with = |minutes| Rounded::tenths(score_with(impact, minutes));
        text::impact::chart(
            impact.band().name(),
            impact.shown(),
            with(0.0),
            with(10.0),
            with(20.0),
        )
    }
}
