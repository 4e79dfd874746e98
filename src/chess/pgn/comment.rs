//! What a comment holds: prose, and commands such as `[%clk 0:05:00]`.

use shakmaty::{Chess, Move};

use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::Pv,
        game::{
            ply::{Notes, Ply, without_braces},
            shape::Shape,
            time::Time,
            uci_line,
        },
    },
};

/// What a comment can describe: a ply, or the start of the game or of a variation.
pub(super) trait Subject {
    fn notes(&mut self) -> &mut Notes;
    fn eval(&mut self) -> Option<&mut Option<Eval>>;
    /// The clock and the elapsed move time.
    fn times(&mut self) -> Option<[&mut Option<Time>; 2]>;
}

impl Subject for Ply {
    fn notes(&mut self) -> &mut Notes {
        self.notes_mut()
    }

    fn eval(&mut self) -> Option<&mut Option<Eval>> {
        Some(&mut self.eval)
    }

    fn times(&mut self) -> Option<[&mut Option<Time>; 2]> {
        Some([&mut self.clock, &mut self.emt])
    }
}

/// What is written before the first move.
#[derive(Default)]
pub(super) struct Intro {
    pub(super) eval: Option<Eval>,
    pub(super) notes: Notes,
}

impl Subject for Intro {
    fn notes(&mut self) -> &mut Notes {
        &mut self.notes
    }

    fn eval(&mut self) -> Option<&mut Option<Eval>> {
        Some(&mut self.eval)
    }

    fn times(&mut self) -> Option<[&mut Option<Time>; 2]> {
        None
    }
}

impl Subject for Notes {
    fn notes(&mut self) -> &mut Notes {
        self
    }

    fn eval(&mut self) -> Option<&mut Option<Eval>> {
        None
    }

    fn times(&mut self) -> Option<[&mut Option<Time>; 2]> {
        None
    }
}

/// ChessBase's marker for a diagram.
const DIAGRAM: &str = "[#]";

/// Reads the scores and clocks that `text` starts with, as most files write them, and gives the
/// rest. [`read`] would do the same, but more slowly.
#[inline]
pub(super) fn read_plain<'a>(text: &'a str, ply: &mut Ply, units: &mut Units) -> &'a str {
    let mut rest = text.as_bytes().trim_ascii_start();
    if let Some(value) = rest.strip_prefix(b"[%eval ")
        && let (sign, value) = signed(value)
        && let Some((
            pawns,
            [
                b'.',
                tens @ b'0'..=b'9',
                ones @ b'0'..=b'9',
                b']',
                after @ ..,
            ],
        )) = whole(value)
        && let Some(cp) = hundredths(pawns, &[*tens, *ones])
    {
        (ply.eval, units.saw_point) = (Some(Eval::Cp(sign * cp)), true);
        rest = after.trim_ascii_start();
    }
    if let Some(value) = rest.strip_prefix(b"[%clk ")
        && let Some((value, [b']', after @ ..])) = value.split_first_chunk()
        && let Some(clock) = Time::read_short(value)
    {
        ply.clock = Some(clock);
        rest = after.trim_ascii_start();
    }
    &text[text.len() - rest.len()..]
}

/// Reads a comment that follows `position`.
pub(super) fn read(text: &str, subject: &mut dyn Subject, position: &Chess, units: &mut Units) {
    let mut prose = String::new();
    let mut add_prose = |part: &str| {
        if !part.trim_ascii().is_empty() {
            prose.extend([part, " "]);
        }
    };
    let (bytes, mut from, mut at) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        if !bytes[at..].starts_with(b"[%") {
            at += 1;
            continue;
        }
        let Some(end) = bytes[at..]
            .iter()
            .position(|byte| *byte == b']')
            .map(|end| at + end)
        else {
            break;
        };
        add_prose(&text[from..at]);
        let command = &text[at + 2..end];
        if obey(command, subject, position, units).is_none() {
            // Odd spaces and dashes are rare, so they are put right only on a second try.
            let command = without_braces(command);
            let plain = command.replace(['−', '–', '‑'], "-").to_ascii_lowercase();
            if obey(&plain, subject, position, units).is_none() {
                subject.notes().commands.push(format!("[%{command}]"));
            }
        }
        (from, at) = (end + 1, end + 1);
    }
    add_prose(&text[from..]);
    if !prose.is_empty() {
        if prose.contains(DIAGRAM) {
            subject.notes().commands.push(DIAGRAM.to_owned());
        }
        let prose = without_braces(&prose.replace(DIAGRAM, " "));
        if !prose.is_empty() {
            subject.notes().comments.push(prose);
        }
    }
}

