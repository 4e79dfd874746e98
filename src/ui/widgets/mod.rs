//! Components that several pages use.

pub(crate) mod action;
pub(crate) mod backup_offer;
pub(crate) mod badge;
pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod choice;
pub(crate) mod confirm_button;
pub(crate) mod copy_button;
pub(crate) mod dialog;
pub(crate) mod double_click;
pub(crate) mod drops;
mod embed_look;
pub(crate) mod embed_options;
pub(crate) mod exercise;
pub(crate) mod field;
pub(crate) mod game;
pub(crate) mod icon;
pub(crate) mod live;
pub(crate) mod move_field;
pub(crate) mod on_demand;
pub(crate) mod page_head;
pub(crate) mod problem;
pub(crate) mod sentence;
pub(crate) mod setting_options;
pub(crate) mod share_outcome;
