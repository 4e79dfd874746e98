//! What the review says about the move on the board: the chess first, and the figures under it.

use leptos::prelude::*;
use shakmaty::{Color, Position};

use super::{
    open_game::OpenGame,
    preview::{PreviewButtons, PreviewLine},
    story::Story,
};
use crate::{
    base::text,
    review::view::{
        branch, notation,
        verdict::{self, Verdict},
    },
    ui::widgets::{badge::Badge, live, sentence::with_moves},
};

/// Its children follow the figures.
#[component]
pub(crate) fn CurrentMove(
    open: OpenGame,
    /// Makes the engine's line that is being played a variation of the game.
    #[prop(into, optional)]
    on_keep: Option<Callback<()>>,
    /// In place of the game's story, at its start.
    #[prop(optional_no_strip)]
    welcome: Option<&'static str>,
    /// The user's side, where the page gives the verdict itself.
    #[prop(into, optional)]
    you: Option<Signal<Option<Color>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let name = Memo::new(move |_| notation::annotated(&open.subject.read()));
    let is_start = Memo::new(move |_| name.read().is_none());
    let verdict = Memo::new(move |_| open.shown_verdict());
    let style = Memo::new(move |_| verdict.read().as_ref().and_then(Verdict::style));
    let sentence = move || verdict.read().as_ref()?.sentence.clone();
    let kind = move || Some(verdict.read().as_ref()?.reason.as_ref()?.kind().key());
    let colour = move || {
        style
            .get()
            .map_or("var(--line)".to_owned(), |it| it.colour.css())
    };
    let keep = move || {
        on_keep.map(|keep| view! {
            <button type="button" class="button" on:click=move |_| keep.run(())>{text::game::keep_line()}</button>
        })
    };
    view! {
        <section class="card current-move" aria-label=text::game::this_move() style:border-top-color=colour>
            <header>
                <h2>
                    {live::part(move || style.get().map(|style| view! { <Badge style /> }))}
                    {live::part(move || name.get().unwrap_or_else(|| text::game::start_position().to_owned()))}
                    {live::part(move || style.get().map(|style| view! { " "<span class="label-name">{style.name}</span> }))}
                </h2>
                <span class="tag" hidden=move || open.subject.read().path().is_main()>{text::game::variation()}</span>
            </header>
            {live::part(move || is_start.get().then(|| view! { <Start open welcome you /> }))}
            <p class="reason" data-reason=kind hidden=move || sentence().is_none()>{live::part(move || sentence().as_deref().map(with_moves))}</p>
            <PreviewButtons open />
            <PreviewLine open>{keep()}</PreviewLine>
            {live::part(move || verdict.get().map(|verdict| figures(&verdict, open.ply.get().is_some())))}
            {children.map(|children| children())}
            <Alternatives open />
        </section>
    }
}

#[component]
fn Start(
    open: OpenGame,
    welcome: Option<&'static str>,
    you: Option<Signal<Option<Color>>>,
) -> impl IntoView {
    let story = Memo::new(move |_| {
        let (review, game) = (open.review.read(), open.game());
        match you {
            Some(you) => review.story(&game, you.get()),
            None => [review.verdict(&game, None), review.story(&game, None)].concat(),
        }
    });
    let keys = [
        (["←", "→"], text::game::step_through()),
        (["↑", "↓"], text::game::variation_keys()),
        (["P", "N"], text::game::mistake_keys()),
    ];
    let hint = |([one, other], name): ([&'static str; 2], &'static str)| {
        view! { <div><dt><kbd>{one}</kbd><kbd>{other}</kbd></dt><dd>{name}</dd></div> }
    };
    view! {
        <p>{live::part(move || text::game::to_move(open.position().turn()))}" "{welcome}</p>
        {(open.has_verdicts && welcome.is_none()).then(|| view! { <Story open story /> })}
        <dl class="key-hints muted">{keys.map(hint)}</dl>
    }
}

fn figures(verdict: &Verdict, is_in_game: bool) -> impl IntoView + use<> {
    let judged = &verdict.judged;
    let is_unscored = is_in_game && judged.label.is_none() && !judged.is_null;
    let chances = verdict::chances(judged);
    let chances = chances.or_else(|| is_unscored.then(|| text::game::unscored().to_owned()));
    let scores = verdict
        .before
        .zip(verdict.after)
        .filter(|_| !judged.is_null);
    let facts = [
        scores.map(|(before, after)| format!("{before}\u{a0}→\u{a0}{after}")),
        judged
            .spent
            .map(|spent| text::game::took(spent.to_string())),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let borderline = verdict::borderline(judged)
        .map(|why| view! { " "<span class="tag is-borderline">{text::game::borderline()}</span>" "{why} });
    let clock = verdict
        .reason
        .as_ref()
        .and_then(|it| Some(it.clock()?.sentence() + " "));
    view! { <p class="move-figures muted">{clock}{chances}" "<span>{facts.join(" · ")}</span>{borderline}</p> }
}

/// The other moves that the game's tree has here.
#[component]
fn Alternatives(open: OpenGame) -> impl IntoView {
    let others = Memo::new(move |_| branch::named_alternatives(&open.subject.read()));
    live::part(move || {
        let others = Some(others.get()).filter(|it| !it.is_empty())?;
        let buttons = others.into_iter().map(|(path, name)| {
            view! { <button type="button" class="move" on:click=move |_| open.viewer().go_to(&path)>{name}</button> }
        });
        Some(view! {
            <p class="alternatives">
                <span class="muted">{text::game::instead()}</span>
                {buttons.collect_view()}
            </p>
        })
    })
}
