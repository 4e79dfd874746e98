//! How much time the players had, and how much each move took.

use std::fmt;

use super::time::Time;
use crate::base::{score::rounded::Rounded, text};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Period {
    /// `None` for the rest of the game.
    moves: Option<u32>,
    time: Time,
    increment: Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    first: Period,
    later: Vec<Period>,
}

/// Lichess's classes, by the time that 40 moves may take.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Daily,
}

impl Speed {
    pub(crate) const ALL: [Self; 5] = [
        Self::Bullet,
        Self::Blitz,
        Self::Rapid,
        Self::Classical,
        Self::Daily,
    ];

    /// Its name in addresses.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Bullet => "bullet",
            Self::Blitz => "blitz",
            Self::Rapid => "rapid",
            Self::Classical => "classical",
            Self::Daily => "daily",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bullet => text::chess::bullet(),
            Self::Blitz => text::chess::blitz(),
            Self::Rapid => text::chess::rapid(),
            Self::Classical => text::chess::classical(),
            Self::Daily => text::chess::daily(),
        }
    }
}

impl TimeControl {
    /// Reads a `TimeControl` tag. The first clock tells `90+30` in minutes from seconds.
    pub(crate) fn read(text: &str, first_clock: Option<Time>) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        // A colon parts the periods, unless it is a clock's: `1:30:00+30`.
        let is_clock = text.split(':').skip(1).any(|part| part.starts_with("00"));
        let parts = text.split(|c| matches!(c, ',' | ';') || (c == ':' && !is_clock));
        // A delay, `d5`, adds nothing to the clock.
        let mut periods = parts.filter(|part| !part.trim_start().starts_with('d'));
        let opening = periods.next()?;
        let mut unit = if opening.contains(['|', 'g']) {
            MINUTE
        } else {
            1
        };
        let mut first = Period::read(opening, unit)?;
        let (time, increment) = (first.time.seconds(), first.increment.seconds());
        let is_in_minutes = match first_clock {
            Some(clock) => clock.seconds() > 2.0 * (time + increment),
            None => time < 15.0 || (time <= 150.0 && (increment >= 10.0 || first.moves.is_some())),
        };
        if is_in_minutes && time <= 180.0 {
            unit = MINUTE;
            first = Period::read(opening, unit)?;
        }
        let later = periods.map(|period| Period::read(period, unit));
        Some(Self {
            first,
            later: later.collect::<Option<_>>()?,
        })
    }

    /// The starting clock.
    pub(crate) fn base(&self) -> Time {
        self.first.time
    }

    pub(crate) fn increment(&self) -> Time {
        self.first.increment
    }

    pub(crate) fn speed(&self) -> Speed {
        match self.base().seconds() + 40.0 * self.increment().seconds() {
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            ..43_200.0 => Speed::Classical,
            _ => Speed::Daily,
        }
    }

    /// Chess.com's own classes. It has no classical games.
    pub(super) fn speed_on_chesscom(&self) -> Speed {
        match self.speed() {
            Speed::Rapid if self.base().seconds() + 40.0 * self.increment().seconds() < 600.0 => {
                Speed::Blitz
            }
            Speed::Classical => Speed::Rapid,
            speed => speed,
        }
    }

    /// What a player started with. One who goes berserk on Lichess has half.
    pub(super) fn start_for(&self, first_clock: Option<Time>) -> Time {
        let half = Time::from_millis(self.base().millis() / 2);
        first_clock.filter(|&it| it == half).unwrap_or(self.base())
    }

    /// What a player's clock gains for their `nth` move, from 1: the increment, and a new period.
    fn gain(&self, nth: u32) -> (Time, Time) {
        let (mut period, mut later, mut left) = (self.first, self.later.iter(), nth);
        while let Some(moves) = period.moves.filter(|moves| left >= *moves) {
            let next = later.next().copied().unwrap_or(period);
            if left == moves {
                return (period.increment, next.time);
            }
            (period, left) = (next, left - moves);
        }
        (period.increment, Time::ZERO)
    }
}

