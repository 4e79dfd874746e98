//! What is known of each position so far, and how a search's answer adds to it.

use shakmaty::{Color, Move};

use super::consensus::{Correction, ScoreSample};
use crate::{
    base::score::{eval::Eval, scale::Scale, win::win_percent},
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, null_move},
        numbering::{PlyNumber, PositionIndex},
    },
    review::scoring::Review,
};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The best line, found at this cost.
    Best(u32),
    SecondBest,
    /// The best line, if it is a mate.
    Mate,
    /// The best line's moves after this many.
    Continuation(usize),
}

/// Where a position's score is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScoreSource {
    /// The file's own, which stands.
    File(Eval),
    /// The game is over.
    Ending,
    /// The engine's, at this cost; 0 before any search.
    Engine(u32),
}

pub(super) struct Findings {
    pub(super) analysis: Analysis,
    pub(super) sources: Vec<ScoreSource>,
    /// Whether the file had a line for the position.
    given_lines: Vec<bool>,
    /// Of each position whose latest search gave centipawns.
    readings: Vec<Option<ScoreSample>>,
    /// Of this round. They wait for its end, so that the order of the answers does not matter.
    corrections: Vec<Option<Correction>>,
}

impl Findings {
    pub(super) fn new(game: &Game, mut kept: Analysis) -> Self {
        kept.positions.resize(game.plies().len() + 1, None);
        let review = Review::without_reasons(game, &kept, Scale::Lichess);
        let source = |score: &Option<Eval>| score.map_or(ScoreSource::Engine(0), ScoreSource::File);
        let mut sources: Vec<_> = review.scores.iter().map(source).collect();
        if let (Some(ending), Some(source), Some(last)) =
            (review.ending, sources.last_mut(), kept.positions.last_mut())
        {
            *source = ScoreSource::Ending;
            if ending.is_draw() {
                last.get_or_insert(PositionEval::score_only(Eval::DRAW));
            }
        }
        Self {
            given_lines: Vec::from_iter(
                kept.positions
                    .iter()
                    .map(|it| it.as_ref().is_some_and(|it| it.first_move().is_some())),
            ),
            readings: vec![None; sources.len()],
            corrections: vec![None; sources.len()],
            analysis: kept,
            sources,
        }
    }

    pub(super) fn is_from_engine(&self, position: PositionIndex) -> bool {
        matches!(self.sources[position.get()], ScoreSource::Engine(_))
    }

    /// Such a line stands, so that an export reads as the review that made it.
    pub(super) fn has_given_line(&self, position: PositionIndex) -> bool {
        self.given_lines[position.get()]
    }

    pub(super) fn moves(&self, position: PositionIndex) -> &[Move] {
        let known = self.analysis.at(position);
        known.map_or(&[], |known| &known.best.moves)
    }

    /// `mover` is the side to move in `position`.
    pub(super) fn record(
        &mut self,
        position: PositionIndex,
        mover: Color,
        purpose: Purpose,
        line: Pv,
    ) {
        let entry = &mut self.analysis.positions[position.get()];
        match (purpose, self.sources[position.get()], entry) {
            (Purpose::Best(_), ScoreSource::File(eval), entry) => {
                let known = entry.get_or_insert(PositionEval::score_only(eval));
                known.best.moves = line.moves;
                known.is_line_added = true;
            }
            (Purpose::Best(cost), _, entry) => {
                let latest = match line.eval {
                    Eval::Cp(cp) => Some(ScoreSample { cp, nodes: cost }),
                    Eval::Mate(_) => None,
                };
                let both = latest.zip(self.readings[position.get()]);
                let (joined, correction) = both.map(|(new, old)| new.following(old)).unzip();
                self.readings[position.get()] = joined.or(latest);
                self.corrections[position.get()] = correction;
                let mut found = PositionEval::score_only(line.eval);
                found.best = line;
                *entry = Some(found);
                self.sources[position.get()] = ScoreSource::Engine(cost);
            }
            (Purpose::SecondBest, _, Some(known)) => {
                let chances = |eval: Eval| win_percent(eval.seen_by(mover));
                let is_better = chances(line.eval) > chances(known.best.eval);
                let eval = if is_better { &known.best } else { &line }.eval;
                known.second = Some(Pv { eval, ..line });
            }
            (Purpose::Continuation(kept), _, Some(known)) => {
                known.best.moves.truncate(kept);
                known.best.moves.extend(line.moves);
            }
            (Purpose::Mate, _, Some(known)) if line.eval.is_mate() => known.best = line,
            (Purpose::Mate, ..) | (_, _, None) => {}
        }
    }

