//! The engine's best lines for the position on the board, or the opponent's threat.

use leptos::prelude::*;
use shakmaty::{Chess, Position};

use super::shown::Shown;
use crate::{
    app::review::live_search::Activity,
    base::{score::label::Rgb, text},
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        game::Game,
    },
    review::{engine::eval_cache::MultiPv, view::notation},
    ui::{
        state::app,
        widgets::{game::open_game::OpenGame, live},
    },
};

const SHOWN_PLIES: usize = 10;

/// Not the green of the move that should have been played.
const NEXT_MOVE: Rgb = Rgb::hex(0x5b7fa6);

#[derive(Clone, Copy)]
pub(super) struct LiveLines {
    is_threat: Memo<bool>,
    /// The position that they start from, while they are shown.
    position: Memo<Option<Chess>>,
    found: Memo<Option<MultiPv>>,
}

impl LiveLines {
    pub(super) fn new(shown: Shown) -> Self {
        let query = Memo::new(move |_| app().live.shown(&shown.read_value()));
        Self {
            is_threat: Memo::new(move |_| app().live.shows_threat(&shown.read_value())),
            // Positions compare equal whatever their move numbers.
            position: Memo::new_with_compare(
                move |_| query.read().as_ref().map(|it| it.position().clone()),
                |_, _| true,
            ),
            found: Memo::new(move |_| {
                let (query, review) = (query.get()?, shown.get_value());
                review.viewer.evals.read().about(&query).cloned()
            }),
        }
    }

    /// A threat stands alone. The engine's next move gives way to the arrows of a reason.
    pub(super) fn drawn_on(self, mut diagram: Diagram) -> Diagram {
        let best =
            (self.found.read().as_ref()).and_then(|it| it.lines.first()?.moves.first().copied());
        let colour = match self.is_threat.get() {
            true => Arrow::threat(),
            false if diagram.arrows.is_empty() => NEXT_MOVE,
            false => return diagram,
        };
        diagram.arrows.clear();
        diagram.with_arrows(best.and_then(|best| Arrow::along(best, colour)))
    }
}

#[component]
pub(super) fn EngineLines(open: OpenGame, shown: Shown, lines: LiveLines) -> impl IntoView {
    let has_moves =
        move || (lines.position.read().as_ref()).is_some_and(|it| !it.legal_moves().is_empty());
    let state = move || {
        let depth = lines.found.read().as_ref().map(|it| it.depth);
        match (depth, app().live.activity.get()) {
            _ if !has_moves() => String::new(),
            (Some(depth), _) => text::analysis::depth(depth),
            (None, Activity::Searching) => text::analysis::thinking().to_owned(),
            (None, _) => String::new(),
        }
    };
    let error = move || match app().live.activity.get() {
        Activity::Failed(error) => Some(view! {
            <div class="notice problem engine-fault">
                <p role="alert">{error.to_string()}</p>
                <button type="button" class="button" on:click=move |_| app().live.start()>
                    {text::widget::try_again()}
                </button>
            </div>
        }),
        _ => None,
    };
    let threat = Memo::new(move |_| {
        let side = lines.is_threat.get().then(|| open.position().turn())?;
        let Some(position) = lines.position.get() else {
            return Some(text::analysis::threat_in_check(side));
        };
        let best = lines.found.get()?.lines.first()?.moves.first().copied();
        let best = notation::line(&Game::new(position, best));
        Some(text::analysis::threat(best, side))
    });
    let list_name = move || match lines.is_threat.get() {
        true => text::analysis::threats(),
        false => text::analysis::best_lines(),
    };
    view! {
        <section class="card engine-lines" class:is-threat=lines.is_threat aria-label=text::analysis::engine()>
            <header>
                <button
                    type="button"
                    class="button"
                    aria-keyshortcuts="L"
                    aria-pressed=move || app().live.shows_lines(&shown.read_value()).to_string()
                    on:click=move |_| app().live.toggle_lines(&shown.read_value())
                >
                    {text::analysis::engine_lines()}
                </button>
                <button
                    type="button"
                    class="button"
                    aria-keyshortcuts="X"
                    aria-pressed=move || lines.is_threat.get().to_string()
                    on:click=move |_| app().live.toggle_threat(&shown.read_value())
                >
                    {text::analysis::show_threat()}
                </button>
                <span class="muted">{live::part(state)}</span>
            </header>
            {live::part(error)}
            <p role="status">{threat}</p>
            <ol aria-label=list_name hidden=move || !has_moves()>
                {[0, 1, 2].map(|rank| view! { <Row shown lines rank /> })}
            </ol>
        </section>
    }
}

/// It stays in the page while its line changes, so it keeps the focus.
#[component]
fn Row(shown: Shown, lines: LiveLines, rank: usize) -> impl IntoView {
    let line = Memo::new(move |_| lines.found.read().as_ref()?.lines.get(rank).cloned());
    let moves = move || {
        let moves = line.get()?.moves.into_iter().take(SHOWN_PLIES);
        Some(notation::line(&Game::new(lines.position.get()?, moves)))
    };
    let play = move || {
        let first = *line.get_untracked()?.moves.first()?;
        match lines.is_threat.get_untracked() {
            true => app().review.play_threat(&shown.get_value(), first),
            false => app().review.play(&shown.get_value(), &[first]),
        }
        Some(())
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
                on:click=move |_| _ = play()
            >
                <strong>{live::part(move || line.get().map(|line| line.eval.to_string()))}</strong>
                " "
                <span>{live::part(moves)}</span>
            </button>
        </li>
    }
}
