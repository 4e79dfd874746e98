//! "Review all". The wish is kept in the database, and whichever tab holds the lock works on it.

use std::collections::BTreeSet;

use leptos::{prelude::*, task::spawn_local};

use super::shelf::Shelf;
use crate::{
    base::route::{Route, Tool},
    browser::{
        engine::{Job, Pool},
        store::{
            self,
            device::{Lock, WakeLock},
            games,
        },
    },
    review::engine::{effort::Effort, estimate, schedule::Schedule},
    training::library::{
        counted,
        entry::{EngineRun, Entry},
        id::GameId,
        settings,
    },
    ui::widgets::{choice::choice, problem::problem},
};

const LOCK: &str = "blunderscope review all";

#[derive(Clone, Copy)]
pub(super) struct Queue {
    shelf: Shelf,
    waiting: Memo<usize>,
    terms: Memo<Option<settings::Queue>>,
    /// How much of its current game this tab has done. `None` while another tab has the lock.
    share: RwSignal<Option<f64>>,
    /// When this tab joined in, and how many games were waiting then.
    began: StoredValue<(i64, usize)>,
    problem: RwSignal<Option<String>>,
}

impl Queue {
    pub(super) fn new(shelf: Shelf) -> Self {
        let queue = Self {
            shelf,
            waiting: Memo::new(move |_| {
                shelf
                    .games
                    .read()
                    .values()
                    .filter(|it| !it.is_reviewed)
                    .count()
            }),
            terms: Memo::new(move |_| {
                shelf
                    .settings
                    .read()
                    .queue
                    .clone()
                    .filter(|_| shelf.is_complete())
            }),
            share: RwSignal::new(None),
            began: StoredValue::new((0, 0)),
            problem: RwSignal::new(None),
        };
        // The effect's last value is the job, which ends when it is replaced.
        Effect::new(move |_: Option<Option<Job>>| {
            let effort = Effort::from_key(&queue.terms.get()?.effort).unwrap_or_default();
            queue.share.set(None);
            queue
                .began
                .set_value((store::now(), queue.waiting.get_untracked()));
            Some(Job::start(async move {
                let _lock = Lock::acquire(LOCK).await;
                queue.problem.set(queue.work(effort).await.err());
                queue.stop();
            }))
        });
        queue
    }

    fn start(self, effort: Effort) {
        let (effort, games) = (effort.key().to_owned(), self.waiting.get_untracked());
        spawn_local(async move {
            let terms = settings::Queue { effort, games };
            let started = self
                .shelf
                .change_settings(|it| it.queue = Some(terms))
                .await;
            self.problem
                .set(started.err().map(|error| error.to_string()));
        });
    }

    fn stop(self) {
        spawn_local(async move {
            if self
                .shelf
                .change_settings(|it| it.queue = None)
                .await
                .is_err()
            {
                self.shelf.settings.write().queue = None;
            }
        });
    }

    async fn work(self, effort: Effort) -> Result<(), String> {
        let (pool, mut taken, mut awake) = (Pool::new(None), BTreeSet::new(), None);
        while let Some(id) = self.next(&taken) {
            taken.insert(id);
            self.share.set(Some(0.0));
            if !awake.as_ref().is_some_and(WakeLock::is_held) {
                awake = WakeLock::request().await;
            }
            // The list may lag behind what another tab has just done.
            let saved = games::load(id).await.map_err(|error| error.to_string())?;
            let Some(entry) = saved.filter(|entry| entry.reviewer.is_none()) else {
                continue;
            };
            let progressed = |schedule: &Schedule| self.share.set(Some(schedule.fraction()));
            let analysis = pool
                .review(&entry.game, effort, entry.analysis.clone(), progressed)
                .await;
            let reviewed = Entry {
                analysis: analysis.map_err(|fault| fault.to_string())?,
                reviewer: Some(EngineRun::at(effort)),
                ..entry
            };
            let saved = games::change(id, |saved| saved.merge(reviewed)).await;
            saved.map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    /// The newest first.
    fn next(self, taken: &BTreeSet<GameId>) -> Option<GameId> {
        let games = self.shelf.games.read_untracked();
        let waiting = games
            .values()
            .filter(|it| !it.is_reviewed && !taken.contains(&it.id));
        waiting.max_by_key(|it| it.time).map(|it| it.id)
    }

    fn games_left(self) -> f64 {
        (self.waiting.get() as f64 - self.share.get().unwrap_or(0.0)).max(0.0)
    }

    /// At the pace seen so far, once a whole game has shown it.
    fn time_left(self) -> Option<String> {
        let ((began, at_first), left) = (self.began.get_value(), self.games_left());
        let done = Some(at_first as f64 - left).filter(|&done| done >= 1.0)?;
        let seconds = (store::now() - began) as f64 / 1000.0;
        Some(estimate::time_left(seconds / done * left))
    }
}

#[component]
pub(super) fn QueueCard(queue: Queue) -> impl IntoView {
    let Queue {
        shelf,
        waiting,
        terms,
        ..
    } = queue;
    let effort = RwSignal::new(Effort::default());
    let efforts = [Effort::Quick, Effort::Standard, Effort::Deep].map(|it| (it, it.name()));
    let is_running = move || terms.read().is_some();
    let total = move || {
        terms
            .read()
            .as_ref()
            .map_or(0, |it| it.games)
            .max(waiting.get())
    };
    let headline = move || match is_running() {
        true => format!(
            "Reviewed {} of {}",
            total() - waiting.get(),
            counted(total(), "game")
        ),
        false => format!("{} to review", counted(waiting.get(), "game")),
    };
    let note = move || match (is_running(), queue.share.get()) {
        (false, _) => "The engine finds the mistakes and the reasons for them.".to_owned(),
        (true, None) => "Another tab is doing the work.".to_owned(),
        (true, Some(_)) => queue
            .time_left()
            .unwrap_or_else(|| "Working out the time left…".to_owned()),
    };
    let has_ended = Memo::new(move |_| waiting.get() == 0 && queue.began.get_value().1 > 0);
    let toggle = move |_| {
        if is_running() {
            queue.stop()
        } else {
            queue.start(effort.get())
        }
    };
    view! {
        <section
            class="card queue"
            aria-label="Review all"
            hidden=move || !shelf.is_complete() || waiting.get() == 0
        >
            <div>
                <p role="status"><strong>{headline}</strong></p>
                <p class="muted">{note}</p>
            </div>
            <div class="actions">
                <span hidden=is_running>
                    {choice("Effort", efforts, move || effort.get(), move |it| effort.set(it))}
                </span>
                <button
                    type="button"
                    class="button"
                    class:primary=move || !is_running()
                    on:click=toggle
                >
                    {move || if is_running() { "Stop" } else { "Review all" }}
                </button>
            </div>
            <progress
                aria-label="Games reviewed"
                hidden=move || !is_running()
                value=move || 1.0 - queue.games_left() / total().max(1) as f64
            ></progress>
            {move || queue.problem.get().map(problem)}
        </section>
        <div class="queue-end" role="status">{move || has_ended.get().then(next_steps)}</div>
    }
}

fn next_steps() -> impl IntoView {
    view! {
        <p class="notice">
            "Every game is reviewed. "
            <a href=Route::to(Tool::Practice).href()>"Practise your mistakes"</a> ", or "
            <a href=Route::to(Tool::Insights).href()>"see what costs you most"</a> "."
        </p>
    }
}
