//! The Leptos components. They show what the pure modules work out.

pub(crate) mod embed;
pub(crate) mod heavy;
pub(crate) mod shell;

mod analysis;
mod badge;
mod board;
mod calculators;
mod chart;
mod copy_button;
mod dialog;
mod embed_options;
mod field;
mod icon;
mod import;
mod insights;
mod library;
mod live;
mod practice;
mod publish;
mod review;
