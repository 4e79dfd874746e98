//! Everything that a user reads or hears. `docs/text.md` says how to add a message.
//!
//! The build script turns each file in `en/` into a module here, and each message into a function
//! whose arguments are the message's variables, in alphabetical order.

mod catalog;
mod codes;
pub(crate) mod notation;
pub(crate) mod runs;
mod template;
mod value;

#[cfg(test)]
pub(crate) mod tests;

use catalog::translated;
pub(crate) use catalog::{in_english, use_language};
pub(crate) use template::Rich;
use template::{plain, rich};
pub(crate) use value::{Argument, Key, Number, Value};

pub(crate) fn percent(figure: &dyn std::fmt::Display) -> String {
    format!("{figure}{}", language::percent_sign())
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
