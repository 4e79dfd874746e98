//! The few sentences that a review opens with.

use leptos::prelude::*;

use crate::{
    review::scoring::story::Sentence,
    ui::widgets::{game::open_game::OpenGame, live, sentence},
};

#[component]
pub(crate) fn Story(open: OpenGame, story: Memo<Vec<Sentence>>) -> impl IntoView {
    let item = move |Sentence { text, ply }| {
        let Some(ply) = ply else {
            return view! { <li>{text.to_string()}</li> }.into_any();
        };
        let mut link = move |name: String| {
            view! { <button type="button" on:click=move |_| open.go_to(ply.after())>{name}</button> }
                .into_any()
        };
        // A sentence that does not name its move is followed by it.
        let after = (!text.has_link()).then(|| (" ", link(open.game().move_text(ply))));
        view! { <li>{sentence::with_controls(text, &mut link)}{after}</li> }.into_any()
    };
    live::part(move || {
        let story = Some(story.get()).filter(|story| !story.is_empty())?;
        Some(view! { <ul class="story">{story.into_iter().map(item).collect_view()}</ul> })
    })
}
