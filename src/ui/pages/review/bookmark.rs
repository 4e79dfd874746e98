//! The open file and the place in it, kept across a reload, since an update of the app needs one.

use shakmaty::Color;

use crate::{
    browser::{session, visit},
    chess::game::Game,
    review::view::game_file::GameFile,
    ui::widgets::game::open_game::Showing,
};

const TEXT: &str = "review.v1.text";
const PLACE: &str = "review.v1.place";

/// Of a larger file, only the open game is kept.
const MAX_BYTES: usize = 500_000;

#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    pub(super) index: usize,
    pub(super) ply: usize,
    pub(super) orientation: Color,
}

impl Bookmark {
    pub(super) fn applied_to(self, showing: Showing) -> Showing {
        Showing {
            ply: self.ply,
            orientation: self.orientation,
            ..showing
        }
    }
}

fn sources(catalogue: &GameFile) -> impl Iterator<Item = &str> {
    (0..catalogue.len()).filter_map(|index| catalogue.game(index).map(|game| game.source()))
}

pub(super) fn is_kept_whole(catalogue: &GameFile) -> bool {
    sources(catalogue).map(str::len).sum::<usize>() <= MAX_BYTES
}

pub(super) fn keep_file(catalogue: &GameFile) {
    forget();
    if is_kept_whole(catalogue) {
        session::keep(TEXT, &sources(catalogue).collect::<Vec<_>>().join("\n\n"));
    }
}

pub(super) fn keep_game(game: &Game) {
    session::keep(TEXT, game.source());
}

pub(super) fn keep_place(place: Bookmark) {
    session::keep(
        PLACE,
        &format!("{} {} {}", place.index, place.ply, place.orientation),
    );
}

/// Nothing on a fresh visit, which should get the empty page that its address asks for.
pub(super) fn recall() -> Option<(String, Bookmark)> {
    if !visit::is_return() {
        forget();
    }
    let place = session::recall(PLACE)?;
    let mut fields = place.split(' ');
    let bookmark = Bookmark {
        index: fields.next()?.parse().ok()?,
        ply: fields.next()?.parse().ok()?,
        orientation: fields.next()?.parse().ok()?,
    };
    let text = session::recall(TEXT).filter(|text| !text.is_empty())?;
    Some((text, bookmark))
}

pub(super) fn forget() {
    session::forget(TEXT);
    session::forget(PLACE);
}
