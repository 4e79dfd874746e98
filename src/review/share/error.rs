//! Why a link cannot be read or made.

use std::fmt;

use crate::base::text;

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
            Self::Truncated => text::link::truncated(),
            Self::Damaged => text::link::damaged(),
            Self::Oversized => text::link::oversized(),
            Self::Newer => text::link::newer(),
        })
    }
}
