//! What an import has brought so far.

use std::fmt;

use crate::training::library::{counted, id::GameId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportCount {
    pub(crate) new: usize,
    /// Those that the library already had.
    pub(crate) known: usize,
    /// Variants, and games without moves.
    pub(crate) skipped: usize,
    pub(crate) last: Option<GameId>,
}

impl ImportCount {
    pub(crate) fn saved(self) -> usize {
        self.new + self.known
    }

    pub(crate) fn seen(self) -> usize {
        self.saved() + self.skipped
    }
}

impl fmt::Display for ImportCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.new {
            0 => f.write_str("No new games.")?,
            new => write!(f, "Added {}.", counted(new, "game"))?,
        }
        if self.known > 0 {
            write!(
                f,
                " The library already had {}.",
                counted(self.known, "game")
            )?;
        }
        if self.skipped > 0 {
            let skipped = counted(self.skipped, "game");
            write!(f, " Skipped {skipped} of another variant or without moves.")?;
        }
        Ok(())
    }
}
