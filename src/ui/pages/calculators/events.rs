//! What typing and pressing do in the calculators and in the home page's box.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, Event, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{
    game_box::{FIELD, FILE_FIELD},
    panel::Feedback,
    state::{Calculators, Card},
};
use crate::{
    base::{
        chart::Chart,
        route::{Route, Tool},
    },
    browser::{
        boot, clipboard, handover, history, listen::listen, notice::Notice, pasting::Insertion,
        patch::property,
    },
    calculator::carry,
    ui::widgets::{action::Action, copy_button::NOTICE},
};

pub(crate) type State = RwSignal<Calculators, LocalStorage>;

/// The controls whose values the state gives.
pub(crate) const CONTROLS: &str = ".calculator [value]:not(option), .game-box [value]";

pub(crate) fn listen_to_calculators(state: State) {
    for kind in [
        "input",
        "change",
        "focusout",
        "click",
        "mousedown",
        "keydown",
        "drop",
        "submit",
    ] {
        listen(&document(), kind, move |event| {
            let Ok(target) = property(&event, "target").dyn_into::<Element>() else {
                return;
            };
            let within = |selector| target.closest(selector).ok().flatten();
            if let Some(tool) = within(".calculator").and_then(|it| it.get_attribute("data-tool")) {
                in_card(state, Tool::from_key(&tool), kind, &event, &target);
            } else if within(".game-box").is_some() {
                in_box(state, kind, &event, &target);
            }
        });
    }
    Notice::MoveScored.hear(Box::new(move |inputs| {
        change(state, inputs.tool, &mut |card| {
            card.form.fill(inputs.clone())
        });
        show_result(inputs.tool);
    }));
}

