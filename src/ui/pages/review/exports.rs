//! The Share menu: every way to take the game elsewhere.

use leptos::prelude::*;

use super::share::menu::Menu;
use crate::{
    base::text::share as text,
    ui::{
        pages::dialogs::dialogs,
        state::app,
        widgets::{
            dialog::Dialog,
            game::open_game::OpenGame,
            live,
            share_outcome::{Outcome, OutcomeNotice},
        },
    },
};

#[component]
pub(super) fn Exports(open: OpenGame) -> impl IntoView {
    let (outcome, menu_button) = (Outcome::new(), NodeRef::new());
    let progress = || {
        let percent = app().review.exporting.get()?;
        Some(view! {
            <label class="share-outcome">
                {text::writing()}
                <progress max="100" value=percent></progress>
            </label>
        })
    };
    let (is_embedding, is_making_puzzle) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <div class="share">
            <Menu label=text::share() button=menu_button>
                {dialogs().view(move |it| (it.share_items)(open, outcome, [is_embedding, is_making_puzzle]))}
            </Menu>
            <OutcomeNotice outcome menu_button />
            {live::part(progress)}
            <Dialog title=text::embed_title() is_open=is_embedding>{dialogs().view(move |it| (it.review_embed)(open))}</Dialog>
            <Dialog title=text::puzzle_title() is_open=is_making_puzzle>{dialogs().view(move |it| (it.puzzle)(open))}</Dialog>
        </div>
    }
}
