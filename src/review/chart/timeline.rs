//! A game from left to right: the winning chances, and the time that each move took.

use shakmaty::Color;

use super::fit;
use crate::{
    base::{
        chart::{
            Chart,
            axis::Axis,
            surface::{Align, Font, Paint, Pixel, Surface},
        },
        score::{
            label::{Label, LabelStyle, Rgb},
            rounded::Rounded,
        },
        text,
    },
    chess::{
        board::advantage::Advantage,
        game::{ending::Ending, time::Time},
        numbering::{PlyNumber, PositionIndex},
    },
    review::{
        scoring::{Review, phases::Phase},
        view::verdict::notable_style,
    },
};

const WHITE: Paint = Paint::of(Rgb::hex(0xe6e9ec));
const BLACK: Paint = Paint::of(Rgb::hex(0x3a414b));
const GREY: Paint = Paint::of(Rgb::hex(0x8a939e));

/// The strip that holds a plot's words: above the chances, and below the times.
pub(crate) const CAPTION: f64 = 18.0;

/// The x of each position of a game of `plies` plies.
fn positions(plies: usize, width: f64) -> Axis {
    Axis {
        values: (0.0, plies as f64),
        pixels: (0.0, width),
    }
}

/// White's Win% at each position, with the phases and the moves that stand out.
pub(crate) struct WinChart {
    size: Pixel,
    chances: Vec<Option<f64>>,
    marks: Vec<(PlyNumber, LabelStyle)>,
    /// Each phase that the game has, with the position that its first move is played in.
    phases: Vec<(Phase, PositionIndex)>,
}

impl WinChart {
    pub(crate) fn new(review: &Review, size: Pixel) -> Self {
        let mut advantages: Vec<_> = review
            .scores
            .iter()
            .map(|it| it.map(Advantage::Score))
            .collect();
        if let (Some(Ending::Checkmate), Some(last)) = (review.ending, advantages.last_mut()) {
            *last = review.moves.last().map(|mate| Advantage::Won(mate.mover));
        }
        let marks = review.numbered();
        let phases = Phase::ALL.map(|phase| (phase, review.phases.span(phase, review.end())));
        let phases = phases.into_iter().filter(|(_, span)| !span.is_empty());
        Self {
            size,
            chances: advantages
                .iter()
                .map(|it| it.map(Advantage::win_percent))
                .collect(),
            marks: marks
                .filter_map(|(ply, it)| Some((ply, notable_style(it)?)))
                .collect(),
            phases: phases.map(|(phase, span)| (phase, span.start)).collect(),
        }
    }

    fn x(&self, position: PositionIndex) -> f64 {
        positions(self.chances.len().saturating_sub(1), self.size.0).at(position.get() as f64)
    }

    fn y(&self, percent: f64) -> f64 {
        let axis = Axis {
            values: (0.0, 100.0),
            pixels: (self.size.1, CAPTION),
        };
        axis.at(percent)
    }

    fn point(&self, position: PositionIndex) -> Option<Pixel> {
        Some((
            self.x(position),
            self.y((*self.chances.get(position.get())?)?),
        ))
    }

    /// Where scores are missing, the plot stays empty.
    fn draw_areas(&self, surface: &mut dyn Surface) {
        let positions = PositionIndex::all().take(self.chances.len());
        let points: Vec<_> = positions.map(|at| self.point(at)).collect();
        for run in points.split(Option::is_none) {
            let curve: Vec<Pixel> = run.iter().flatten().copied().collect();
            match curve[..] {
                [] => {}
                [alone] => surface.dot(alone, 2.0, Paint::MUTED),
                [(left, _), .., (right, _)] => {
                    surface.rect((left, CAPTION), (right, self.size.1), BLACK);
                    let floor = [(right, self.size.1), (left, self.size.1)];
                    surface.polygon(&[&curve[..], &floor].concat(), WHITE);
                }
            }
        }
    }

    /// A phase too short for its name has only its line.
    fn draw_phases(&self, surface: &mut dyn Surface) {
        let starts = self.phases.iter().map(|&(_, start)| self.x(start));
        let ends = starts.clone().skip(1).chain([self.size.0]);
        for (((phase, _), left), right) in self.phases.iter().zip(starts).zip(ends) {
            let indent = if left > 0.0 { 4.0 } else { 0.0 };
            if left > 0.0 {
                surface.line(&[(left, 2.0), (left, self.size.1)], 1.0, GREY);
            }
            let font = Font::small(Align::Left);
            if indent + fit::width(phase.name(), font) <= right - left {
                surface.text(phase.name(), (left + indent, 8.0), font);
            }
        }
    }

