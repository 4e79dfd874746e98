//! The language in use. English is in the binary, and any other comes as a catalog.

use std::cell::Cell;

use super::codes::FIRST_NUMBER;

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

pub(super) fn untranslated<T>(write: impl FnOnce() -> T) -> T {
    let catalog = CATALOG.take();
    let written = write();
    CATALOG.set(catalog);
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
        Some(catalog) => {
            let digits = number.bytes().take_while(u8::is_ascii_digit).count();
            // Which fraction it has makes no difference.
            let fraction = if digits < number.len() { 0.5 } else { 0.0 };
            let whole = number[..digits].parse::<u32>();
            whole.is_ok_and(|it| (catalog.plural_category)(f64::from(it) + fraction) == category)
        }
    }
}
