//! A game's tag pairs.

use std::fmt;

/// Ends each name and each value; neither can hold it.
const END: char = '\0';

/// Names and values in the file's order, in one allocation. Names match in any case.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Tags(String);

impl Tags {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut parts = self.0.split(END);
        std::iter::from_fn(move || parts.next().zip(parts.next()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let mut tags = self.iter();
        tags.find_map(|(key, value)| key.eq_ignore_ascii_case(name).then_some(value))
    }

    /// As [`Self::get`], but a placeholder such as `?`, `-` or `????.??.??` counts as absent.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.get(name)
            .filter(|value| value.contains(|c| !matches!(c, '?' | '.' | '-' | ' ')))
    }

    /// Replaces the value in its place, or adds the tag at the end.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        if self.get(name).is_none() {
            return self.push(name, value);
        }
        let replaced = |(key, old)| {
            let is_it = str::eq_ignore_ascii_case(key, name);
            (key, if is_it { value } else { old })
        };
        *self = self.iter().map(replaced).collect();
    }

    pub(crate) fn push(&mut self, name: &str, value: &str) {
        for text in [name, value] {
            if text.as_bytes().contains(&0) {
                self.0.extend(text.split(END));
            } else {
                self.0.push_str(text);
            }
            self.0.push(END);
        }
    }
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
