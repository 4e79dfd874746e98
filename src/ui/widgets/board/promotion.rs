//! The choice of piece for a pawn on its last rank.

use leptos::{
    html::{Button, Div},
    prelude::*,
};
use shakmaty::{Color, Move};
use web_sys::KeyboardEvent;

use super::{cell::focus, move_input::MoveInput, offset::offset, pieces::picture};
use crate::{
    base::text,
    chess::board::{diagram::Diagram, place::Place},
    ui::widgets::live,
};

#[component]
pub(super) fn Promotion(
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    input: MoveInput,
) -> impl IntoView {
    live::part(move || {
        let offered = input.offered.get();
        let first = *offered.first()?;
        let side = diagram.read_untracked().pieces.color_at(first.from()?)?;
        let target = Place::of(first.to(), orientation.get());

        let chooser = NodeRef::<Div>::new();
        let queen = NodeRef::<Button>::new();
        queen.on_load(|queen| _ = queen.focus());
        let close = move |chosen: Option<Move>, by_key: bool| {
            if by_key && let Some(chooser) = chooser.get_untracked() {
                focus(&chooser, target);
            }
            match chosen {
                Some(played) => input.play(played),
                None => input.let_go(),
            }
        };
        let on_key = move |event: KeyboardEvent| {
            event.stop_propagation();
            if event.key() == "Escape" {
                close(None, true);
            }
        };

        let buttons = offered.into_iter().zip(0..).filter_map(|(played, index)| {
            let role = played.promotion()?;
            let row = (target.row - index).abs();
            Some(view! {
                <button
                    type="button"
                    node_ref=if index == 0 { queen } else { NodeRef::new() }
                    aria-label=text::board::promote_to(role)
                    style:translate=offset(Place { row, ..target })
                    on:click=move |event| {
                        event.stop_propagation();
                        close(Some(played), event.detail() == 0);
                    }
                >
                    {picture(role.of(side))}
                </button>
            })
        });
        Some(view! {
            <div
                class="board-promotion"
                node_ref=chooser
                role="group"
                aria-label=text::board::promotion()
                on:click=move |_| close(None, false)
                on:keydown=on_key
            >
                {buttons.collect_view()}
            </div>
        })
    })
}
