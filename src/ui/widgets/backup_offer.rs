//! The offer to restore a backup that was given in place of games.

use leptos::prelude::*;

use crate::{base::text, ui::state::app};

#[component]
pub(crate) fn BackupOffer(restore: fn()) -> impl IntoView {
    move || {
        app().backup.is_offered().then(|| view! {
            <div class="notice backup-offer">
                <p role="alert">{text::opener::is_backup()}</p>
                <button type="button" class="button primary" on:click=move |_| restore()>{text::opener::restore()}</button>
            </div>
        })
    }
}
