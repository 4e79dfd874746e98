//! Tries each single change to a scoresheet, and ranks those that get past its fault.
//!
//! A change costs what its slip does, plus every sign that is then untrue, plus how
//! unlikely the moves of the resulting game are.

use std::ops::Range;

use shakmaty::{Move, Position};

use super::{
    cost::{self, Habits},
    likelihood::{Likelihood, Node},
};
use crate::{
    base::order::Order,
    chess::{
        game::{null_move, signs::Signs},
        pgn::scoresheet::{Difference, Scoresheet},
    },
};

/// Plies before the fault at which a change is tried: any change, and a missing pair.
const LOOK_BACK: usize = 160;
const PAIR_LOOK_BACK: usize = 40;
/// Plies after the fault that are played, and that are weighed.
const LOOK_AHEAD: usize = 120;
const WEIGHED_AHEAD: usize = 50;
/// So many changes have all their moves weighed, which is the slow part.
const SHORTLIST: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlipKind {
    Miswritten,
    Ambiguous,
    Swapped,
    LeftOut,
    WrittenTwice,
    /// The move is right, and only its sign is not.
    FalseSign,
}

/// `moves` in place of the written ones at `replaced`.
#[derive(Clone)]
pub(super) struct Change {
    pub(super) kind: SlipKind,
    pub(super) replaced: Range<usize>,
    pub(super) moves: Vec<Move>,
    /// Its slip, and all that is untrue or unread after it.
    written_cost: f32,
    pub(super) cost: f32,
}

/// How far the written moves run from a position.
struct Run {
    end: usize,
    cost: f32,
}

pub(super) struct Search<'a> {
    sheet: &'a Scoresheet,
    /// Before each move that can be played as written, and after the last.
    nodes: Vec<Node>,
    played: &'a [Move],
    /// The first written move that cannot be played, or else the first with a false sign.
    fault: usize,
    habits: Habits,
    likelihood: Likelihood,
    /// Up to each of `nodes`, as written: the moves, and their signs.
    move_costs: Vec<f32>,
    written_costs: Vec<f32>,
    found: Vec<Change>,
}

impl<'a> Search<'a> {
    /// The best first. `played` are the moves that can be played as written. None before `first`
    /// is changed.
    pub(super) fn run(
        sheet: &'a Scoresheet,
        played: &'a [Move],
        first: usize,
        fault: usize,
    ) -> Vec<Change> {
        let mut search = Self::new(sheet, played, fault);
        for at in (fault.saturating_sub(LOOK_BACK).max(first)..=fault).rev() {
            search.try_other_moves(at);
            search.try_swaps(at);
            search.try_removals(at);
            search.try_additions(at);
        }
        let mut found = std::mem::take(&mut search.found);
        let by_cost = |a: &Change, b: &Change| a.cost.total_cmp(&b.cost);
        found.order_by(by_cost);
        found.truncate(SHORTLIST);
        if let Some(&unchanged) = played
            .get(fault)
            .filter(|_| played.len() == sheet.moves.len())
        {
            search.consider(SlipKind::FalseSign, fault..fault + 1, vec![unchanged], 0.0);
            found.append(&mut search.found);
        }
        for change in &mut found {
            change.cost = change.written_cost + search.weigh(change);
        }
        found.order_by(by_cost);
        found.extend(search.readings());
        found
    }

    fn new(sheet: &'a Scoresheet, played: &'a [Move], fault: usize) -> Self {
        let mut search = Self {
            sheet,
            nodes: vec![Node::new(sheet.start.clone())],
            played,
            fault,
            habits: Habits::of(sheet),
            likelihood: Likelihood::default(),
            move_costs: vec![0.0],
            written_costs: vec![0.0],
            found: Vec::new(),
        };
        for (at, &played) in played.iter().enumerate().take(fault + 1) {
            let (node, after) = (&search.nodes[at], search.nodes[at].after(played));
            let cost = match at + LOOK_BACK >= fault {
                true => search.likelihood.cost(node, played),
                false => 0.0,
            };
            let signs = search.sign_cost(at, played, &after);
            search.move_costs.push(search.move_costs[at] + cost);
            search.written_costs.push(search.written_costs[at] + signs);
            search.nodes.push(after);
        }
        search
    }

