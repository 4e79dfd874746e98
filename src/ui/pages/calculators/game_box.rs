//! The home page's box for a game. Whatever it is given goes to the review page.

use crate::{
    base::{
        markup::{Element, element},
        text,
    },
    ui::widgets::action::Action,
};

pub(super) const FIELD: &str = "game";
pub(super) const FILE_FIELD: &str = "game-file";

pub(super) fn game_box(typed: &str, account: Option<&str>) -> Element {
    let field = element("textarea", "")
        .attr("name", FIELD)
        .attr("value", typed)
        .attr("rows", "1")
        .attr("aria-label", text::opener::field())
        .attr("placeholder", text::opener::prompt())
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off");
    let file = element("input", "")
        .attr("type", "file")
        .attr("name", FILE_FIELD)
        .flag("multiple", true);
    // The build knows no name, but its button keeps the room.
    let last_game = match account.and_then(|it| it.split_once('/')) {
        Some((site, name)) => text::opener::my_last_game(name, site),
        None => text::opener::last_game().to_owned(),
    };
    element("div", "game-box")
        .child(field)
        .child(Action::OpenGame.button("button primary", text::opener::open()))
        .child(
            element("label", "button file-button")
                .child(file)
                .text(text::review::choose_file()),
        )
        .child(Action::LastGame.button(
            if account.is_some() {
                "button own-game"
            } else {
                "button own-game is-unknown"
            },
            &last_game,
        ))
}
