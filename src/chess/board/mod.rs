//! What a board shows and which gestures play which moves, apart from any way of drawing it.

pub(crate) mod advantage;
pub(crate) mod arrow;
pub(crate) mod dests;
pub(crate) mod diagram;
pub(crate) mod place;
pub(crate) mod speech;
pub(crate) mod travel;

#[cfg(test)]
mod tests;
