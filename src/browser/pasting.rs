//! Tells pasted text from typed text.

use js_sys::Reflect;
use web_sys::Event;

/// More new bytes than this at once were not typed.
const KEYSTROKE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Insertion {
    Typed,
    Pasted,
    Dropped,
}

impl Insertion {
    /// For an `input` event that made `before` bytes into `after`. A phone's keyboard pastes
    /// without saying so.
    pub(crate) fn of(event: &Event, before: usize, after: usize) -> Self {
        let kind = Reflect::get(event, &"inputType".into()).unwrap_or_default();
        // Undo, a spelling correction and a composed word can be long too.
        let is_text = kind == "insertText" || kind.is_falsy();
        if kind == "insertFromDrop" {
            Self::Dropped
        } else if kind == "insertFromPaste" || is_text && after > before + KEYSTROKE {
            Self::Pasted
        } else {
            Self::Typed
        }
    }
}