fn obey(
    command: &str,
    subject: &mut dyn Subject,
    position: &Chess,
    units: &mut Units,
) -> Option<()> {
    let (name, value) = command.split_at(command.bytes().position(|byte| byte <= b' ')?);
    let value = value.trim_ascii();
    match name {
        "eval" => *subject.eval()? = Some(units.read(value)?),
        "clk" => *subject.times()?[0] = Some(Time::read(value)?),
        "emt" => *subject.times()?[1] = Some(Time::read(value)?),
        "clkc" => {
            let centiseconds: u32 = value.parse().ok()?;
            *subject.times()?[0] = Some(Time::from_millis(centiseconds.checked_mul(10)?));
        }
        "cal" | "csl" => {
            let shapes = value.split([',', ' ']).filter(|it| !it.is_empty());
            let shapes: Vec<Shape> = shapes.map(|it| it.parse().ok()).collect::<Option<_>>()?;
            shapes
                .into_iter()
                .for_each(|it| subject.notes().shapes.add(it));
        }
        "best" | "line" => {
            subject.notes().best = line(value, position)?;
            subject.notes().is_line_added = name == "line";
        }
        "second" => {
            let (eval, moves) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
            let (eval, moves) = (Units::default().read(eval)?, line(moves, position)?);
            subject.notes().second = Some(Pv { eval, moves });
        }
        _ => return None,
    }
    Some(())
}

fn line(uci: &str, position: &Chess) -> Option<Vec<Move>> {
    uci_line::read(position, uci).collect()
}

/// Reads one game's scores, and learns from them what `25` and `0,25` mean in that game.
#[derive(Clone, Copy, Default)]
pub(super) struct Units {
    bare_is_centipawns: bool,
    comma_is_point: bool,
    saw_point: bool,
    saw_large_bare: bool,
    saw_decimal_comma: bool,
}

impl Units {
    /// How to read the game again, if its scores have shown that the first reading was wrong.
    pub(super) fn corrected(self) -> Option<Self> {
        (!self.saw_point && (self.saw_large_bare || self.saw_decimal_comma)).then(|| Self {
            bare_is_centipawns: !self.saw_decimal_comma,
            comma_is_point: self.saw_decimal_comma,
            ..Self::default()
        })
    }

    fn read(&mut self, text: &str) -> Option<Eval> {
        let (outer, rest) = signed(text.as_bytes());
        if let [b'#' | b'M' | b'm', rest @ ..] = rest {
            let (inner, rest) =
                signed(rest.strip_prefix(b"ate").unwrap_or(rest).trim_ascii_start());
            return Eval::mate(outer.min(inner) * whole(rest)?.0);
        }
        let (units, rest) = whole(rest)?;
        let cp = match rest {
            [b'.', fraction @ ..] => {
                self.saw_point = true;
                hundredths(units, fraction)?
            }
            [b',', fraction @ ..] if self.comma_is_point => hundredths(units, fraction)?,
            // ChessBase gives centipawns and a depth, and counts plies to mate down from 32767.
            [b',' | b'/', depth @ ..] => {
                let is_no_depth = matches!(depth, [b'0', b'0'..=b'9', ..]) || depth.contains(&b',');
                self.saw_decimal_comma |=
                    rest[0] == b',' && (is_no_depth || (outer, units) == (-1, 0));
                if let 32_000..=32_767 = units {
                    return Eval::mate(outer * ((32_767 - units + 1) / 2));
                }
                units
            }
            [] if self.bare_is_centipawns => units,
            [] => {
                self.saw_large_bare |= units >= 15;
                units.checked_mul(100)?
            }
            b"cp" | b" cp" => units,
            _ => return None,
        };
        Some(Eval::Cp(outer * cp))
    }
}

fn signed(bytes: &[u8]) -> (i32, &[u8]) {
    match bytes {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, bytes),
    }
}

fn whole(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (digits, rest) = bytes.split_at(bytes.iter().take_while(|b| b.is_ascii_digit()).count());
    let add = |sum: i32, digit: &u8| sum.checked_mul(10)?.checked_add((digit - b'0').into());
    let value = digits.iter().try_fold(0, add)?;
    (!digits.is_empty()).then_some((value, rest))
}

/// `units` and the decimals that `fraction` starts with, to the nearest hundredth.
fn hundredths(units: i32, fraction: &[u8]) -> Option<i32> {
    let digits = fraction.iter().take_while(|byte| byte.is_ascii_digit());
    let thousandths: i32 = digits
        .zip([100, 10, 1])
        .map(|(d, place)| i32::from(d - b'0') * place)
        .sum();
    units.checked_mul(100)?.checked_add((thousandths + 5) / 10)
}
