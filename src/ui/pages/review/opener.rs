//! The box that takes a game: typed, pasted, picked or dropped.

use std::time::Duration;

use leptos::{html::Textarea, prelude::*};
use web_sys::{Event, HtmlInputElement};

use crate::{
    app::opener::{OpenerState, TextOrigin},
    base::text,
    browser::{
        files::{self, Transferred},
        handover::{self, HandedOver},
        host::input_files,
        pasting::Insertion,
        session, visit,
    },
    chess::pgn::write::as_given,
    review::view::heading,
    training::import::{
        address::{SiteAddress, without_secret},
        error::FetchError,
        given::Given,
        source::ImportSource,
    },
    ui::{
        state::app,
        widgets::{drops::take_drops, live},
    },
};

/// Typed text is read once the typing has paused for this long.
const PAUSE: Duration = Duration::from_millis(900);

const TYPED: &str = "typed";

/// So that someone who is typing a scoresheet can go on after a reload.
fn remember(typed: &str) {
    match typed {
        "" => session::forget(TYPED),
        _ => session::keep(TYPED, without_secret(typed).as_deref().unwrap_or(typed)),
    }
}

fn origin_of(insertion: Insertion) -> TextOrigin {
    match insertion {
        Insertion::Typed => TextOrigin::Typed,
        Insertion::Pasted => TextOrigin::Asked,
        Insertion::Dropped => TextOrigin::Sent,
    }
}

