//! The homework that a pupil has sent back.

use leptos::prelude::*;

use crate::{
    base::text,
    review::reason::playout::numbered,
    training::homework::{marks, result::HomeworkResult, set::shown_title},
    ui::{
        state::app,
        widgets::{confirm_button::ConfirmButton, sentence},
    },
};

#[component]
pub(super) fn Results(pupil: String) -> impl IntoView {
    let name = StoredValue::new(pupil.clone());
    let results = Memo::new(move |_| {
        let settings = app().library.settings.read();
        settings
            .players
            .pupils
            .get(&pupil)
            .map(marks::results)
            .unwrap_or_default()
    });
    let result = move |result: HomeworkResult| {
        let id = result.homework;
        let remove = move || {
            let name = name.get_value();
            app()
                .library
                .change_players(move |it| marks::remove(it.pupil(&name), id));
        };
        let (title, score, is_opened) = (
            shown_title(&result.title).to_owned(),
            result.score(),
            RwSignal::new(false),
        );
        view! {
            <details class="disclosure" on:toggle=move |_| is_opened.set(true)>
                <summary><bdi>{title}</bdi>" "<span class="muted">{score}</span></summary>
                {move || is_opened.get().then(|| answers(&result))}
                <div><ConfirmButton label=text::players::remove_result() warning=text::players::remove_result_warning(name.get_value()) on_confirm=remove /></div>
            </details>
        }
    };
    move || results.get().into_iter().map(result).collect_view()
}

/// Each under the move of the game, where the set is known here.
pub(super) fn answers(result: &HomeworkResult) -> AnyView {
    let homework = marks::answered(&app().library.settings.read(), result);
    let rows = result.answers.iter().enumerate().map(|(place, answer)| {
        let mistake = homework.as_ref().and_then(|it| Some(&it.exercises.get(place)?.mistake));
        let name = mistake.map(|it| text::players::instead_of(numbered(&it.position, it.played)));
        view! { <li><span class="muted">{name}</span>" "{sentence::with_moves(&answer.outcome())}</li> }
    });
    view! { <ol class="outcomes">{rows.collect_view()}</ol> }.into_any()
}
