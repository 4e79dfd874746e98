//! Taking a review elsewhere: as a link, an embed, a puzzle or a picture.

pub(crate) mod embed_dialog;
pub(crate) mod images;
pub(super) mod link;
pub(super) mod menu;
pub(super) mod outcome;
pub(crate) mod puzzle_dialog;
pub(super) mod snapshot;
