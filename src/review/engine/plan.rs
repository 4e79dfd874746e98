//! The searches of one round, which follow from the game and from the rounds before it alone.

use std::cmp::Reverse;

use shakmaty::Position;

use super::{
    doubt,
    effort::{Round, Target},
    findings::{Findings, Purpose, ScoreSource},
    query::{Limit, Query},
};
use crate::{
    base::order::Order,
    base::score::{eval::Eval, scale::Scale},
    chess::{
        game::Game,
        numbering::{PlyNumber, PositionIndex},
    },
    review::scoring::{MoveReview, Review, special::SecondSearch},
};

/// A line of fewer plies may stop before the material that it wins is taken.
const EXPLAINING_PLIES: usize = 6;
/// The later moves of a line were hardly searched.
const TRUSTED_PLIES: usize = 4;
/// The other rounds can miss a mate in this many moves.
const UNSEEN_MATE: i32 = 3;
const HOPELESS_CP: i32 = -700;
/// A file's mark may come from a deep search, and a mere glance would name a poor move as better.
const MIN_NODES_FOR_A_FILE: u32 = 12_000;
/// Clearing the engine for a batch takes as long as 3,000 nodes, so short runs share one up to this.
const SHARED_BATCH_NODES: u32 = 24_000;

#[derive(Clone, Debug)]
pub(super) struct SearchTask {
    pub(super) position: PositionIndex,
    pub(super) purpose: Purpose,
    pub(super) query: Query,
}

/// Runs of neighbouring positions, the longest first so that the workers finish together.
///
/// Each run goes from its last position to its first: what was learnt after a move is then in the
/// hash table before it, and the errors of the two scores partly cancel.
pub(super) fn batches(game: &Game, findings: &Findings, round: &Round) -> Vec<Vec<SearchTask>> {
    let mut tasks = Planner {
        game,
        findings,
        limit: round.limit,
    }
    .tasks(round.target);
    tasks.reverse();
    let runs = tasks.chunk_by(|later, earlier| later.position == earlier.position.next());
    let nodes = |tasks: &[SearchTask]| tasks.iter().map(|it| it.query.cost()).sum::<u32>();
    let mut batches: Vec<Vec<SearchTask>> = Vec::new();
    for part in runs.flat_map(|run| split(run, round.batch_size)) {
        let has_room = |it: &&mut Vec<_>| nodes(it) + nodes(&part) <= SHARED_BATCH_NODES;
        match batches.iter_mut().find(has_room) {
            Some(batch) => batch.extend(part),
            None => batches.push(part),
        }
    }
    batches.order_by_key(|batch| Reverse(batch.len()));
    batches
}

/// Into the fewest parts of at most `most` tasks, as even as can be.
fn split(run: &[SearchTask], most: usize) -> impl Iterator<Item = Vec<SearchTask>> {
    let parts = run.len().div_ceil(most);
    let edge = move |part: usize| part * run.len() / parts;
    (0..parts).map(move |part| run[edge(part)..edge(part + 1)].to_vec())
}

/// On any scale, so that the scores do not depend on the one that is shown.
fn is_marked(judged: &MoveReview) -> bool {
    let by_loss = |points| Scale::Plain.label_for_loss(points).is_mark();
    !judged.is_only_move && (judged.is_mark() || judged.points_lost().is_some_and(by_loss))
}

/// The ply that leads to `position`, and the one that is played in it.
fn plies_beside(position: PositionIndex) -> impl Iterator<Item = PlyNumber> {
    position.last_ply().into_iter().chain([position.next_ply()])
}

struct Planner<'a> {
    game: &'a Game,
    findings: &'a Findings,
    limit: Limit,
}