    /// The moves that an ambiguous one could be, however soon the game then stops.
    fn readings(&self) -> impl Iterator<Item = Change> {
        let (at, is_played) = (self.fault, self.fault < self.played.len());
        let fits = move |it: &Move| {
            !is_played && self.sheet.difference(at, *it) == Some(Difference::default())
        };
        let moves = self.nodes[at].position.legal_moves().into_iter();
        moves.filter(fits).map(move |played| Change {
            kind: SlipKind::Ambiguous,
            replaced: at..at + 1,
            moves: vec![played],
            written_cost: f32::MAX,
            cost: f32::MAX,
        })
    }

    fn try_other_moves(&mut self, at: usize) {
        let is_fault = at == self.fault;
        for other in self.nodes[at].position.legal_moves() {
            let difference = self.sheet.difference(at, other);
            let alike =
                difference.and_then(|it| cost::of_difference(it, 1 + usize::from(is_fault)));
            let slip = alike.or(is_fault.then(|| self.illegible_cost(at, other)));
            if let Some(slip) = slip.filter(|_| self.played.get(at) != Some(&other)) {
                self.consider(SlipKind::Miswritten, at..at + 1, vec![other], slip);
            }
        }
    }

    /// Less for each of the move's piece, file and rank that a word such as `Nf9` has.
    fn illegible_cost(&self, at: usize, other: Move) -> f32 {
        let (written, to) = (self.sheet.written(at), other.to());
        let parts = [
            other.role().upper_char(),
            to.file().char(),
            to.rank().char(),
        ];
        let shared = parts.iter().filter(|&&it| written.contains(it)).count();
        match self.sheet.moves[at].is_illegible() {
            true => cost::UNLIKE - 3.0 * shared as f32,
            false => cost::UNLIKE,
        }
    }

    /// White's move and Black's, or two moves of one side.
    fn try_swaps(&mut self, at: usize) {
        for order in [&[1, 0][..], &[2, 1, 0]] {
            let mut node = self.nodes[at].clone();
            let mut signs = 0.0;
            let moves = order.iter().map(|offset| {
                let played = self.sheet.resolve(at + offset, &node.position)?;
                node.play(played);
                signs += self.sign_cost(at + offset, played, &node);
                Some(played)
            });
            if let Some(moves) = moves.collect::<Option<Vec<_>>>() {
                self.consider(
                    SlipKind::Swapped,
                    at..at + order.len(),
                    moves,
                    cost::SWAP + signs,
                );
            }
        }
    }

    fn try_removals(&mut self, at: usize) {
        let moves = &self.sheet.moves;
        for count in [1, 2].into_iter().filter(|count| at + count <= moves.len()) {
            let is_repeat =
                at >= count && (at..at + count).all(|it| moves[it].repeats(&moves[it - count]));
            let is_stray = count == 1 && at == self.fault && at + 1 < moves.len();
            if is_repeat || is_stray {
                let slip = if is_repeat { cost::SLIP } else { cost::UNLIKE };
                self.consider(SlipKind::WrittenTwice, at..at + count, Vec::new(), slip);
            }
        }
    }

    /// Of the thousand pairs, it tries those with a move that helps by itself, or with two that
    /// bear on one another.
    fn try_additions(&mut self, at: usize) {
        let node = self.nodes[at].clone();
        let firsts = node.position.legal_moves();
        for &first in &firsts {
            self.consider(SlipKind::LeftOut, at..at, vec![first], cost::SLIP);
        }
        // Almost any pair would get past a move whose only fault is its sign.
        let is_playable = self.fault < self.played.len();
        if at + if is_playable { 2 } else { PAIR_LOOK_BACK } < self.fault {
            return;
        }
        let pass = |node: &Node| Some(node.after(null_move::of(&node.position)?));
        let helps = |search: &Self, node: Option<Node>| {
            node.is_some_and(|node| search.play_on(node, at).end > search.fault)
        };
        let passed = pass(&node);
        let usual_seconds = passed
            .as_ref()
            .map(|it| it.position.legal_moves())
            .unwrap_or_default();
        let mut helpful = usual_seconds.clone();
        helpful.retain(|it| helps(self, passed.as_ref().map(|node| node.after(*it))));
        for first in firsts {
            let after = node.after(first);
            let is_needed = at + 1 >= self.fault || helps(self, pass(&after));
            for second in after.position.legal_moves() {
                let is_linked = after.position.is_check() || !usual_seconds.contains(&second);
                if is_needed || is_linked || helpful.contains(&second) {
                    self.consider(SlipKind::LeftOut, at..at, vec![first, second], cost::SLIP);
                }
            }
        }
    }

