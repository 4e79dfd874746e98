//! The repairs on offer for the open game, and the one that was made.

use std::rc::Rc;

use leptos::{html::Div, prelude::*};

use crate::{
    app::review::game_review::GameReview,
    base::text,
    browser::focus,
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        game::path::Path,
        repair::{Repair, Slip},
    },
    ui::{
        state::app,
        widgets::{
            double_click::{ignore_repeat, note_press},
            live,
            sentence::with_moves,
        },
    },
};

fn with_review(act: impl FnOnce(&Rc<GameReview>)) {
    untrack(|| app().review.on_page().inspect(act));
}

#[component]
pub(super) fn Repairs() -> impl IntoView {
    let offers = || {
        let review = app().review.on_page()?;
        let slip = review.slip.get()?;
        Some(untrack(|| offers(&review, &slip)))
    };
    let made = Memo::new(|_| app().review.on_page()?.repaired.get());
    let made = move || {
        let undo = |event| {
            note_press(&event);
            with_review(|it| app().review.undo(it));
        };
        let (name, notice) = (made.get()?, NodeRef::<Div>::new());
        // The button that had the focus has gone.
        notice.on_load(|notice| {
            if focus::is_dropped() {
                _ = notice.focus();
            }
        });
        Some(view! {
            <div class="notice repaired" tabindex="-1" node_ref=notice>
                <p>{text::repair::made(name)}</p>
                <button type="button" class="button" on:click=undo>{text::repair::undo()}</button>
            </div>
        })
    };
    let is_replacing = Memo::new(|_| app().review.on_page().is_some_and(|it| it.is_replacing()));
    let prompt = move || {
        is_replacing.get().then(|| view! {
            <div class="notice repaired">
                <p>{text::repair::play_true_move()}</p>
                <button type="button" class="button" on:click=|_| with_review(|it| app().review.stop_replacing(it))>
                    {text::widget::cancel()}
                </button>
            </div>
        })
    };
    view! {
        <div class="repairs" on:click:capture=ignore_repeat>
            <div role="status">{live::part(made)}{live::part(prompt)}</div>
            {live::part(offers)}
        </div>
    }
}

fn offers(review: &GameReview, slip: &Slip) -> AnyView {
    let offer = |repair: &Repair| {
        let (name, reach, position) = (repair.name.clone(), repair.reach(), repair.position);
        // Passing over the button must not lose the user's place.
        let left = StoredValue::new(None);
        let show = move || {
            with_review(|it| {
                left.update_value(|left| _ = left.get_or_insert(it.viewer.view_point().path));
                it.viewer.go_to(&Path::main(position));
            });
        };
        let leave = move || {
            let path = left.try_update_value(Option::take).flatten();
            with_review(|it| {
                let is_unmoved = it.viewer.view_point().path == Path::main(position);
                path.filter(|_| is_unmoved)
                    .inspect(|path| it.viewer.go_to(path));
            });
        };
        let repair = repair.clone();
        let apply = move |event| {
            note_press(&event);
            left.set_value(None);
            with_review(|it| app().review.repair(it, &repair));
        };
        view! {
            <button
                type="button"
                class="button"
                on:click=apply
                on:focus=move |_| show()
                on:blur=move |_| leave()
                on:mouseenter=move |_| show()
                on:mouseleave=move |_| leave()
            >
                <span>{with_moves(&name)}</span>" "<small>{reach}</small>
            </button>
        }
    };
    let game = review.game();
    let is_listed = app()
        .review
        .problems()
        .iter()
        .any(|it| it.game == Some(review.index + 1));
    let is_withheld = slip.trusted < game.end();
    let end = |event| {
        note_press(&event);
        with_review(|it| app().review.end_at_error(it));
    };
    view! {
        <section class="card repair" aria-label=text::repair::title()>
            <p>
                {(!is_listed).then(|| view! { <span role="alert">{slip.fault.clone()}</span>" " })}
                <strong>{text::repair::question()}</strong>" "
                {is_withheld.then(|| text::repair::withheld(game.move_text(slip.trusted.next_ply())))}
            </p>
            <div class="repair-offers">
                {slip.repairs.iter().map(offer).collect_view()}
                <button type="button" class="button" hidden=!(is_withheld && game.is_cut_short()) on:click=end>
                    {text::repair::end_here()}
                </button>
            </div>
        </section>
    }
    .into_any()
}

/// In the position of a repair, its move takes the place of any other arrows.
pub(super) fn drawn_on(review: &GameReview, mut diagram: Diagram) -> Diagram {
    let Some(slip) = review.slip.get() else {
        return diagram;
    };
    let path = review.viewer.cursor.read().path().clone();
    let here = slip
        .repairs
        .iter()
        .filter(|it| Path::main(it.position) == path);
    let arrows =
        Vec::from_iter(here.filter_map(|it| Arrow::along(it.first_move()?, Arrow::advice())));
    if !arrows.is_empty() {
        diagram.arrows = arrows;
    }
    diagram
}
