//! The app on this device: ready offline, installing, and updating.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use crate::{
    base::route::Route,
    browser::{
        install::{self, InstallMethod},
        offline::{self, Readiness},
    },
    ui::{
        pages::calculators::HomeForms,
        widgets::{dialog::Dialog, live},
    },
};

/// The first result has the network to itself for this long.
const HEAD_START: Duration = Duration::from_millis(1500);

#[component]
pub(super) fn Device(route: RwSignal<Route>, forms: HomeForms) -> impl IntoView {
    let readiness = RwSignal::new(Readiness::OnlineOnly);
    // Someone who only follows a shared link has not asked for megabytes of engine.
    let mut has_started = false;
    live::effect(move || {
        if !has_started && !route.read().is_shared_review() {
            has_started = true;
            let prepare = move || spawn_local(async move { _ = offline::prepare(readiness).await });
            set_timeout(prepare, HEAD_START);
        }
    });

    let ready = move || (readiness.get() >= Readiness::Offline).then(|| "Ready offline".into_any());
    let is_put_off = RwSignal::new(false);
    let update = move |_| {
        forms.keep();
        spawn_local(offline::update());
    };
    let offer = move || {
        (readiness.get() == Readiness::Outdated && !is_put_off.get()).then(|| view! {
            <div class="card update">
                "A new version is ready."
                <button type="button" class="button primary" on:click=update>"Update"</button>
                <button type="button" class="button" on:click=move |_| is_put_off.set(true)>"Later"</button>
            </div>
        }.into_any())
    };
    view! {
        <div class="device">
            <InstallButton />
            <div role="status">
                {live::maybe(ready)}
                {live::maybe(offer)}
            </div>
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
        <button type="button" class="button" hidden=move || way.read().is_none() on:click=start>"Install"</button>
        <Dialog title="Install on an iPhone or iPad" is_open=shows_steps>
            <ol>
                <li>"Tap Share, the square with an arrow."</li>
                <li>"Choose Add to Home Screen."</li>
                <li>"Open Blunderscope from its icon once while you are online."</li>
            </ol>
        </Dialog>
    }
}
