//! A link that leaves something out, so that it can be pasted anywhere.

use super::content::{Part, SharedReview};

/// Chats and forums cut addresses that are longer than this.
pub(crate) const PORTABLE_CHARACTERS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShortLink {
    pub(crate) fragment: String,
    pub(crate) omitted: Vec<Part>,
}

impl SharedReview {
    /// For an address that has `prefix` characters already. It keeps each part that there is room
    /// for, the most missed first. `None` where the moves and scores alone are too long.
    pub(crate) fn short_link(&self, prefix: usize) -> Option<ShortLink> {
        let without = |omitted: Vec<Part>| {
            let fragment = self.write_without(&omitted).ok()?;
            let fits = prefix + fragment.len() <= PORTABLE_CHARACTERS;
            fits.then_some(ShortLink { fragment, omitted })
        };
        let put_back = |link: ShortLink, part: Part| {
            let others = link.omitted.iter().copied().filter(|&it| it != part);
            without(others.collect()).unwrap_or(link)
        };
        let shortest = without(Part::ALL.into())?;
        Some(Part::ALL.into_iter().rev().fold(shortest, put_back))
    }
}
