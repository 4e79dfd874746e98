//! What an import has brought so far.

use std::fmt;

use crate::{base::text, training::library::id::GameId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportCount {
    pub(crate) new: usize,
    /// Those that took the place of a copy with a wrong move.
    pub(crate) corrected: usize,
    /// Those that the library already had.
    pub(crate) known: usize,
    /// Variants, and games without moves.
    pub(crate) skipped: usize,
    pub(crate) last: Option<GameId>,
}

impl ImportCount {
    pub(crate) fn saved(self) -> usize {
        self.new + self.corrected + self.known
    }

    pub(crate) fn seen(self) -> usize {
        self.saved() + self.skipped
    }
}

impl fmt::Display for ImportCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let said =
            |count: usize, sentence: fn(usize) -> String| (count > 0).then(|| sentence(count));
        let sentences = [
            (self.new > 0 || self.corrected == 0).then(|| text::importer::added(self.new)),
            said(self.corrected, text::importer::corrected),
            said(self.known, text::importer::known),
            said(self.skipped, text::importer::skipped),
        ];
        f.write_str(
            &sentences
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}
