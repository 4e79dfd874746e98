//! Finds the slip in a game that was typed from a scoresheet, and offers repairs.

mod cost;
mod features;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod fit;
mod likelihood;
pub(crate) mod replace;
mod search;

#[cfg(test)]
mod tests;

use std::ops::Range;

use shakmaty::Move;

use self::search::{Change, Search, SlipKind};
use super::{
    game::{
        Game,
        signs::{FalseSign, Signs},
    },
    numbering::{PlyNumber, PositionIndex},
    pgn::scoresheet::Scoresheet,
};
use crate::base::text;

/// Any word could be repaired into fewer.
const FEWEST_PLIES: usize = 3;
const MAX_OFFERS: usize = 3;
/// A repair that costs this much more than the best is not offered.
const OFFER_MARGIN: f32 = 14.0;
/// One that is this near to the best casts doubt on its move.
const DOUBT_MARGIN: f32 = 1.5;

/// A game that cannot be right as it is written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slip {
    /// What shows it, in words.
    pub(crate) fault: String,
    /// The likeliest first.
    pub(crate) repairs: Vec<Repair>,
    /// The last position before any move that is in doubt.
    pub(crate) trusted: PositionIndex,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repair {
    /// With the move in it.
    pub(crate) name: String,
    /// Where the game first differs.
    pub(crate) position: PositionIndex,
    /// The written moves that it takes away, and those that it puts in their place.
    replaced: Range<usize>,
    moves: Vec<Move>,
    /// The number of the move where the game then stops at another error.
    stops_at: Option<u64>,
}

impl Slip {
    /// `None` for a sound game, and for one that stops for another cause than a move.
    pub(crate) fn find(game: &Game) -> Option<Self> {
        Self::find_after(game, PositionIndex::START)
    }

    /// The moves up to `known` are true.
    pub(crate) fn find_after(game: &Game, known: PositionIndex) -> Option<Self> {
        if !game.is_cut_short() && game.false_signs().next().is_none() {
            return None;
        }
        let (sheet, played) = (Scoresheet::of(game)?, Vec::from_iter(game.moves()));
        let is_stopped = played.len() < sheet.moves.len();
        let (at, fault) = match is_stopped {
            true => unplayable(game, &sheet)?,
            false => false_sign(game, &sheet)?,
        };
        let changes = Search::run(&sheet, &played, known.get().min(at), at);
        let best = changes.first().map_or(0.0, |it| it.cost);
        let (mut repairs, mut lines, mut trusted) = (Vec::new(), Vec::new(), game.end());
        for change in &changes {
            let is_due = repairs.len() < MAX_OFFERS && change.cost < best + OFFER_MARGIN;
            let is_sign = change.kind == SlipKind::FalseSign;
            let repair = (is_due || is_sign || change.kind == SlipKind::Ambiguous)
                .then(|| Repair::of(game, &sheet, change))
                .flatten();
            if let Some((repair, line)) = repair.filter(|it| !lines.contains(&it.1)) {
                if !is_sign && change.cost < best + DOUBT_MARGIN {
                    trusted = trusted.min(repair.position);
                }
                repairs.push(repair);
                lines.push(line);
            }
        }
        (!repairs.is_empty()).then_some(Self {
            fault,
            repairs,
            trusted,
        })
    }
}

impl Game {
    /// Whether its very first move is a slip, and a repair shows the text to be a game.
    pub(crate) fn starts_with_slip(&self) -> bool {
        let repaired = Slip::find(self).and_then(|it| it.repairs.first()?.applied_to(self));
        self.plies.is_empty() && repaired.is_some_and(|it| it.plies.len() >= FEWEST_PLIES)
    }

    /// Without the moves that `slip` puts in doubt, which are not to be judged.
    pub(crate) fn trusted_part(&self, slip: Option<&Slip>) -> Self {
        let mut part = self.clone();
        slip.inspect(|it| part.plies.truncate(it.trusted.get()));
        part
    }
}

