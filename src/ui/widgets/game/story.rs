//! The few sentences that a review opens with.

use leptos::prelude::*;

use crate::{review::scoring::story::Sentence, ui::widgets::game::open_game::OpenGame};

#[component]
pub(crate) fn Story(open: OpenGame) -> impl IntoView {
    let story = Memo::new(move |_| open.review.read().story(&open.game()));
    let item = move |Sentence { text, ply }| {
        let name = ply
            .map(|ply| open.game().move_text(ply))
            .unwrap_or_default();
        // A sentence that does not name its move is followed by it.
        let (before, after) = match ply.and_then(|_| text.rsplit_once(&name)) {
            Some((before, after)) => (before.to_owned(), after.to_owned()),
            None => (text + " ", String::new()),
        };
        let link = ply.map(
            |ply| view! { <button type="button" on:click=move |_| open.go_to(ply)>{name}</button> },
        );
        view! { <li>{before}{link}{after}</li> }
    };
    move || {
        let story = Some(story.get()).filter(|story| !story.is_empty())?;
        Some(view! { <ul class="story">{story.into_iter().map(item).collect_view()}</ul> })
    }
}
