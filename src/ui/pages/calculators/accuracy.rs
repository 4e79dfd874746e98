//! The weighted accuracy calculator's own parts.

use leptos::prelude::*;

use super::{
    form::{Form, key},
    parts::Parts,
    result::{figure, meaning, output, table},
};
use crate::{
    base::{
        score::{
            label::Label,
            weighted::{Category, Class},
        },
        text,
    },
    calculator::{
        accuracy::{self, TOTAL},
        chart::categories::CategoryChart,
    },
    ui::widgets::{badge::Badge, chart::chart_view, field::TextField, live},
};

pub(super) fn parts(form: Form) -> Parts {
    let counts = move || accuracy::read(&form.inputs.read());
    let percent = move || counts()?.accuracy();
    let shown = figure(percent, |percent| format!("{percent}%"));
    let class = figure(percent, |percent| Class::of(percent).name().to_owned());
    let result = view! {
        <div class="figure">{output("accuracy", shown)}</div>
        <div class="verdict">
            {output("class", class)}
            <small hidden=move || percent().is_none()>{text::accuracy::own_scale()}</small>
        </div>
        {meaning(figure(counts, accuracy::advice))}
    };
    let count_fields = Label::ALL.iter().map(|label| count_field(form, *label));
    let fields = view! {
        <div class="pair">{count_fields.collect_view()}</div>
        {total_field(form)}
    };
    Parts {
        fields: fields.into_any(),
        result: result.into_any(),
        chart: chart_view(move || CategoryChart(counts().unwrap_or_default())),
        working_title: text::calculator::working(),
        working: live::part(move || table(accuracy::working(counts()))),
    }
}

fn count_field(form: Form, label: Label) -> AnyView {
    let name = label.key();
    let value = form.text(name);
    let set = move |text: String| {
        form.change(|inputs| accuracy::following_if_empty(inputs.with(name, &text)))
    };
    let stepper = |face, spoken, step| {
        let press = move || set(accuracy::stepped(&value.get_untracked(), step));
        key(face, spoken, Box::new(press))
    };
    view! {
        <div class="count">
            <TextField
                id=form.id(name)
                name
                label=Category::of(label).name
                keyboard="numeric"
                value
                on_input=set
                message=form.message(name)
                badge=view! { <Badge style=label.style() /> }.into_any()
                keys=vec![stepper("−", text::accuracy::one_fewer(name), -1), stepper("+", text::accuracy::one_more(name), 1)].into_any()
            />
        </div>
    }
    .into_any()
}

fn total_field(form: Form) -> AnyView {
    let sum = move || accuracy::sum(&form.inputs.read()).map(|sum| sum.to_string());
    let typed = move || form.inputs.read().get(TOTAL).map(str::to_owned);
    let aside = move || {
        typed()
            .map_or(text::accuracy::total_follows(), |_| {
                text::accuracy::total_typed()
            })
            .to_owned()
    };
    let use_sum = move || {
        sum().map_or_else(
            || text::accuracy::use_sum().to_owned(),
            text::accuracy::use_sum_of,
        )
    };
    let remedy = view! {
        <button
            type="button"
            class="button"
            on:click=move |_| form.change(|inputs| inputs.without(TOTAL))
        >
            {live::text(use_sum)}
        </button>
    };
    let leave = move |_| {
        // The field also loses the focus when its page goes.
        if !form.inputs.is_disposed() && untrack(typed).is_some_and(|text| text.trim().is_empty()) {
            form.change(accuracy::following_if_empty);
        }
    };
    view! {
        <div on:focusout=leave>
            <TextField
                id=form.id(TOTAL)
                name=TOTAL
                label=text::accuracy::total_moves()
                aside=live::text(aside)
                keyboard="numeric"
                value=Signal::derive(move || typed().or_else(sum).unwrap_or_default())
                on_input=form.setter(TOTAL)
                message=form.message(TOTAL)
                remedy=remedy.into_any()
            />
        </div>
    }
    .into_any()
}
