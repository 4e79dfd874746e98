//! The game at a glance.

use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    base::{score::label::Label, text},
    review::view::{heading, seek::Direction},
    ui::widgets::{
        badge::Badge,
        game::{board_panel::SideDisc, open_game::OpenGame},
        live,
    },
};

#[component]
pub(super) fn Summary(open: OpenGame) -> impl IntoView {
    let has_scores = Memo::new(move |_| open.review.read().has_scores());
    let shortfall = move || {
        let review = open.review.read();
        let labelled = review.moves.len() - review.unlabelled();
        let text = match (review.moves.len(), review.has_scores()) {
            (0, _) => text::report::no_moves().to_owned(),
            (all, _) if all == labelled => return None,
            (_, false) => text::report::no_scores().to_owned(),
            (all, true) => text::report::partly_scored(all, labelled),
        };
        Some(view! { <p class="notice">{text}</p> })
    };
    view! {
        {live::when(move || has_scores.get(), move || view! {
            <div class="summary">
                <SideSummary open side=Color::White />
                <SideSummary open side=Color::Black />
            </div>
        })}
        {live::part(shortfall)}
    }
}

/// A figure, or a dash where the scores do not give it.
pub(super) fn figure(value: Option<impl ToString>, unit: &str) -> String {
    value.map_or_else(|| "–".to_owned(), |value| value.to_string() + unit)
}

#[component]
fn SideSummary(open: OpenGame, side: Color) -> impl IntoView {
    let figures = Memo::new(move |_| open.review.read().sides[side]);
    let standing = move || {
        let peers = open.game().peers(side);
        Some(text::norms::short(
            figures.read().percentile(peers)?,
            peers?.rating().to_string(),
        ))
    };
    let count = move |label: Label| {
        let count = move || figures.read().counts[label];
        let name = move || text::report::side_count(count(), label.key(), side);
        let seek = move |_| {
            open.seek(Direction::Forward, |it| {
                it.mover == side && it.label == Some(label)
            });
        };
        view! {
            <button type="button" aria-label=name title=name disabled=move || count() == 0 on:click=seek>
                <Badge style=label.style() />
                {live::part(count)}
            </button>
        }
    };
    view! {
        <div class="side-summary">
            <p class="side-name">
                <SideDisc side />
                <bdi class="player-name">{heading::player(&open.game(), side).to_owned()}</bdi>
            </p>
            <p class="side-accuracy">
                <strong>{live::part(move || figure(figures.read().accuracy, text::language::percent_sign()))}</strong>
                <span class="muted">" "{text::report::accuracy_caption()}</span>
            </p>
            <p class="side-counts">
                {[Label::Inaccuracy, Label::Mistake, Label::Blunder].map(count)}
            </p>
            <p class="side-standing muted">{live::part(standing)}</p>
        </div>
    }
}
