//! Finding games by the words that a user types.

use super::day::Precision;

/// What a search needs from the user's device.
pub(crate) struct Locale<'a> {
    /// Unicode's canonical decomposition, which parts letters from their accents.
    pub(crate) decompose: &'a dyn Fn(&str) -> String,
    /// Minutes that the user's clock was ahead of UTC at a time.
    pub(crate) zone_at: &'a dyn Fn(i64) -> i32,
}

/// What a game can be found by.
#[derive(Debug)]
pub(crate) struct Searched {
    text: String,
    /// `2024-03-09`. It is apart, or `3 mar` would find all of March.
    date: String,
}

impl Searched {
    pub(crate) fn new(words: &[&str], played: Option<(Precision, i64)>, locale: &Locale) -> Self {
        let day = played.map(|(precision, time)| (precision, precision.day(time, locale.zone_at)));
        let in_words = day
            .map(|(precision, day)| precision.in_words(day))
            .unwrap_or_default();
        Self {
            text: folded(&format!("{} {in_words}", words.join(" ")), locale),
            date: day
                .map(|(precision, day)| precision.in_figures(day))
                .unwrap_or_default(),
        }
    }
}

/// Each word must be found, in any case and with or without accents.
pub(crate) struct Query(Vec<String>);

impl Query {
    pub(crate) fn new(text: &str, locale: &Locale) -> Self {
        let text = folded(text, locale);
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        Self(words.map(str::to_owned).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn finds(&self, game: &Searched) -> bool {
        self.0.iter().all(|word| match word.parse::<u8>() {
            // A day or a round, and not the start of a year or a rating.
            Ok(number) if word.len() <= 2 => {
                game.text.split(' ').any(|it| it.parse() == Ok(number))
            }
            _ => game.text.contains(word) || game.date.starts_with(&word.replace(['.', '/'], "-")),
        })
    }
}

fn folded(text: &str, locale: &Locale) -> String {
    // Unicode does not take these apart.
    let plain = |letter| match letter {
        'đ' => Some('d'),
        'ı' => Some('i'),
        'ł' => Some('l'),
        'ø' => Some('o'),
        '–' => Some('-'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    };
    let decomposed = (locale.decompose)(&text.to_lowercase());
    decomposed.chars().filter_map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::game::tests::read, training::day};

    #[test]
    fn a_game_is_found_by_its_words_and_its_local_day() {
        let locale = Locale {
            decompose: &|text| text.replace('ü', "u\u{308}"),
            zone_at: &|_| -8 * 60,
        };
        let game = read(r#"[UTCDate "2026.12.21"] [UTCTime "07:40:00"] 1. d4"#);
        let searched = Searched::new(&["Grünfeld Defense", "1520"], day::played(&game), &locale);
        let finds = |text| Query::new(text, &locale).finds(&searched);
        for text in [
            "grunfeld",
            "GRÜN def",
            "2026-12-20",
            "2026.12",
            "20 dec",
            "dec 2026",
            "1520",
        ] {
            assert!(finds(text), "{text}");
        }
        for text in ["21 dec", "26 dec", "12 dec", "2026-12-21", "15"] {
            assert!(!finds(text), "{text}");
        }
    }
}
