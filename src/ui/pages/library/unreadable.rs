//! The records that cannot be read: each is named, and can be downloaded or deleted.

use leptos::prelude::*;

use crate::{
    base::text::unreadable as text,
    training::library::{id::GameId, record::Unreadable},
    ui::{state::app, widgets::double_click::note_press},
};

pub(super) fn title(record: &Unreadable) -> &str {
    record.title.as_deref().unwrap_or(text::unnamed())
}

#[component]
pub(super) fn UnreadableGames() -> impl IntoView {
    || {
        let records = Some(app().library.unreadable.get()).filter(|it| !it.is_empty())?;
        Some(view! {
            <section class="card stack unreadable">
                <h2>{text::title(records.len())}</h2>
                <p class="muted">{text::kept()}</p>
                <ul>{records.iter().map(|(&id, record)| row(id, record)).collect_view()}</ul>
            </section>
        })
    }
}

fn row(id: GameId, record: &Unreadable) -> AnyView {
    let title = title(record);
    let cause = if record.is_newer {
        text::newer()
    } else {
        text::damaged()
    };
    let delete = move |event| {
        note_press(&event);
        app().undo.delete(id);
    };
    view! {
        <li>
            <p><strong><bdi>{title.to_owned()}</bdi></strong> <small class="muted">{cause}</small></p>
            <div class="actions">
                <button
                    type="button"
                    class="button"
                    aria-label=text::download_label(title)
                    on:click=move |_| app().backup.download_record(id)
                >
                    {text::download()}
                </button>
                <button type="button" class="button" aria-label=text::delete_label(title) on:click=delete>
                    {text::delete()}
                </button>
            </div>
        </li>
    }
    .into_any()
}
