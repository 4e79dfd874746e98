//! The user's saved games. `docs/library.md` describes the stored formats.

pub(crate) mod backup;
pub(crate) mod entry;
pub(crate) mod fields;
pub(crate) mod filter;
pub(crate) mod id;
pub(crate) mod names;
pub(crate) mod record;
pub(crate) mod scores;
pub(crate) mod search;
pub(crate) mod settings;
pub(crate) mod summary;

mod checksum;
mod merge;
mod migration;

#[cfg(test)]
pub(crate) mod tests;

/// `1 game`, `1,204 games`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let mut digits = count.to_string();
    for group in (1..digits.len().div_ceil(3)).map(|nth| 4 * nth - 1) {
        digits.insert(digits.len() - group, ',');
    }
    format!("{digits} {noun}{}", if count == 1 { "" } else { "s" })
}
