//! Editing a game's tags.

use std::fmt;

use chrono::NaiveDate;

use super::tags::{DERIVED, MAX_TAGS, Tags, is_among};
use crate::{base::text, chess::fold};

/// Those that are always offered.
pub(crate) const MAIN_TAGS: [&str; 9] = [
    "White",
    "WhiteElo",
    "Black",
    "BlackElo",
    "Event",
    "Site",
    "Date",
    "Round",
    "TimeControl",
];

/// The PGN standard's limit for a name or a value.
const LONGEST: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TagError {
    Name,
    Derived,
    Date,
    Rating,
    TooLong,
    TooMany,
}

impl fmt::Display for TagError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Name => text::edit::bad_tag_name().to_owned(),
            Self::Derived => text::edit::derived_tag().to_owned(),
            Self::Date => text::edit::bad_date().to_owned(),
            Self::Rating => text::edit::bad_rating().to_owned(),
            Self::TooLong => text::edit::long_tag(LONGEST),
            Self::TooMany => text::edit::many_tags().to_owned(),
        })
    }
}

pub(crate) fn label(name: &str) -> String {
    match is_among(name, &MAIN_TAGS) {
        true => text::edit::tag(&*name.to_ascii_lowercase()),
        false => name.to_owned(),
    }
}

/// Of the tags that can be edited, besides the main ones.
pub(crate) fn other_names(tags: &Tags) -> impl Iterator<Item = &str> {
    let names = tags.iter().map(|(name, _)| name);
    names.filter(|name| !is_among(name, &MAIN_TAGS) && !is_among(name, &DERIVED))
}

/// An empty value removes the tag.
pub(crate) fn with_tag(tags: &Tags, name: &str, typed: &str) -> Result<Tags, TagError> {
    let is_name = name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '_');
    let mut value = fold::tidy(typed);
    match name.to_ascii_lowercase().as_str() {
        _ if !is_name && tags.get(name).is_none() => return Err(TagError::Name),
        _ if is_among(name, &DERIVED) => return Err(TagError::Derived),
        _ if name.len().max(value.chars().count()) > LONGEST => return Err(TagError::TooLong),
        _ if value.is_empty() => {}
        "date" => value = date(&value).ok_or(TagError::Date)?,
        "whiteelo" | "blackelo" if !value.parse::<u16>().is_ok_and(|it| it <= 4000) => {
            return Err(TagError::Rating);
        }
        _ => {}
    }
    let mut all: Vec<_> = tags.iter().collect();
    match all.iter().position(|it| it.0.eq_ignore_ascii_case(name)) {
        Some(at) if value.is_empty() => _ = all.remove(at),
        Some(at) => all[at].1 = &value,
        None if value.is_empty() => {}
        // With room for those that every written game has.
        None if all.len() + MAIN_TAGS.len() + DERIVED.len() >= MAX_TAGS => {
            return Err(TagError::TooMany);
        }
        None => all.push((name, &value)),
    }
    Ok(all.into_iter().collect())
}

/// As PGN has it, from a year, a month or a day: `2024-3` is `2024.03.??`.
fn date(typed: &str) -> Option<String> {
    let parts = typed
        .split(['.', '-', '/'])
        .take_while(|it| !it.contains('?'));
    let parts: Vec<u16> = parts
        .map(|it| it.trim().parse().ok())
        .collect::<Option<_>>()?;
    let (&year, rest) = parts
        .split_first()
        .filter(|it| (1000..=9999).contains(it.0))?;
    let [month, day] = [0, 1].map(|at| rest.get(at).copied());
    let [in_month, on_day] = [month, day].map(|it| it.unwrap_or(1).into());
    NaiveDate::from_ymd_opt(year.into(), in_month, on_day).filter(|_| rest.len() <= 2)?;
    let [month, day] = [month, day].map(|it| it.map_or("??".to_owned(), |it| format!("{it:02}")));
    Some(format!("{year}.{month}.{day}"))
}

#[cfg(test)]
mod tests {
    use super::{TagError, Tags, with_tag};

    #[test]
    fn a_typed_value_is_checked_and_put_in_pgns_form() {
        let tags: Tags = [("White", "Mara"), ("Date", "2020.01.01")]
            .into_iter()
            .collect();
        let set =
            |name, value| with_tag(&tags, name, value).map(|it| it.get(name).map(str::to_owned));
        assert_eq!(set("Date", "2024-3-9"), Ok(Some("2024.03.09".into())));
        assert_eq!(set("Date", "1858.??.??"), Ok(Some("1858.??.??".into())));
        assert_eq!(
            set("white", " O\"Neil\n Jr "),
            Ok(Some("O\"Neil Jr".into()))
        );
        assert_eq!(set("White", " "), Ok(None));
        for date in ["2023-02-29", "9.3.2024", "soon", "2024.1.1.1"] {
            assert_eq!(set("Date", date), Err(TagError::Date), "{date}");
        }
        assert_eq!(set("WhiteElo", "strong"), Err(TagError::Rating));
        assert_eq!(set("My tag", "x"), Err(TagError::Name));
        assert_eq!(set("fen", "8/8"), Err(TagError::Derived));
    }
}
