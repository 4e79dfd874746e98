//! The buttons to back up, restore and export, and what came of them.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::unreadable::title;
use crate::{
    app::library::backup::BackupState,
    base::text::backup as text,
    browser::files,
    training::library::record::Unreadable,
    ui::{state::app, widgets::problem::problem},
};

/// The library lists them all.
const MAX_NAMED: usize = 5;

#[component]
pub(super) fn BackupButtons() -> impl IntoView {
    let is_busy = || app().backup.is_busy();
    let restore = |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = files::listed(input.files()).pop() {
            app().backup.restore(std::rc::Rc::new(file));
        }
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };
    let outcome = Memo::new(|_| outcome(&app().backup.state.read()));
    let detail = || match app().backup.state.get() {
        BackupState::Writing(games) => {
            view! { <p class="muted">{text::written(games)}</p> }.into_any()
        }
        BackupState::Restoring(percent) => view! {
            <progress aria-label=text::restoring_label() max="100" value=percent></progress>
        }
        .into_any(),
        BackupState::WriteFailed(error) => problem(error.to_string()),
        BackupState::RestoreFailed(error) => problem(text::refused(error.to_string())),
        _ => ().into_any(),
    };
    view! {
        <div class="actions">
            <button type="button" class="button" disabled=is_busy on:click=|_| app().backup.back_up()>
                {text::back_up()}
            </button>
            <label class="button file-button">
                <input type="file" name="restore" disabled=is_busy on:change=restore />
                {text::restore()}
            </label>
            <button type="button" class="button" disabled=is_busy on:click=|_| app().backup.export_pgn()>
                {text::export_pgn()}
            </button>
        </div>
        <div class="backup-outcome">
            <div role="status">
                {move || outcome.get().map(|said| view! { <p class="notice">{said}</p> })}
            </div>
            {detail}
        </div>
    }
}

fn outcome(state: &BackupState) -> Option<String> {
    let naming = |records: &[&Unreadable], sentence: fn(usize, String) -> String| {
        let titles: Vec<_> = records.iter().take(MAX_NAMED).map(|it| title(it)).collect();
        let more = if records.len() > MAX_NAMED {
            "; …"
        } else {
            ""
        };
        (!records.is_empty()).then(|| sentence(records.len(), titles.join("; ") + more))
    };
    let sentences = match state {
        BackupState::Writing(_) => [Some(text::writing().to_owned()), None, None],
        BackupState::Restoring(_) => [Some(text::restoring().to_owned()), None, None],
        BackupState::Downloaded { name, unreadable } => {
            let (as_given, left_out): (Vec<_>, Vec<_>) =
                unreadable.iter().partition(|it| it.pgn.is_some());
            [
                Some(text::downloaded(name)),
                naming(&as_given, text::exported_unreviewed),
                (!left_out.is_empty()).then(|| text::left_out(left_out.len())),
            ]
        }
        BackupState::Restored(restored) => [
            Some(text::restored(restored.games)),
            Some(text::new_games(restored.new)),
            naming(
                &restored.unreadable.iter().collect::<Vec<_>>(),
                text::kept_unreadable,
            ),
        ],
        _ => return None,
    };
    Some(
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
    )
}
