//! The parts that a result is shown with. None changes size while an input is half typed.

use leptos::prelude::*;

use crate::{
    base::text,
    calculator::{NO_FIGURE, TextTable},
    ui::widgets::live,
};

/// Text that exists only while the inputs are valid.
pub(super) type Figure = Box<dyn Fn() -> Option<String> + Send>;

/// A form's inputs as a checked value. Reading them again is cheaper than a memo is to download.
pub(super) trait Readout<T>: Fn() -> Option<T> + Copy + Send + Sync + 'static {}

impl<T, F: Fn() -> Option<T> + Copy + Send + Sync + 'static> Readout<T> for F {}

pub(super) fn figure<T>(
    read: impl Readout<T>,
    show: impl Fn(T) -> String + Send + 'static,
) -> Figure {
    Box::new(move || read().map(&show))
}

pub(super) fn text(figure: Figure) -> AnyView {
    live::text(move || figure().unwrap_or_else(|| NO_FIGURE.to_owned()))
}

/// The panel announces the whole result in a sentence, so each figure keeps quiet.
pub(super) fn output(name: &'static str, figure: Figure) -> AnyView {
    view! { <output name=name aria-live="off">{text(figure)}</output> }.into_any()
}

/// While there is no text, it shows `meanwhile` in the room that the last text took.
pub(super) fn steady(figure: Figure, meanwhile: &'static str) -> AnyView {
    let mut last = String::new();
    live::part(move || {
        let (text, ghost) = match figure() {
            Some(text) => {
                last.clone_from(&text);
                (text, String::new())
            }
            None => (meanwhile.to_owned(), last.clone()),
        };
        view! { <span class="steady" data-ghost=ghost><span>{text}</span></span> }.into_any()
    })
}

/// What the result means, in a sentence or two.
pub(super) fn meaning(text: Figure) -> AnyView {
    view! { <p class="meaning">{steady(text, text::calculator::waiting())}</p> }.into_any()
}

pub(super) fn table(
    TextTable {
        caption,
        columns,
        rows,
    }: TextTable,
) -> AnyView {
    let column = |name: &'static str| view! { <th scope="col">{name}</th> }.into_any();
    let cell = |(at, text): (usize, String)| match at {
        0 => view! { <th scope="row">{text}</th> }.into_any(),
        _ => view! { <td>{text}</td> }.into_any(),
    };
    let row = |cells: Vec<String>| {
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }.into_any()
    };
    view! {
        <table>
            <caption>{caption}</caption>
            <thead><tr>{columns.into_iter().map(column).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