/// On a phone it is below the fields.
fn show_result(tool: Tool) {
    let result = format!("[data-tool={}] .result", tool.key().unwrap_or_default());
    if let Ok(Some(result)) = document().query_selector(&result) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        result.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn text_of(of: &JsValue, name: &str) -> String {
    property(of, name).as_string().unwrap_or_default()
}

fn change(state: State, tool: Tool, change: &mut dyn FnMut(&mut Card)) {
    let mut state = state.write();
    let is_alone = state.alone.is_some();
    if let Some(card) = state.card(tool) {
        let before = card.form.inputs().clone();
        change(card);
        if is_alone && *card.form.inputs() != before {
            history::replace(card.form.inputs());
        }
    }
}

fn in_card(state: State, tool: Tool, kind: &str, event: &Event, target: &Element) {
    let (name, value, control) = (
        text_of(target, "name"),
        text_of(target, "value"),
        text_of(target, "type"),
    );
    let is_typed_in = control.starts_with("text");
    match kind {
        "input" if is_typed_in => change(state, tool, &mut |card| card.form.type_in(&name, &value)),
        "input" | "change" if !is_typed_in => {
            let name = target.get_attribute("data-field").unwrap_or(name);
            let is_cleared = control == "checkbox" && property(target, "checked").is_falsy();
            change(state, tool, &mut |card| {
                card.form.edit(&name, if is_cleared { "" } else { &value })
            });
        }
        "focusout" if is_typed_in => change(state, tool, &mut |card| card.form.leave_field()),
        // Whatever is typed next takes its place.
        "click" if control == "text" && value == "0" => {
            target.unchecked_ref::<HtmlInputElement>().select()
        }
        "click" => {
            _ = Action::of(target)
                .map(|(action, subject)| press(state, tool, action, &subject, event))
        }
        // A key leaves the focus, and so a phone's keyboard, where it is.
        "mousedown" if target.class_name() == "key" => event.prevent_default(),
        "submit" => event.prevent_default(),
        _ => {}
    }
}

fn press(state: State, tool: Tool, action: Action, subject: &str, event: &Event) {
    let (mut inputs, mut result) = (Route::default(), String::new());
    change(state, tool, &mut |Card { form, .. }| {
        match action {
            Action::Example => form.fill(Route::to(tool).with_query(subject)),
            Action::Reset => form.fill(form.calculator.start()),
            Action::FlipSign => form.flip_sign(subject),
            Action::Fewer => form.step(subject, -1),
            Action::More => form.step(subject, 1),
            Action::UseSum => form.use_sum(),
            Action::Estimate => form.estimate(),
            Action::CopyResult => {
                result = (form.calculator.card)(form.inputs())
                    .map(|it| it.description() + "\n")
                    .unwrap_or_default()
            }
            _ => {}
        }
        inputs = form.inputs().clone();
    });
    let say = move |feedback: Option<Feedback>| {
        change(state, tool, &mut |card| {
            card.feedback = feedback.map(|it| (action, it))
        })
    };
    let notice = match action {
        Action::FromPosition => Notice::ScoreMove,
        Action::SaveImage if property(event, "detail").as_f64() > Some(1.0) => return,
        Action::SaveImage => Notice::SaveImage,
        Action::Embed => Notice::Embed,
        Action::CopyLink | Action::CopyResult => {
            return spawn_local(async move {
                if clipboard::copy(&(result + &history::absolute(&inputs))).await {
                    say(Some(Feedback::Copied));
                    set_timeout(move || say(None), NOTICE);
                }
            });
        }
        // On its own page it is a link.
        Action::Carry if state.read_untracked().alone.is_none() => {
            return carry_across(state, &inputs, event);
        }
        _ => return,
    };
    let mut is_loading = false;
    change(state, tool, &mut |card| {
        is_loading = card.feedback == Some((action, Feedback::Loading))
    });
    if is_loading {
        return;
    }
    say(Some(Feedback::Loading));
    spawn_local(async move {
        let has_started = boot::load_heavy().await;
        // The inputs may have changed meanwhile, or their page have gone.
        let mut asked = None;
        change(state, tool, &mut |card| {
            asked = card.feedback.map(|_| card.form.inputs().clone())
        });
        say((!has_started).then_some(Feedback::NotDownloaded));
        asked
            .filter(|_| !history::current().tool.is_heavy())
            .inspect(|it| notice.send(it));
    });
}

/// To the other card of the home page.
fn carry_across(state: State, inputs: &Route, event: &Event) {
    event.prevent_default();
    let other = carry::other(inputs.tool);
    change(state, other, &mut |Card { form, .. }| {
        if let Some(carried) = carry::carried(inputs, form.inputs().clone()) {
            form.fill(carried);
        }
    });
    let title = format!("#{}-title a", other.key().unwrap_or_default());
    if let Ok(Some(title)) = document().query_selector(&title) {
        _ = title.unchecked_ref::<HtmlElement>().focus();
    }
    show_result(other);
}

fn in_box(state: State, kind: &str, event: &Event, target: &Element) {
    let give_text = |insertion| {
        let text = std::mem::take(&mut state.write().game_text);
        handover::give_text(&text, insertion);
    };
    let give_files = |holder: &JsValue| {
        let files = property(holder, "files");
        if property(&files, "length").is_truthy() {
            event.prevent_default();
            handover::give_files(files.unchecked_ref());
        }
    };
    match (
        kind,
        &*text_of(target, "name"),
        Action::of(target).map(|it| it.0),
    ) {
        ("input", FIELD, _) => {
            let text = text_of(target, "value");
            let insertion =
                Insertion::of(event, state.read_untracked().game_text.len(), text.len());
            state.write().game_text = text;
            if insertion != Insertion::Typed {
                give_text(insertion);
            }
        }
        ("keydown", FIELD, _)
            if text_of(event, "key") == "Enter" && property(event, "shiftKey").is_falsy() =>
        {
            event.prevent_default();
            give_text(Insertion::Typed);
        }
        ("click", _, Some(Action::OpenGame)) => give_text(Insertion::Typed),
        ("click", _, Some(Action::LastGame)) => handover::ask_for_last_game(),
        ("drop", FIELD, _) => give_files(&property(event, "dataTransfer")),
        ("change", FILE_FIELD, _) => give_files(target),
        _ => {}
    }
}
