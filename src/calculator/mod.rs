//! The three calculators, from typed text to figures and sentences.
//!
//! A calculator's whole state is its [`Route`], so the form, its link and its embed cannot differ.

pub(crate) mod accuracy;
mod all;
pub(crate) mod carry;
pub(crate) mod chart;
pub(crate) mod classify;
pub(crate) mod examples;
pub(crate) mod form;
pub(crate) mod impact;
pub(crate) mod questions;
pub(crate) mod typed;

#[cfg(test)]
mod tests;

use self::{examples::Example, questions::Question, typed::FieldMessage};
use crate::base::{
    chart::card::ResultCard,
    route::{Route, Tool},
};

/// Stands where a figure would, while an input is missing or wrong.
pub(crate) const NO_FIGURE: &str = "–";

/// What all three have in common.
pub(crate) struct Calculator {
    pub(crate) tool: Tool,
    pub(crate) purpose: fn() -> &'static str,
    /// The first is what the form starts with.
    pub(crate) examples: &'static [Example],
    pub(crate) questions: &'static [Question],
    /// Pixels that a frame which cannot size itself needs, at any width from 300 up.
    pub(crate) frame_height: u32,
    /// The inputs that an address asks for, with the missing ones filled in.
    pub(crate) open: fn(&Route) -> Route,
    /// The inputs once the named field has been given a text.
    pub(crate) edit: fn(Route, &str, &str) -> Route,
    /// What to say beside the named field.
    pub(crate) message: fn(&Route, &str) -> Option<FieldMessage>,
    pub(crate) card: fn(&Route) -> Option<ResultCard>,
}

impl Calculator {
    pub(crate) fn name(&self) -> &'static str {
        self.tool.key().unwrap_or_default()
    }

    pub(crate) fn example(&self, example: &Example) -> Route {
        Route::to(self.tool).with_query(example.query)
    }

    pub(crate) fn start(&self) -> Route {
        self.example(&self.examples[0])
    }
}

/// `inputs`, with each of `names` that `address` has put over it.
fn overlay(mut inputs: Route, address: &Route, names: &[&str]) -> Route {
    for name in names {
        if let Some(value) = address.get(name) {
            inputs.set(name, value);
        }
    }
    inputs
}

/// Text laid out in rows, each starting with its heading.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextTable {
    pub(crate) caption: &'static str,
    pub(crate) columns: Vec<&'static str>,
    pub(crate) rows: Vec<Vec<String>>,
}

fn figure(value: Option<impl ToString>) -> String {
    value.map_or_else(|| NO_FIGURE.to_owned(), |value| value.to_string())
}
