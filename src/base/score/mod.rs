//! The formulas of `docs/formulas.md` that need no board.

pub(crate) mod eval;
pub(crate) mod impact;
pub(crate) mod label;
pub(crate) mod rounded;
pub(crate) mod scale;
pub(crate) mod weighted;
pub(crate) mod win;

#[cfg(test)]
mod tests;

use crate::base::text::words;

/// For a side that is named on its own. A sentence takes the side itself.
pub(crate) fn side_name(side: shakmaty::Color) -> &'static str {
    side.fold_wb(words::white(), words::black())
}
