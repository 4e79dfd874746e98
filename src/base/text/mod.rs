//! Everything that a user reads or hears. `docs/text.md` says how to add a message.
//!
//! The build script turns each file in `en/` into a module here, and each message into a function
//! whose arguments are the message's variables, in alphabetical order.

mod catalog;
mod codes;
mod conventions;
pub(crate) mod notation;
pub(crate) mod runs;
mod template;
mod value;

#[cfg(test)]
pub(crate) mod tests;

use catalog::translated;
pub(crate) use catalog::use_language;
pub(crate) use conventions::language;
use notation::Notation;
pub(crate) use template::Rich;
use template::{plain, rich};
pub(crate) use value::{Argument, Key, Number, Value};

pub(crate) fn percent(figure: &dyn std::fmt::Display) -> String {
    format!("{figure}{}", language::percent_sign())
}

/// For what is exported or stored, which never depends on the language or the notation.
pub(crate) fn in_english<T>(write: impl FnOnce() -> T) -> T {
    let notation = Notation::in_use();
    Notation::English.adopt();
    let written = catalog::untranslated(write);
    notation.adopt();
    written
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
