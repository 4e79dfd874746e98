//! The app on this device: ready offline, installing, and updating.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    base::{route::Route, text},
    browser::{
        install::{self, InstallMethod},
        offline::{self, OfflineCopy, Readiness},
    },
    ui::{
        pages::calculators::HomeForms,
        widgets::{dialog::Dialog, live},
    },
};

/// The first result has the network to itself for this long.
const DELAY: Duration = Duration::from_millis(1500);

#[component]
pub(super) fn Device(route: RwSignal<Route>, forms: HomeForms) -> impl IntoView {
    let copy = OfflineCopy::new();
    // Someone who only follows a shared link has not asked for megabytes of engine.
    let mut has_started = false;
    live::effect(move || {
        if !has_started && !route.read().is_shared_review() {
            has_started = true;
            set_timeout(move || copy.keep(), DELAY);
        }
    });

    let status = move || match (copy.has_update.get(), copy.readiness.get()) {
        (true, _) => text::shell::update_ready(),
        (false, Readiness::Ready) => text::shell::ready_offline(),
        (false, Readiness::Interrupted) => text::shell::offline_interrupted(),
        (false, Readiness::NotYet) => "",
    };
    let update = move |_| {
        forms.keep();
        offline::update();
    };
    // In the header's own space, so that the offer neither covers nor moves anything.
    view! {
        <div class="device">
            <p role="status">{live::text(move || status().to_owned())}</p>
            <button type="button" class="button primary" hidden=move || !copy.has_update.get() on:click=update>
                {text::shell::update()}
            </button>
            <InstallButton />
        </div>
    }
}

#[component]
fn InstallButton() -> impl IntoView {
    let way = install::watch();
    let shows_steps = RwSignal::new(false);
    let start = move |_| match way.get_untracked() {
        Some(InstallMethod::Ios) => shows_steps.set(true),
        _ => {
            install::prompt();
            way.set(None);
        }
    };
    view! {
        <button type="button" class="button" hidden=move || way.read().is_none() on:click=start>
            {text::shell::install()}
        </button>
        <Dialog title=text::shell::install_on_ios() is_open=shows_steps>
            <ol>
                <li>{text::shell::ios_share()}</li>
                <li>{text::shell::ios_add()}</li>
                <li>{text::shell::ios_open()}</li>
            </ol>
        </Dialog>
    }
}