fn as_written(game: &Game, sheet: &Scoresheet, at: usize) -> String {
    let ply = PositionIndex::after_plies(at).next_ply();
    format!("{}{}", game.move_number(ply), sheet.written(at))
}

fn unplayable(game: &Game, sheet: &Scoresheet) -> Option<(usize, String)> {
    let at = game.plies().len();
    let is_unplayable = sheet.resolve(at, &game.position(game.end())).is_none();
    is_unplayable.then(|| (at, text::repair::unplayable(as_written(game, sheet, at))))
}

fn false_sign(game: &Game, sheet: &Scoresheet) -> Option<(usize, String)> {
    let FalseSign { index, untrue, .. } =
        game.false_signs().find(|it| it.index < sheet.moves.len())?;
    let sign = match untrue {
        Signs { capture: true, .. } => "capture",
        Signs { check: true, .. } => "check",
        _ => "mate",
    };
    Some((
        index,
        text::repair::false_sign(as_written(game, sheet, index), sign),
    ))
}

impl Repair {
    /// With the main line that it gives.
    fn of(broken: &Game, sheet: &Scoresheet, change: &Change) -> Option<(Self, Vec<Move>)> {
        let Change {
            kind,
            replaced,
            moves,
            ..
        } = change;
        let game = sheet.changed(replaced.clone(), moves)?;
        let position = PositionIndex::after_plies(replaced.start);
        let nth = |nth: usize| Some(game.move_text(PlyNumber::new(replaced.start + 1 + nth)?));
        let (first, last) = (nth(0)?, nth(moves.len().saturating_sub(1))?);
        let name = match (kind, moves.len()) {
            (SlipKind::Miswritten | SlipKind::Ambiguous, _) => {
                text::repair::instead(first, sheet.written(replaced.start))
            }
            (SlipKind::Swapped, _) => text::repair::swap(first, last),
            (SlipKind::LeftOut, 1) => text::repair::add(first),
            (SlipKind::LeftOut, _) => text::repair::add_pair(first, last),
            (SlipKind::FalseSign, _) => text::repair::keep(first),
            (SlipKind::WrittenTwice, _) => {
                let mut words = vec![as_written(broken, sheet, replaced.start)];
                words.extend(
                    replaced
                        .clone()
                        .skip(1)
                        .map(|it| sheet.written(it).to_owned()),
                );
                text::repair::remove(words.join(" "))
            }
        };
        let stop = game.move_number(game.end().next_ply()).number;
        let repair = Self {
            name,
            position,
            replaced: replaced.clone(),
            moves: moves.clone(),
            stops_at: game.is_cut_short().then_some(stop),
        };
        Some((repair, game.moves().collect()))
    }

    /// `game` is the one that it was found for, with any notes that were written since.
    pub(crate) fn applied_to(&self, game: &Game) -> Option<Game> {
        Scoresheet::of(game)?.changed(self.replaced.clone(), &self.moves)
    }

    /// The first move that it puts in.
    pub(crate) fn first_move(&self) -> Option<Move> {
        self.moves.first().copied()
    }

    /// How far the game then runs.
    pub(crate) fn reach(&self) -> String {
        let to_end = || text::repair::runs_to_end().to_owned();
        self.stops_at.map_or_else(to_end, text::repair::runs_to)
    }
}

/// For `examples/repair.rs`: whether the first game of `pgn` stops at an error, and the name and the
/// moves of each repair.
#[cfg(not(target_arch = "wasm32"))]
pub fn offer_repairs(pgn: String) -> (bool, Vec<(String, String)>) {
    let game = super::pgn::Reader::new(pgn).next();
    let repairs = game.as_ref().and_then(Slip::find).map(|it| it.repairs);
    let offer = |it: Repair| {
        let sans = it.applied_to(game.as_ref()?)?.sans();
        Some((
            it.name,
            Vec::from_iter(sans.iter().map(ToString::to_string)).join(" "),
        ))
    };
    let offers = repairs.into_iter().flatten().filter_map(offer).collect();
    (game.is_some_and(|it| it.is_cut_short()), offers)
}
