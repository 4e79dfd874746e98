//! Playing the engine's lines on the board, to show why a move has its label.

use std::time::Duration;

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    base::text,
    chess::game::{Game, cursor::Cursor},
    review::view::{notation, preview::PreviewKind},
    ui::widgets::live,
};

const MOVE_TIME: Duration = Duration::from_millis(1000);

/// Calls `step` at the pace of a demonstration, until it gives `None`.
pub(crate) fn play_through<State: 'static>(
    state: State,
    step: impl Fn(State) -> Option<State> + 'static,
) {
    set_timeout(
        move || _ = step(state).map(|next| play_through(next, step)),
        MOVE_TIME,
    );
}

#[component]
pub(super) fn PreviewButtons(open: OpenGame) -> impl IntoView {
    // A second click takes over from the first.
    let runs = StoredValue::new(0u32);
    let play = move |kind: PreviewKind| {
        let (verdict, viewer) = (open.verdict.get_untracked()?, open.viewer());
        viewer.start_preview(kind, kind.moves(&verdict)?)?;
        let run = runs.get_value().wrapping_add(1);
        runs.set_value(run);
        // It stops as soon as the user steps for themselves.
        play_through(viewer.cursor.get(), move |left_at: Cursor| {
            let is_ours = runs.try_get_value()? == run && *viewer.cursor.read() == left_at;
            (is_ours && left_at.can_step(1)).then(|| {
                viewer.step(1);
                viewer.cursor.get()
            })
        });
        Some(())
    };
    let key_move = move |kind: PreviewKind| {
        Memo::new(move |_| {
            let verdict = open.shown_verdict()?;
            let moves = kind.moves(&verdict)?[..=kind.key_move()].iter().copied();
            let line = Cursor::along(&open.subject.read().stepped(-1).position(), moves);
            notation::annotated(&line.stepped(isize::MAX))
        })
    };
    let (reply, better) = (
        key_move(PreviewKind::Refutation),
        key_move(PreviewKind::BetterLine),
    );
    view! {
        <div class="preview-buttons" hidden=move || reply.read().is_none() && better.read().is_none()>
            <button
                type="button"
                class="button is-refutation"
                hidden=move || reply.read().is_none()
                on:click=move |_| _ = play(PreviewKind::Refutation)
            >
                <small>{text::game::play_refutation()}</small>
                " "
                <span class="unbroken">{reply}</span>
            </button>
            <button
                type="button"
                class="button"
                hidden=move || better.read().is_none()
                on:click=move |_| _ = play(PreviewKind::BetterLine)
            >
                <small>{text::game::play_better_line()}</small>
                " "
                <span class="unbroken">{better}</span>
            </button>
        </div>
    }
}

/// The line that is being played. Its children are more buttons.
#[component]
pub(super) fn PreviewLine(open: OpenGame, children: ChildrenFn) -> impl IntoView {
    live::part(move || {
        let preview = open.preview.get()?;
        let fork = open.cursor.get_untracked().at(&preview.first.parent()?);
        let moves = fork.at(&preview.first).stepped(isize::MAX).moves();
        let moves = moves.into_iter().skip(fork.path().index().get());
        let written = notation::moves(&Game::new(fork.position(), moves));
        let buttons = written.into_iter().zip(0..).map(|(text, plies)| {
            let path = preview
                .first
                .clone()
                .at(preview.first.index().stepped(plies));
            let path = StoredValue::new(path);
            let is_current = move || *open.cursor.get().path() == *path.read_value();
            view! {
                <button
                    type="button"
                    class="move"
                    aria-current=move || is_current().then_some("step")
                    on:click=move |_| open.viewer().go_to(&path.get_value())
                >
                    {text}
                </button>
            }
        });
        Some(view! {
            <div class="notice preview-line" role="group" aria-label=preview.kind.title()>
                <strong>{preview.kind.title()}</strong>
                {children()}
                <p>{buttons.collect_view()}</p>
            </div>
        })
    })
}
