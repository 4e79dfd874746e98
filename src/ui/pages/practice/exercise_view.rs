//! One exercise: the board, and what is said beside it.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use shakmaty::{Color, Move};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::signals::SessionSignals;
use crate::{
    app::{page::Page, practice::session::SessionStep},
    base::text,
    chess::{board::dests::Dests, game::cursor::Cursor},
    review::{
        reason::playout::numbered,
        view::{heading, verdict},
    },
    training::practice::state::{ExerciseState, ExerciseStep, Feedback},
    ui::{
        state::app,
        widgets::{badge::Badge, board::Board, sentence},
    },
};

/// Between a wrong try and the answer to it.
const REPLY_PAUSE: Duration = Duration::from_millis(600);

#[component]
pub(super) fn ExerciseView(session: SessionSignals) -> impl IntoView {
    let state = session.state;
    let stage = Memo::new(move |_| state.read().as_ref().map(|state| state.stage.clone()));
    let cursor = RwSignal::new(None::<Cursor>);
    Effect::new(move || play_out(stage.get(), cursor));
    let diagram = Signal::derive(move || {
        let shown = |state: &ExerciseState| state.diagram(cursor.read().as_ref());
        state.read().as_ref().map(shown).unwrap_or_default()
    });
    let is_open = move || matches!(session.step.get(), SessionStep::Asking(_));
    let dests = Signal::derive(move || match &*state.read() {
        Some(state) if state.stage == ExerciseStep::Asking && is_open() => {
            Dests::of(&state.mistake.position)
        }
        _ => Dests::default(),
    });
    let orientation = Signal::derive(move || {
        state
            .read()
            .as_ref()
            .map_or(Color::White, |it| it.mistake.mover())
    });
    let on_move = Callback::new(move |tried: Move| session.get().play(tried));
    let board = NodeRef::<Div>::new();
    let words = move || match is_open() {
        true => state.read().as_ref().map(|state| words(state, cursor)),
        false => Some(view! { <p>{text::practice::confirming_next()}</p> }.into_any()),
    };
    let due = move || {
        let days = session.get().due.get()?.days_since(app().host.today());
        Some(text::practice::comes_back(days.max(0)))
    };
    view! {
        <div class="exercise">
            <div node_ref=board>
                <Board diagram orientation dests on_move />
            </div>
            <section class="card stack exercise-words" aria-label=text::practice::exercise()>
                <Origin session />
                <div class="stack" aria-live="polite">{words} <p class="muted">{due}</p></div>
                <Buttons session stage board />
            </section>
        </div>
    }
}

/// Shows the first move of the feedback's line, and after a wrong try the reply too.
fn play_out(stage: Option<ExerciseStep>, cursor: RwSignal<Option<Cursor>>) {
    let first = stage
        .as_ref()
        .and_then(ExerciseStep::feedback)
        .map(Feedback::cursor);
    cursor.set(first.clone());
    if let Some(ExerciseStep::Refuted(_)) = stage {
        let reply = move || {
            if cursor.try_get_untracked().as_ref() == Some(&first) {
                cursor.set(first.map(|first| first.stepped(1)));
            }
        };
        set_timeout(reply, REPLY_PAUSE);
    }
}

/// Where in the session, and from which game.
#[component]
fn Origin(session: SessionSignals) -> impl IntoView {
    move || {
        let SessionStep::Asking(place) = session.step.get() else {
            return None;
        };
        let (task, count) = (
            *session.get().exercises.get(place)?,
            session.get().exercises.len(),
        );
        let title = heading::title(&session.state.read_untracked().as_ref()?.mistake.game);
        // The review shows the answer.
        let is_over = move || {
            session
                .state
                .read()
                .as_ref()
                .is_some_and(|it| it.grade().is_some())
        };
        let href = move || {
            (is_over() && app().library.games.read().contains_key(&task.game))
                .then(|| Page::saved_game(task.game, task.ply.after()).href())
        };
        Some(view! {
            <p class="exercise-origin muted">
                <span>{text::practice::place(place + 1, count)}</span>
                <a href=href>{title}</a>
            </p>
        })
    }
}

