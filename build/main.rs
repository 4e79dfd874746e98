//! The build script: it writes the opening names and the messages in the form that `src/` includes.

mod messages;
mod openings;
mod template;

use std::{env, error::Error, fs, path::PathBuf};

const ENGLISH: &str = "src/base/text/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), messages::modules(ENGLISH)?)?;
    fs::write(out.join("openings.tsv"), openings::packed()?)?;
    Ok(())
}
