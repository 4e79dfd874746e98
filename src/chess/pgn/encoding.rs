//! Bytes to text.

use yore::code_pages::{CP1250, CP1251, CP1252};

use crate::chess::game::problem::Problem;

/// Files that people mistake for PGN, by their first bytes.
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

pub(super) fn decode(bytes: Vec<u8>) -> Result<String, Problem> {
    if let Some((_, format)) = OTHER_FORMATS
        .iter()
        .find(|(magic, _)| bytes.starts_with(magic))
    {
        return Err(Problem::of_file(format!(
            "No game was found: this file is {format}. Unpack it, or save the games as plain text."
        )));
    }
    Ok(match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| legacy(error.as_bytes())),
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let chars = char::decode_utf16(units);
    chars
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Line by line, because databases are joined from files in different encodings.
fn legacy(bytes: &[u8]) -> String {
    // Only Cyrillic has whole words of high bytes.
    let is_letter = |byte: &u8| *byte >= 0xc0;
    let in_words = bytes.windows(3).filter(|run| run.iter().all(is_letter));
    let is_cyrillic = in_words.count() * 4 > bytes.iter().filter(|byte| is_letter(byte)).count();
    let decode = |line| match str::from_utf8(line) {
        Ok(line) => line.into(),
        Err(_) if is_cyrillic => CP1251.decode(line),
        Err(_) => Some(CP1250.decode(line))
            .filter(|text| is_central(text))
            .unwrap_or_else(|| CP1252.decode(line)),
    };
    bytes
        .split_inclusive(|byte| *byte == b'\n')
        .map(decode)
        .collect()
}

/// Whether a line, read as Windows-1250, has a usual spelling that is nonsense in Windows-1252.
fn is_central(line: &str) -> bool {
    let letters: Vec<_> = line.chars().collect();
    let is_in = |set: &str, letter: char| set.contains(letter);
    letters.array_windows().any(|&[a, b, c]| {
        // In the West these are signs, such as ³ and £, which stand apart from words.
        let has_sign = [a, b, c].iter().all(|it| it.is_alphabetic())
            && (is_in("ŁŻĽ", a) || is_in("łążźťľ", b) || is_in("łążźťľ", c));
        let ends_name = a == 'i' && is_in("ćč", b) && !c.is_alphabetic();
        let is_czech = |one, other| is_in("řčě", one) && is_in("áíýšž", other);
        has_sign || ends_name || is_czech(b, c) || is_czech(c, b) || [b, c] == ['ń', 's']
    })
}

#[cfg(test)]
mod tests {
    use yore::CodePage;

    use super::*;

    fn survives(text: &str, page: &dyn CodePage) {
        let line = format!("[White \"{text}\"]");
        let bytes = page.encode(&line).unwrap().into_owned();
        assert_eq!(decode(bytes), Ok(line));
    }

    #[test]
    fn central_european_names_keep_their_letters() {
        let names = "Michał Łukasz Dąbrowski Kamiński Dvořák Šťastný Gligorić Kovačič";
        names.split(' ').for_each(|name| survives(name, &CP1250));
    }

    #[test]
    fn western_text_is_not_taken_for_central_european() {
        let words = "Høi Lærke Muñoz Première Niccolò crêpe Hübner cœur Nf3³ £20 ¿Qué?";
        words.split(' ').for_each(|word| survives(word, &CP1252));
    }
}