    fn draw_marks(&self, surface: &mut dyn Surface) {
        let large = (2.0 * self.x(PlyNumber::FIRST.after())).clamp(6.0, 7.5);
        let is_slight = |style: &LabelStyle| *style == Label::Inaccuracy.style();
        let (slight, serious): (Vec<_>, _) = self.marks.iter().partition(|(_, it)| is_slight(it));
        for &(ply, style) in slight.into_iter().chain(serious) {
            let Some((x, y)) = self.point(ply.after()) else {
                continue;
            };
            let radius = if is_slight(&style) {
                large / 2.0
            } else {
                large
            };
            let edge = radius + 1.0;
            let centre = (
                x.min(self.size.0 - edge).max(edge),
                y.min(self.size.1 - edge).max(CAPTION + edge),
            );
            surface.dot(centre, edge, BLACK);
            surface.dot(centre, radius, Paint::of(style.colour));
            if !is_slight(&style) {
                let font = Font {
                    size: large * 1.35,
                    paint: Paint::of(style.ink),
                    ..Font::strong(Align::Centre)
                };
                surface.text(style.glyph, centre, font);
            }
        }
    }
}

impl Chart for WinChart {
    fn size(&self) -> Pixel {
        self.size
    }

    fn draw(&self, surface: &mut dyn Surface) {
        surface.rect((0.0, CAPTION), self.size, GREY.faded(0.3));
        self.draw_areas(surface);
        let level = self.y(50.0);
        surface.line(&[(0.0, level), (self.size.0, level)], 1.0, GREY.faded(0.7));
        self.draw_phases(surface);
        self.draw_marks(surface);
    }

    fn description(&self) -> String {
        let known = || self.chances.iter().flatten().copied();
        let figures = [
            known().next(),
            known().next_back(),
            known().reduce(f64::min),
            known().reduce(f64::max),
        ];
        match figures.map(|figure| figure.map(Rounded::whole)) {
            [Some(first), Some(last), Some(least), Some(most)] => {
                text::chart::chances(first, last, least, most)
            }
            _ => text::chart::no_chances().to_owned(),
        }
    }
}

/// The time that each move took: White's above the line and Black's below.
pub(crate) struct TimeChart {
    size: Pixel,
    plies: usize,
    bars: Vec<Bar>,
}

struct Bar {
    ply: PlyNumber,
    mover: Color,
    spent: Time,
    style: Option<LabelStyle>,
}

impl TimeChart {
    /// `None` for a game that does not say how long its moves took.
    pub(crate) fn new(review: &Review, size: Pixel) -> Option<Self> {
        let bars = review.numbered().filter_map(|(ply, judged)| {
            Some(Bar {
                ply,
                mover: judged.mover,
                spent: judged.spent.filter(|spent| *spent > Time::ZERO)?,
                style: notable_style(judged),
            })
        });
        let (plies, bars) = (review.moves.len(), bars.collect::<Vec<_>>());
        (!bars.is_empty()).then_some(Self { size, plies, bars })
    }

    /// The room for its words. A low chart has none.
    pub(crate) fn caption_height(&self) -> f64 {
        if self.size.1 < 2.0 * CAPTION {
            0.0
        } else {
            CAPTION
        }
    }

    fn draw_caption(&self, surface: &mut dyn Surface, longest: Time) {
        let (width, foot) = (self.size.0, self.size.1 - 7.0);
        let (left, right) = (Font::small(Align::Left), Font::small(Align::Right));
        let (key, scale) = (
            text::chart::time_key(),
            text::chart::longest(longest.to_string()),
        );
        surface.text(key, (0.0, foot), left);
        if fit::width(key, left) + fit::width(&scale, right) <= width {
            surface.text(&scale, (width, foot), right);
        }
    }

    fn longest(&self, side: Color) -> Time {
        let own = self.bars.iter().filter(|bar| bar.mover == side);
        own.map(|bar| bar.spent).max().unwrap_or_default()
    }
}

impl Chart for TimeChart {
    fn size(&self) -> Pixel {
        self.size
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let (width, height) = self.size;
        let longest = self.longest(Color::White).max(self.longest(Color::Black));
        let reach = (height - self.caption_height()) / 2.0 - 2.0;
        let middle = reach + 4.0;
        if self.caption_height() > 0.0 {
            self.draw_caption(surface, longest);
        }

        let x = positions(self.plies, width);
        let half_width = (0.6 * x.at(1.0)).clamp(0.5, 5.0);
        for bar in &self.bars {
            let length = (reach * bar.spent.seconds() / longest.seconds()).max(1.0);
            let end = middle + bar.mover.fold_wb(-length, length);
            let centre = x.at(bar.ply.after().get() as f64);
            let paint = bar.style.map_or(GREY, |style| Paint::of(style.colour));
            surface.rect(
                (centre - half_width, middle),
                (centre + half_width, end),
                paint,
            );
        }
        surface.line(&[(0.0, middle), (width, middle)], 1.0, Paint::GRID);
    }

    fn description(&self) -> String {
        let longest = |side| self.longest(side).to_string();
        text::chart::times(longest(Color::Black), longest(Color::White))
    }
}
