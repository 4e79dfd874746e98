//! Blunderscope: understand your chess mistakes. `docs/architecture.md` explains the layers.

// The pages are the only callers of much of the pure code, so dead code is judged on wasm32.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod app;
mod base;
mod calculator;
mod chess;
mod review;
mod training;

pub use review::scoring::file::{Report, read_and_score};

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use chess::repair::{fit::fit_weights, offer_repairs};

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use training::norms::{check::check_norms, fit::fit_norms};

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use review::engine::by_pipe::review_by_pipe;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use app::library::simulation::{RecordedBatch, simulate_review_all};

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use ui::{
    embed::start_framed,
    homework::start_homework,
    pages::{dialogs::Dialogs, library_pages::LibraryPages},
    shell::{
        heavy::start_heavy,
        light::{draw_home_page, start_light},
    },
};

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1858),
        failure_persistence: None,
        ..Default::default()
    }
}
