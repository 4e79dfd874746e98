//! Files that people mistake for PGN.

use crate::chess::game::problem::Problem;

/// By their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "a ZIP archive or a word processor’s file"),
    (b"\x1f\x8b", "compressed with gzip"),
    (b"\x28\xb5\x2f\xfd", "compressed with Zstandard"),
    (b"BZh", "compressed with bzip2"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
];

/// Refuses a file that is known to be something other than text.
pub(crate) fn check_format(bytes: &[u8]) -> Result<(), Problem> {
    let mut formats = OTHER_FORMATS.iter();
    match formats.find(|(magic, _)| bytes.starts_with(magic)) {
        Some((_, format)) => Err(Problem::of_file(format!(
            "No game was found: this file is {format}. Unpack it, or save the games as plain text."
        ))),
        None => Ok(()),
    }
}
