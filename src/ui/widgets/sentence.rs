//! A message with links or emphasis in it.

use leptos::prelude::*;

use crate::base::text::Rich;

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
        None => span.text.into_any(),
        Some("a") => control(span.text),
        Some(tag) => leptos::html::custom(tag).child(span.text).into_any(),
    });
    spans.collect::<Vec<_>>().into_any()
}
