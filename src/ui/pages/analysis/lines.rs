//! The engine's three best lines.

use leptos::prelude::*;
use shakmaty::Position;

use super::signals::BoardSignals;
use crate::{
    app::analysis_board::live_search::Activity,
    base::text,
    chess::game::Game,
    review::{engine::build::Build, view::notation},
    ui::state::app,
};

const SHOWN_PLIES: usize = 14;

#[component]
pub(super) fn Lines(board: BoardSignals) -> impl IntoView {
    let has_moves = move || !board.position.read().legal_moves().is_empty();
    let state = move || {
        let depth = board.multi_pv.read().as_ref().map(|it| it.depth);
        match (depth, app().board.search.activity.get()) {
            (Some(depth), _) => format!(" · {}", text::analysis::depth(depth)),
            (None, Activity::Searching) if has_moves() => {
                format!(" · {}", text::analysis::thinking())
            }
            (None, _) => String::new(),
        }
    };
    let error = move || match app().board.search.activity.get() {
        Activity::Failed(error) => Some(view! {
            <div class="notice problem engine-fault">
                <p role="alert">{error.to_string()}</p>
                <button type="button" class="button" on:click=move |_| app().board.search_again()>
                    {text::widget::try_again()}
                </button>
            </div>
        }),
        _ => None,
    };
    let ending = move || {
        let ending = app().board.line.read().ending()?;
        Some(view! { <p class="notice">{ending.name()}"."</p> })
    };
    view! {
        <header>
            <h1 id="analysis-title">{text::tool::analysis()}</h1>
            <p class="muted">{Build::Default.name()}{state}</p>
        </header>
        {error}
        {ending}
        <ol aria-label=text::analysis::best_lines() hidden=move || !has_moves()>
            {[0, 1, 2].map(|rank| view! { <Row board rank /> })}
        </ol>
    }
}

/// It stays in the page while its line changes, so it keeps the focus.
#[component]
fn Row(board: BoardSignals, rank: usize) -> impl IntoView {
    let line = Memo::new(move |_| board.multi_pv.read().as_ref()?.lines.get(rank).cloned());
    let moves = move || {
        let moves = line.get()?.moves.into_iter().take(SHOWN_PLIES);
        Some(notation::line(&Game::new(board.position.get(), moves)))
    };
    let play = move |_| {
        if let Some(&first) = line
            .get_untracked()
            .as_ref()
            .and_then(|it| it.moves.first())
        {
            app().board.change(|line| line.play(first));
        }
    };
    let is_blank = move || line.read().is_none();
    view! {
        <li>
            <button
                type="button"
                class="engine-line"
                title=text::analysis::play_first()
                aria-label=move || is_blank().then_some(text::analysis::no_line())
                aria-disabled=move || is_blank().then_some("true")
                on:click=play
            >
                <strong>{move || line.get().map(|line| line.eval.to_string())}</strong>
                " "
                <span>{moves}</span>
            </button>
        </li>
    }
}
