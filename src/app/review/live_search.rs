//! Keeping the engine on the position that is on the board.

use std::{cell::RefCell, pin::pin, rc::Rc};

use futures::future::{Either, select, select_all};

use super::{game_review::GameReview, session::ReviewSession};
use crate::{
    app::{
        platform::{engine::Engine, engine_error::EngineError, task::Task},
        watched::Watched,
    },
    chess::{
        analysis::PositionEval,
        game::{cursor::Cursor, null_move},
    },
    review::{
        engine::{eval_cache::MultiPv, query::Query},
        view::line::Line,
    },
};

const LINES: usize = 3;
/// For the label of a move that was played before the engine had searched it.
const LABEL_NODES: u32 = 40_000;
/// The position on the board gets this many before the other moves get their labels.
const FIRST_NODES: u32 = 300_000;
/// About twenty seconds on a desktop. Then the engine stops, to spare the battery.
const MAX_NODES: u32 = 10_000_000;
/// Once it has seen a mate, the engine races through hundreds of depths with nothing to add.
const MAX_DEPTH: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Searching,
    Finished,
    Failed(EngineError),
}

#[derive(Clone, Debug, PartialEq)]
struct Choices {
    /// Off at first: the review has said what there is to say of the game's own moves.
    lines_in_game: bool,
    lines_elsewhere: bool,
    /// The position that its threat was asked for.
    threat_in: Option<Query>,
}

#[derive(PartialEq)]
struct Plan {
    shown: Query,
    /// The positions that the labels need, the most urgent last.
    others: Vec<Query>,
}

pub(crate) struct LiveSearch {
    session: &'static ReviewSession,
    pub(crate) activity: Watched<Activity>,
    choices: Watched<Choices>,
    /// Only while the page is shown.
    engine: RefCell<Option<Rc<dyn Engine>>>,
    task: Task,
}

fn query_at(cursor: &Cursor) -> Query {
    let moves = cursor.moves().into_iter();
    moves.fold(Query::of(cursor.tree().start()), Query::then)
}

/// Whether the board shows a reviewed move, or one of the review's own lines.
fn is_in_game(review: &GameReview) -> bool {
    let is_main = review.viewer.cursor.read().path().is_main();
    review.viewer.preview.read().is_some() || (is_main && !review.is_board())
}

impl LiveSearch {
    pub(in crate::app) fn new(session: &'static ReviewSession) -> Self {
        Self {
            session,
            activity: Watched::new(Activity::Finished),
            choices: Watched::new(Choices {
                lines_in_game: false,
                lines_elsewhere: true,
                threat_in: None,
            }),
            engine: RefCell::default(),
            task: Task::default(),
        }
    }

    pub(crate) fn shows_lines(&self, review: &GameReview) -> bool {
        match is_in_game(review) {
            true => self.choices.read().lines_in_game,
            false => self.choices.read().lines_elsewhere,
        }
    }

    pub(crate) fn toggle_lines(&self, review: &GameReview) {
        self.choices.update(|it| match is_in_game(review) {
            true => it.lines_in_game ^= true,
            false => it.lines_elsewhere ^= true,
        });
    }

    /// It is shown for one position at a time.
    pub(crate) fn shows_threat(&self, review: &GameReview) -> bool {
        let asked = &self.choices.read().threat_in;
        asked.is_some() && *asked == Some(query_at(&review.viewer.cursor.read()))
    }

    pub(crate) fn toggle_threat(&self, review: &GameReview) {
        let asked = (!self.shows_threat(review)).then(|| query_at(&review.viewer.cursor.read()));
        self.choices.update(|it| it.threat_in = asked);
    }

    /// The position whose lines are shown. For a threat, that is the one after a pass.
    pub(crate) fn shown(&self, review: &GameReview) -> Option<Query> {
        let here = || query_at(&review.viewer.cursor.read());
        if self.shows_threat(review) {
            return Some(here().then(null_move::of(here().position())?));
        }
        self.shows_lines(review).then(here)
    }

