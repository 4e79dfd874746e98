//! The offer to restore a backup that was given in place of games.

use leptos::{html::Button, prelude::*};

use super::live;
use crate::{base::text, ui::state::app};

#[component]
pub(crate) fn BackupOffer() -> impl IntoView {
    live::part(move || {
        app().backup.is_offered().then(|| {
            // The file may have been dropped far down the page.
            let button = NodeRef::<Button>::new();
            button.on_load(|it| _ = it.focus());
            view! {
                <div class="notice backup-offer">
                    <p role="alert">{text::opener::is_backup()}</p>
                    <button type="button" class="button primary" node_ref=button on:click=|_| app().restore_offered_backup()>
                        {text::opener::restore()}
                    </button>
                </div>
            }
        })
    })
}
