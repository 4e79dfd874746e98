//! The build script: it writes the opening names and the messages in the form that `src/` includes.

mod openings;

use std::{env, error::Error, fs, path::PathBuf};

use messages::{ENGLISH, FOLDER, Language};

/// The other messages' numbers and moves are written by this one.
const CONVENTIONS: &str = "language";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}/{ENGLISH}");
    if env::var("TARGET")?.starts_with("wasm32") && env::var("PROFILE")? == "release" {
        // build/split.js divides the binary by them.
        println!("cargo::rustc-link-arg-bin=heavy=--emit-relocs");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = Language::read(ENGLISH)?;
    fs::write(
        out.join("messages.rs"),
        english.functions(|file| file != CONVENTIONS),
    )?;
    fs::write(
        out.join("conventions.rs"),
        english.functions(|file| file == CONVENTIONS),
    )?;
    fs::write(out.join("openings.tsv"), openings::packed()?)?;
    Ok(())
}
