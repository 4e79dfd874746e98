//! Adds to one copy's tree what another has, wherever each keeps those moves.

use std::cmp::Ordering;

use fnv::FnvHashMap;
use shakmaty::Move;

use super::{
    facts::{Fact, Facts},
    notes,
};
use crate::{
    base::order::Order,
    chess::game::{
        Game,
        edit::Edit,
        glyph::is_move_mark,
        ply::{Notes, Ply, Variation},
    },
};

/// A move of the other copy, with the rest of its line.
#[derive(Clone, Copy)]
struct Branch<'a> {
    intro: Option<&'a Notes>,
    line: &'a [Ply],
}

/// Of several branches that start alike, the first is the one nearest to the main line.
struct Union<'a> {
    own: Facts,
    /// The other copy's moves, by the position before and by the position after.
    from: FnvHashMap<Fact, Vec<Branch<'a>>>,
    to: FnvHashMap<Fact, Vec<Branch<'a>>>,
    precedence: Ordering,
    takes_order: &'a dyn Fn(Fact) -> bool,
}

/// Both start from one position. The branches keep their order, with new ones last, but for the
/// positions where `own` `takes_order` from `other`. The main line may change or grow.
pub(super) fn join(
    own: &mut Game,
    other: &Game,
    precedence: Ordering,
    takes_order: &dyn Fn(Fact) -> bool,
) {
    let mut union = Union {
        own: Facts::of(own),
        from: FnvHashMap::default(),
        to: FnvHashMap::default(),
        precedence,
        takes_order,
    };
    union.index(Fact::START, None, other.plies());
    let intro = union.unknown(&other.intro, Fact::START);
    let scored = (&mut own.start_eval, &mut own.intro);
    notes::join(scored, (other.start_eval, &intro), precedence);
    union.join_line(Fact::START, None, &mut own.plies);
}

impl<'a> Union<'a> {
    fn index(&mut self, start: Fact, intro: Option<&'a Notes>, line: &'a [Ply]) {
        let positions = start.along(line);
        for at in 0..line.len() {
            let (intro, line) = (intro.filter(|_| at == 0), &line[at..]);
            let branch = Branch { intro, line };
            self.from.entry(positions[at]).or_default().push(branch);
            self.to.entry(positions[at + 1]).or_default().push(branch);
        }
        for (ply, before) in line.iter().zip(positions) {
            for variation in ply.variations() {
                self.index(before, Some(&variation.intro), variation.plies());
            }
        }
    }

    fn join_line(&mut self, start: Fact, mut intro: Option<&mut Notes>, line: &mut Vec<Ply>) {
        let positions = start.along(line);
        let others: Vec<_> = positions.iter().map(|it| self.from.remove(it)).collect();
        for (ply, &after) in line.iter_mut().zip(&positions[1..]) {
            self.join_move(after, intro.take(), ply);
        }
        for (ply, &before) in line.iter_mut().zip(&positions) {
            if !ply.variations().is_empty() {
                for it in &mut ply.notes_mut().variations {
                    self.join_line(before, Some(&mut it.intro), &mut it.plies);
                }
            }
        }
        for (at, others) in others.into_iter().enumerate().rev() {
            self.add_branches(positions[at], &others.unwrap_or_default(), line, at);
        }
    }

    fn join_move(&mut self, position: Fact, mut intro: Option<&mut Notes>, own: &mut Ply) {
        let others = self.to.remove(&position).unwrap_or_default();
        for (nth, other) in others.into_iter().enumerate() {
            if let Some(other) = other.intro {
                let other = self.unknown(other, position);
                match &mut intro {
                    Some(own) if nth == 0 => {
                        notes::join((&mut None, own), (None, &other), self.precedence);
                    }
                    Some(own) => notes::join_written(own, &other, self.precedence),
                    None => notes::join_written(own.notes_mut(), &other, self.precedence),
                }
            }
            let other = &other.line[0];
            let notes = self.unknown(other.notes(), position);
            match nth {
                0 => notes::join_ply(own, (other, &notes), self.precedence),
                _ => notes::join_written(own.notes_mut(), &notes, self.precedence),
            }
        }
    }

    /// `line[at..]` goes on from `position`, and so do `others`.
    fn add_branches(&self, position: Fact, others: &[Branch], line: &mut Vec<Ply>, at: usize) {
        let is_new = |it: &&Branch| !self.own.has(position.then(it.line[0].played));
        let takes_order = !others.is_empty() && (self.takes_order)(position);
        if !takes_order && !others.iter().any(|it| is_new(&it)) {
            return;
        }
        let mut branches = Variation::branches_of(line.split_off(at));
        for new in others.iter().filter(is_new) {
            let mut plies = new.line.to_vec();
            plies[0].take_variations();
            let intro = new.intro.cloned().unwrap_or_default();
            branches.extend(Variation::new(intro, plies));
        }
        if takes_order {
            let place = |played| others.iter().position(|it| it.line[0].played == played);
            branches.order_by_key(|it| place(it.first_move()).unwrap_or(usize::MAX));
        }
        line.extend(Variation::line_of(branches));
    }

    /// Without variations, and without what the own copy says there in any branch.
    fn unknown(&self, notes: &Notes, position: Fact) -> Notes {
        fn only<T: Clone>(items: &[T], is_kept: impl Fn(&T) -> bool) -> Vec<T> {
            items.iter().filter(|it| is_kept(it)).cloned().collect()
        }
        let is_new = |fact| !self.own.has(fact);
        let is_new_nag = |nag| is_new(position.nag(nag).fact);
        // A move's marks are one value.
        let has_new_mark = (notes.nags.iter()).any(|&it| is_move_mark(it) && is_new_nag(it));
        let mut shapes = notes.shapes.clone();
        shapes.retain(|it| is_new(position.shape(it)));
        Notes {
            comments: only(&notes.comments, |it| is_new(position.comment(it))),
            commands: only(&notes.commands, |it| is_new(position.command(it))),
            nags: only(&notes.nags, |&it| {
                is_new_nag(it) || (has_new_mark && is_move_mark(it))
            }),
            shapes,
            best: notes.best.clone(),
            is_line_added: notes.is_line_added,
            second: notes.second.clone(),
            variations: Vec::new(),
        }
    }
}

/// Makes `moves`, which the tree has, its main line. What follows them becomes a variation that
/// repeats the last, as PGN has no other way to go on from a game's end.
pub(super) fn set_main_line(game: &mut Game, moves: &[Move]) {
    let Some(&last) = moves.last() else { return };
    if game.moves().eq(moves.iter().copied()) {
        return;
    }
    if let Ok((promoted, _)) = game.edited(&game.find(moves), Edit::MakeMainLine) {
        *game = promoted;
    }
    if game.plies.len() > moves.len() {
        let rest = game.plies.split_off(moves.len());
        let plies = [last.into()].into_iter().chain(rest).collect();
        let variations = &mut game.notes_mut(game.end()).variations;
        variations.extend(Variation::new(Notes::default(), plies));
    }
}
