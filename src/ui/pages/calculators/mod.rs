//! The home page, and each calculator's own. They are markup and not components, so that the build
//! can draw them and the first download stays small.

mod accuracy;
mod classify;
pub(crate) mod events;
mod fields;
mod game_box;
mod impact;
mod panel;
pub(crate) mod result;
pub(crate) mod state;
