//! The file as a whole: reading it, its problems, and the way to its other games.

use leptos::{
    html::{Details, Summary},
    prelude::*,
};
use web_sys::{Event, KeyboardEvent};

use crate::{
    app::review::session::Input,
    base::text,
    chess::game::{Game, problem::Problem},
    review::view::heading,
    ui::{
        pages::dialogs::dialogs,
        state::app,
        widgets::{
            icon::{Icon, IconButton},
            live,
        },
    },
};

/// How many more rows each "Show more" adds.
pub(super) const PAGE: usize = 50;
const PROBLEMS_AT_FIRST: usize = 3;

#[component]
pub(super) fn ReadingProgress() -> impl IntoView {
    let reading = || match *app().review.input.read() {
        Input::Reading { share, games } => Some((share, games)),
        _ => None,
    };
    let is_reading = Memo::new(move |_| reading().is_some());
    let reading = move || reading().unwrap_or_default();
    view! {
        {live::when(move || is_reading.get(), move || view! {
            <div class="card reading">
                <p>{live::part(move || text::review::read_so_far(reading().1))}</p>
                <button type="button" class="button" on:click=|_| app().review.cancel_reading()>
                    {text::widget::cancel()}
                </button>
                <progress aria-label=text::review::reading() value=move || reading().0></progress>
            </div>
        })}
    }
}

pub(super) fn show_more(
    all: impl Fn() -> usize + Send + 'static,
    limit: RwSignal<usize>,
) -> impl IntoView {
    live::part(move || {
        let left = all().checked_sub(limit.get()).filter(|left| *left > 0)?;
        Some(view! {
            <button type="button" class="button show-more" on:click=move |_| *limit.write() += PAGE>
                {text::review::show_more(left)}
            </button>
        })
    })
}

#[component]
pub(super) fn Problems() -> impl IntoView {
    live::part(move || {
        let problems = app().review.problems();
        let (count, limit) = (problems.len(), RwSignal::new(PROBLEMS_AT_FIRST));
        let messages = move || {
            let message = |problem: &Problem| view! { <p>{problem.to_string()}</p> };
            problems
                .iter()
                .take(limit.get())
                .map(message)
                .collect_view()
        };
        let is_refused = matches!(*app().review.input.read(), Input::Refused(_));
        let still_open = (is_refused && app().review.current().is_some())
            .then(|| view! { <p><strong>{text::session::still_open()}</strong></p> });
        (count > 0).then(|| {
            view! {
                <div class="notice problem problems">
                    <div role="alert">{still_open} {messages}</div>
                    {show_more(move || count, limit)}
                </div>
            }
        })
    })
}

/// What a game's button in a list holds.
pub(super) fn game_row(index: usize, game: &Game) -> AnyView {
    view! {
        <span class="muted">{index + 1}</span>
        <span>
            <strong>{heading::title(game)}</strong>
            <small class="muted">{heading::occasion(game)}</small>
        </span>
        <span>{heading::result(game)}</span>
    }
    .into_any()
}

/// One row until it is opened, so that the game keeps the screen.
#[component]
pub(super) fn GameList() -> impl IntoView {
    let current = Memo::new(move |_| app().review.current().map(|shown| shown.index));
    let count = Memo::new(move |_| app().review.file.read().len());
    let (list, opener) = (NodeRef::<Details>::new(), NodeRef::<Summary>::new());
    let set_open = move |is_open| _ = list.get_untracked().map(|list| list.set_open(is_open));
    live::effect(move || {
        drop(app().review.file.read());
        set_open(false);
    });
    let close = move || {
        set_open(false);
        _ = opener.get_untracked().map(|opener| opener.focus());
    };
    let neighbour = move |by: isize| {
        let index = current.get()?.checked_add_signed(by)?;
        (index < count.get()).then_some(index)
    };
    let step_button = move |icon, label, by| {
        view! {
            <IconButton
                icon
                label
                inactive=Signal::derive(move || neighbour(by).is_none())
                on:click=move |_| _ = untrack(|| neighbour(by)).map(|index| app().review.choose_game(index))
            />
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" && list.get_untracked().is_some_and(|list| list.open()) {
            event.prevent_default();
            close();
        }
    };

    let was_opened = RwSignal::new(false);
    let games = move || {
        dialogs().view(move |it| (it.file_games)(current, Callback::new(move |()| close())))
    };
    let title = move || {
        let number = current.get().unwrap_or(0) + 1;
        text::review::game_number(number, count.get())
    };
    view! {
        <div class="card game-list" hidden=move || count.get() < 2 || current.get().is_none()>
            <details node_ref=list on:keydown=on_key on:toggle=move |_: Event| was_opened.set(true)>
                <summary node_ref=opener>{live::part(title)}</summary>
                {live::when(move || was_opened.get(), games)}
            </details>
            <div class="game-steps">
                {step_button(Icon::Previous, text::review::previous_game(), -1)}
                {step_button(Icon::Next, text::review::next_game(), 1)}
            </div>
        </div>
    }
}
