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

use shakmaty::Move;

use self::search::{Change, Search, SlipKind};
use super::{
    game::{Game, null_move},
    numbering::{PlyNumber, PositionIndex},
    pgn::scoresheet::Scoresheet,
};
use crate::base::text;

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
    pub(crate) game: Game,
}

impl Slip {
    /// `None` for a sound game, and for one that stops for another cause than a move.
    pub(crate) fn find(game: &Game) -> Option<Self> {
        // It was written here, so its signs are true.
        if game.source().is_empty() && !game.is_cut_short() {
            return None;
        }
        let (sheet, played) = (Scoresheet::of(game)?, Vec::from_iter(game.moves()));
        let is_stopped = played.len() < sheet.moves.len();
        let (at, fault) = match is_stopped {
            true => unplayable(game, &sheet)?,
            false => false_sign(game, &sheet)?,
        };
        let changes = Search::run(&sheet, &played, at);
        let best = changes.first().map_or(0.0, |it| it.cost);
        let (mut repairs, mut trusted) = (Vec::<Repair>::new(), game.end());
        for change in &changes {
            let is_due = repairs.len() < MAX_OFFERS && change.cost < best + OFFER_MARGIN;
            let is_sign = change.kind == SlipKind::FalseSign;
            let repair = (is_due || is_sign).then(|| Repair::of(game, &sheet, change)).flatten();
            let is_new = |it: &Repair| repairs.iter().all(|other| !other.game.moves().eq(it.game.moves()));
            if let Some(repair) = repair.filter(is_new) {
                if !is_sign && change.cost < best + DOUBT_MARGIN {
                    trusted = trusted.min(repair.position);
                }
                repairs.push(repair);
            }
        }
        (!repairs.is_empty()).then_some(Self { fault, repairs, trusted })
    }
}

impl Game {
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

/// A sign that is left out is no fault.
fn false_sign(game: &Game, sheet: &Scoresheet) -> Option<(usize, String)> {
    let mut position = game.start().clone();
    game.moves().zip(&sheet.moves).enumerate().find_map(|(at, (played, written))| {
        null_move::play(&mut position, played);
        let (written, right) = (written.signs, cost::true_signs(played, &position));
        let sign = match () {
            () if written.capture && !right.capture => "capture",
            () if written.check && !right.check => "check",
            () if written.mate && !right.mate => "mate",
            () => return None,
        };
        Some((at, text::repair::false_sign(as_written(game, sheet, at), sign)))
    })
}

impl Repair {
    fn of(broken: &Game, sheet: &Scoresheet, change: &Change) -> Option<Self> {
        let Change { kind, replaced, moves, .. } = change;
        let game = sheet.changed(replaced.clone(), moves)?;
        let position = PositionIndex::after_plies(replaced.start);
        let nth = |nth: usize| Some(game.move_text(PlyNumber::new(replaced.start + 1 + nth)?));
        let (first, last) = (nth(0)?, nth(moves.len().saturating_sub(1))?);
        let name = match (kind, moves.len()) {
            (SlipKind::Miswritten, _) => text::repair::instead(first, sheet.written(replaced.start)),
            (SlipKind::Swapped, _) => text::repair::swap(first, last),
            (SlipKind::LeftOut, 1) => text::repair::add(first),
            (SlipKind::LeftOut, _) => text::repair::add_pair(first, last),
            (SlipKind::FalseSign, _) => text::repair::keep(first),
            (SlipKind::WrittenTwice, _) => {
                let mut words = vec![as_written(broken, sheet, replaced.start)];
                words.extend(replaced.clone().skip(1).map(|it| sheet.written(it).to_owned()));
                text::repair::remove(words.join(" "))
            }
        };
        Some(Self { name, position, game })
    }

    pub(crate) fn first_move(&self) -> Option<Move> {
        Some(self.game.ply(self.position.next_ply())?.played)
    }

    /// How far the game then runs.
    pub(crate) fn reach(&self) -> String {
        match self.game.is_cut_short() {
            true => text::repair::runs_to(self.game.move_number(self.game.end().next_ply()).number),
            false => text::repair::runs_to_end().to_owned(),
        }
    }
}

/// For `examples/repair.rs`: whether the first game of `pgn` stops at an error, and the name and the
/// moves of each repair.
#[cfg(not(target_arch = "wasm32"))]
pub fn offer_repairs(pgn: String) -> (bool, Vec<(String, String)>) {
    let game = super::pgn::Reader::new(pgn).next();
    let repairs = game.as_ref().and_then(Slip::find).map(|it| it.repairs);
    let offer = |it: Repair| {
        let moves = Vec::from_iter(it.game.sans().iter().map(ToString::to_string));
        (it.name, moves.join(" "))
    };
    let offers = repairs.into_iter().flatten().map(offer).collect();
    (game.is_some_and(|it| it.is_cut_short()), offers)
}
