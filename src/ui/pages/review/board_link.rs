//! The way from a move of the review to the analysis board.

use leptos::prelude::*;

use crate::{app::analysis_line::AnalysisLine, base::text, ui::widgets::game::open_game::OpenGame};

#[component]
pub(super) fn BoardLink(open: OpenGame) -> impl IntoView {
    let href = move || {
        let game = open.game();
        // With the moves so far, they can be taken back there, and repetitions are seen.
        let line = if open.is_in_line() {
            AnalysisLine::new(open.position(), [])
        } else {
            AnalysisLine::new(
                game.start().clone(),
                game.moves().take(open.index.get().get()),
            )
        };
        line.route(open.orientation.get()).href()
    };
    view! {
        <p class="calculator-links board-link">
            <a href=href>{text::report::try_moves()}</a>
        </p>
    }
}
