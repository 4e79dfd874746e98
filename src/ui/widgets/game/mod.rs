//! The parts that show a reviewed game, on the review page and in an embed.

pub(crate) mod author_note;
pub(crate) mod board_panel;
pub(crate) mod current_move;
pub(crate) mod graph;
pub(crate) mod keys;
pub(crate) mod move_list;
pub(crate) mod open_game;
pub(crate) mod preview;
pub(crate) mod stepper;
pub(crate) mod story;
