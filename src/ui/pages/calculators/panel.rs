//! A calculator's card: the same frame around each one's own parts.

use leptos::prelude::*;

use super::{accuracy, classify, exports::CalculatorExports, form::Form, impact};
use crate::{
    base::{route::Tool, text},
    calculator::{examples::Example, questions::Question},
    ui::widgets::live,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    /// With the other two, on the home page.
    Together,
    Alone,
    Embedded,
    EmbeddedTogether,
}

#[component]
pub(super) fn Panel(form: Form, placement: Placement) -> impl IntoView {
    let calculator = form.calculator;
    let is_in_full = matches!(placement, Placement::Together | Placement::Alone);
    let parts = match calculator.tool {
        Tool::Impact => impact::parts(form),
        Tool::Accuracy => accuracy::parts(form),
        _ => classify::parts(form, is_in_full),
    };
    let (title, title_id) = (calculator.tool.title(), form.id("title"));
    let heading = match placement {
        Placement::Alone | Placement::Embedded => view! { <h1 id=title_id>{title}</h1> }.into_any(),
        Placement::Together | Placement::EmbeddedTogether => {
            let own_page = move || form.inputs.read().href();
            view! { <h2 id=title_id><a href=own_page>{title}</a></h2> }.into_any()
        }
    };
    let announcement = live::text(move || {
        let card = (calculator.card)(&form.inputs.read());
        card.map(|card| text::calculator::result(card.headline, card.title))
            .unwrap_or_default()
    });
    view! {
        <div class="card calculator">
            <div>{heading}<p class="purpose">{(calculator.purpose)()}</p></div>
            <form
                name=calculator.name()
                aria-labelledby=is_in_full.then(|| form.id("title"))
                on:submit=|event| event.prevent_default()
            >
                <div class="inputs">{is_in_full.then(|| examples(form))}{parts.fields}</div>
                <div class="outcome">
                    <div class="result">{parts.result}</div>
                    <p class="visually-hidden" role="status" aria-live="polite">{announcement}</p>
                    {parts.chart}
                </div>
                <details class="disclosure working" open=is_in_full>
                    <summary>{parts.working_title}</summary>
                    {parts.working}
                </details>
            </form>
            {if is_in_full {
                view! {
                    <CalculatorExports form />
                    {questions(calculator.questions, placement == Placement::Alone)}
                }
                .into_any()
            } else {
                view! {
                    <a class="open-in-full" href=move || form.inputs.read().href() target="_blank" rel="noopener">
                        {text::calculator::open_in_full()}
                    </a>
                }
                .into_any()
            }}
        </div>
    }
}

fn examples(form: Form) -> AnyView {
    let chip = move |example: &'static Example| {
        let is_shown = move || *form.inputs.read() == form.calculator.example(example);
        view! {
            <button
                type="button"
                class="chip"
                aria-current=move || is_shown().then_some("true")
                on:click=move |_| form.inputs.set(form.calculator.example(example))
            >
                {(example.name)()}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="examples" role="group" aria-label=text::calculator::examples()>
            {form.calculator.examples.iter().map(chip).collect_view()}
        </div>
    }
    .into_any()
}

fn questions(questions: &'static [Question], is_open: bool) -> AnyView {
    let entry = |(question, answer): &Question| {
        view! { <div><dt>{question()}</dt><dd>{answer()}</dd></div> }.into_any()
    };
    view! {
        <details class="disclosure questions" open=is_open>
            <summary>{text::calculator::questions()}</summary>
            <dl>{questions.iter().map(entry).collect_view()}</dl>
        </details>
    }
    .into_any()
}
