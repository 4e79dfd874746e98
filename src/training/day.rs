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

/// How much of a game's time its tags give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Precision {
    Year,
    Month,
    Day,
    /// A time in UTC, whose day depends on where the user is.
    Instant,
}

impl Precision {
    /// `zone_at` gives the minutes that the user's clock was ahead of UTC.
    pub(crate) fn day(self, time: i64, zone_at: impl Fn(i64) -> i32) -> Day {
        Day::local(
            time,
            if self == Self::Instant {
                zone_at(time)
            } else {
                0
            },
        )
    }

    pub(crate) fn in_words(self, day: Day) -> String {
        let date = day.start();
        match self {
            Self::Year => date.year().to_string(),
            Self::Month => text::date::month(date.month(), date.year().to_string()),
            Self::Day | Self::Instant => day.to_string(),
        }
    }

    /// `2024`, `2024-03` or `2024-03-09`.
    pub(crate) fn in_figures(self, day: Day) -> String {
        let parts = (self as usize + 1).min(3);
        Vec::from_iter(day.iso().split('-').take(parts)).join("-")
    }
}

/// How far the game's tags know when it was played, and the earliest time that fits.
pub(crate) fn played(game: &Game) -> Option<(Precision, i64)> {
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
        let is_utc = ["UTCDate", "UTCTime"].iter().all(|it| tag(&[it]).is_some());
        let precision = if is_utc {
            Precision::Instant
        } else {
            Precision::Day
        };
        return Some((precision, ms(exact) + time));
    }
    Some(match part(1).and_then(|month| date(month, 1)) {
        Some(first) => (Precision::Month, ms(first)),
        None => (Precision::Year, ms(date(1, 1)?)),
    })
}
