//! What a position holds besides its pieces.

use leptos::prelude::*;
use shakmaty::{CastlingSide, Color};

use super::state::State;
use crate::{base::text, ui::widgets::choice::choice};

#[component]
pub(super) fn SideToMove(state: State) -> impl IntoView {
    let option = move |side: Color| {
        view! {
            <label>
                <input
                    type="radio"
                    name="editor-turn"
                    prop:checked=move || state.editor.read().turn() == side
                    on:change=move |_| state.edit(|editor| editor.set_turn(side))
                />
                {text::editor::to_move(side)}
            </label>
        }
    };
    view! {
        <fieldset class="segments" aria-label=text::editor::turn()>{Color::ALL.map(option)}</fieldset>
    }
}

#[component]
pub(super) fn CastlingRights(state: State) -> impl IntoView {
    let right = move |side: Color, wing: CastlingSide| {
        let right = move || state.editor.read().castling(side, wing);
        view! {
            <label class="tick">
                <input
                    type="checkbox"
                    disabled=move || right().is_none()
                    prop:checked=move || right() == Some(true)
                    on:change=move |event| {
                        state.edit(|editor| editor.set_castling(side, wing, event_target_checked(&event)));
                    }
                />
                {text::editor::may_castle(wing.is_king_side(), side)}
            </label>
        }
    };
    view! {
        <fieldset class="editor-castling">
            <legend>{text::editor::castling()}</legend>
            {Color::ALL.map(|side| CastlingSide::ALL.map(|wing| right(side, wing)))}
        </fieldset>
    }
}

/// Shown only where a pawn could take.
#[component]
pub(super) fn EnPassant(state: State) -> impl IntoView {
    let squares = Memo::new(move |_| state.editor.read().en_passant_choices());
    move || {
        let offered = squares
            .get()
            .into_iter()
            .map(|square| (Some(square), text::editor::en_passant_on(square)));
        let none = (None, text::editor::no_en_passant().to_owned());
        squares.get().any().then(|| {
            choice(
                text::editor::en_passant(),
                [none].into_iter().chain(offered),
                move || state.editor.read().en_passant(),
                move |square| state.edit(|editor| editor.set_en_passant(square)),
            )
        })
    }
}
