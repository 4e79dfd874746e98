//! Time on a chess clock.

use std::fmt;

use crate::base::score::{impact::Minutes, rounded::Rounded};

/// Whole milliseconds, up to 49 days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Time(u32);

impl Time {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) const fn from_millis(millis: u32) -> Self {
        Self(millis)
    }

    pub(crate) const fn from_seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    pub(crate) fn millis(self) -> u32 {
        self.0
    }

    pub(crate) fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    pub(crate) fn minutes(self) -> Option<Minutes> {
        Minutes::new(self.seconds() / 60.0)
    }

    /// Reads `1:30:00`, `0:0:6`, `4:59.6` or `12.5`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (mut earlier, mut field, mut colons) = (0u32, None::<u32>, 0);
        let mut bytes = text.bytes();
        for byte in bytes.by_ref() {
            match byte {
                b'0'..=b'9' => {
                    let tens = field.unwrap_or(0).checked_mul(10)?;
                    field = Some(tens.checked_add((byte - b'0').into())?);
                }
                b':' if colons < 2 => {
                    earlier = earlier.checked_add(field.take()?)?.checked_mul(60)?;
                    colons += 1;
                }
                b'.' | b',' => break,
                _ => return None,
            }
        }
        let mut millis = earlier.checked_add(field?)?.checked_mul(1000)?;
        let mut place = 100;
        for byte in bytes {
            millis = millis.checked_add(char::from(byte).to_digit(10)? * place)?;
            place /= 10;
        }
        Some(Self(millis))
    }

    /// Reads exactly the form `0:04:59`.
    pub(in crate::chess) fn read_short(text: &[u8; 7]) -> Option<Self> {
        let [h, b':', m1, m2, b':', s1, s2] = *text else {
            return None;
        };
        let digit = |byte: u8| char::from(byte).to_digit(10);
        let minutes = 60 * digit(h)? + 10 * digit(m1)? + digit(m2)?;
        Some(Self::from_seconds(
            60 * minutes + 10 * digit(s1)? + digit(s2)?,
        ))
    }

    /// As `[%clk]` has it: `0:04:59.6`.
    pub(crate) fn to_pgn(self) -> String {
        let (hours, minutes, _) = self.fields();
        let seconds = Rounded::exact((self.0 % 60_000).into(), 3)
            .trimmed()
            .plain();
        let pad = if self.0 % 60_000 < 10_000 { "0" } else { "" };
        format!("{hours}:{minutes:02}:{pad}{seconds}")
    }

    fn fields(self) -> (u32, u32, u32) {
        let seconds = self.0 / 1000;
        (seconds / 3600, seconds / 60 % 60, seconds % 60)
    }
}

/// As a clock shows it: `1:30:00`, `4:59`, and tenths under ten seconds, `0:07.5`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.fields(), self.0 % 1000 / 100) {
            ((0, 0, seconds @ ..10), tenths @ 1..) => write!(
                f,
                "0:0{}",
                Rounded::exact((10 * seconds + tenths).into(), 1)
            ),
            ((0, minutes, seconds), _) => write!(f, "{minutes}:{seconds:02}"),
            ((hours, minutes, seconds), _) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
