//! The weighted accuracy calculator's own parts.

use leptos::prelude::*;

use super::{
    form::{Form, key},
    panel::Parts,
    result::{figure, meaning, output, table},
};
use crate::{
    calculator::accuracy::{self, TOTAL},
    chart::categories::CategoryChart,
    score::{
        label::Label,
        weighted::{Category, Class},
    },
    ui::{badge::Badge, chart::chart_view, field::TextField},
};

pub(super) fn parts(form: Form) -> Parts {
    let counts = Memo::new(move |_| accuracy::read(&form.inputs.read()));
    let percent = Memo::new(move |_| counts.get()?.accuracy());
    let result = view! {
        <div class="figure">{output("accuracy", figure(percent, |percent| format!("{percent}%")))}</div>
        <div class="verdict">
            {output("class", figure(percent, |percent| Class::of(percent).name().to_owned()))}
            <small hidden=move || percent.read().is_none()>"on our own scale"</small>
        </div>
        {meaning(figure(counts, accuracy::advice))}
    };
    let fields = view! {
        <div class="pair">{Label::ALL.map(|label| count_field(form, label))}</div>
        {total_field(form)}
    };
    Parts {
        fields: fields.into_any(),
        result: result.into_any(),
        chart: chart_view(move || CategoryChart(counts.get().unwrap_or_default())),
        working_title: "The working",
        working: table(Signal::derive(move || accuracy::working(counts.get()))),
    }
}

fn count_field(form: Form, label: Label) -> AnyView {
    let name = label.key();
    let value = form.text(name);
    let set = move |text: String| {
        form.change(|inputs| accuracy::following_if_empty(inputs.with(name, &text)))
    };
    let stepper = |face, how: &str, step| {
        let press = Callback::new(move |()| set(accuracy::stepped(&value.read_untracked(), step)));
        key(face, format!("One {how}: {}", label.look().name), press)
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
                remark=form.remark(name)
                badge=view! { <Badge look=label.look() /> }.into_any()
                keys=vec![stepper("−", "fewer", -1), stepper("+", "more", 1)].into_any()
            />
        </div>
    }
    .into_any()
}

fn total_field(form: Form) -> AnyView {
    let sum = Memo::new(move |_| accuracy::sum(&form.inputs.read()).map(|sum| sum.to_string()));
    let typed = Memo::new(move |_| form.inputs.read().get(TOTAL).map(str::to_owned));
    let aside = move || {
        if typed.read().is_some() {
            "as you typed it"
        } else {
            "follows the counts"
        }
    };
    let remedy = view! {
        <button type="button" class="button" on:click=move |_| form.change(|inputs| inputs.without(TOTAL))>
            "Use the sum"{move || sum.get().map(|sum| format!(", {sum}"))}
        </button>
    };
    view! {
        <div class="total" on:focusout=move |_| {
            if typed.try_get_untracked().flatten().is_some_and(|text| text.trim().is_empty()) {
                form.change(accuracy::following_if_empty);
            }
        }>
            <TextField
                id=form.id(TOTAL)
                name=TOTAL
                label="Total Moves"
                aside=Signal::derive(aside)
                keyboard="numeric"
                value=Signal::derive(move || typed.get().or_else(|| sum.get()).unwrap_or_default())
                on_input=form.setter(TOTAL)
                remark=form.remark(TOTAL)
                remedy=remedy.into_any()
            />
        </div>
    }
    .into_any()
}
