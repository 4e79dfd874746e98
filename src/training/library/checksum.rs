//! 64-bit FNV-1a. Stored data depends on it, so it cannot be a hasher that may change.

use std::hash::Hasher;

use fnv::FnvHasher;

#[derive(Default)]
pub(super) struct Checksum(FnvHasher);

impl Checksum {
    /// Passes over ASCII white space, so that indenting a file or new line ends do no harm.
    pub(super) fn add(&mut self, text: &str) {
        for word in text.split_ascii_whitespace() {
            self.0.write(word.as_bytes());
        }
    }

    pub(super) fn value(&self) -> u64 {
        self.0.finish()
    }

    /// Of the parts, each followed by `|`.
    pub(super) fn of(parts: impl IntoIterator<Item = String>) -> u64 {
        let mut checksum = Self::default();
        for part in parts {
            checksum.add(&part);
            checksum.add("|");
        }
        checksum.value()
    }
}
