//! The review, or the position on the board, as a PNG file.

use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Piece, Position};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlImageElement};

use crate::{
    base::text,
    browser::{
        look,
        picture::{self, SCALE},
    },
    chess::board::diagram::piece_class,
    review::{
        chart::{
            position::{PositionPicture, SQUARE},
            report_card::ReportCard,
        },
        view::{heading, notation, verdict::Verdict},
    },
    ui::widgets::game::open_game::OpenGame,
};

pub(crate) fn save_report_card(open: OpenGame) {
    let (game, review) = (&*open.game(), &*open.review.read_untracked());
    if let Some(canvas) = picture::paint(&ReportCard { game, review }) {
        picture::save_png(format!("{}.png", heading::file_stem(game)), &canvas);
    }
}

pub(crate) fn save_diagram(open: OpenGame) {
    let path = open.cursor.get_untracked().path().clone();
    let name = format!(
        "{}-ply-{path}.png",
        heading::file_stem(&untrack(|| open.game()))
    );
    let diagram = untrack(|| on_the_board(open));
    spawn_local(async move { _ = save(name, diagram).await });
}

fn on_the_board(open: OpenGame) -> PositionPicture {
    // An engine's line that is being played has no verdict of its own.
    let verdict = open.verdict.get().filter(|_| open.preview.read().is_none());
    let label = verdict.as_ref().and_then(Verdict::style);
    let title = match notation::annotated(&open.cursor.get()) {
        Some(played) => format!("{played}  {}", label.map_or("", |style| style.name)),
        None => text::puzzle::to_move(open.position().turn()),
    };
    let reason = verdict.and_then(|it| it.reason);
    PositionPicture {
        diagram: open.diagram(),
        orientation: open.orientation.get(),
        board: look::current().board,
        title,
        text: reason.map(|reason| reason.text()).unwrap_or_default(),
    }
}

async fn save(name: String, diagram: PositionPicture) -> Option<()> {
    let canvas = picture::paint(&diagram)?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    for (piece, (x, y)) in diagram.pieces() {
        let image = image_of(piece)?;
        JsFuture::from(image.decode()).await.ok()?;
        let [x, y, side] = [x, y, SQUARE].map(|length| length * SCALE);
        let drawn =
            context.draw_image_with_html_image_element_and_dw_and_dh(&image, x, y, side, side);
        drawn.ok()?;
    }
    diagram.draw_marks(&mut picture::surface_on(&canvas)?);
    picture::save_png(name, &canvas);
    Some(())
}

/// The picture that the style sheet gives the piece on the board.
fn image_of(piece: Piece) -> Option<HtmlImageElement> {
    let probe = document().create_element("piece").ok()?;
    probe.set_class_name(&piece_class(piece));
    document().body()?.append_child(&probe).ok()?;
    let style = window().get_computed_style(&probe).ok().flatten();
    let background = style.and_then(|style| style.get_property_value("background-image").ok());
    probe.remove();
    let image = HtmlImageElement::new().ok()?;
    image.set_src(background?.split('"').nth(1)?);
    Some(image)
}
