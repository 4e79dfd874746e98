//! What the review says about the move on the board.

use leptos::prelude::*;

use super::{better_move::BetterMove, open_game::OpenGame, reason::Why, side_line::SideLineBar};
use crate::{
    base::text,
    chess::{game::ending::Ending, numbering::PlyNumber},
    review::{scoring::MoveReview, view::verdict},
    ui::widgets::{badge::Badge, game::story::Story},
};

/// Its children follow the verdict.
#[component]
pub(crate) fn CurrentMove(
    open: OpenGame,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let said = move || match open.ply.get().zip(open.judged.get()) {
        Some((ply, judged)) => said_of_move(open, ply, &judged).into_any(),
        None => said_of_start(open).into_any(),
    };
    let comments = move || {
        let text = open.game().notes(open.index.get()).comments.join(" ");
        (!text.is_empty()).then(|| view! { <blockquote>{text}</blockquote> })
    };
    let colour = move || {
        let style = open.judged.read().as_ref().and_then(verdict::style);
        style.map_or("var(--line)".to_owned(), |style| style.colour.css())
    };
    view! {
        <section class="card current-move" aria-label=text::game::this_move() style:border-top-color=colour>
            <SideLineBar open />
            {said}
            <Why open />
            <BetterMove open />
            {comments}
            {children.map(|children| children())}
        </section>
    }
}

fn said_of_start(open: OpenGame) -> impl IntoView + use<> {
    view! {
        <h2>{text::game::start_position()}</h2>
        <p>{text::game::to_move(open.game().mover(PlyNumber::FIRST))}</p>
        <Story open />
        <dl class="key-hints muted">
            <dt><kbd>"←"</kbd><kbd>"→"</kbd></dt>
            <dd>{text::game::step_through()}</dd>
            <dt><kbd>"P"</kbd><kbd>"N"</kbd></dt>
            <dd>{text::game::mistake_keys()}</dd>
            <dt><kbd>"F"</kbd></dt>
            <dd>{text::game::flip_key()}</dd>
        </dl>
    }
}

fn said_of_move(open: OpenGame, ply: PlyNumber, judged: &MoveReview) -> impl IntoView + use<> {
    let game = open.game();
    let review = open.review.read();
    let style = verdict::style(judged);
    let ending = review.ending.filter(|_| ply.after() == game.end());
    let scores = review.score(ply.before()).zip(review.score(ply.after()));
    let facts = [
        scores.map(|(before, after)| format!("{before} → {after}")),
        judged
            .spent
            .map(|spent| text::game::took(spent.to_string())),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let chances = verdict::chances(judged).or_else(|| {
        let is_unscored = ending != Some(Ending::Checkmate);
        is_unscored.then(|| text::game::unscored().to_owned())
    });
    let borderline = verdict::borderline(judged)
        .map(|why| view! { <p class="muted"><span class="tag">{text::game::borderline()}</span>" "{why}</p> });
    view! {
        <header>
            <h2>
                {style.map(|style| view! { <Badge style /> })}
                {game.move_text(ply)}
                {style.map(|style| view! { " "<span class="label-name">{style.name}</span> })}
            </h2>
            <p class="muted">{facts.join(" · ")}</p>
        </header>
        <p>{ending.map(|ending| format!("{}. ", ending.name()))} {chances}</p>
        {borderline}
    }
}
