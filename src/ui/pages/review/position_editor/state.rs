//! What the editor's parts share.

use leptos::prelude::*;
use shakmaty::{Chess, Piece, Square};
use web_sys::Element;

use crate::chess::{editor::Editor, game::fen::FenError};

/// What a tap on a square does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Move,
    /// With no piece, the eraser.
    Put(Option<Piece>),
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) editor: RwSignal<Editor>,
    pub(super) tool: RwSignal<Tool>,
    /// The FEN field's text while it is the user's own, and why it could not be read.
    typed: RwSignal<Option<(String, Option<FenError>)>>,
}

impl State {
    pub(super) fn new(start: &Chess) -> Self {
        Self {
            editor: RwSignal::new(Editor::of(start)),
            tool: RwSignal::new(Tool::Move),
            typed: RwSignal::new(None),
        }
    }

    pub(super) fn edit(self, change: impl FnOnce(&mut Editor)) {
        self.editor.update(change);
        self.typed.set(None);
    }

    pub(super) fn fen(self) -> String {
        let typed = self.typed.get().map(|(text, _)| text);
        typed.unwrap_or_else(|| self.editor.read().fen())
    }

    pub(super) fn fen_error(self) -> Option<FenError> {
        self.typed.read().as_ref()?.1
    }

    pub(super) fn type_fen(self, text: String) {
        let error = self.editor.write().read_fen(&text).err();
        self.typed.set(Some((text, error)));
    }

    /// Shows a FEN that was read as it was understood.
    pub(super) fn tidy_fen(self) {
        // The field also loses the focus when the editor is removed.
        self.typed
            .try_update(|typed| typed.take_if(|(_, error)| error.is_none()));
    }
}

/// The square that an element of the editor's board is.
pub(super) fn square_of(element: &Element) -> Option<Square> {
    element.closest(".editor").ok()??;
    element.get_attribute("data-square")?.parse().ok()
}
