//! The choices for embedding a review.

use leptos::prelude::*;
use shakmaty::{Color, san::SanPlus};

use super::snapshot::{route_to, snapshot};
use crate::{
    base::{route::Route, score::side_name, text},
    chess::{
        game::{Game, path::Path},
        numbering::PlyNumber,
    },
    review::share::content::has_marks_or_variations,
    ui::widgets::{embed_options::EmbedOptions, game::open_game::OpenGame},
};

/// Of a plain frame at its widest, with a caption of two lines.
const FRAME_HEIGHT: u32 = 1120;
/// What the move list of an annotated game adds to that.
const MOVE_LIST_HEIGHT: u32 = 180;

/// An option for each move of the line that `here` is in, after the first `skipped`.
fn move_options(game: &Game, here: &Path, skipped: usize, chosen: &Path) -> Vec<AnyView> {
    let end = game.line_end(here);
    let line = game.line_to(&end);
    let option = |(ply, san): (PlyNumber, SanPlus)| {
        let (path, name) = (
            end.clone().at(ply.after()),
            format!("{}{}", line.move_number(ply), text::notation::shown(&san)),
        );
        view! { <option value=path.to_string() selected=path == *chosen>{name}</option> }.into_any()
    };
    PlyNumber::all()
        .zip(line.sans())
        .skip(skipped)
        .map(option)
        .collect()
}

#[component]
pub(crate) fn Choices(open: OpenGame) -> impl IntoView {
    let shared = snapshot(open);
    let fragment = match shared.write() {
        Ok(fragment) => fragment,
        Err(error) => {
            return view! { <p class="notice problem">{error.to_string()}</p> }.into_any();
        }
    };
    let (game, here, orientation) = (&shared.game, &shared.view.path, shared.view.orientation);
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
    let main_line = move_options(game, &Path::START, 0, here);
    let variation = (!here.is_main()).then(|| {
        let options = move_options(game, here, here.last_of_main().get(), here);
        view! { <optgroup label=text::share::this_variation()>{options}</optgroup> }
    });
    let height = FRAME_HEIGHT + MOVE_LIST_HEIGHT * u32::from(has_marks_or_variations(game));
    view! {
        <EmbedOptions route height>
            <Caption route />
            <label class="embed-choice">
                {text::share::starting_move()}
                <select name="ply" on:change=move |event| choose("ply", event_target_value(&event))>
                    <option value="0">{text::share::the_start()}</option>
                    {main_line}
                    {variation}
                </select>
            </label>
            <fieldset class="segments">
                <legend>{text::share::at_the_bottom()}</legend>
                {[Color::White, Color::Black].map(side)}
            </fieldset>
            <EngineText route />
        </EmbedOptions>
    }
    .into_any()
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
