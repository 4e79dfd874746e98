//! The app inside a frame.

use js_sys::{Function, Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlDialogElement, HtmlIFrameElement, KeyboardEvent, ResizeObserver};

use super::{history, listen::listen};
use crate::base::route::Route;

/// Keeps telling the page that frames this one how tall it is.
pub(crate) fn report_height() -> Option<()> {
    let (parent, body) = (window().parent().ok()??, document().body()?);
    let measured = body.clone();
    let report = Closure::<dyn Fn()>::new(move || {
        let height = measured.get_bounding_client_rect().height().ceil();
        let message = Object::new();
        _ = Reflect::set(&message, &"type".into(), &"blunderscope:height".into());
        _ = Reflect::set(&message, &"height".into(), &height.into());
        if super::language::code() != "en" {
            _ = Reflect::set(&message, &"title".into(), &document().title().into());
        }
        // Any blog may be the host, and a height is no secret.
        _ = parent.post_message(&message, "*");
    });
    let report: Function = report.into_js_value().unchecked_into();
    ResizeObserver::new(&report).ok()?.observe(&body);
    // Browsers hold observers back in a frame that is out of sight.
    report.call0(&window()).ok().map(drop)
}

/// Loads `address` afresh. The frame leaves the page meanwhile, or it would add to the history.
pub(crate) fn show(frame: &Element, address: &str) {
    let (parent, next) = (frame.parent_node(), frame.next_sibling());
    frame.remove();
    _ = frame.set_attribute("src", address);
    _ = parent.map(|parent| parent.insert_before(frame, next.as_ref()));
}

/// For a frame of the app in a dialog: calls back when its page changes its own address, and lets
/// Escape close the dialog from inside.
pub(crate) fn follow(frame: &HtmlIFrameElement, moved: impl Fn(Route) + Copy + 'static) {
    let element = frame.clone();
    listen(frame, "load", move |_| {
        let (Some(inside), Ok(Some(dialog))) =
            (element.content_window(), element.closest("dialog"))
        else {
            return;
        };
        let location = inside.location();
        listen(&inside, history::REPLACED, move |_| {
            moved(Route::parse(&location.href().unwrap_or_default()));
        });
        listen(&inside, "keydown", move |event| {
            if !event.default_prevented()
                && event.unchecked_ref::<KeyboardEvent>().key() == "Escape"
            {
                dialog.unchecked_ref::<HtmlDialogElement>().close();
            }
        });
    });
}
