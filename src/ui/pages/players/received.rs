//! The result that the address carries.

use leptos::prelude::*;

use super::{pupil_name::PupilName, results::answers};
use crate::{
    app::homework::inbox::Received,
    base::text,
    training::homework::{result::HomeworkResult, set::shown_title},
    ui::{
        state::app,
        widgets::{double_click::note_press, problem::problem},
    },
};

#[component]
pub(super) fn ReceivedResult() -> impl IntoView {
    || {
        let (result, outcome) = match app().inbox.received.get()? {
            Received::Unreadable(error) => return Some(problem(error.to_string())),
            Received::Filed(result, pupil) => (
                result,
                view! { <p class="notice" role="status">{text::players::filed(pupil)}</p> }
                    .into_any(),
            ),
            Received::Waiting(result, error) => {
                let question = view! { {error.map(|it| problem(it.to_string()))}<Whose result=result.clone() /> };
                (result, question.into_any())
            }
        };
        let title = match (shown_title(&result.title), result.pupil.as_str()) {
            (title, "") => text::players::result_of(title),
            (title, pupil) => text::players::result_from(pupil, title),
        };
        let card = view! {
            <section class="card stack received" aria-label=text::players::result()>
                <h2>{title}</h2>
                <p>{result.score()}</p>
                {outcome}
                {untrack(|| answers(&result))}
            </section>
        };
        Some(card.into_any())
    }
}

#[component]
fn Whose(result: HomeworkResult) -> impl IntoView {
    let is_new = untrack(|| {
        !app()
            .library
            .settings
            .read()
            .players
            .is_taken(&result.pupil, None)
    });
    let suggested = Some(result.pupil.clone())
        .filter(|_| is_new)
        .unwrap_or_default();
    let result = StoredValue::new(result);
    let file = move |pupil: String| app().inbox.file(result.get_value(), pupil);
    let pupils = move || {
        let all = app().library.settings.read().players.all();
        let button = |name: String| {
            let label = text::players::file_under(&name);
            let on_click = move |event| {
                note_press(&event);
                file(name.clone());
            };
            view! { <button type="button" class="button" on:click=on_click>{label}</button> }
        };
        all.iter()
            .skip(1)
            .map(|it| button(it.key().to_owned()))
            .collect_view()
    };
    view! {
        <p class="notice">{text::players::for_coach()}</p>
        <div class="actions">{pupils}</div>
        <PupilName button=text::players::file() suggested on_name=file />
    }
}