impl Planner<'_> {
    fn tasks(&self, target: Target) -> Vec<SearchTask> {
        let analysis = &self.findings.analysis;
        // Every worker waits for this.
        let review = match target {
            Target::Unexplained => Review::new(self.game, analysis, Scale::Lichess),
            _ => Review::without_reasons(self.game, analysis, Scale::Lichess),
        };
        let borders_mark = |position: PositionIndex| {
            plies_beside(position)
                .filter_map(|ply| review.ply(ply))
                .any(is_marked)
        };
        let is_in_doubt = |position: PositionIndex, margin: f64| {
            let may_be_mate = |score| doubt::safety_from_mate(score) < margin;
            let is_doubtful = |ply| self.is_doubtful(&review, ply, margin);
            review.score(position).is_some_and(may_be_mate)
                || plies_beside(position).any(is_doubtful)
        };
        // A line that proves the move beside it is left as it is.
        let is_unexplained = |position| {
            let mut reasons = plies_beside(position)
                .filter_map(|ply| review.reason(ply))
                .peekable();
            reasons.peek().is_some() && reasons.all(|it| !it.is_tactical())
        };
        let seconds = match target {
            Target::SecondBest(search) => review.wanted_second_lines(self.game, analysis, search),
            Target::Marked => review.wanted_second_lines(self.game, analysis, SecondSearch::Likely),
            _ => Vec::new(),
        };
        let task = |(position, query): (PositionIndex, Query)| {
            let query = query.limit(self.limit);
            let (purpose, query) = match target {
                Target::All => self.score(position, query)?,
                Target::Doubtful(margin) if is_in_doubt(position, margin) => {
                    self.score(position, query)?
                }
                Target::Marked if borders_mark(position) => {
                    self.explain(position, query, review.ply(position.next_ply()))?
                }
                // A file's sacrifice needs a best line before it can have a second.
                Target::Marked
                    if seconds.contains(&position) && !self.findings.is_from_engine(position) =>
                {
                    self.explain(position, query, None)?
                }
                Target::SecondBest(_) if seconds.contains(&position) => {
                    self.second_best(position, query)?
                }
                Target::HiddenMates if self.may_hide_mate(&review, position) => {
                    (Purpose::Mate, query)
                }
                Target::ShortLines if borders_mark(position) => self.lengthen(position, query)?,
                Target::Unexplained
                    if is_unexplained(position) && !self.findings.has_given_line(position) =>
                {
                    self.search_on(position, query, TRUSTED_PLIES)?
                }
                _ => return None,
            };
            Some(SearchTask {
                position,
                purpose,
                query,
            })
        };
        PositionIndex::all()
            .zip(Query::along(self.game))
            .filter_map(task)
            .collect()
    }

    fn score(&self, position: PositionIndex, query: Query) -> Option<(Purpose, Query)> {
        let cost = self.limit.cost();
        let source = self.findings.sources[position.get()];
        let is_deeper = matches!(source, ScoreSource::Engine(spent) if spent < cost);
        let query = match self.limit {
            // The reference recipe gives the engine the position alone.
            Limit::Depth(_) => Query::of(query.position()).limit(self.limit),
            Limit::Nodes(_) => query,
        };
        is_deeper.then_some((Purpose::Best(cost), query))
    }

    /// `next` is the move played in `position`.
    fn explain(
        &self,
        position: PositionIndex,
        query: Query,
        next: Option<&MoveReview>,
    ) -> Option<(Purpose, Query)> {
        let ScoreSource::File(_) = self.findings.sources[position.get()] else {
            return self.score(position, query);
        };
        let query = match (next, self.game.ply(position.next_ply())) {
            // The file says that there was a better move, so that is the one to find.
            (Some(next), Some(ply)) if is_marked(next) => query.without(ply.played),
            _ => query,
        };
        let lacks_line = self.findings.moves(position).is_empty();
        let nodes = self.limit.cost().max(MIN_NODES_FOR_A_FILE);
        lacks_line.then(|| (Purpose::Best(nodes), query.nodes(nodes)))
    }

    fn may_hide_mate(&self, review: &Review, position: PositionIndex) -> bool {
        let marked = review.ply(position.next_ply()).filter(|it| it.is_mark());
        let is_long_mate = |eval| matches!(eval, Eval::Mate(moves) if moves.get() <= -UNSEEN_MATE);
        let is_hopeless = |eval| matches!(eval, Eval::Cp(cp) if cp <= HOPELESS_CP);
        self.findings.is_from_engine(position)
            && marked
                .and_then(|it| it.swing)
                .is_some_and(|it| is_hopeless(it.before) && is_long_mate(it.after))
    }

    fn second_best(&self, position: PositionIndex, query: Query) -> Option<(Purpose, Query)> {
        let top = *self.findings.moves(position).first()?;
        let has_another = query.position().legal_moves().len() > 1;
        has_another.then(|| (Purpose::SecondBest, query.without(top)))
    }

    fn lengthen(&self, position: PositionIndex, query: Query) -> Option<(Purpose, Query)> {
        let line = &self.findings.analysis.at(position)?.best;
        // A mate is explained only by a line that reaches it.
        let is_short = line.moves.len() < EXPLAINING_PLIES || line.eval.is_mate();
        self.search_on(position, query, usize::MAX)
            .filter(|_| is_short)
    }

    /// From the position after at most `plies` of the line.
    fn search_on(
        &self,
        position: PositionIndex,
        query: Query,
        plies: usize,
    ) -> Option<(Purpose, Query)> {
        let known = self.findings.analysis.at(position)?;
        let is_ours = known.is_line_added || self.findings.is_from_engine(position);
        let moves = &known.best.moves;
        let kept = if known.best.eval.is_mate() {
            moves.len()
        } else {
            plies.min(moves.len())
        };
        let end = moves[..kept].iter().copied().fold(query, Query::then);
        (is_ours && !end.position().is_game_over()).then_some((Purpose::Continuation(kept), end))
    }

    fn is_doubtful(&self, review: &Review, ply: PlyNumber, margin: f64) -> bool {
        let Some(judged) = review.ply(ply) else {
            return false;
        };
        let plies = (!self.game.is_set_up()).then(|| ply.before().get());
        let swing = judged.swing.filter(|_| !judged.is_only_move);
        swing.is_some_and(|swing| doubt::safety(swing, judged.is_top_move, plies) < margin)
    }
}
