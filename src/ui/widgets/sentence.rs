//! A message with links or emphasis in it.

use leptos::prelude::*;

use crate::base::text::{
    Rich,
    runs::{Run, runs},
};

/// Each `<a>` in the message leads to the next of `hrefs`.
pub(crate) fn linked<const N: usize>(message: Rich, hrefs: [String; N]) -> AnyView {
    let mut hrefs = hrefs.into_iter();
    with_controls(message, &mut |text| {
        view! { <a href=hrefs.next()>{text}</a> }.into_any()
    })
}

/// `control` draws each `<a>` from its text: as a button, say, or a link with more attributes.
pub(crate) fn with_controls(message: Rich, control: &mut dyn FnMut(String) -> AnyView) -> AnyView {
    let spans = message.0.into_iter().map(|span| match span.tag {
        None => with_moves(&span.text),
        Some("a") => control(span.text),
        Some(tag) => leptos::html::custom(tag)
            .child(with_moves(&span.text))
            .into_any(),
    });
    spans.collect::<Vec<_>>().into_any()
}

/// Text in which no move, such as `2…Qxd5`, breaks over two lines.
pub(crate) fn with_moves(text: &str) -> AnyView {
    let runs = runs(text).into_iter().map(|run| match run {
        Run::Free(text) => text.to_owned().into_any(),
        Run::Unbroken(word) => view! { <span class="unbroken">{word.to_owned()}</span> }.into_any(),
    });
    runs.collect::<Vec<_>>().into_any()
}
