//! Drop-down lists, and the three that narrow the games.

use leptos::prelude::*;
use shakmaty::Color;

use crate::{base::text, chess::game::time_control::Speed, training::library::filter::Filter};

/// Each option must say by itself what it means, since the label is only for screen readers.
pub(crate) fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, names): (Vec<_>, Vec<_>) = options
        .into_iter()
        .map(|(value, name)| (value, name.into()))
        .unzip();
    let offered = values.clone();
    let index = Signal::derive(move || offered.iter().position(|value| *value == chosen()));
    let pick = Callback::new(move |index: usize| _ = values.get(index).copied().map(&choose));
    select(label, names, index, pick)
}

fn select(
    label: &'static str,
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let option = |(index, name): (usize, String)| {
        let is_chosen = move || chosen.get() == Some(index);
        view! { <option value=index prop:selected=is_chosen>{name}</option> }
    };
    let on_change = move |event| {
        _ = event_target_value(&event)
            .parse()
            .map(|index| choose.run(index))
    };
    view! {
        <select aria-label=label on:change=on_change>
            {names.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

#[component]
pub(crate) fn FilterChoices(
    filter: Signal<Filter>,
    on_change: Callback<Filter>,
    #[prop(optional)] needs_side: bool,
) -> impl IntoView {
    let speeds = Speed::ALL.map(|speed| (Some(speed), speed.name()));
    let speeds = [(None, text::widget::any_speed())]
        .into_iter()
        .chain(speeds);
    let sides = [
        (None, text::widget::any_colour()),
        (Some(Color::White), text::widget::as_white()),
        (Some(Color::Black), text::widget::as_black()),
    ];
    let spans = [
        (None, text::widget::any_date()),
        (Some(7), text::widget::last_week()),
        (Some(30), text::widget::last_month()),
        (Some(90), text::widget::last_quarter()),
        (Some(365), text::widget::last_year()),
    ];
    let now = move || filter.get_untracked();
    vec![
        choice(
            text::widget::time_control(),
            speeds,
            move || filter.get().speed,
            move |speed| {
                on_change.run(Filter { speed, ..now() });
            },
        ),
        choice(
            text::widget::your_colour(),
            sides.into_iter().skip(needs_side.into()),
            move || filter.get().side,
            move |side| {
                on_change.run(Filter { side, ..now() });
            },
        ),
        choice(
            text::widget::date(),
            spans,
            move || filter.get().days,
            move |days| {
                on_change.run(Filter { days, ..now() });
            },
        ),
    ]
}
