//! The side line that is on the board, and the way back to the game.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::base::text;

#[component]
pub(crate) fn SideLineBar(open: OpenGame) -> impl IntoView {
    let line = Memo::new(move |_| open.cursor.get().detour.map(|(line, _)| line));
    let shown = Memo::new(move |_| open.cursor.read().detour.as_ref().map(|(_, shown)| *shown));
    move || {
        let line = line.get()?;
        let buttons = (1..).zip(line.sans()).map(|(count, (number, san))| {
            let text = if count == 1 || number.side.is_white() {
                format!("{number}{san}")
            } else {
                san.to_string()
            };
            let line = line.clone();
            view! {
                <button
                    type="button"
                    class="move"
                    aria-current=move || (shown.get() == Some(count)).then_some("step")
                    on:click=move |_| open.enter_line(line.clone(), count)
                >
                    {text}
                </button>
            }
        });
        Some(view! {
            <div class="notice side-line" role="group" aria-label=line.kind.title()>
                <strong>{line.kind.title()}</strong>
                <button type="button" class="button" on:click=move |_| open.leave_line()>
                    {text::game::back_to_game()}
                </button>
                <p>{buttons.collect_view()}</p>
            </div>
        })
    }
}
