//! The Win% curve, with a move's two points and the bands that it could fall into.

use shakmaty::Color;

use crate::base::{
    chart::{
        Chart,
        plot::{Plot, SIZE},
        surface::{Paint, Pixel, Surface},
    },
    score::{
        eval::Eval,
        label::Label,
        rounded::Rounded,
        scale::Scale,
        win::{Swing, win_percent, win_percent_at},
    },
    text,
};

/// A move and its label on the plain scale, or only the curve. Evaluations run in White's view, as they were typed.
pub(crate) struct WinCurve(pub(crate) Option<(Color, Swing)>, pub(crate) Label);

/// A mate lies off the end of any axis.
fn pawns(eval: Eval) -> f64 {
    match eval {
        Eval::Cp(cp) => f64::from(cp) / 100.0,
        Eval::Mate(moves) => f64::from(moves.get().signum()) * 1e6,
    }
}

impl Chart for WinCurve {
    fn size(&self) -> Pixel {
        SIZE
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let mover = self.0.map_or(Color::White, |(mover, _)| mover);
        let furthest = self.0.map_or(0.0, |(_, swing)| {
            pawns(swing.before).abs().max(pawns(swing.after).abs())
        });
        let reach = [4.0, 6.0, 10.0]
            .into_iter()
            .find(|reach| furthest < *reach)
            .unwrap_or(14.0);
        let plot = Plot::new((-reach, reach), (0.0, 100.0));
        let bands = Scale::Plain.bands();

        if let Some((_, swing)) = self.0 {
            let before = win_percent(swing.before);
            for (at, band) in bands.iter().enumerate() {
                let low = bands.get(at + 1).map_or(0.0, |next| before - next.points);
                plot.band(
                    surface,
                    low,
                    before - band.points,
                    band.label.style().colour,
                );
            }
        }
        let title = text::classify::chart_title(mover);
        let tick = |pawns: f64| Eval::Cp(pawns as i32 * 100).to_string().replace(".00", "");
        plot.axes(surface, &title, &tick, &|win| {
            Rounded::whole(win).to_string()
        });
        let key: Vec<_> = bands
            .iter()
            .map(|band| band.label.style())
            .map(|style| (style.name, style.colour))
            .collect();
        Plot::key(surface, &key);
        plot.curve(surface, &|pawns| {
            win_percent_at(pawns * mover.fold_wb(100.0, -100.0))
        });

        if let Some((_, swing)) = self.0 {
            let at = |eval: Eval| plot.at(pawns(eval.seen_by(mover)), win_percent(eval));
            let colour = self.1.style().colour;
            let taken = Plot::point(
                surface,
                at(swing.before),
                Paint::INK,
                text::classify::before(),
                (mover.is_black(), true),
                None,
            );
            Plot::point(
                surface,
                at(swing.after),
                Paint::of(colour),
                text::classify::after(),
                (mover.is_white(), false),
                Some(taken),
            );
        }
    }

    fn description(&self) -> String {
        let Some((mover, swing)) = self.0 else {
            return text::classify::empty_chart().to_owned();
        };
        text::classify::chart(
            Rounded::tenths(win_percent(swing.before)),
            self.1.key(),
            mover,
            Rounded::tenths(win_percent(swing.after)),
        )
    }
}
