//! The choices for embedding a review.

use leptos::prelude::*;
use shakmaty::Color;

use super::snapshot::{route_to, snapshot};
use crate::{
    base::{route::Route, score::side_name, text},
    chess::numbering::{PlyNumber, PositionIndex},
    ui::widgets::{dialog::Dialog, embed_options::EmbedOptions, game::open_game::OpenGame},
};

/// Of a plain frame at its widest, with a caption of two lines.
const FRAME_HEIGHT: u32 = 1120;

#[component]
pub(crate) fn EmbedDialog(open: OpenGame, is_open: RwSignal<bool>) -> impl IntoView {
    let content = move || match snapshot(open).write() {
        Ok(fragment) => view! { <Choices open fragment /> }.into_any(),
        Err(error) => view! { <p class="notice problem">{error.to_string()}</p> }.into_any(),
    };
    view! { <Dialog title=text::share::embed_title() is_open>{content()}</Dialog> }
}

#[component]
fn Choices(open: OpenGame, fragment: String) -> impl IntoView {
    let (game, start) = (open.game(), open.index.get_untracked());
    let orientation = open.orientation.get_untracked();
    let route = RwSignal::new(route_to(fragment));
    let choose = move |name, value: String| route.write().set(name, &value);
    let side = move |side: Color| {
        view! {
            <label>
                <input
                    type="radio"
                    name="orientation"
                    checked=side == orientation
                    on:change=move |_| choose("orientation", side.to_string())
                />
                {side_name(side)}
            </label>
        }
    };
    let moves = PlyNumber::all()
        .zip(game.sans())
        .map(|(ply, san)| (ply.after(), format!("{}{san}", game.move_number(ply))));
    let options = [(PositionIndex::START, text::share::the_start().to_owned())]
        .into_iter()
        .chain(moves);
    let options = options.map(
        |(index, text)| view! { <option value=index.get() selected=index == start>{text}</option> },
    );
    let options = options.collect_view();
    view! {
        <EmbedOptions route height=FRAME_HEIGHT>
            <Caption route />
            <label class="embed-choice">
                {text::share::starting_move()}
                <select name="ply" on:change=move |event| choose("ply", event_target_value(&event))>
                    {options}
                </select>
            </label>
            <fieldset class="segments">
                <legend>{text::share::at_the_bottom()}</legend>
                {[Color::White, Color::Black].map(side)}
            </fieldset>
        </EmbedOptions>
    }
}

#[component]
pub(super) fn Caption(route: RwSignal<Route>) -> impl IntoView {
    // On change, not on input: each new address loads the preview again.
    let write = move |event| match event_target_value(&event).trim() {
        "" => route.update(|route| *route = route.clone().without("caption")),
        text => route.write().set("caption", text),
    };
    view! {
        <label class="embed-choice">
            {text::share::caption()}
            <input type="text" name="caption" maxlength="120" on:change=write />
        </label>
    }
}

#[component]
pub(super) fn EngineText(route: RwSignal<Route>) -> impl IntoView {
    let write = move |event| match event_target_checked(&event) {
        true => route.write().set("engine", "0"),
        false => route.update(|route| *route = route.clone().without("engine")),
    };
    view! {
        <label class="embed-switch">
            <input type="checkbox" name="hide-engine" on:change=write />
            {text::share::hide_engine()}
        </label>
    }
}
