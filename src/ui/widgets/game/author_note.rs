//! What the game's author wrote about the move on the board, for a reader.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{base::text, chess::game::glyph, review::view::move_list::folded, ui::widgets::live};

#[component]
pub(crate) fn AuthorNote(open: OpenGame) -> impl IntoView {
    let note = Memo::new(move |_| {
        let subject = open.subject.read();
        let intro = subject.tree().variation_at(subject.path());
        let parts = [
            intro.map(|it| it.intro.prose()),
            Some(subject.notes().prose()),
        ];
        let parts: Vec<_> = parts
            .into_iter()
            .flatten()
            .filter(|it| !it.is_empty())
            .collect();
        (subject.notes().glyphs(), parts.join(" … "))
    });
    live::part(move || {
        let (glyphs, prose) =
            Some(note.get()).filter(|it| !(it.0.is_empty() && it.1.is_empty()))?;
        let marks = glyphs.into_iter().map(|nag| {
            view! { " · "<b aria-hidden="true">{glyph::symbol(nag)}</b>" "{glyph::name(nag)} }
        });
        let (start, is_whole) = (folded(prose.clone()), RwSignal::new(false));
        let (is_long, is_empty) = (start != prose, prose.is_empty());
        Some(view! {
            <figure class="author-note">
                <figcaption class="muted">{text::game::author()}{marks.collect_view()}</figcaption>
                <blockquote hidden=is_empty tabindex=move || is_whole.get().then_some("0") class:is-whole=is_whole>
                    {live::part(move || if is_whole.get() { prose.clone() } else { start.clone() })}
                </blockquote>
                <button
                    type="button"
                    class="button"
                    hidden=!is_long
                    aria-expanded=move || is_whole.get().to_string()
                    on:click=move |_| is_whole.update(|it| *it = !*it)
                >
                    {text::game::whole_comment()}
                </button>
            </figure>
        })
    })
}