    /// Lets the searches of neighbouring positions correct each other.
    pub(super) fn reconcile(&mut self, game: &Game) {
        self.carry_corrections();
        self.spread_mates(game);
        let reading = |position: PositionIndex| {
            let is_open = !self.analysis.at(position)?.best.eval.is_mate();
            self.readings[position.get()].filter(|_| is_open)
        };
        let is_top = |&ply: &PlyNumber| {
            let played = game.ply(ply).map(|it| &it.played);
            played.is_some() && played == self.moves(ply.before()).first()
        };
        let agreed = |position: PositionIndex| {
            let (last, next) = (position.last_ply(), position.next_ply());
            let before = last.filter(is_top).and_then(|ply| reading(ply.before()));
            let after = is_top(&next).then(|| reading(next.after())).flatten();
            Some(reading(position)?.among(before, after, game.mover(next)))
        };
        let scores: Vec<_> = game.position_indices().map(agreed).collect();
        for (known, cp) in self.analysis.positions.iter_mut().zip(scores) {
            if let (Some(known), Some(cp)) = (known, cp) {
                known.best.eval = Eval::Cp(cp);
            }
        }
    }

    fn carry_corrections(&mut self) {
        let correction =
            |position: Option<PositionIndex>| *self.corrections.get(position?.get())?;
        for (position, reading) in PositionIndex::all().zip(&mut self.readings) {
            let [before, after] = [position.previous(), Some(position.next())].map(correction);
            *reading = reading.map(|it| it.beside(before, after));
        }
        self.corrections.fill(None);
    }

    /// A mate is a proof, and it holds for the neighbours that a search saw less far from.
    /// Without this, a won ending flickers between mate and +6, with a false blunder each time.
    fn spread_mates(&mut self, game: &Game) {
        let plies = game.ply_numbers().zip(game.moves());
        let plies: Vec<_> = plies.filter(|it| !null_move::is_null(it.1)).collect();
        for &(ply, played) in plies.iter().rev() {
            let earlier = |after: &Pv| mate_before(after, played, game.mover(ply));
            self.infer(ply.before(), ply.after(), earlier);
        }
        for &(ply, played) in &plies {
            let later = |known: &Pv| mate_after(known, played, game.mover(ply));
            self.infer(ply.after(), ply.before(), later);
        }
    }

    fn infer(
        &mut self,
        position: PositionIndex,
        from: PositionIndex,
        rule: impl Fn(&Pv) -> Option<Pv>,
    ) {
        let is_open = self.is_from_engine(position) && self.is_from_engine(from);
        let proved = self.analysis.at(from).and_then(|known| rule(&known.best));
        if let (true, Some(proved), Some(known)) = (
            is_open,
            proved,
            &mut self.analysis.positions[position.get()],
        ) && !known.best.eval.is_mate()
        {
            known.best.eval = proved.eval;
            if !proved.moves.is_empty() {
                known.best.moves = proved.moves;
            }
        }
    }
}

/// Moves to mate, positive where `mover` gives it.
fn mate_for(mover: Color, line: &Pv) -> Option<i32> {
    match line.eval.seen_by(mover) {
        Eval::Mate(moves) => Some(moves.get()),
        Eval::Cp(_) => None,
    }
}

/// A move that leaves its player a forced mate was the start of one.
fn mate_before(after: &Pv, played: Move, mover: Color) -> Option<Pv> {
    let moves = mate_for(mover, after).filter(|moves| *moves > 0)?;
    Some(Pv {
        eval: Eval::mate(moves.saturating_add(1))?.seen_by(mover),
        moves: [&[played], &after.moves[..]].concat(),
    })
}

/// A mate goes on after the move that its line begins with, and after any move of the loser.
fn mate_after(before: &Pv, played: Move, mover: Color) -> Option<Pv> {
    let rest = before.moves.strip_prefix(&[played]);
    let moves = match mate_for(mover, before)? {
        losing @ ..0 => losing,
        winning => rest.and(Some(winning - 1))?,
    };
    Some(Pv {
        eval: Eval::mate(moves)?.seen_by(mover),
        moves: rest.unwrap_or_default().to_vec(),
    })
}
