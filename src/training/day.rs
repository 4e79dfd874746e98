//! Days of the calendar, and when a game was played.

use std::fmt;

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, Utc};
use serde::{Deserialize, Serialize};

use crate::{
    base::text,
    chess::game::{Game, time::Time},
};

const DAY_MS: i64 = 86_400_000;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(i32);

impl Day {
    /// Far enough from chrono's own limits for any interval to be added.
    const LIMIT: i64 = 3_000_000;

    /// `ms` counts from 1970, as every time in the library does.
    pub(crate) fn at(ms: i64) -> Self {
        Self(ms.div_euclid(DAY_MS).clamp(-Self::LIMIT, Self::LIMIT) as i32)
    }

    /// On a clock that is `zone` minutes ahead of UTC.
    pub(crate) fn local(ms: i64, zone: i32) -> Self {
        Self::at(ms.saturating_add(i64::from(zone) * 60_000))
    }

    pub(crate) fn days_since(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }

    pub(crate) fn start(self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(i64::from(self.0) * DAY_MS).unwrap_or_default()
    }

    /// `2024-03-09`.
    pub(crate) fn iso(self) -> String {
        let date = self.start();
        format!("{}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
}

/// `9 Mar 2024`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.start();
        f.write_str(&text::date::day(
            date.day(),
            date.month(),
            date.year().to_string(),
        ))
    }
}

/// The game's date in words, as far as its tags know it, and the earliest time that fits.
pub(super) fn played(game: &Game) -> Option<(String, i64)> {
    let tag = |names: &[&str]| names.iter().find_map(|name| game.tags.known(name));
    let mut parts: Vec<_> = tag(&["UTCDate", "Date"])?.split(['.', '-', '/']).collect();
    if parts.last()?.len() == 4 {
        parts.reverse();
    }
    let part = |index: usize| parts.get(index)?.trim().parse::<u16>().ok();
    let year = part(0).filter(|year| (1000..=9999).contains(year))?;
    let date =
        |month: u16, day: u16| NaiveDate::from_ymd_opt(year.into(), month.into(), day.into());
    let ms = |date: NaiveDate| date.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
    if let Some(exact) = part(1)
        .zip(part(2))
        .and_then(|(month, day)| date(month, day))
    {
        let time = tag(&["UTCTime", "StartTime", "Time"]).and_then(Time::read);
        let time = i64::from(time.unwrap_or_default().millis()) % DAY_MS;
        return Some((Day::at(ms(exact)).to_string(), ms(exact) + time));
    }
    Some(match part(1).and_then(|month| date(month, 1)) {
        Some(first) => (
            text::date::month(first.month(), year.to_string()),
            ms(first),
        ),
        None => (year.to_string(), ms(date(1, 1)?)),
    })
}
