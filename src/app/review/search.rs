//! The engine's work on the game that is shown.

use std::rc::Rc;

use futures::lock::Mutex;

use super::{
    game_review::{GameReview, SaveState, SearchProgress, SearchState},
    session::ReviewSession,
};
use crate::{
    app::platform::engine::work_through,
    chess::{analysis::Analysis, numbering::PositionIndex},
    review::engine::{effort::Effort, estimate, schedule::Schedule},
    training::library::entry::{EngineRun, Entry},
};

/// Drawing takes a core from the engine, so the page follows it only this often.
const PROGRESS_GAP_MS: i64 = 300;
const SCORES_GAP_MS: i64 = 1200;

impl ReviewSession {
    /// Searches the game again, and gives that effort to the games after it.
    pub(crate) fn choose_effort(&'static self, review: &Rc<GameReview>, effort: Effort) {
        self.effort.set(effort);
        self.write_address(|_| {});
        review.effort.set(effort);
        if review.search.get() == SearchState::Shared {
            review.given.set(None);
        }
        self.start_search(review);
    }

    /// Puts the engine's scores in place of those that came with the game.
    pub(crate) fn search_all(&'static self, review: &Rc<GameReview>) {
        review.given.set(None);
        self.start_search(review);
    }

    pub(crate) fn stop_search(&self, review: &GameReview) {
        review.task.cancel();
        review.search.set(SearchState::Stopped);
    }

    /// From where an error or the user stopped it.
    pub(crate) fn resume_search(&'static self, review: &Rc<GameReview>) {
        review.search.set(SearchState::Scoring);
        let task_review = review.clone();
        review.task.start(self.host, async move {
            let schedule = task_review.schedule.borrow().clone();
            match schedule {
                Some(schedule) => self.search(&task_review, &mut *schedule.lock().await).await,
                None => self.reuse_or_search(&task_review).await,
            }
        });
    }

    /// For a game that has just come on the page.
    pub(super) fn carry_on(&'static self, review: &Rc<GameReview>) {
        // A game may need no search at all, and leave warm workers waiting.
        self.engine.rest_when_idle();
        if review.search.get().is_running() {
            self.resume_search(review);
        }
    }

    fn start_search(&'static self, review: &Rc<GameReview>) {
        new_schedule(review);
        self.resume_search(review);
    }

    async fn reuse_or_search(&'static self, review: &Rc<GameReview>) {
        let saved = self.store.find(&review.game()).await.ok().flatten();
        if let Some((_, entry)) = &saved {
            let before = review.game();
            self.take_edits(review, entry);
            if !before.moves().eq(review.game().moves()) {
                // That has started the search again.
                return;
            }
        }
        let saved = saved.filter(|(_, entry)| entry.game.moves().eq(review.game().moves()));
        if let Some((run, analysis)) = saved.and_then(|(_, entry)| reusable(review, entry)) {
            review.adopt(run, analysis);
            return self.finish(review).await;
        }
        let schedule = new_schedule(review);
        self.search(review, &mut *schedule.lock().await).await;
    }

    async fn search(&'static self, review: &Rc<GameReview>, schedule: &mut Schedule) {
        let (begun_at, begun_from) = (self.host.now(), schedule.fraction());
        let (mut progress_at, mut scores_at) = (begun_at, begun_at);
        let mut was_scored = schedule.is_scored();
        show_scores(review, schedule);
        let progressed = |schedule: &Schedule| {
            let (now, fraction) = (self.host.now(), schedule.fraction());
            let seconds = (now - begun_at) as f64 / 1000.0;
            let are_scores_due =
                schedule.is_scored() != was_scored || now - scores_at >= SCORES_GAP_MS;
            if are_scores_due {
                (scores_at, was_scored) = (now, schedule.is_scored());
                show_scores(review, schedule);
            }
            if are_scores_due || now - progress_at >= PROGRESS_GAP_MS {
                progress_at = now;
                review.progress.set(SearchProgress {
                    fraction,
                    seconds_left: estimate::seconds_left(begun_from, fraction, seconds),
                });
            }
        };
        let outcome = work_through(&*self.engine, schedule, progressed).await;
        show_scores(review, schedule);
        if let Err(error) = outcome {
            return review.search.set(SearchState::Failed(error));
        }
        let run = EngineRun::new(schedule.effort(), review.keeps_scores());
        review.adopt(run, schedule.analysis().clone());
        self.finish(review).await;
    }

    /// The review counts as done only once it is saved, or cannot be.
    async fn finish(&'static self, review: &Rc<GameReview>) {
        if let Some(run) = &*review.run.borrow() {
            let finished = (run, &*review.viewer.analysis.read(), review.edited.get());
            self.bookmark
                .keep_review(review.index, &review.game(), finished);
        }
        if review.save.get() != SaveState::Offered {
            self.save(review).await;
        }
        review.schedule.take();
        review.search.set(SearchState::Done);
    }
}

fn new_schedule(review: &GameReview) -> Rc<Mutex<Schedule>> {
    let kept = review.given.get().unwrap_or_default();
    let game = review.game().trusted_part(review.slip.get().as_deref());
    let schedule = Schedule::new(&game, review.effort.get(), kept);
    review.progress.set(SearchProgress::default());
    let schedule = Rc::new(Mutex::new(schedule));
    review.schedule.replace(Some(schedule.clone()));
    schedule
}

/// The saved review, if it is what a search would give now, or deeper.
fn reusable(review: &GameReview, saved: Entry) -> Option<(EngineRun, Analysis)> {
    let run = saved.engine_run?;
    // It may have stopped at a slip that has been settled since, or have gone past one.
    let last = review.trusted_end();
    let is_scored = |at: PositionIndex| saved.analysis.at(at).is_some();
    if !is_scored(last.stepped(-1)) || is_scored(last.next()) {
        return None;
    }
    // Or the user has had every move searched in place of these very scores.
    let was_searched_over =
        |given: &Analysis| !run.kept_scores && given.agrees_with(&saved.game.analysis());
    let has_given_scores =
        |given: &Analysis| given.agrees_with(&saved.analysis) || was_searched_over(given);
    let fits = review
        .given
        .read()
        .as_ref()
        .map_or(!run.kept_scores, has_given_scores);
    (fits && run.effort()? >= review.effort.get()).then_some((run, saved.analysis))
}

fn show_scores(review: &GameReview, schedule: &Schedule) {
    if schedule.is_scored() {
        review.search.set(SearchState::Refining);
    }
    // An earlier review stays until there is a whole one to take its place.
    if schedule.is_scored() || !review.is_scored() {
        review.run.take();
        review.viewer.analysis.set(schedule.analysis().clone());
    }
}
