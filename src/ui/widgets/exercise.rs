//! One exercise: the board, and what is said beside it.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use shakmaty::{Color, Move};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    badge::Badge,
    board::Board,
    double_click::{ignore_repeat, note_press},
    live, sentence,
};
use crate::{
    base::text,
    browser::history,
    chess::{board::dests::Dests, game::cursor::Cursor},
    review::reason::playout::numbered,
    training::practice::state::{ExerciseState, ExerciseStep, Feedback},
};

/// Between a try and the answer to it.
const REPLY_PAUSE: Duration = Duration::from_millis(600);

/// What a button does to the exercise.
pub(crate) type ExerciseAction = fn(&mut ExerciseState);

#[component]
pub(crate) fn ExerciseView(
    state: Memo<Option<ExerciseState>>,
    /// The next one is not there yet.
    #[prop(into, default = false.into())]
    is_waiting: Signal<bool>,
    #[prop(into)] on_move: Callback<Move>,
    #[prop(into)] on_action: Callback<(ExerciseAction,)>,
    #[prop(into)] on_next: Callback<()>,
    /// Above the words.
    head: AnyView,
    /// Below them.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let stage = Memo::new(move |_| state.read().as_ref().map(|it| (it.stage.clone(), it.found)));
    let (cursor, board) = (RwSignal::new(None::<Cursor>), NodeRef::<Div>::new());
    let mut last_found = 0;
    live::effect(move || {
        drop(stage.read());
        if let Some(state) = &*state.read_untracked() {
            play_out(
                state,
                std::mem::replace(&mut last_found, state.found),
                cursor,
            );
        }
    });
    let question = Memo::new(move |_| {
        let asked = state.read();
        asked
            .as_ref()
            .filter(|it| it.stage == ExerciseStep::Asking)
            .map(|it| it.position().clone())
    });
    live::effect(move || {
        // An embed must not scroll the page around it.
        if question.read().is_some() && !history::current().is_embed() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            board
                .get_untracked()
                .inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
        }
    });
    let diagram = Signal::derive(move || {
        let shown = |state: &ExerciseState| state.diagram(cursor.read().as_ref());
        state.read().as_ref().map(shown).unwrap_or_default()
    });
    let dests = Signal::derive(move || match &*question.read() {
        Some(position) if cursor.read().is_none() && !is_waiting.get() => Dests::of(position),
        _ => Dests::default(),
    });
    let orientation = Signal::derive(move || {
        state
            .read()
            .as_ref()
            .map_or(Color::White, |it| it.mistake.mover())
    });
    let words = live::part(move || match is_waiting.get() {
        false => state.read().as_ref().map(|state| words(state, cursor)),
        true => Some(view! { <p>{text::practice::confirming_next()}</p> }.into_any()),
    });
    view! {
        <div class="exercise" on:click:capture=ignore_repeat>
            <div node_ref=board>
                <Board diagram orientation dests on_move />
            </div>
            <section class="card stack exercise-words" aria-label=text::practice::exercise()>
                {head}
                <div class="stack" aria-live="polite">{words}{children.map(|children| children())}</div>
                <Buttons state is_waiting on_action on_next board />
            </section>
        </div>
    }
}

/// Shows the solver's move, and after a pause the reply: to a wrong try, or within a combination.
fn play_out(state: &ExerciseState, last_found: usize, cursor: RwSignal<Option<Cursor>>) {
    let feedback = state.stage.feedback().map(Feedback::cursor);
    let (first, then) = match state.stage {
        ExerciseStep::Asking if state.found > last_found => (state.before_reply(), None),
        ExerciseStep::Refuted(_) => (feedback.clone(), feedback.map(|it| it.stepped(1))),
        _ => return cursor.set(feedback),
    };
    cursor.set(first.clone());
    let reply = move || {
        if cursor.try_get_untracked() == Some(first) {
            cursor.set(then);
        }
    };
    set_timeout(reply, REPLY_PAUSE);
}

fn words(state: &ExerciseState, cursor: RwSignal<Option<Cursor>>) -> AnyView {
    let mistake = &state.mistake;
    let (title, tone) = match state.stage {
        ExerciseStep::Asking if state.found > 0 => (text::practice::go_on().to_owned(), "asking"),
        ExerciseStep::Asking => (text::practice::task(mistake.mover()), "asking"),
        ExerciseStep::Checking(_) => (text::practice::checking().to_owned(), "checking"),
        ExerciseStep::Refuted(_) => (text::practice::refuted().to_owned(), "refuted"),
        ExerciseStep::Solved(_) => (text::practice::correct().to_owned(), "solved"),
        ExerciseStep::Shown(_) => (text::practice::the_answer().to_owned(), "shown"),
    };
    let style = mistake.severity.style();
    let in_game = view! {
        <p>
            {sentence::linked(text::practice::in_game(numbered(&mistake.position, mistake.played)), [])} " "
            <Badge style /> " " {style.name}
        </p>
    };
    let said = |feedback: Feedback, name| feedback_view(feedback, name, cursor);
    let details = match state.stage.clone() {
        ExerciseStep::Asking | ExerciseStep::Checking(_) => view! {
            {match state.found {
                0 => in_game.into_any(),
                found => view! { <p>{sentence::with_moves(&state.solution.until(found).text_from(0))}</p> }.into_any(),
            }}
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
    let first = Feedback {
        shown: 0,
        ..feedback.clone()
    }
    .cursor();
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
    state: Memo<Option<ExerciseState>>,
    is_waiting: Signal<bool>,
    on_action: Callback<(ExerciseAction,)>,
    on_next: Callback<()>,
    board: NodeRef<Div>,
) -> impl IntoView {
    let is = move |test: fn(&ExerciseState) -> bool| state.read().as_ref().is_some_and(test);
    let (is_over, has_hint) = (
        move || is(ExerciseState::is_over),
        move || is(|it| it.has_hint),
    );
    let is_busy =
        move || is_waiting.get() || is(|it| matches!(it.stage, ExerciseStep::Checking(_)));
    let name = move || match (is_over(), has_hint()) {
        (true, _) => text::practice::next(),
        (false, true) => text::practice::show_answer(),
        (false, false) => text::practice::hint(),
    };
    let lead_on = move |event: MouseEvent| {
        note_press(&event);
        match (is_over(), has_hint()) {
            _ if is_busy() => {}
            (true, _) => on_next.run(()),
            (false, true) => on_action.run((ExerciseState::show_answer,)),
            (false, false) => on_action.run((ExerciseState::give_hint,)),
        }
    };
    let try_again = move |event: MouseEvent| {
        note_press(&event);
        on_action.run((ExerciseState::ask_again,));
        let square = board
            .get()
            .and_then(|board| board.query_selector("[tabindex='0']").ok()?);
        _ = square.map(|square| square.unchecked_into::<HtmlElement>().focus());
    };
    let skip = move |event: MouseEvent| {
        note_press(&event);
        on_next.run(());
    };
    view! {
        <div class="actions exercise-buttons">
            <button
                type="button"
                class="button primary"
                hidden=move || is_busy() || !is(|it| matches!(it.stage, ExerciseStep::Refuted(_)))
                on:click=try_again
            >
                {text::widget::try_again()}
            </button>
            <button
                type="button"
                class="button"
                class:primary=move || is_over() && !is_busy()
                aria-disabled=move || is_busy().then_some("true")
                on:click=lead_on
            >
                {live::part(name)}
            </button>
            <button type="button" class="button" hidden=is_over on:click=skip>{text::practice::skip()}</button>
        </div>
    }
}
