//! The offer to restore a backup that was given in place of games.

use leptos::prelude::*;

use super::live;
use crate::{base::text, ui::state::app};

#[component]
pub(crate) fn BackupOffer() -> impl IntoView {
    live::part(move || {
        app().backup.is_offered().then(|| view! {
            <div class="notice backup-offer">
                <p role="alert">{text::opener::is_backup()}</p>
                <button type="button" class="button primary" on:click=|_| app().restore_offered_backup()>{text::opener::restore()}</button>
            </div>
        })
    })
}
