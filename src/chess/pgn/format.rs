//! Files that people mistake for PGN.

use crate::{base::text, chess::game::problem::Problem};

/// Each one's first bytes, and its key in the message.
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"Rar!", "rar"),
    (b"BZh", "bzip2"),
    (b"7z\xbc\xaf", "seven-zip"),
    (b"%PDF", "pdf"),
    (b"{\\rtf", "rtf"),
    (b"\x89PNG", "image"),
    (b"\xff\xd8\xff", "image"),
];

/// Refuses a file that is known to be something other than text.
pub(crate) fn check_format(bytes: &[u8]) -> Result<(), Problem> {
    let mut formats = OTHER_FORMATS.into_iter();
    match formats.find(|(magic, _)| bytes.starts_with(magic)) {
        Some((_, format)) => Err(Problem::of_file(text::format::not_text(format))),
        None => Ok(()),
    }
}

/// `key` is that of an archive's error, as the decoder's worker answers.
pub(crate) fn archive_problem(key: &str) -> Problem {
    Problem::of_file(text::format::archive(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_is_named() {
        let names = "RAR bzip2 7-Zip PDF rich image image".split(' ');
        for ((magic, _), name) in OTHER_FORMATS.into_iter().zip(names) {
            let problem = check_format(&[magic, b" 1. e4 e5"].concat()).unwrap_err();
            assert!(problem.to_string().contains(name), "{problem}");
        }
    }
}
