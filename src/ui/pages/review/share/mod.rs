//! Taking a review elsewhere: as a link, an embed, a puzzle or a picture.

pub(crate) mod embed_dialog;
mod images;
pub(crate) mod items;
mod link;
pub(super) mod menu;
pub(crate) mod puzzle_dialog;
mod snapshot;
