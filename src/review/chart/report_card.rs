//! A game's review on one picture.

use shakmaty::Color;

use super::{fit, timeline::WinChart};
use crate::{
    base::{
        chart::{
            Chart,
            card::Moved,
            surface::{Align, Font, Paint, Pixel, Surface},
        },
        score::label::{Label, LabelStyle, Rgb, Special},
        text,
    },
    chess::game::Game,
    review::{scoring::Review, view::heading},
};

const WIDTH: f64 = 600.0;
const MARGIN: f64 = 24.0;
const COLUMN: f64 = (WIDTH - 3.0 * MARGIN) / 2.0;
const GRAPH_TOP: f64 = 206.0;
const GRAPH_HEIGHT: f64 = 130.0;
const LINE: f64 = 19.0;

pub(crate) struct ReportCard<'a> {
    pub(crate) game: &'a Game,
    pub(crate) review: &'a Review,
}

pub(super) fn plain(size: f64) -> Font {
    Font {
        size,
        is_bold: false,
        ..Font::strong(Align::Left)
    }
}

pub(super) fn draw_badge(surface: &mut dyn Surface, style: LabelStyle, centre: Pixel, radius: f64) {
    surface.dot(centre, radius, Paint::of(style.colour));
    let font = Font {
        size: radius * 1.2,
        paint: Paint::of(style.ink),
        ..Font::strong(Align::Centre)
    };
    surface.text(style.glyph, centre, font);
}

pub(super) fn draw_credit(surface: &mut dyn Surface, at: Pixel) {
    surface.text(
        "Blunderscope",
        at,
        Font {
            paint: Paint::ACCENT,
            ..Font::strong(Align::Right)
        },
    );
}

impl ReportCard<'_> {
    fn story(&self) -> Vec<String> {
        fit::lines(&self.description(), plain(12.0), WIDTH - 2.0 * MARGIN)
    }

    /// Each name may take half of the room, and whatever the other leaves.
    fn title(&self, font: Font, room: f64) -> String {
        const DASH: &str = " – ";

        let room = room - fit::width(DASH, font);
        let name = |side: Color| {
            let other = fit::width(heading::player(self.game, !side), font);
            fit::shortened(
                heading::player(self.game, side),
                font,
                room - other.min(room / 2.0),
            )
        };
        Color::ALL.map(name).join(DASH)
    }

    fn draw_side(&self, surface: &mut dyn Surface, side: Color) {
        let figures = self.review.sides[side];
        surface.rect((0.0, 0.0), (COLUMN, 116.0), Paint::INK.faded(0.05));
        surface.dot((20.0, 22.0), 7.0, Paint::of(Rgb::hex(0x8a939e)));
        surface.dot((20.0, 22.0), 6.0, side.fold_wb(Paint::PAPER, Paint::INK));
        let font = Font {
            size: 13.0,
            ..Font::strong(Align::Left)
        };
        let rating = self.game.rating(side).map(|it| format!(" ({})", it.get()));
        let rating = rating.unwrap_or_default();
        let room = COLUMN - 44.0 - fit::width(&rating, font);
        let name = fit::shortened(heading::player(self.game, side), font, room);
        surface.text(&(name + &rating), (34.0, 22.0), font);

        let accuracy = figures
            .accuracy
            .map_or("–".to_owned(), |it| text::percent(&it));
        surface.text(
            &accuracy,
            (13.0, 58.0),
            Font {
                size: 32.0,
                ..Font::strong(Align::Left)
            },
        );
        let note = Font::small(Align::Right);
        surface.text(
            text::report::accuracy_caption(),
            (COLUMN - 14.0, 50.0),
            note,
        );
        if let Some(acpl) = figures.acpl {
            surface.text(
                &text::chart::average_loss(acpl),
                (COLUMN - 14.0, 66.0),
                note,
            );
        }

        let given = |special| {
            let own = self.review.moves.iter().filter(|it| it.mover == side);
            own.filter(|it| it.special == Some(special)).count()
        };
        let specials = [Special::Brilliant, Special::Great].map(|it| (it.style(), given(it)));
        let marks = [Label::Inaccuracy, Label::Mistake, Label::Blunder];
        let marks = marks.map(|it| (it.style(), figures.counts[it] as usize));
        let shown = specials
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .chain(marks);
        for (place, (style, count)) in (0u8..).zip(shown).filter(|_| self.review.has_scores()) {
            let x = 23.0 + 49.0 * f64::from(place);
            draw_badge(surface, style, (x, 94.0), 10.0);
            surface.text(&count.to_string(), (x + 15.0, 94.0), plain(13.0));
        }
    }
}

impl Chart for ReportCard<'_> {
    fn size(&self) -> Pixel {
        (
            WIDTH,
            GRAPH_TOP + GRAPH_HEIGHT + LINE * self.story().len() as f64 + 52.0,
        )
    }

    fn draw(&self, surface: &mut dyn Surface) {
        surface.rect((0.0, 0.0), (WIDTH, 5.0), Paint::ACCENT);
        let font = Font {
            size: 17.0,
            ..Font::strong(Align::Left)
        };
        let result = heading::result(self.game).unwrap_or_default();
        let room = WIDTH - 2.0 * MARGIN;
        let title = self.title(font, room - 56.0);
        surface.text(&title, (MARGIN, 33.0), font);
        surface.text(
            result,
            (WIDTH - MARGIN, 33.0),
            Font {
                align: Align::Right,
                ..font
            },
        );
        let font = Font {
            paint: Paint::MUTED,
            ..plain(12.0)
        };
        let occasion = fit::shortened(&heading::occasion(self.game), font, room);
        surface.text(&occasion, (MARGIN, 56.0), font);
        for side in Color::ALL {
            let left = side.fold_wb(MARGIN, 2.0 * MARGIN + COLUMN);
            self.draw_side(
                &mut Moved {
                    surface,
                    by: (left, 76.0),
                },
                side,
            );
        }
        let graph = WinChart::new(self.review, (WIDTH - 2.0 * MARGIN, GRAPH_HEIGHT));
        graph.draw(&mut Moved {
            surface,
            by: (MARGIN, GRAPH_TOP),
        });
        for (row, line) in (0u8..).zip(self.story()) {
            let y = GRAPH_TOP + GRAPH_HEIGHT + 24.0 + LINE * f64::from(row);
            surface.text(&line, (MARGIN, y), plain(12.0));
        }
        draw_credit(surface, (WIDTH - MARGIN, self.size().1 - 18.0));
    }

    fn description(&self) -> String {
        let sentences = [
            self.review.verdict(self.game, None),
            self.review.story(self.game, None),
        ]
        .concat()
        .into_iter();
        sentences
            .map(|it| it.text.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }
}
