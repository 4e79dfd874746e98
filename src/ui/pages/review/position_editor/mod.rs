//! Setting up a position.

mod editing_board;
mod palette;
mod rights;
mod state;

use leptos::prelude::*;
use shakmaty::{Chess, Color};

use self::{
    editing_board::EditingBoard,
    palette::Palette,
    rights::{CastlingRights, EnPassant, SideToMove},
    state::State,
};
use crate::{
    base::text,
    calculator::typed::FieldMessage,
    chess::editor::Editor,
    ui::widgets::{
        field::TextField,
        icon::{Icon, IconButton},
        sentence,
    },
};

#[component]
pub(crate) fn PositionEditor(
    start: Chess,
    /// The side at the bottom, to begin with.
    orientation: Color,
    #[prop(into)] on_done: Callback<Chess>,
) -> impl IntoView {
    let state = State::new(&start);
    let orientation = RwSignal::new(orientation);
    let refusal =
        Signal::derive(move || Some(FieldMessage::refusal(&state.fen_error()?.message(), true)));
    let is_legal =
        Memo::new(move |_| state.editor.read().position().is_ok() && state.fen_error().is_none());
    let status = move || match state.fen_error() {
        Some(_) => text::editor::mend_fen().to_owned(),
        None => state.editor.read().status(),
    };
    let finish = move |_| {
        let position = state.editor.read_untracked().position();
        if let Some(position) = position.ok().filter(|_| is_legal.get_untracked()) {
            on_done.run(position);
        }
    };
    let reset = move |_| state.edit(|editor| *editor = Editor::of(&Chess::default()));
    view! {
        <div class="editor">
            <div class="editor-board">
                <Palette state />
                <EditingBoard state orientation=orientation.into() />
            </div>
            <div class="editor-options">
                <div class="actions">
                    <button type="button" class="button" on:click=reset>
                        {text::editor::start_position()}
                    </button>
                    <button type="button" class="button" on:click=move |_| state.edit(Editor::clear)>
                        {text::editor::clear_board()}
                    </button>
                    <IconButton
                        icon=Icon::Flip
                        label=text::editor::flip_board()
                        on:click=move |_| orientation.update(|side| *side = !*side)
                    />
                </div>
                <SideToMove state />
                <CastlingRights state />
                <EnPassant state />
                <TextField
                    id="editor-fen".to_owned()
                    name="editor-fen"
                    label=text::editor::fen()
                    value=Signal::derive(move || state.fen())
                    on_input=move |typed| state.type_fen(typed)
                    message=refusal
                    on:focusout=move |_| state.tidy_fen()
                />
                <p class="muted editor-keys">{sentence::linked(text::editor::keys(), [])}</p>
            </div>
            <div class="editor-foot">
                <p role="status" id="editor-status" class:is-impossible=move || !is_legal.get()>
                    {status}
                </p>
                <button
                    type="button"
                    class="button"
                    class:primary=is_legal
                    aria-disabled=move || (!is_legal.get()).then_some("true")
                    aria-describedby="editor-status"
                    on:click=finish
                >
                    {text::editor::use_position()}
                </button>
            </div>
        </div>
    }
}
