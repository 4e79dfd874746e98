//! The settings dialog. It is in the light binary, so that choosing a language needs no more.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlElement};

use super::device;
use crate::{
    base::{
        markup::{Element, element},
        preferences::Setting,
        text,
    },
    browser::{boot, history, language, listen::listen, patch::property, preferences, session},
    ui::widgets::setting_options::{default_of, options},
};

const ID: &str = "settings";

/// After a reload that one of its settings asked for.
pub(super) fn reopen() -> Option<()> {
    let name = session::recall(ID)?;
    session::forget(ID);
    let control = open()?.query_selector(&format!("[name={name}]")).ok()??;
    control.unchecked_into::<HtmlElement>().focus().ok()
}

pub(super) fn open() -> Option<HtmlDialogElement> {
    document().get_element_by_id(ID).inspect(|old| old.remove());
    boot::load_pieces();
    let html = device::dialog(ID, text::settings::title(), content()).html();
    document()
        .body()?
        .insert_adjacent_html("beforeend", &html)
        .ok()?;
    let dialog: HtmlDialogElement = document().get_element_by_id(ID)?.unchecked_into();
    listen(&dialog, "change", |event| _ = change(&event));
    dialog.show_modal().ok()?;
    Some(dialog)
}

fn content() -> Element {
    let (route, kept) = (history::current(), preferences::recall());
    let mut content = element("div", "settings");
    for setting in Setting::ALL {
        let value = match route.get(setting.key()).unwrap_or(kept.get(setting)) {
            "" => default_of(setting),
            value => value,
        };
        content = content.child(control(setting, value));
        if setting == Setting::Pieces {
            content = content.child(sample_board());
        }
    }
    let problem = if language::is_missing() {
        text::settings::not_downloaded()
    } else {
        ""
    };
    content
        .child(element("p", "").attr("role", "status").text(problem))
        .child(element("p", "muted").text(text::settings::note()))
}

fn control(setting: Setting, value: &str) -> Element {
    let (name, options) = (text::settings::name(setting.key()), options(setting));
    if options.is_empty() {
        let input = element("input", "")
            .attr("type", "checkbox")
            .attr("name", setting.key());
        return element("label", "switch")
            .child(input.flag("checked", value == "1"))
            .text(&name);
    }
    let mut select = element("select", "").attr("name", setting.key());
    for (key, name) in options {
        select = select.child(
            element("option", "")
                .attr("value", &key)
                .flag("selected", key == value)
                .text(&name),
        );
    }
    element("label", "").text(&name).child(select)
}

fn sample_board() -> Element {
    let mut row = element("div", "sample-board");
    for class in ["white king", "white knight", "black queen", "black pawn"] {
        row = row.child(element("piece", class));
    }
    row
}

fn change(event: &Event) -> Option<()> {
    let control = property(event, "target");
    let name = property(&control, "name");
    let setting = Setting::ALL.into_iter().find(|it| name == it.key())?;
    let value = match property(&control, "checked").as_bool() {
        Some(is_on) => if is_on { "1" } else { "0" }.to_owned(),
        None => property(&control, "value").as_string()?,
    };
    let mut chosen = preferences::recall();
    chosen.set(setting, &value);
    let is_kept = preferences::keep(&chosen);
    // A parameter would outrank the choice. Without storage, it is what carries it.
    history::change_parameter(setting.key(), (!is_kept).then_some(&value));
    if setting.needs_reload() {
        session::keep(ID, setting.key());
        return location().reload().ok();
    }
    boot::apply_look();
    let status = document()
        .query_selector(".settings [role=status]")
        .ok()??;
    status.set_text_content((!is_kept).then(text::settings::not_kept));
    Some(())
}
