//! Why the move on the board has its label, with the arrows and the line that show it.

use std::time::Duration;

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    base::text,
    review::view::cursor::{LineKind, SideLine},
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
pub(crate) fn Why(open: OpenGame) -> impl IntoView {
    Effect::new(move || {
        let (cursor, review) = (open.cursor.get(), open.review.read());
        let arrows = cursor
            .position
            .last_ply()
            .and_then(|ply| review.reason(ply))
            .and_then(|reason| match cursor.detour {
                None => Some(reason.arrows()),
                Some((line, shown)) => {
                    (line.kind == LineKind::Reason).then(|| reason.arrows_in_line(shown))
                }
            });
        open.arrows.set(arrows.unwrap_or_default());
    });
    let said = Memo::new(move |_| {
        let (ply, review) = (open.ply.get()?, open.review.read());
        match review.reason(ply) {
            Some(reason) => Some((Some(reason.kind().key()), reason.text())),
            None => Some((
                None,
                review.praise(&open.game(), &open.analysis.read(), ply)?,
            )),
        }
    });
    let kind = Memo::new(move |_| said.read().as_ref().and_then(|(kind, _)| *kind));
    view! {
        <div class="why" hidden=move || said.read().is_none()>
            <span class="reason" data-reason=kind>{move || said.get().map(|(_, text)| text)}</span>
            " "
            <Show when=move || kind.read().is_some()><ShowMe open /></Show>
        </div>
    }
}

#[component]
fn ShowMe(open: OpenGame) -> impl IntoView {
    // A second click takes over from the first.
    let runs = StoredValue::new(0u32);
    let show = move |_| {
        let (ply, review) = (open.ply.get_untracked(), open.review.read_untracked());
        let Some((ply, reason)) = ply.and_then(|ply| Some((ply, review.reason(ply)?))) else {
            return;
        };
        let mut line = SideLine::new(
            LineKind::Reason,
            &open.game(),
            ply.before(),
            reason.line().moves(),
        );
        line.eval = review.score(if reason.is_refutation() {
            ply.after()
        } else {
            ply.before()
        });
        open.enter_line(line, reason.is_refutation().into());
        let run = runs.get_value().wrapping_add(1);
        runs.set_value(run);
        // It stops as soon as the user steps for themselves.
        play_through(open.cursor.get_untracked(), move |left_at| {
            let is_ours =
                open.cursor.try_get_untracked()? == left_at && runs.try_get_value()? == run;
            (is_ours && left_at.can_step(1, &open.game())).then(|| {
                open.step(1);
                open.cursor.get_untracked()
            })
        });
    };
    view! { <button type="button" class="button primary" on:click=show>{text::game::show_me()}</button> }
}
