//! The coach's notes, how each exercise went, and the link to send back.

use leptos::{prelude::*, task::spawn_local};

use super::sheet::Sheet;
use crate::{
    base::text,
    browser::{device, history},
    training::homework::result::HomeworkResult,
    ui::widgets::{
        confirm_button::ConfirmButton, copy_button::CopyButton, double_click::note_press,
        problem::problem, sentence,
    },
};

#[component]
pub(super) fn Overview(sheet: Sheet) -> impl IntoView {
    let solver = sheet.solver.get_untracked();
    let (homework, result) = (&solver.homework, &solver.result);
    let has_begun = result.count(None) < result.answers.len();
    let open = move |place: usize| {
        move |event| {
            note_press(&event);
            sheet.show(Some(place));
        }
    };
    let start = solver.next().map(|place| {
        let name = if has_begun {
            text::homework::resume()
        } else {
            text::homework::start()
        };
        view! { <button type="button" class="button primary" on:click=open(place)>{name}</button> }
    });
    let rows = result.answers.iter().enumerate().map(|(place, answer)| {
        view! {
            <li>
                <button type="button" on:click=open(place)>
                    <span class="unbroken">{text::homework::exercise(place + 1)}</span>" "
                    <span class="muted">{sentence::with_moves(&answer.outcome())}</span>
                </button>
            </li>
        }
    });
    let hand_over = move || {
        sheet.change(&|it| {
            it.result = HomeworkResult {
                pupil: String::new(),
                ..HomeworkResult::blank(&it.homework)
            }
        });
        _ = location().reload();
    };
    let facts = [
        Some(text::homework::count(result.answers.len())),
        (!homework.pupil.is_empty() && !sheet.is_embed)
            .then(|| text::homework::for_pupil(&homework.pupil)),
    ];
    view! {
        <section class="card stack">
            <p class="muted">{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</p>
            <p class="coach-notes" hidden=homework.notes.is_empty()>{homework.notes.clone()}</p>
            <p role="status" hidden=!has_begun><strong>{result.score()}</strong></p>
            {start}
        </section>
        {(has_begun && !sheet.is_embed).then(|| view! { <SendResult sheet /> })}
        <section class="card stack" hidden=!has_begun>
            <ol class="exercise-list">{rows.collect_view()}</ol>
            <p class="muted">{text::homework::first_go()}</p>
            <div hidden=sheet.is_embed>
                <ConfirmButton label=text::homework::hand_over() warning=text::homework::hand_over_warning().to_owned() on_confirm=hand_over />
            </div>
        </section>
    }
}

#[component]
fn SendResult(sheet: Sheet) -> impl IntoView {
    let link = move || history::absolute(&sheet.solver.read().result.route());
    let rename = move |event| {
        let name = event_target_value(&event);
        sheet.change(&|it| it.result.pupil.clone_from(&name));
    };
    let share = move |_| {
        let link = untrack(link);
        spawn_local(async move { device::share(&link).await });
    };
    view! {
        <section class="card stack">
            <h2>{text::homework::send()}</h2>
            <p class="muted">{text::homework::send_purpose()}</p>
            {sheet.is_unkept.get_untracked().then(|| problem(text::homework::not_kept().to_owned()))}
            <label class="labelled">
                {text::homework::your_name()}
                <input type="text" maxlength="120" autocomplete="name" value=sheet.solver.read_untracked().result.pupil.clone() on:input=rename />
            </label>
            <div class="actions">
                <button type="button" class="button primary" hidden=!device::can_share() on:click=share>{text::homework::share_result()}</button>
                <CopyButton label=text::homework::copy_result() text=move || untrack(link) />
            </div>
            <label class="labelled">{text::homework::result_link()}<input type="text" readonly prop:value=link /></label>
        </section>
    }
}
