//! Taking a review elsewhere: as a link, an embed, a puzzle or a picture.

pub(super) mod embed_dialog;
pub(super) mod images;
pub(super) mod link;
pub(super) mod menu;
pub(super) mod outcome;
pub(super) mod puzzle_dialog;
pub(super) mod snapshot;
