//! The engine's work on the open game. It ends with the game, so no answer can land on another.

use std::rc::Rc;

use futures::lock::Mutex;
use js_sys::Date;
use leptos::prelude::*;

use super::desk::{Desk, Opened};
use crate::{
    browser::engine::{EngineError, Job},
    chess::analysis::Analysis,
    review::{
        engine::{effort::Effort, estimate, schedule::Schedule},
        view::origin::Origin,
    },
    ui::{
        pages::library::keeper::Keeper,
        widgets::game::open_game::{OpenGame, Status},
    },
};

/// Drawing takes a core from the engine, so the page follows it only this often.
const PROGRESS_GAP_MS: f64 = 300.0;
const SCORES_GAP_MS: f64 = 1200.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Running,
    Stopped,
    Failed(EngineError),
    Done,
    Shared,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Progress {
    pub(super) fraction: f64,
    pub(super) seconds_left: Option<f64>,
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    desk: Desk,
    open: OpenGame,
    pub(super) keeper: Keeper,
    index: usize,
    serial: u32,
    pub(super) state: RwSignal<State>,
    pub(super) progress: RwSignal<Progress>,
    pub(super) effort: RwSignal<Effort>,
    /// Locked by the job that works on it.
    schedule: StoredValue<Option<Rc<Mutex<Schedule>>>, LocalStorage>,
    job: StoredValue<Option<Job>>,
}

impl Search {
    /// Starts by itself, unless the game has come with its final scores.
    pub(super) fn new(desk: Desk, open: OpenGame, opened: &Opened) -> Self {
        let search = Self {
            desk,
            open,
            keeper: Keeper::new(desk.shelf, open, opened.showing.origin),
            index: opened.index,
            serial: opened.serial,
            state: RwSignal::new(State::Done),
            progress: RwSignal::default(),
            effort: RwSignal::new(desk.engines.effort.get_untracked()),
            schedule: StoredValue::new_local(None),
            job: StoredValue::new(None),
        };
        match opened.showing.origin {
            Origin::File => search.start(open.game().analysis()),
            Origin::Engine(effort) => search.effort.set(effort),
            Origin::Shared => search.state.set(State::Shared),
        }
        search
    }

    /// From the beginning. The scores in `kept` stand.
    pub(super) fn start(self, kept: Analysis) {
        let schedule = Schedule::new(&self.open.game(), self.effort.get_untracked(), kept);
        self.schedule.set_value(Some(Rc::new(Mutex::new(schedule))));
        self.progress.set(Progress::default());
        self.settle(Origin::File);
        self.resume();
    }

    /// From where a fault or the user stopped it.
    pub(super) fn resume(self) {
        let Some(schedule) = self.schedule.get_value() else {
            return;
        };
        self.enter(State::Running, Status::Running);
        let work = async move { self.run(&mut *schedule.lock().await).await };
        self.job.set_value(Some(Job::start(work)));
    }

    pub(super) fn stop(self) {
        self.job.set_value(None);
        self.enter(State::Stopped, Status::Idle);
    }

    async fn run(self, schedule: &mut Schedule) {
        let pool = self.desk.engines.pool.get_value();
        let (begun_at, begun_from) = (Date::now(), schedule.fraction());
        let (mut progress_at, mut scores_at) = (begun_at, begun_at);
        let mut was_scored = schedule.is_scored();
        self.show(schedule);
        let progressed = |schedule: &Schedule| {
            let (now, fraction) = (Date::now(), schedule.fraction());
            let seconds = (now - begun_at) / 1000.0;
            let are_scores_due =
                schedule.is_scored() != was_scored || now - scores_at >= SCORES_GAP_MS;
            if are_scores_due {
                (scores_at, was_scored) = (now, schedule.is_scored());
                self.show(schedule);
            }
            if are_scores_due || now - progress_at >= PROGRESS_GAP_MS {
                progress_at = now;
                self.progress.set(Progress {
                    fraction,
                    seconds_left: estimate::seconds_left(begun_from, fraction, seconds),
                });
            }
        };
        let outcome = pool.work_through(schedule, progressed).await;
        self.show(schedule);
        if let Err(fault) = outcome {
            return self.enter(State::Failed(fault), Status::Failed);
        }
        self.settle(Origin::Engine(schedule.effort()));
        self.keeper
            .keep(schedule.effort(), schedule.analysis())
            .await;
        self.enter(State::Done, Status::Done);
    }

    fn show(self, schedule: &Schedule) {
        let (open, analysis) = (self.open, schedule.analysis());
        if schedule.is_scored() {
            self.enter(State::Running, Status::Provisional);
        }
        // An earlier review stays until there is a whole one to take its place.
        let is_worse = !schedule.is_scored() && open.review.read_untracked().is_complete();
        if !is_worse && *open.analysis.read_untracked() != *analysis {
            open.analysis.set(analysis.clone());
        }
    }

    fn enter(self, state: State, status: Status) {
        self.state.set(state);
        // While the next file is being read, the page's status is already that file's.
        if self.desk.is_showing(self.serial) {
            self.open.status.set(status);
        }
    }

    fn settle(self, origin: Origin) {
        if self.desk.is_showing(self.serial) {
            let mut catalogue = self.desk.catalogue.write_untracked();
            catalogue.settle(self.index, origin);
        }
    }
}
