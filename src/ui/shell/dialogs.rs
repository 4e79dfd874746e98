//! The one place that names the code of [`Dialogs`], which the build can then set apart.

use leptos::prelude::*;

use crate::ui::pages::{
    calculator_dialogs,
    dialogs::Dialogs,
    review::{
        details::Details,
        file_games::file_games,
        position_editor::PositionEditor,
        share::{embed_dialog::Choices, items::items, puzzle_dialog::Positions},
    },
};

impl Dialogs {
    pub fn linked() -> Self {
        Self {
            details: |open, shown| view! { <Details open shown /> }.into_any(),
            position_editor: |open, on_done| {
                let (start, orientation) = (open.position(), open.orientation.get());
                view! { <PositionEditor start orientation on_done /> }.into_any()
            },
            file_games,
            review_embed: |open| view! { <Choices open /> }.into_any(),
            puzzle: |open| view! { <Positions open /> }.into_any(),
            share_items: items,
            calculator_embed: calculator_dialogs::embed_options,
            from_position: calculator_dialogs::from_position,
            save_calculator_image: calculator_dialogs::save_image,
        }
    }
}