    /// Keeps the change if the game then runs past the fault.
    fn consider(&mut self, kind: SlipKind, replaced: Range<usize>, moves: Vec<Move>, slip: f32) {
        let at = replaced.start;
        let mut node = self.nodes[at].clone();
        moves.iter().for_each(|&it| node.play(it));
        let signs = match (kind, &moves[..]) {
            (SlipKind::Miswritten | SlipKind::FalseSign, &[only]) => {
                self.sign_cost(at, only, &node)
            }
            _ => 0.0,
        };
        let run = self.play_on(node, replaced.end);
        let horizon = self.sheet.moves.len().min(self.fault + LOOK_AHEAD);
        // A change must not break what could be read, nor merely move the fault on by a ply.
        if run.end < (self.played.len().max(replaced.end) + 1).min(horizon) {
            return;
        }
        let unread = horizon.saturating_sub(run.end) as f32;
        let later_slip = (unread > 0.0).then_some(cost::LATER_SLIP + cost::UNREAD_MOVE * unread);
        let mut written_cost =
            self.written_costs[at] + slip + signs + run.cost + later_slip.unwrap_or(0.0);
        if self.explains_numbers(&replaced, moves.len()) {
            written_cost -= cost::NUMBER_JUMP;
        }

        // For the shortlist, the moves after it are taken to be as likely as they were.
        let mut node = self.nodes[at].clone();
        let mut cost = written_cost
            - replaced
                .clone()
                .map(|it| self.cost_as_written(it))
                .sum::<f32>();
        for &played in &moves {
            cost += self.likelihood.cost(&node, played);
            node.play(played);
        }
        self.found.push(Change {
            kind,
            replaced,
            moves,
            written_cost,
            cost,
        });
    }

    fn cost_as_written(&self, at: usize) -> f32 {
        let through = self.move_costs.get(at + 1);
        through.map_or(cost::USUAL_MOVE, |it| it - self.move_costs[at])
    }

    fn play_on(&self, mut node: Node, from: usize) -> Run {
        let (mut end, mut cost) = (from, 0.0);
        while end < self.fault + LOOK_AHEAD
            && let Some(played) = self.sheet.resolve(end, &node.position)
        {
            node.play(played);
            cost += self.sign_cost(end, played, &node);
            end += 1;
        }
        Run { end, cost }
    }

    /// Whether the move numbers skip or repeat a move just there. Numbers that run on say nothing,
    /// since they may have been given afterwards.
    fn explains_numbers(&self, replaced: &Range<usize>, added: usize) -> bool {
        let numbered =
            |at: usize| Some((at as i64, i64::from(self.sheet.moves.get(at)?.number()?)));
        let earlier = (0..replaced.start).rev().take(2).find_map(numbered);
        let later = (replaced.end..).take(2).find_map(numbered);
        earlier.zip(later).is_some_and(|(earlier, later)| {
            let missing = 2 * (later.1 - earlier.1) - (later.0 - earlier.0);
            missing != 0 && missing == added as i64 - replaced.len() as i64
        })
    }

    fn sign_cost(&self, at: usize, played: Move, after: &Node) -> f32 {
        let right = Signs::of(played, &after.position);
        self.habits.cost(self.sheet.moves[at].signs, right)
    }

    /// The cost of all the moves that the game then has.
    fn weigh(&mut self, change: &Change) -> f32 {
        let mut node = self.nodes[change.replaced.start].clone();
        let mut cost = self.move_costs[change.replaced.start];
        for &played in &change.moves {
            cost += self.likelihood.cost(&node, played);
            node.play(played);
        }
        let end = self.sheet.moves.len().min(self.fault + WEIGHED_AHEAD);
        for at in change.replaced.end..end {
            let Some(played) = self.sheet.resolve(at, &node.position) else {
                return cost + cost::USUAL_MOVE * (end - at) as f32;
            };
            cost += self.likelihood.cost(&node, played);
            node.play(played);
        }
        cost
    }
}
