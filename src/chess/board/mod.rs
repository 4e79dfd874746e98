//! What a board shows and which gestures play which moves, apart from any way of drawing it.

pub(crate) mod advantage;
pub(crate) mod arrow;
pub(crate) mod brush;
pub(crate) mod dests;
pub(crate) mod diagram;
pub(crate) mod overlay;
pub(crate) mod place;
pub(crate) mod speech;
pub(crate) mod travel;
pub(crate) mod wheel;

#[cfg(test)]
mod tests;
