//! The workflows, run as a user would run them, on a fake device.

mod analysis;
mod backup;
mod coaching;
mod editing;
mod edits_in_store;
mod export;
mod fake;
mod import;
mod library;
mod migration;
mod move_scorer;
mod opener;
mod openings;
mod play;
mod practice;
mod review;
mod saving;
mod sequences;
mod walk;

/// Black blunders with 3…Nf6.
const SCHOLAR: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

/// The same, from another position.
const SCHOLAR_BY_BISHOP: &str = "1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0";

const SCORED: &str = "1. e4 {[%eval 0.21]} e5 {[%eval 0.22]} 2. Qh5 {[%eval -0.23]} \
    Nc6 {[%eval -0.24]} 3. Bc4 {[%eval -0.35]} Nf6 {[%eval #1]} 4. Qxf7# 1-0";

/// Tobin has Black.
fn played(day: usize, moves: &str) -> String {
    format!("[White \"Rival{day}\"]\n[Black \"Tobin\"]\n[Date \"2024.01.{day:02}\"]\n\n{moves}\n\n")
}
