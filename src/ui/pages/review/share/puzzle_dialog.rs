//! The dialog that makes a puzzle of the position on the board, or of the one before it.

use leptos::prelude::*;
use shakmaty::Position;

use super::{
    embed_dialog::{Caption, EngineText},
    snapshot::{route_to, snapshot},
};
use crate::{
    app::{platform::task::Task, review::puzzle},
    base::text::share as text,
    browser::history,
    chess::game::path::Path,
    review::{
        reason::{Reason, playout::numbered},
        share::{
            content::SharedReview,
            puzzle::{played_at, reason_at},
            puzzle_search::{Answer, PuzzleSearch},
        },
    },
    ui::{
        state::app,
        widgets::{
            copy_button::CopyButton, embed_options::EmbedOptions, game::open_game::OpenGame,
        },
    },
};

/// Of a plain frame at its widest, with a caption of two lines.
const FRAME_HEIGHT: u32 = 880;

/// Radio buttons, unless there is nothing to choose between.
fn choices<T: Clone + PartialEq + Send + Sync + 'static>(
    (name, legend): (&'static str, &'static str),
    options: Vec<(T, String)>,
    chosen: RwSignal<T>,
) -> Option<AnyView> {
    let option = |(value, label): (T, String)| {
        let checked = value == chosen.get_untracked();
        view! {
            <label>
                <input type="radio" name=name checked=checked on:change=move |_| chosen.set(value.clone()) />
                {label}
            </label>
        }
    };
    (options.len() > 1).then(|| {
        let options = options.into_iter().map(option).collect_view();
        view! { <fieldset class="segments puzzle-choice"><legend>{legend}</legend>{options}</fieldset> }.into_any()
    })
}

#[component]
pub(crate) fn Positions(open: OpenGame) -> impl IntoView {
    let shared = snapshot(open);
    let (game, here) = (&shared.game, &shared.view.path);
    let (next, mut options) = (here.clone().then(0), Vec::new());
    if let Some((played, before)) = played_at(game, here).zip(here.parent()) {
        let name = numbered(&game.position_at(&before), played);
        options.push((here.clone(), text::before_move(&name)));
        if !game.position_at(here).legal_moves().is_empty() {
            options.push((next.clone(), text::after_move(&name)));
        }
    }
    let path = RwSignal::new(options.first().map_or(next, |(path, _)| path.clone()));
    let shared = StoredValue::new(shared);
    view! {
        {choices(("position", text::position()), options, path)}
        {move || view! { <Searching open shared path=path.get() /> }}
    }
}

#[component]
fn Searching(open: OpenGame, shared: StoredValue<SharedReview>, path: Path) -> impl IntoView {
    let found = RwSignal::new(None::<Result<PuzzleSearch, String>>);
    let better = reason_at(&open.review.read_untracked(), &path).and_then(Reason::better_move);
    let (game, engine) = (
        shared.read_value().game.clone(),
        app().host.new_engine(Some(1)),
    );
    // Closing the dialog drops the task, which ends the search.
    let task = Task::default();
    task.start(app().host, async move {
        let search = puzzle::search(&*engine, &game, path, better).await;
        let search = search.map_err(|error| error.to_string());
        found.set(Some(
            search.and_then(|it| it.ok_or_else(|| text::no_move_left().to_owned())),
        ));
    });
    StoredValue::new_local(task);
    move || match found.get() {
        None => view! { <p role="status">{text::finding_solutions()}</p> }.into_any(),
        Some(Err(why)) => view! { <p class="notice problem" role="alert">{why}</p> }.into_any(),
        Some(Ok(search)) => {
            view! { <Answers shared search is_mistake=better.is_some() /> }.into_any()
        }
    }
}

#[component]
fn Answers(
    shared: StoredValue<SharedReview>,
    search: PuzzleSearch,
    is_mistake: bool,
) -> impl IntoView {
    let before = search.path.parent().unwrap_or_default();
    let position = shared.read_value().game.position_at(&before);
    let name = move |m| numbered(&position, m);
    let played = search.played.map(&name);
    let mut options = Vec::from_iter(
        played
            .iter()
            .map(|it| (Answer::Played, text::as_played(it))),
    );
    if search.played != Some(search.engines) {
        options.push((Answer::Engine, text::engines_move(name(search.engines))));
    }
    let answer = RwSignal::new(if is_mistake {
        Answer::Engine
    } else {
        Answer::Played
    });
    let warning = played.filter(|_| search.is_played_much_worse());
    let best = search
        .lines
        .first()
        .and_then(|it| it.moves.first().copied());
    let warning = warning
        .zip(best)
        .map(|(played, best)| text::much_worse(name(best), played));
    let warning = move || {
        let warning = warning.clone().filter(|_| answer.get() == Answer::Played)?;
        Some(view! { <p class="notice problem">{warning}</p> })
    };

    let route = RwSignal::new(route_to(String::new()).with("puzzle", &search.path.to_string()));
    let write = move |answer| {
        let (mut shared, solutions) = (shared.get_value(), search.solutions(answer));
        let accepted: Vec<_> = solutions.moves.iter().copied().map(&name).collect();
        shared.solutions.push(solutions);
        let written = shared
            .write()
            .map(|fragment| route.write().fragment = fragment);
        written
            .map(|()| text::accepts(accepted.join(", ")))
            .map_err(|error| error.to_string())
    };
    let accepts = match write(answer.get_untracked()) {
        Ok(accepts) => RwSignal::new(accepts),
        Err(why) => return view! { <p class="notice problem" role="alert">{why}</p> }.into_any(),
    };
    let rewrite = move |&answer: &Answer, _: Option<&_>, _| {
        accepts.set(write(answer).unwrap_or_else(|why| why))
    };
    Effect::watch(move || answer.get(), rewrite, false);
    view! {
        <EmbedOptions route height=FRAME_HEIGHT>
            {choices(("answer", text::answer()), options, answer)}
            <div class="puzzle-accepts" role="status"><p>{accepts}</p>{warning}</div>
            <Caption route />
            <EngineText route />
            // The full review would give the answer away.
            <CopyButton label=text::copy_puzzle_link() text=move || history::absolute(&route.get_untracked().with("embed", "1")) />
        </EmbedOptions>
    }
    .into_any()
}
