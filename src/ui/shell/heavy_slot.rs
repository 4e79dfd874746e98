//! Where the heavy pages go. They stay mounted under a calculator, so Back finds them as they were.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    base::{route::Route, text},
    browser::heavy::{self, HEAVY_ROOT},
    ui::widgets::live,
};

#[derive(Clone, Copy, PartialEq)]
enum Download {
    NotAsked,
    Running,
    Failed,
    Done,
}

#[component]
pub(super) fn HeavySlot(route: RwSignal<Route>) -> impl IntoView {
    let download = RwSignal::new(Download::NotAsked);
    live::effect(move || {
        if route.read().tool.is_heavy() && download.get_untracked() == Download::NotAsked {
            download.set(Download::Running);
            spawn_local(async move {
                let has_started = heavy::load().await;
                download.set(if has_started {
                    Download::Done
                } else {
                    Download::Failed
                });
            });
        }
    });
    let notice = move || {
        match download.get() {
        Download::NotAsked | Download::Done => None,
        Download::Running => {
            Some(view! { <p class="splash" role="status">{text::shell::loading()}</p> }.into_any())
        }
        // Browsers remember a module that failed, so only a reload tries it again.
        Download::Failed => Some(
            view! {
                <div class="splash">
                    <p role="alert">{text::shell::not_downloaded()}</p>
                    <button class="button" on:click=|_| _ = location().reload()>{text::shell::try_again()}</button>
                </div>
            }
            .into_any(),
        ),
    }
    };
    view! {
        <div hidden=move || !route.read().tool.is_heavy()>
            {live::maybe(notice)}
            <div id=HEAVY_ROOT></div>
        </div>
    }
}