impl Period {
    /// `unit` is the seconds in a starting time that names no unit of its own.
    fn read(text: &str, unit: u32) -> Option<Self> {
        let text = text.trim().trim_start_matches(['*', 'g']);
        let (moves, rest) = match text.split_once('/') {
            Some(("" | "sd", rest)) => (None, rest),
            Some((moves, rest)) if moves.trim().bytes().all(|b| b.is_ascii_digit()) => {
                (Some(moves.trim().parse().ok().filter(|n| *n > 0)?), rest)
            }
            _ => (None, text),
        };
        let (time, increment) = rest.split_once(['+', '|']).unwrap_or((rest, "0"));
        Some(Self {
            moves,
            time: amount(time, unit)?,
            increment: amount(increment, 1)?,
        })
    }
}

/// `90`, `90 mins`, `15'`, `10"` or `3 days`.
fn amount(text: &str, bare_unit: u32) -> Option<Time> {
    let text = text.trim();
    let digits = text.find(|c: char| !matches!(c, '0'..='9' | '.' | ':'));
    let (number, name) = text.split_at(digits.unwrap_or(text.len()));
    let unit = match name.trim_start() {
        "" if number.contains(':') => 1,
        "" => bare_unit,
        name if name.starts_with("''") || name.starts_with(['s', '"', '″', '”']) => 1,
        name if name.starts_with(['m', '\'', '′', '’']) => MINUTE,
        name if name.starts_with('h') => HOUR,
        name if name.starts_with("day") || name == "d" => DAY,
        _ => return None,
    };
    let millis = Time::read(number)?.millis().checked_mul(unit)?;
    Some(Time::from_millis(millis))
}

/// As players say it, in minutes and seconds: `5+3`, `40/90+30, 30+30`, `3 days a move`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |time: Time, unit| Rounded::new(time.seconds() / f64::from(unit), 2).trimmed();
        if self.speed() == Speed::Daily && self.first.moves.is_none_or(|moves| moves == 1) {
            return f.write_str(&text::chess::days_a_move(count(self.base(), DAY)));
        }
        let mut separator = "";
        for period in [&self.first].into_iter().chain(&self.later) {
            f.write_str(std::mem::replace(&mut separator, ", "))?;
            if let Some(moves) = period.moves {
                write!(f, "{moves}/")?;
            }
            let (time, increment) = (count(period.time, MINUTE), count(period.increment, 1));
            write!(f, "{time}+{increment}")?;
        }
        Ok(())
    }
}

/// The time that each of one player's moves took.
pub(super) fn implied_by(
    clocks: impl Iterator<Item = Option<Time>> + Clone,
    control: Option<&TimeControl>,
    is_set_up: bool,
) -> Vec<Option<Time>> {
    let between = |before: Option<Time>, gained: u32, after: Option<Time>| {
        let available = before?.millis().saturating_add(gained);
        Some(Time::from_millis(available.saturating_sub(after?.millis())))
    };
    let Some(control) = control else {
        // A clock that rises has an increment, and its size is not known.
        let never_rises = clocks.clone().flatten().is_sorted_by(|a, b| a >= b);
        let before = [None].into_iter().chain(clocks.clone());
        let spent = |(before, after)| between(before, 0, after).filter(|_| never_rises);
        return before.zip(clocks).map(spent).collect();
    };
    let base = control.base();
    if control.speed() == Speed::Daily && control.increment() == Time::ZERO {
        let is_per_move = control.first.moves.is_none_or(|moves| moves == 1);
        return clocks
            .map(|after| between(is_per_move.then_some(base), 0, after))
            .collect();
    }
    // On Lichess the first move is free, and a berserk player has half the time and no increment.
    let first = clocks.clone().next().flatten();
    let is_berserk = control.start_for(first) != base;
    let mut before = (!is_set_up).then_some(base);
    let spent = |(nth, after): (u32, Option<Time>)| {
        let before = std::mem::replace(&mut before, after);
        if nth == 1 && (is_berserk || after == Some(base)) {
            return Some(Time::ZERO);
        }
        let (increment, period) = control.gain(nth);
        let increment = if is_berserk { 0 } else { increment.millis() };
        // Some clocks add a new period only once the old one has run out.
        let has_period = period > Time::ZERO && between(before, increment, after)? == Time::ZERO;
        let gained = increment.saturating_add(if has_period { period.millis() } else { 0 });
        // Rounding explains a second too many; more was added by hand, in an unknown amount.
        let excess = after?
            .millis()
            .saturating_sub(before?.millis().saturating_add(gained));
        between(before, gained, after).filter(|_| excess <= 1000)
    };
    (1..).zip(clocks).map(spent).collect()
}
