//! The ways to give the page a game: paste, pick, drop, or an example.

use std::time::Duration;

use leptos::{html::Textarea, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlInputElement};

use crate::{
    base::text,
    browser::{
        files::{self, Transferred},
        host::input_files,
        listen::listen,
    },
    chess::{board::diagram::Diagram, classics},
    review::view::heading,
    ui::{
        state::app,
        widgets::{board::Board, game::keys::is_for_a_field},
    },
};

/// Typed moves are read once the typing has paused for this long.
const PAUSE: Duration = Duration::from_millis(900);

/// More new bytes than this at once were pasted.
const KEYSTROKE: usize = 4;

/// Where the text that is being read came from.
#[derive(Clone, Copy, Default, PartialEq)]
enum TextOrigin {
    Typed,
    Pasted,
    #[default]
    Elsewhere,
}

#[component]
pub(super) fn Opener(is_shown: Memo<bool>) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let seen = StoredValue::new(String::new());
    let timer = StoredValue::new(None::<TimeoutHandle>);
    let source = StoredValue::new(TextOrigin::Elsewhere);
    let stop_timer = move || _ = timer.write_value().take().map(|timer| timer.clear());

    let on_text = move |event: Event| {
        let text = event_target_value(&event);
        let before = std::mem::replace(&mut *seen.write_value(), text.clone());
        // A phone's keyboard inserts many lines at once, and then sends an event for each.
        if text == before {
            return;
        }
        stop_timer();
        if text.trim().is_empty() {
            return;
        }
        let is_pasted = text.len().abs_diff(before.len()) > KEYSTROKE;
        let open = move |text: String, from| {
            source.set_value(from);
            app().review.open_text(text);
        };
        if is_pasted {
            open(text, TextOrigin::Pasted);
        } else {
            let later = set_timeout_with_handle(move || open(text, TextOrigin::Typed), PAUSE);
            timer.set_value(later.ok());
        }
    };
    let is_loading = Memo::new(|_| app().review.input.read().is_loading());
    // Text that is being typed or needs mending stays. Otherwise the arrow keys go to the game.
    Effect::new(move || {
        drop(app().review.file.read());
        if is_loading.get() {
            return;
        }
        let has_problems = untrack(|| app().review.with_problems(|all| !all.is_empty()));
        let from = std::mem::take(&mut *source.write_value());
        let stays = from == TextOrigin::Typed || (from == TextOrigin::Pasted && has_problems);
        if let Some(field) = field.get_untracked().filter(|_| !stays) {
            stop_timer();
            seen.set_value(String::new());
            field.set_value("");
            _ = field.blur();
        }
        if is_shown.get_untracked() && from != TextOrigin::Typed {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let on_file = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        app()
            .review
            .open_files(input_files(files::listed(input.files())));
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };

    let announcement = move || {
        let review = app().review.current()?;
        let title = heading::title(&untrack(|| review.game()));
        Some(text::review::opened(title))
    };
    let is_drop_near = take_drops(is_shown);
    let placeholder = move || match app().review.current() {
        Some(_) => text::review::paste_another(),
        None => text::review::paste(),
    };
    view! {
        <div class="opener" class:is-drop-near=is_drop_near>
            <textarea
                name="pgn-text"
                node_ref=field
                aria-label=text::review::pgn_field()
                placeholder=placeholder
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                on:input=on_text
            ></textarea>
            <label class="button file-button">
                <input type="file" name="pgn" on:change=on_file />
                {text::review::choose_file()}
            </label>
            <p class="muted">{text::review::or_drop()}</p>
            <span class="visually-hidden" role="status">{announcement}</span>
        </div>
    }
}

/// Takes a drop or a paste anywhere on the page. Tells whether something is being dragged over it.
fn take_drops(is_shown: Memo<bool>) -> RwSignal<bool> {
    let is_near = RwSignal::new(false);
    let take = move |event: &Event, handed: Option<Transferred>| {
        match handed {
            _ if !is_shown.get_untracked() => return,
            Some(Transferred::Files(files)) => app().review.open_files(input_files(files)),
            Some(Transferred::Text(text)) if !is_for_a_field(event) => app().review.open_text(text),
            _ => return,
        }
        event.prevent_default();
    };
    // A link or a selection that is dragged within the page is not being given to it.
    let is_from_page = StoredValue::new(false);
    listen(&window(), "dragstart", move |_| {
        is_from_page.set_value(true)
    });
    listen(&window(), "dragend", move |_| is_from_page.set_value(false));
    listen(&window(), "dragover", move |event| {
        if is_shown.get_untracked() && !is_from_page.get_value() {
            event.prevent_default();
            is_near.set(true);
        }
    });
    listen(&window(), "dragleave", move |_| is_near.set(false));
    listen(&window(), "drop", move |event| {
        is_near.set(false);
        let transfer = event.dyn_ref().and_then(DragEvent::data_transfer);
        let transfer = transfer.filter(|_| !is_from_page.get_value());
        take(&event, transfer.as_ref().and_then(Transferred::over));
    });
    listen(&window(), "paste", move |event| {
        let transfer = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        take(&event, transfer.as_ref().and_then(Transferred::over));
    });
    is_near
}

#[component]
pub(super) fn Examples() -> impl IntoView {
    let examples = classics::ALL.iter().filter_map(|classic| {
        let (game, pgn) = (classic.game()?, classic.pgn);
        let mate = Diagram::of(&game.position(game.end()), game.moves().last());
        Some(view! {
            <li class="card example">
                <div aria-hidden="true">
                    <Board diagram=mate orientation=shakmaty::Color::White />
                </div>
                <div>
                    <button type="button" on:click=move |_| app().review.open_text(pgn.to_owned())>
                        {classic.name()}
                    </button>
                    <p class="muted">{heading::title(&game)}</p>
                </div>
            </li>
        })
    });
    view! {
        <section class="review-examples">
            <h2>{text::review::classics()}</h2>
            <ul>{examples.collect_view()}</ul>
        </section>
    }
}
