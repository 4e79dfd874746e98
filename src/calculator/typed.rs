//! Numbers as people type them.

use crate::base::{
    score::{
        eval::Eval,
        impact::{Minutes, Rating, Stage},
        rounded::Rounded,
    },
    text,
};

pub(crate) const MAX_MOVES: u32 = 1_000_000;
const MAX_PAWNS: f64 = 9999.0;
/// No engine gives a whole number of pawns this large in a game that is still being played.
const LIKE_CENTIPAWNS: f64 = 20.0;
const MINUS_SIGNS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];
const MATE_SIGNS: [char; 3] = ['#', 'M', 'm'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    /// The value is used, but may not be what was meant.
    Hint,
    /// More typing can mend it, so say nothing until the user leaves the field.
    Unfinished,
    Wrong,
}

/// A message beside a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FieldMessage {
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

impl FieldMessage {
    pub(crate) fn refusal(text: &str, is_unfinished: bool) -> Self {
        Self {
            tone: if is_unfinished {
                Tone::Unfinished
            } else {
                Tone::Wrong
            },
            text: text.to_owned(),
        }
    }

    pub(super) fn hint(text: String) -> Self {
        Self {
            tone: Tone::Hint,
            text,
        }
    }
}

/// Text copied from a page can carry invisible marks at its ends.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
    })
}

/// Digits alone.
pub(super) fn whole(text: &str) -> Option<u32> {
    let text = trim(text);
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse().ok())?
}

/// Digits with at most one point or comma. No sign, exponent, NaN or infinity.
fn decimal(text: &str) -> Option<f64> {
    let (units, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = || units.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) || units.len() > 15
    {
        return None;
    }
    // Places beyond these change nothing that is shown, and could overflow.
    let places = fraction.len().min(15);
    let all = digits()
        .take(units.len() + places)
        .fold(0.0, |all, byte| all * 10.0 + f64::from(byte - b'0'));
    Some(all / 10f64.powi(places as i32))
}

fn starts_decimal(text: &str) -> bool {
    matches!(text, "" | "." | ",")
}

/// Whether a leading sign is a minus, if there is one, and the rest.
fn split_sign(text: &str) -> (Option<bool>, &str) {
    match (text.strip_prefix(MINUS_SIGNS), text.strip_prefix('+')) {
        (Some(rest), _) => (Some(true), rest.trim_start()),
        (_, Some(rest)) => (Some(false), rest.trim_start()),
        _ => (None, text),
    }
}

pub(crate) fn eval(text: &str) -> Result<Eval, FieldMessage> {
    let expected = text::calculator::enter_eval();
    let (is_minus, rest) = split_sign(trim(text));
    let (eval, is_minus) = if let Some(rest) = rest.strip_prefix(MATE_SIGNS) {
        let (is_minus, moves) = if is_minus.is_some() {
            (is_minus, rest)
        } else {
            split_sign(rest)
        };
        let mate = whole(moves).and_then(|moves| Eval::mate(moves.try_into().ok()?));
        (
            mate.ok_or_else(|| FieldMessage::refusal(expected, moves.is_empty()))?,
            is_minus,
        )
    } else {
        let pawns =
            decimal(rest).ok_or_else(|| FieldMessage::refusal(expected, starts_decimal(rest)))?;
        if pawns > MAX_PAWNS {
            return Err(FieldMessage::refusal(
                text::calculator::eval_too_large(),
                false,
            ));
        }
        (
            Eval::Cp(Rounded::whole(pawns * 100.0).value() as i32),
            is_minus,
        )
    };
    Ok(if is_minus == Some(true) { -eval } else { eval })
}

/// A refusal, or a hint where the value is used but looks like something else.
pub(crate) fn eval_message(text: &str) -> Option<FieldMessage> {
    let read = match eval(text) {
        Ok(read) => read,
        Err(refusal) => return Some(refusal),
    };
    let Eval::Cp(cp) = read else { return None };
    let pawns = decimal(split_sign(trim(text)).1)?;
    if cp % 100 == 0 && pawns >= LIKE_CENTIPAWNS {
        let meant = Eval::Cp(cp / 100).to_field();
        return Some(FieldMessage::hint(text::calculator::like_centipawns(meant)));
    }
    let is_rounded = (pawns * 100.0 - f64::from(cp.abs())).abs() > 1e-6;
    is_rounded.then(|| FieldMessage::hint(text::calculator::rounded(read.to_string())))
}

/// What the ± key does to an evaluation, finished or not.
pub(crate) fn flip_sign(text: &str) -> String {
    let text = trim(text);
    let (mate, rest) = text.split_at(usize::from(text.starts_with(MATE_SIGNS)));
    let (is_minus, rest) = split_sign(rest);
    let sign = if is_minus == Some(true) { "" } else { "-" };
    format!("{mate}{sign}{rest}")
}

pub(crate) fn stage(text: &str) -> Result<Stage, FieldMessage> {
    let text = trim(text);
    let stage = decimal(text).and_then(Stage::new);
    stage
        .ok_or_else(|| FieldMessage::refusal(text::calculator::enter_stage(), starts_decimal(text)))
}

pub(crate) fn minutes(text: &str) -> Result<Minutes, FieldMessage> {
    let expected = text::calculator::enter_minutes();
    let text = trim(text);
    let read = |text: &str| decimal(text).or_else(|| clock(text)).and_then(Minutes::new);
    read(text).ok_or_else(|| {
        let is_unfinished = ["0", "00"]
            .iter()
            .any(|more| read(&format!("{text}{more}")).is_some());
        FieldMessage::refusal(expected, is_unfinished)
    })
}

/// Minutes, from `m:ss` or `h:mm:ss`. The seconds may have tenths.
fn clock(text: &str) -> Option<f64> {
    let sixtieths = |part: &str| {
        let digits = part.bytes().take_while(u8::is_ascii_digit).count();
        decimal(part).filter(|value| digits == 2 && *value < 60.0)
    };
    let (rest, seconds) = text.rsplit_once(':')?;
    let minutes = match rest.split_once(':') {
        Some((hours, minutes)) if minutes.len() == 2 => {
            f64::from(whole(hours)?) * 60.0 + sixtieths(minutes)?
        }
        Some(_) => return None,
        None if rest.is_empty() => 0.0,
        None => whole(rest)?.into(),
    };
    Some(minutes + sixtieths(seconds)? / 60.0)
}

pub(crate) fn rating(text: &str) -> Result<Rating, FieldMessage> {
    let number = whole(text).and_then(|number| u16::try_from(number).ok());
    number.and_then(Rating::new).ok_or_else(|| {
        let is_short = number.is_some_and(|number| (1..*Rating::RANGE.start()).contains(&number));
        FieldMessage::refusal(
            text::calculator::enter_rating(),
            is_short || trim(text).is_empty(),
        )
    })
}

pub(crate) fn count(text: &str) -> Result<u32, FieldMessage> {
    if trim(text).is_empty() {
        return Ok(0);
    }
    let count = whole(text).filter(|count| *count <= MAX_MOVES);
    count.ok_or_else(|| FieldMessage::refusal(text::calculator::enter_count(), false))
}
