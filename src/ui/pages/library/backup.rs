//! Back up, restore and export.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{Blob, Event, HtmlInputElement};

use crate::{
    browser::{
        download, files,
        store::{self, StoreError, backup},
    },
    training::library::counted,
    ui::widgets::problem::problem,
};

#[derive(Clone, PartialEq)]
enum Work {
    Idle,
    Writing(usize),
    /// In percent.
    Restoring(u8),
    Done(String),
    Failed(String),
}

#[derive(Clone, Copy)]
pub(super) struct Archivist(RwSignal<Work>);

impl Archivist {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(Work::Idle))
    }

    fn show(self, work: Work) {
        if *self.0.read_untracked() != work {
            self.0.set(work);
        }
    }

    fn is_busy(self) -> bool {
        matches!(*self.0.read(), Work::Writing(_) | Work::Restoring(_))
    }

    fn download(
        self,
        extension: &'static str,
        file: impl Future<Output = Result<Blob, StoreError>> + 'static,
    ) {
        self.show(Work::Writing(0));
        spawn_local(async move {
            let name = format!("blunderscope-{}.{extension}", store::today().iso());
            self.show(match file.await {
                Ok(blob) => {
                    download::save_blob(&name, &blob);
                    Work::Done(format!("Your download is {name}."))
                }
                Err(error) => Work::Failed(error.to_string()),
            });
        });
    }

    fn restore(self, event: &Event) {
        let input: HtmlInputElement = event_target(event);
        let Some(file) = files::listed(input.files()).pop() else {
            return;
        };
        // Or choosing the same file again would do nothing.
        input.set_value("");
        self.show(Work::Restoring(0));
        spawn_local(async move {
            let progress = |share| self.show(Work::Restoring((100.0 * share) as u8));
            self.show(match backup::restore(&file, progress).await {
                Ok(restored) => Work::Done(format!(
                    "Restored {}. New to this library: {}.",
                    counted(restored.games, "game"),
                    counted(restored.new, "game")
                )),
                Err(error) => Work::Failed(error.to_string()),
            });
        });
    }
}

#[component]
pub(super) fn BackupButtons(archivist: Archivist) -> impl IntoView {
    let is_busy = move || archivist.is_busy();
    let written = move |games| archivist.show(Work::Writing(games));
    let outcome = Memo::new(move |_| match archivist.0.get() {
        Work::Idle | Work::Failed(_) => None,
        Work::Writing(_) => Some("Writing the file…".to_owned()),
        Work::Restoring(_) => Some("Restoring…".to_owned()),
        Work::Done(message) => Some(message),
    });
    let detail = move || match archivist.0.get() {
        Work::Writing(games) => {
            Some(view! { <p class="muted">{counted(games, "game")}</p> }.into_any())
        }
        Work::Restoring(percent) => Some(
            view! { <progress aria-label="Restoring" max="100" value=percent></progress> }
                .into_any(),
        ),
        Work::Failed(message) => Some(problem(message)),
        Work::Idle | Work::Done(_) => None,
    };
    view! {
        <div class="actions">
            <button
                type="button"
                class="button"
                disabled=is_busy
                on:click=move |_| archivist.download("json", backup::whole(written))
            >
                "Back up"
            </button>
            <label class="button file-button">
                <input
                    type="file"
                    name="restore"
                    disabled=is_busy
                    on:change=move |event| archivist.restore(&event)
                />
                "Restore"
            </label>
            <button
                type="button"
                class="button"
                disabled=is_busy
                on:click=move |_| archivist.download("pgn", backup::pgn(written))
            >
                "Export PGN"
            </button>
        </div>
        <div class="backup-outcome">
            <div role="status">
                {move || outcome.get().map(|text| view! { <p class="notice">{text}</p> })}
            </div>
            {detail}
        </div>
    }
}