    /// Follows the board from now on. After an error, it tries again.
    pub(crate) fn start(&'static self) {
        self.task.start(self.session.host, async move {
            loop {
                let review = self.session.on_page();
                let plan = review.as_ref().and_then(|review| self.plan(review));
                let mut outdated = pin!(self.outdated(review.as_ref(), &plan));
                if let (Some(review), Some(plan)) = (&review, &plan) {
                    self.activity.set(Activity::Searching);
                    match select(pin!(self.search(review, plan)), &mut outdated).await {
                        Either::Left((Ok(()), _)) => self.activity.set(Activity::Finished),
                        Either::Left((Err(error), _)) => self.activity.set(Activity::Failed(error)),
                        Either::Right(_) => continue,
                    }
                } else {
                    self.activity.set(Activity::Finished);
                    self.engine
                        .borrow()
                        .as_ref()
                        .inspect(|it| it.rest_when_idle());
                }
                outdated.await;
            }
        });
    }

    /// Its worker ends.
    pub(in crate::app) fn stop(&self) {
        self.task.cancel();
        self.engine.take();
    }

    /// Ends once another game is on the page, or the plan is another. Writing changes neither.
    async fn outdated(&self, review: Option<&Rc<GameReview>>, plan: &Option<Plan>) {
        let session = self.session;
        while session.on_page().as_ref().map(Rc::as_ptr) == review.map(Rc::as_ptr)
            && review.and_then(|review| self.plan(review)) == *plan
        {
            let mut changes = vec![
                session.shown.changed(),
                session.input.changed(),
                session.board.changed(),
                self.choices.changed(),
            ];
            changes.extend(review.map(|it| it.viewer.cursor.changed()));
            select_all(changes).await;
        }
    }

    fn plan(&self, review: &GameReview) -> Option<Plan> {
        let (shown, viewer) = (self.shown(review)?, &review.viewer);
        let subject = viewer.subject();
        let tree = subject.tree();
        let line = match review.is_board() {
            true => Some(Line::unreviewed(
                tree.line_to(&tree.line_end(subject.path())),
            )),
            false => Line::of(&subject),
        };
        let mut others = Vec::new();
        if let Some(line) = line {
            let fork = viewer.analysis.read().at(line.shared).cloned();
            let has_line = fork.as_ref().and_then(PositionEval::first_move).is_some();
            let known = line.shared.get() + usize::from(has_line && !review.is_board());
            others.extend(Query::along(&line.game).skip(known));
            let earlier = subject.path().index().get().saturating_sub(known);
            let earlier = earlier.min(others.len());
            others.rotate_left(earlier);
        }
        Some(Plan { shown, others })
    }

    async fn search(&self, review: &GameReview, plan: &Plan) -> Result<(), EngineError> {
        let new_engine = || self.session.host.new_engine(Some(1));
        let engine = (self.engine.borrow_mut().get_or_insert_with(new_engine)).clone();
        let for_label = async |query: &Query| {
            if review.viewer.evals.read().about(query).is_some() {
                return Ok(());
            }
            deepen(&*engine, review, &query.clone().nodes(LABEL_NODES)).await
        };
        let shown = |nodes| plan.shown.clone().lines(LINES).nodes(nodes);
        if let Some(before) = plan.others.last() {
            for_label(before).await?;
        }
        deepen(&*engine, review, &shown(FIRST_NODES)).await?;
        for query in plan.others.iter().rev() {
            for_label(query).await?;
        }
        deepen(&*engine, review, &shown(MAX_NODES)).await
    }
}

async fn deepen(
    engine: &dyn Engine,
    review: &GameReview,
    query: &Query,
) -> Result<(), EngineError> {
    let evals = &review.viewer.evals;
    let offer = |depth: u32, lines, is_final| {
        let depth = depth.min(MAX_DEPTH);
        let multi_pv = MultiPv { depth, lines };
        if evals.update_quietly(|evals| evals.offer(query, multi_pv, is_final)) {
            evals.notify();
            review.show_live_scores();
        }
    };
    let mut reached = 0;
    let mut deepened = |depth, lines| {
        reached = depth;
        offer(depth, lines, false);
    };
    let lines = engine.deepen(query, &mut deepened).await?;
    offer(reached, lines, true);
    Ok(())
}
