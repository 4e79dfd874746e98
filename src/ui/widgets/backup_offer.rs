//! The offer to restore a backup that was given in place of games.

use leptos::prelude::*;

use crate::{app::page::Page, base::text, ui::state::app};

#[component]
pub(crate) fn BackupOffer() -> impl IntoView {
    let restore = |_| {
        app().backup.restore_offered();
        app().address.go_to(&Page::Library);
    };
    move || {
        app().backup.is_offered().then(|| view! {
            <div class="notice backup-offer">
                <p role="alert">{text::opener::is_backup()}</p>
                <button type="button" class="button primary" on:click=restore>{text::opener::restore()}</button>
            </div>
        })
    }
}
