//! The verdict that a review opens with, and the walk through the key moments.

use leptos::{html, prelude::*};
use shakmaty::{Color, Move};
use web_sys::{FocusOptions, HtmlElement, MouseEvent};

use super::shown::Shown;
use crate::{
    app::review::walk::{Attempt, Question, Stop},
    base::{score::side_name, text},
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        material,
    },
    review::reason::{effect::Effect, playout::numbered},
    ui::{
        state::app,
        widgets::{
            double_click::note_press,
            game::{move_list::reveal_board, open_game::OpenGame, story::Story},
            icon::{Icon, IconButton},
            live,
            move_field::MoveField,
            sentence::with_moves,
        },
    },
};

/// With nothing on it that would give the answer away.
pub(super) fn diagram(question: &Question) -> Diagram {
    let Some((tried, attempt)) = question.tried else {
        return Diagram::of(&question.position, None);
    };
    let reply = match attempt {
        Attempt::Marked(_, reply) => reply.and_then(|it| Arrow::along(it, Arrow::threat())),
        _ => None,
    };
    Diagram::of(&material::after(&question.position, tried), Some(tried)).with_arrows(reply)
}

#[component]
pub(super) fn Coach(open: OpenGame, shown: Shown, stop: Memo<Option<Stop>>) -> impl IntoView {
    let you = Memo::new(move |_| shown.read_value().own_side.get());
    let is_final = Memo::new(move |_| !shown.read_value().search.get().is_running());
    let verdict = Memo::new(move |_| open.review.read().verdict(&open.game(), you.get()));
    let shows_verdict = move || {
        stop.read().is_none() && !open.subject.read().can_step(-1) && !verdict.read().is_empty()
    };
    let (card, next) = (
        NodeRef::<html::Section>::new(),
        NodeRef::<html::Button>::new(),
    );
    let focus_next = move || {
        request_animation_frame(move || {
            let button = next.try_get_untracked().flatten().map(HtmlElement::from);
            let button = button.filter(|it| it.offset_parent().is_some());
            // On a phone it sticks to the screen's foot, and the browser would scroll the board away.
            let in_place = FocusOptions::new();
            in_place.set_prevent_scroll(true);
            let target = button.or_else(|| card.try_get_untracked().flatten());
            _ = target.map(|it| it.focus_with_options(&in_place));
        })
    };
    // The button that was pressed goes away, and the board shows something new.
    let after_press = move |event: &MouseEvent| {
        note_press(event);
        reveal_board(event);
        focus_next();
    };
    let start = move |side: Color| {
        let count = Memo::new(move |_| open.review.read().key_moments(side).len());
        let is_yours = move || you.get() == Some(side);
        let name = move || text::walk::start(count.get(), side, is_yours());
        let start = move |event| {
            untrack(|| {
                app()
                    .walk
                    .start(&shown.get_value(), &open.review.read(), side)
            });
            after_press(&event);
        };
        view! {
            <button
                type="button"
                class="button"
                class:primary=is_yours
                class:is-opponents=move || you.get() == Some(!side)
                hidden=move || count.get() == 0
                disabled=move || !is_final.get()
                on:click=start
            >
                {live::part(name)}
            </button>
        }
    };
    let question = Memo::new(move |_| stop.read().as_ref()?.question.clone());
    let attempt = Memo::new(move |_| Some(question.read().as_ref()?.tried?.1));
    let is_solved = move || matches!(attempt.get(), Some(Attempt::Better | Attempt::AsGood));
    let said = move || {
        let (
            Question {
                position,
                label,
                tried,
            },
            ply,
        ) = (question.get()?, stop.read().as_ref()?.ply);
        let name = |tried| numbered(&position, tried);
        Some(with_moves(&match tried {
            None => text::walk::question(label.key(), open.game().move_text(ply)),
            Some((tried, Attempt::Better)) => text::walk::found(name(tried)),
            Some((tried, Attempt::AsGood)) => text::walk::as_good(name(tried)),
            Some((tried, Attempt::Same)) => text::walk::same(name(tried)),
            Some((tried, Attempt::Marked(label, reply))) => {
                let after = material::after(&position, tried);
                let punishment = reply
                    .and_then(|it| Effect::of(&after, it, Some(tried)))
                    .map(Effect::sentence)
                    .unwrap_or_default();
                format!(
                    "{} {punishment}",
                    text::walk::marked(label.key(), name(tried))
                )
            }
            Some((tried, Attempt::Searching)) => text::scorer::searching(name(tried)),
            Some((_, Attempt::Failed(error))) => error.to_string(),
        }))
    };
    let next_name = move || match &*stop.read() {
        Some(Stop {
            question: Some(_), ..
        }) if is_solved() => text::walk::see_why(),
        Some(Stop {
            question: Some(_), ..
        }) => text::walk::show_answer(),
        Some(Stop { is_away: true, .. }) => text::walk::back_to_question(),
        Some(Stop { number, count, .. }) if number < count => text::walk::next(),
        _ => text::walk::finish(),
    };
    let go_on = move |event| {
        untrack(|| app().walk.go_on());
        after_press(&event);
    };
    let try_typed = |moves: Vec<Move>| _ = app().walk.try_move(moves.first().copied());
    let try_again = move |event| {
        untrack(|| app().walk.try_move(None));
        after_press(&event);
    };
    view! {
        <section
            class="card coach"
            aria-label=text::walk::verdict()
            tabindex="-1"
            node_ref=card
            hidden=move || stop.read().is_none() && !shows_verdict()
            class:is-walking=move || stop.read().is_some()
        >
            <div hidden=move || stop.read().is_some()>
                <Story open story=verdict />
                <div class="actions">{Color::ALL.map(start)}</div>
            </div>
            <div hidden=move || stop.read().is_none()>
                <p role="status">{live::part(said)}</p>
                <div class="actions">
                    <b>{live::part(move || stop.read().as_ref().map(|it| text::walk::place(it.count, it.number)))}</b>
                    <button type="button" class="button" hidden=move || attempt.get().is_none() || is_solved() on:click=try_again>
                        {text::widget::try_again()}
                    </button>
                    <button type="button" class="button primary" node_ref=next on:click=go_on>{live::part(next_name)}</button>
                    <IconButton icon=Icon::Close label=text::walk::end() on:click=move |event| {
                        untrack(|| app().walk.end());
                        after_press(&event);
                    } />
                </div>
                <div class="typed-try" hidden=move || question.read().is_none()>
                    <MoveField
                        id="tried-move"
                        position=move || open.position()
                        on_moves=try_typed
                    />
                </div>
            </div>
        </section>
    }
}

/// Whose mistakes "Next mistake" stops at.
#[component]
pub(super) fn MistakeSide(open: OpenGame) -> impl IntoView {
    let choose = move |event| {
        open.viewer()
            .keep_to(event_target_value(&event).parse().ok())
    };
    let option = move |side: Color| {
        let is_chosen = move || open.viewer().mistakes_of.get() == Some(side);
        view! { <option value=side.to_string() selected=is_chosen>{side_name(side)}</option> }
    };
    view! {
        <label class="mistake-side">
            {text::walk::mistakes_of()}
            <select name="mistakes-of" on:change=choose>
                <option value="">{text::walk::both_sides()}</option>
                {Color::ALL.map(option)}
            </select>
        </label>
    }
}
