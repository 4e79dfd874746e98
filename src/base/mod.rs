//! What every other layer builds on: scores, the address, text and drawing. It needs no board.

pub(crate) mod chart;
pub(crate) mod look;
pub(crate) mod markup;
pub(crate) mod norms;
pub(crate) mod order;
pub(crate) mod preferences;
pub(crate) mod route;
pub(crate) mod score;
pub(crate) mod text;
