//! The language that `src/js/boot.js` has chosen and fetched, or that the build draws a page in.

use js_sys::{Array, Intl::PluralRules, Object};
use wasm_bindgen::prelude::*;

use super::patch::property;
use crate::base::{
    route::Route,
    text::{self, notation::Notation},
};

#[wasm_bindgen]
extern "C" {
    /// Has `code`, `catalog`, `notation`, `wanted` and `names`.
    #[wasm_bindgen(thread_local_v2, js_namespace = globalThis, js_name = language)]
    static LANGUAGE: JsValue;
}

fn fact(name: &str) -> String {
    LANGUAGE.with(|it| property(it, name).as_string().unwrap_or_default())
}

pub(crate) fn code() -> String {
    fact("code")
}

/// The wanted language's catalog could not be fetched, so English stands in.
pub(crate) fn is_missing() -> bool {
    fact("wanted") != code()
}

/// Each one's code, and its name for itself.
pub(crate) fn all() -> Vec<(String, String)> {
    let names = fact("names");
    let named = names.split(',').filter_map(|it| it.split_once(':'));
    named
        .map(|(code, name)| (code.to_owned(), name.to_owned()))
        .collect()
}

pub(crate) fn adopt() {
    let catalog = fact("catalog");
    if !catalog.is_empty() {
        let rules = PluralRules::new(&Array::of1(&code().into()), &Object::new());
        text::use_language(
            catalog,
            Box::new(move |number| rules.select(number).as_string().unwrap_or_default()),
        );
    }
    let chosen = Notation::ALL
        .into_iter()
        .find(|it| it.key() == fact("notation"));
    chosen.unwrap_or(Notation::Local).adopt();
}

/// For a link out of an embed, whose reader may never have chosen its language.
pub(crate) fn carried(route: Route) -> Route {
    route.with_given([("lang", Some(code()).filter(|it| it != "en"))])
}
