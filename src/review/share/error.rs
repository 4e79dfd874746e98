//! Why a link cannot be read or made.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Truncated,
    Damaged,
    Oversized,
    Newer,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Truncated => {
                "This link is truncated: its end is missing. Some apps cut long links short, so \
                 copy all of it, or ask for it again."
            }
            Self::Damaged => {
                "This link is damaged: part of it has changed since it was made. Ask for it again."
            }
            Self::Oversized => "This review is too large for a link. A PGN file can carry it.",
            Self::Newer => {
                "This link was made by a newer version of Blunderscope. Update or reload the app, \
                 then open it again."
            }
        })
    }
}
