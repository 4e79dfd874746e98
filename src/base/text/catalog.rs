//! The language in use. English is in the binary, and any other comes as a catalog.

use std::cell::Cell;

use super::{
    codes::FIRST_NUMBER,
    notation::{NOTATION, Notation},
};

struct Catalog {
    /// An empty one is a message that this binary does not use.
    templates: Vec<&'static str>,
    plural_category: Box<dyn Fn(f64) -> String>,
}

thread_local! {
    static CATALOG: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
}

/// `templates` has a line for each message.
pub(crate) fn use_language(templates: String, plural_category: Box<dyn Fn(f64) -> String>) {
    let templates = templates.leak().split('\n').collect();
    CATALOG.set(Some(Box::leak(Box::new(Catalog {
        templates,
        plural_category,
    }))));
}

/// For what is exported or stored, which never depends on the language or the notation.
pub(crate) fn in_english<T>(write: impl FnOnce() -> T) -> T {
    let (catalog, notation) = (CATALOG.take(), NOTATION.replace(Notation::English));
    let written = write();
    CATALOG.set(catalog);
    NOTATION.set(notation);
    written
}

/// Never inlined: the build tells which messages a binary uses by finding them whole in it.
#[inline(never)]
pub(super) fn translated(numbered: &'static str) -> &'static str {
    let mut english = numbered.chars();
    let place = (english.next().unwrap_or_default() as usize).wrapping_sub(FIRST_NUMBER as usize);
    let own = CATALOG
        .get()
        .and_then(|it| it.templates.get(place).copied());
    own.filter(|it| !it.is_empty()).unwrap_or(english.as_str())
}

/// Whether `number` takes the plural form `category`.
pub(super) fn takes_form(number: &str, category: &str) -> bool {
    match CATALOG.get() {
        None => category == "one" && number == "1",
        // Every number with a fraction takes the form that 1.5 does.
        Some(catalog) => {
            let whole = number.parse::<u32>().map(f64::from);
            let is_number = number.starts_with(|it: char| it.is_ascii_digit());
            is_number && (catalog.plural_category)(whole.unwrap_or(1.5)) == category
        }
    }
}