fn words(state: &ExerciseState, cursor: RwSignal<Option<Cursor>>) -> AnyView {
    let mistake = &state.mistake;
    let (title, tone) = match state.stage {
        ExerciseStep::Asking => (text::practice::task(mistake.mover()), "asking"),
        ExerciseStep::Checking(_) => (text::practice::checking().to_owned(), "checking"),
        ExerciseStep::Refuted(_) => (text::practice::refuted().to_owned(), "refuted"),
        ExerciseStep::Solved(_) => (text::practice::correct().to_owned(), "solved"),
        ExerciseStep::Shown(_) => (text::practice::the_answer().to_owned(), "shown"),
    };
    let style = verdict::style(&mistake.judged);
    let in_game = view! {
        <p>
            {sentence::linked(text::practice::in_game(numbered(&mistake.position, mistake.played)), [])} " "
            {style.map(|style| view! { <Badge style /> " " {style.name} })}
        </p>
    };
    let said = |feedback: Feedback, name| feedback_view(feedback, name, cursor);
    let details = match state.stage.clone() {
        ExerciseStep::Asking | ExerciseStep::Checking(_) => view! {
            {in_game}
            {state.hint().map(|hint| view! { <p class="notice">{hint}</p> })}
        }
        .into_any(),
        ExerciseStep::Refuted(feedback) => said(feedback, text::practice::refutation()),
        ExerciseStep::Solved(feedback) | ExerciseStep::Shown(feedback) => view! {
            {said(feedback, text::practice::better_line())}
            <div class="stack exercise-reason">
                {in_game}
                {state.reason().map(|reason| said(reason, text::practice::reason_line()))}
            </div>
        }
        .into_any(),
    };
    view! {
        <h2 data-stage=tone>{title}</h2>
        {details}
    }
    .into_any()
}

/// The words, and a button for each move that puts it on the board.
fn feedback_view(
    feedback: Feedback,
    name: &'static str,
    cursor: RwSignal<Option<Cursor>>,
) -> AnyView {
    let steps = feedback.line.positions().iter().zip(feedback.line.moves());
    let first = feedback.cursor();
    let buttons = (0..).zip(steps).map(|(later, (position, &played))| {
        let here = StoredValue::new(Some(first.stepped(later)));
        view! {
            <button
                type="button"
                class="move"
                aria-current=move || (*cursor.read() == *here.read_value()).then_some("step")
                on:click=move |_| cursor.set(here.get_value())
            >
                {numbered(position, played)}
            </button>
        }
    });
    let buttons = buttons.collect_view();
    view! {
        <p>{sentence::with_moves(&feedback.text)}</p>
        <div class="exercise-line" role="group" aria-label=name aria-live="off">{buttons}</div>
    }
    .into_any()
}

/// One button leads on from the hint to the answer to the next exercise, and keeps the focus.
#[component]
fn Buttons(
    session: SessionSignals,
    stage: Memo<Option<ExerciseStep>>,
    board: NodeRef<Div>,
) -> impl IntoView {
    let is_over = move || {
        matches!(
            *stage.read(),
            Some(ExerciseStep::Solved(_) | ExerciseStep::Shown(_))
        )
    };
    let has_hint = move || {
        session
            .state
            .read()
            .as_ref()
            .is_some_and(|state| state.has_hint)
    };
    let is_waiting = move || {
        session.step.get() == SessionStep::Confirming
            || matches!(*stage.read(), Some(ExerciseStep::Checking(_)))
    };
    let name = move || match (is_over(), has_hint()) {
        (true, _) => text::practice::next(),
        (false, true) => text::practice::show_answer(),
        (false, false) => text::practice::hint(),
    };
    let lead_on = move |_| match (is_over(), has_hint()) {
        _ if is_waiting() => {}
        (true, _) => session.get().next(),
        (false, true) => _ = session.get().act(ExerciseState::show_answer),
        (false, false) => _ = session.get().act(ExerciseState::give_hint),
    };
    let try_again = move |_| {
        session.get().act(ExerciseState::ask_again);
        let square = board
            .get()
            .and_then(|board| board.query_selector("[tabindex='0']").ok()?);
        _ = square.map(|square| square.unchecked_into::<HtmlElement>().focus());
    };
    view! {
        <div class="actions">
            <button
                type="button"
                class="button primary"
                hidden=move || is_waiting() || !matches!(*stage.read(), Some(ExerciseStep::Refuted(_)))
                on:click=try_again
            >
                {text::widget::try_again()}
            </button>
            <button
                type="button"
                class="button"
                class:primary=move || is_over() && !is_waiting()
                aria-disabled=move || is_waiting().then_some("true")
                on:click=lead_on
            >
                {name}
            </button>
            <button type="button" class="button" hidden=is_over on:click=move |_| session.get().next()>
                {text::practice::skip()}
            </button>
        </div>
    }
}