#[component]
pub(super) fn Opener(is_shown: Memo<bool>) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let seen = StoredValue::new(String::new());
    let timer = StoredValue::new(None::<TimeoutHandle>);
    // How the field's text came, while that is being read.
    let reading = StoredValue::new(None::<Insertion>);
    let is_typed = RwSignal::new(false);
    let stop_timer = move || _ = timer.write_value().take().map(|timer| timer.clear());
    let put = move |text: String| {
        stop_timer();
        if let Some(field) = field.get_untracked() {
            field.set_value(&text);
            _ = text.is_empty().then(|| field.blur());
        }
        remember(if is_typed.get_untracked() { &text } else { "" });
        seen.set_value(text);
    };
    let open = move |text: String, insertion| {
        is_typed.set(insertion == Insertion::Typed);
        let public = without_secret(&text);
        remember(if insertion == Insertion::Typed {
            &text
        } else {
            ""
        });
        if app().opener.take_text(text, origin_of(insertion)) {
            put(String::new());
        } else if let Some(public) = public {
            put(public);
        }
        let is_read = untrack(|| app().review.input.read().is_loading());
        reading.set_value(is_read.then_some(insertion));
    };

    let on_text = move |event: Event| {
        let text = event_target_value(&event);
        let before = std::mem::replace(&mut *seen.write_value(), text.clone());
        // A phone's keyboard inserts many lines at once, and then sends an event for each.
        if text == before {
            return;
        }
        stop_timer();
        match Insertion::of(&event, before.len(), text.len()) {
            _ if text.trim().is_empty() => app().opener.stop(),
            Insertion::Typed => {
                let later = set_timeout_with_handle(move || open(text, Insertion::Typed), PAUSE);
                timer.set_value(later.ok());
            }
            insertion => open(text, insertion),
        }
    };
    if let Some(kept) = session::recall(TYPED).filter(|_| visit::is_return()) {
        is_typed.set(true);
        reading.set_value(Some(Insertion::Typed));
        field.on_load(move |_| put(kept));
    }
    let is_loading = Memo::new(|_| app().review.input.read().is_loading());
    // Text that is being typed or needs mending stays. Otherwise the arrow keys go to the game.
    live::effect(move || {
        drop(app().review.file.read());
        if is_loading.get() {
            return;
        }
        let has_problems = untrack(|| !app().review.problems().is_empty());
        let from = reading.write_value().take();
        let is_typing = from == Some(Insertion::Typed);
        if !(is_typing || from.is_some() && has_problems) {
            put(String::new());
        }
        if is_shown.get_untracked() && !is_typing {
            // A phone's keyboard would cover the offers.
            let has_offers = untrack(|| {
                app()
                    .review
                    .current()
                    .is_some_and(|it| it.slip.read().is_some())
            });
            _ = field
                .get_untracked()
                .filter(|_| has_offers)
                .map(|it| it.blur());
            // By the next frame, Back may have led to a page that is where its reader left it.
            let to_top = move || {
                if is_shown.get_untracked() {
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }
            };
            to_top();
            // After a paste the browser scrolls to the field, which is by then at the foot of the page.
            request_animation_frame(to_top);
        }
    });
    // After a repair or its undoing the field's text is outdated. Someone who was typing it can go on.
    let repaired = Memo::new(|_| app().review.current()?.repaired.get());
    Effect::new(move |earlier: Option<Option<()>>| {
        let (is_repaired, review) = (
            repaired.get().is_some(),
            untrack(|| app().review.current())?,
        );
        let is_undone = earlier.flatten().is_some() && untrack(|| review.history.read().can_redo());
        if !is_repaired && !is_undone {
            return None;
        }
        let is_open_ended =
            is_typed.get_untracked() && untrack(|| app().review.file.read().len()) == 1;
        let game = untrack(|| review.game());
        let is_as_typed = is_undone && !game.source().is_empty();
        let pgn = if is_as_typed {
            game.source().to_owned()
        } else {
            as_given(&game)
        };
        let pgn = match seen.read_value().contains('[') {
            true => &pgn[..],
            false => pgn.split_once("]\n\n").map_or(&pgn[..], |it| it.1),
        };
        let typed = format!("{} ", pgn.trim_end().trim_end_matches('*').trim_end());
        put(if is_open_ended && !seen.read_value().is_empty() {
            typed
        } else {
            String::new()
        });
        Some(())
    });
    // What was typed has been taken up by one of the buttons. An unknown name comes back to be corrected.
    live::effect(move || match app().opener.state.get() {
        OpenerState::Asking(_) => put(String::new()),
        OpenerState::Failed(
            SiteAddress {
                source: ImportSource::Player(it),
                ..
            },
            FetchError::NotFound,
        ) => put(it.name),
        _ => {}
    });
    live::effect(move || {
        let handed = is_shown.get().then(handover::take).flatten();
        let give = |text: String, insertion| {
            put(text.clone());
            open(text, insertion);
        };
        untrack(|| match handed {
            Some(HandedOver::Pasted(text)) => give(text, Insertion::Pasted),
            Some(HandedOver::Entered(text)) if Given::read(&text) == Given::Document => {
                give(text + "\n", Insertion::Typed);
                _ = field.get().map(|it| it.focus());
            }
            Some(HandedOver::Entered(text)) => give(text, Insertion::Pasted),
            Some(HandedOver::Dropped(text)) => give(text, Insertion::Dropped),
            Some(HandedOver::Files(files)) => app().opener.take_files(input_files(files)),
            Some(HandedOver::LastGame) => app().opener.open_last_game(),
            None => {}
        });
    });
    let on_file = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        app()
            .opener
            .take_files(input_files(files::listed(input.files())));
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };

    let announcement = move || {
        let review = app().review.current()?;
        let title = heading::title(&untrack(|| review.game()));
        Some(text::review::opened(title))
    };
    let is_drop_near = take_drops(is_shown, |handed, insertion| match handed {
        Transferred::Files(files) => app().opener.take_files(input_files(files)),
        Transferred::Text(text) => _ = app().opener.take_text(text, origin_of(insertion)),
    });
    let placeholder = move || match app().review.current() {
        Some(_) => text::review::paste_another(),
        None => text::review::paste(),
    };
    let last_game = move || {
        let account = app().opener.account.get()?;
        Some(view! {
            <button type="button" class="button last-game" on:click=|_| app().opener.open_last_game()>
                {text::opener::my_last_game(&account.name, account.service.key())}
            </button>
            <button type="button" class="button last-game" on:click=|_| app().opener.list_own_games()>
                {text::opener::my_games()}
            </button>
        })
    };
    view! {
        <div class="opener" class:is-drop-near=is_drop_near class:is-typed=is_typed>
            <textarea
                name="pgn-text"
                node_ref=field
                aria-label=text::opener::field()
                placeholder=placeholder
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                on:input=on_text
            ></textarea>
            <label class="button file-button">
                <input type="file" name="pgn" multiple on:change=on_file />
                {text::review::choose_file()}
            </label>
            {live::part(last_game)}
            <p class="muted">{text::review::or_drop()}" "{text::opener::asks_only()}</p>
            <span class="visually-hidden" role="status">{live::part(announcement)}</span>
        </div>
    }
}
