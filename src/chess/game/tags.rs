//! A game's tag pairs.

use std::fmt;

/// A game is read up to this many.
pub(crate) const MAX_TAGS: usize = 256;

pub(crate) const RESULT: &str = "Result";

/// They are written from the game's start and result, so they cannot be edited as tags.
pub(crate) const DERIVED: [&str; 4] = [RESULT, "FEN", "SetUp", "Variant"];

/// Names and values in the file's order. Names match in any case.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Tags {
    /// Every name and value, run together: a file can hold a million of them.
    text: String,
    /// Where each tag starts, where its value starts, and where it ends.
    bounds: Vec<[usize; 3]>,
}

impl Tags {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let tag =
            |&[start, value, end]: &[usize; 3]| (&self.text[start..value], &self.text[value..end]);
        self.bounds.iter().map(tag)
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let is_it = |&&[start, value, _]: &&[usize; 3]| {
            self.text.as_bytes()[start..value].eq_ignore_ascii_case(name.as_bytes())
        };
        self.bounds
            .iter()
            .find(is_it)
            .map(|&[_, value, end]| &self.text[value..end])
    }

    /// As [`Self::get`], but a placeholder such as `?`, `-` or `????.??.??` counts as absent.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| is_known(value))
    }

    pub(crate) fn push(&mut self, name: &str, value: &str) {
        if self.bounds.is_empty() {
            self.text.reserve(128);
            self.bounds.reserve(8);
        }
        let start = self.text.len();
        self.text.extend([name, value]);
        self.bounds
            .push([start, start + name.len(), self.text.len()]);
    }
}

pub(in crate::chess) fn is_known(value: &str) -> bool {
    value.contains(|c| !matches!(c, '?' | '.' | '-' | ' '))
}

/// In any case.
pub(crate) fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|it| it.eq_ignore_ascii_case(name))
}

impl<N: AsRef<str>, V: AsRef<str>> FromIterator<(N, V)> for Tags {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        let mut tags = Self::default();
        for (name, value) in pairs {
            tags.push(name.as_ref(), value.as_ref());
        }
        tags
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
