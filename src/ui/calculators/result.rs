//! The parts that a result is shown with. None changes size while an input is half typed.

use leptos::prelude::*;

use crate::calculator::{NO_FIGURE, Table};

/// Text that exists only while the inputs are valid.
pub(super) type Figure = Signal<Option<String>>;

pub(super) fn figure<T>(
    result: Memo<Option<T>>,
    show: impl Fn(T) -> String + Send + Sync + 'static,
) -> Figure
where
    T: Copy + Send + Sync + 'static,
{
    Signal::derive(move || result.get().map(&show))
}

pub(super) fn text(figure: Figure) -> AnyView {
    (move || figure.get().unwrap_or_else(|| NO_FIGURE.to_owned())).into_any()
}

/// The panel announces the whole result in a sentence, so each figure keeps quiet.
pub(super) fn output(name: &'static str, figure: Figure) -> AnyView {
    view! { <output name=name aria-live="off">{text(figure)}</output> }.into_any()
}

/// While there is no text, it shows `meanwhile` in the room that the last text took.
pub(super) fn steady(text: Figure, meanwhile: &'static str) -> AnyView {
    let text = Memo::new(move |_| text.get());
    let last =
        Memo::new(move |last: Option<&Option<String>>| text.get().or_else(|| last.cloned()?));
    let ghost = move || last.get().filter(|_| text.read().is_none());
    view! {
        <span class="steady" data-ghost=ghost>
            <span>{move || text.get().unwrap_or_else(|| meanwhile.to_owned())}</span>
        </span>
    }
    .into_any()
}

/// What the result means, in a sentence or two.
pub(super) fn meaning(text: Figure) -> AnyView {
    view! { <p class="meaning">{steady(text, "Waiting for valid inputs.")}</p> }.into_any()
}

pub(super) fn table(table: Signal<Table>) -> AnyView {
    let Table {
        caption, columns, ..
    } = table.get_untracked();
    let row = |mut cells: Vec<String>| {
        let heading = cells.remove(0);
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> });
        view! { <tr><th scope="row">{heading}</th>{cells.collect_view()}</tr> }
    };
    let columns = columns
        .iter()
        .map(|column| view! { <th scope="col">{*column}</th> });
    view! {
        <table>
            <caption>{caption}</caption>
            <thead><tr>{columns.collect_view()}</tr></thead>
            <tbody>{move || table.get().rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
