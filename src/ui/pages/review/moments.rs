//! The costliest moments, with their blunder impact on request.

use leptos::prelude::*;

use super::impact_inputs::{ImpactInputs, Questions};
use crate::{
    base::{score::scale::shown_loss, text},
    chess::numbering::PlyNumber,
    review::{
        scoring::moment::Moment,
        view::{links, verdict},
    },
    ui::widgets::{
        badge::Badge,
        game::{board_panel::SideDisc, move_list::show_on_board, open_game::OpenGame},
        live, sentence,
    },
};

const AT_FIRST: usize = 5;

#[component]
pub(super) fn Moments(open: OpenGame, inputs: ImpactInputs) -> impl IntoView {
    let moments = Memo::new(move |_| open.review.read().moments(&open.game()));
    let has_any = Memo::new(move |_| !moments.read().is_empty());
    let is_whole = RwSignal::new(false);
    let plies = move || {
        let most = if is_whole.get() { usize::MAX } else { AT_FIRST };
        moments
            .read()
            .iter()
            .take(most)
            .map(|moment| moment.ply)
            .collect::<Vec<_>>()
    };
    let toggle_text = move || match is_whole.get() {
        true => text::report::show_fewer().to_owned(),
        false => text::report::show_all(moments.read().len()),
    };
    view! {
        <section class="card moments" hidden=move || !has_any.get()>
            <h2>{text::report::costliest_moments()}</h2>
            <ol>
                <For each=plies key=|ply| *ply let:ply>
                    <Row open inputs ply />
                </For>
            </ol>
            <button
                type="button"
                class="button show-more"
                hidden=move || moments.read().len() <= AT_FIRST
                on:click=move |_| is_whole.update(|is_whole| *is_whole = !*is_whole)
            >
                {live::part(toggle_text)}
            </button>
            <label class="tick">
                <input type="checkbox" name="show-impact" on:change=move |event| inputs.is_shown.set(event_target_checked(&event)) prop:checked=inputs.is_shown />
                {text::report::show_impact()}
            </label>
            <div hidden=move || !inputs.is_shown.get()><Questions open inputs moments /></div>
        </section>
    }
}

/// The moment at `ply`, with the user's answers where the game lacks a clock or a rating.
fn moment_at(open: OpenGame, inputs: ImpactInputs, ply: PlyNumber) -> Option<Moment> {
    let game = open.game();
    let moment = open.review.read().moment(&game, ply)?;
    let (minutes, rating) = inputs.completing(&game, ply);
    Some(Moment {
        minutes,
        rating,
        ..moment
    })
}

#[component]
fn Row(open: OpenGame, inputs: ImpactInputs, ply: PlyNumber) -> impl IntoView {
    let (text, mover) = (open.game().move_text(ply), open.game().mover(ply));
    let facts = move || {
        let moment = moment_at(open, inputs, ply)?;
        let style = open.review.read().ply(ply).and_then(verdict::style)?;
        let impact = moment
            .impact()
            .filter(|_| inputs.is_shown.get())
            .map(|impact| {
                sentence::linked(
                    text::report::impact(impact.band().name(), impact.shown()),
                    [],
                )
            });
        Some(view! {
            <span class="moment-label"><Badge style />" "{style.name}</span>
            <span class="moment-loss">
                {sentence::linked(text::report::points_lost(shown_loss(moment.points_lost)), [])}
                <span
                    class="moment-bar"
                    style:width=format!("{}%", moment.points_lost as u32)
                    style:background=style.colour.css()
                ></span>
            </span>
            <span class="moment-impact">{impact}</span>
        })
    };
    view! {
        <li>
            <button
                type="button"
                aria-current=move || (open.ply.get() == Some(ply)).then_some("step")
                on:click=move |event| show_on_board(open, ply, &event)
            >
                <span class="moment-move"><SideDisc side=mover />" "{text}</span>
                {live::part(facts)}
            </button>
        </li>
    }
}

/// The current move's impact, and the way to the calculators.
#[component]
pub(super) fn CalculatorLinks(open: OpenGame, inputs: ImpactInputs) -> impl IntoView {
    live::part(move || {
        let (judged, ply) = (open.verdict.read().as_ref()?.judged, open.ply.get());
        let known = ply.map(|ply| inputs.completing(&open.game(), ply));
        let (minutes, rating) = known.unwrap_or_default();
        let to_impact = links::impact(&judged, minutes, rating)?.href();
        let to_label = links::classify(&judged)?.href();
        let impact = ply
            .filter(|_| inputs.is_shown.get())
            .and_then(|ply| moment_at(open, inputs, ply)?.impact())
            .map(|impact| {
                let said = text::report::move_impact(impact.band().key(), impact.shown());
                view! { <span class="muted">{sentence::linked(said, [])}</span> }
            });
        Some(view! {
            <p class="calculator-links">
                {impact}
                <a href=to_label>{text::report::label_calculator()}</a>
                <a href=to_impact>{text::report::impact_calculator()}</a>
            </p>
        })
    })
}
