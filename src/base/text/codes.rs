//! The control characters of a compiled template. The build script writes them.

/// In a binary, a template starts with its place in a catalog, as one character from this one up.
pub(crate) const FIRST_NUMBER: char = '\u{80}';

/// Then an argument's index, as one character from `0` up.
pub(crate) const VALUE: char = '\x01';
/// Then an argument's index, the variants, and `END`.
pub(crate) const SELECT: char = '\x02';
/// Then a key, `BODY`, and a template. The default variant is last, and its key is empty.
pub(crate) const VARIANT: char = '\x03';
pub(crate) const BODY: char = '\x04';
pub(crate) const END: char = '\x05';
/// Then `0` for plain text, or a place in `TAGS`, from `1` up.
pub(crate) const STYLE: char = '\x06';

/// The markup that a message may contain. It does not nest.
pub(crate) const TAGS: [&str; 5] = ["a", "strong", "em", "code", "kbd"];
