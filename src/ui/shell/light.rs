//! The root of the light binary: the shell and the calculators.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::{
    device::{DeviceStatus, STEPS},
    frame::{Download, ROOT, frame},
    settings,
    start::{begin, take_over_page},
};
use crate::{
    base::{markup::Element, route::Route, text},
    browser::{
        account, boot, history,
        install::{self, InstallMethod},
        language,
        listen::listen,
        offline::{self, OfflineCopy},
        patch::{self, property},
        session, visit,
    },
    ui::{
        pages::calculators::{
            events::{CONTROLS, State, listen_to_calculators},
            result::colour_rules,
            state::Calculators,
        },
        widgets::action::Action,
    },
};

/// `src/js/boot.js` looks for it too.
const KEPT: &str = "calculators";
/// The first result has the network to itself for this long.
const OFFLINE_DELAY: Duration = Duration::from_millis(1500);

fn home_page(examples: &Calculators) -> Element {
    let route = Route::default();
    frame(
        &route,
        examples.draw(&route),
        Download::NotAsked,
        DeviceStatus::default(),
    )
}

/// For the build: the home page's HTML, and the style rules that go with it.
pub fn draw_home_page() -> Vec<String> {
    language::adopt();
    vec![home_page(&Calculators::new("")).html(), colour_rules()]
}

pub fn start_light() {
    // The build starts it too, where there is no page.
    if web_sys::window().is_some() {
        begin();
        prepare(Calculators::new(""), 0);
    }
}

/// Draws each card in a task of its own, so that a slow phone can answer a touch between them.
fn prepare(examples: Calculators, nth: usize) {
    if document().get_element_by_id(ROOT).is_some() && examples.draw_ahead(nth) {
        set_timeout(move || prepare(examples, nth + 1), Duration::ZERO);
    } else {
        mount_to_body(move || run(examples));
    }
}

/// Its state is in signals, and one effect keeps the page to them.
fn run(examples: Calculators) {
    let route = RwSignal::new(history::current());
    let kept = session::recall(KEPT).filter(|_| visit::is_return());
    // `boot.js` leaves the page that the build drew only where it is the right one.
    let drawn = document()
        .get_element_by_id(ROOT)
        .map(|_| home_page(&examples));
    let calculators = RwSignal::new_local(kept.map_or(examples, |it| Calculators::new(&it)));
    let (copy, install) = (OfflineCopy::new(), install::watch());
    let download = RwSignal::new(Download::NotAsked);
    let mut has_offline_copy = false;
    let mut arrive = move |to: Route| {
        if to.is_homework_link() {
            _ = location().reload();
            return;
        }
        calculators.update(|it| {
            it.arrive(&to);
            it.account = account::recall();
        });
        document().set_title(&text::shell::window_title(to.tool.title()));
        if to.tool.is_heavy() && download.get_untracked() == Download::NotAsked {
            download.set(Download::Running);
            spawn_local(async move {
                download.set(if boot::load_heavy().await {
                    Download::Done
                } else {
                    Download::Failed
                });
            });
        }
        // Someone who only follows a shared link has not asked for megabytes of engine.
        if !to.is_embed()
            && !to.is_shared_review()
            && !std::mem::replace(&mut has_offline_copy, true)
        {
            set_timeout(move || copy.keep(), OFFLINE_DELAY);
        }
        route.set(to);
    };
    arrive(history::current());
    history::watch(arrive);
    listen_to_calculators(calculators);
    listen_to_shell(calculators, install);

    let draw = move || {
        let device = DeviceStatus {
            readiness: copy.readiness.get(),
            has_update: copy.has_update.get(),
            install: install.get(),
        };
        // The host no longer has this release's catalogs.
        if device.has_update && language::is_missing() {
            offline::update();
        }
        let route = route.read();
        frame(
            &route,
            calculators.read().draw(&route),
            download.get(),
            device,
        )
    };
    let mut shown = match drawn {
        Some(page) => page,
        None => {
            let page = untrack(draw);
            _ = document()
                .body()
                .map(|it| it.insert_adjacent_html("beforeend", &page.html()));
            page
        }
    };
    take_over_page();
    let mut tool = route.read_untracked().tool;
    settings::reopen();
    boot::replay_events();
    Effect::new(move || {
        let page = draw();
        if let Some(root) = document().get_element_by_id(ROOT) {
            patch::patch(&root, &shown, &page);
            patch::show_values(&root, CONTROLS);
        }
        shown = page;
        let now = route.read().tool;
        if std::mem::replace(&mut tool, now) != now {
            focus_page();
        }
    });
}

/// After a move, the keyboard starts at the new page and not where the old link was.
fn focus_page() {
    if let Ok(Some(main)) = document().query_selector("#app > main") {
        let top = window().scroll_y().unwrap_or_default();
        _ = main.unchecked_ref::<HtmlElement>().focus();
        window().scroll_to_with_x_and_y(0.0, top);
    }
}

fn listen_to_shell(calculators: State, install: RwSignal<Option<InstallMethod>>) {
    // A phone may end a page that is out of sight without a word.
    for (target, name) in [
        (&**document(), "visibilitychange"),
        (&*window(), "pagehide"),
    ] {
        listen(target, name, move |_| {
            match calculators.read_untracked().typed() {
                Some(typed) => session::keep(KEPT, &typed),
                None => session::forget(KEPT),
            }
        });
    }
    listen(&document(), "click", move |event| {
        let target = property(&event, "target");
        let steps = || {
            document()
                .get_element_by_id(STEPS)
                .map(JsCast::unchecked_into::<HtmlDialogElement>)
        };
        match (
            target.dyn_ref().and_then(Action::of).map(|it| it.0),
            steps(),
        ) {
            (Some(Action::Reload), _) => _ = location().reload(),
            (Some(Action::Update), _) => offline::update(),
            (Some(Action::Settings), _) => _ = settings::open(),
            (Some(Action::CloseDialog), _) => {
                if let Ok(Some(dialog)) = target.unchecked_ref::<HtmlElement>().closest("dialog") {
                    dialog.unchecked_ref::<HtmlDialogElement>().close();
                }
            }
            (Some(Action::Install), Some(steps)) => _ = steps.show_modal(),
            (Some(Action::Install), None) => {
                install::prompt();
                install.set(None);
            }
            _ => {}
        }
    });
}
