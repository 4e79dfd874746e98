//! Checks every language, or those that are named, and prints their catalogs as JSON.

use std::{collections::BTreeMap, env, error::Error, process::ExitCode};

use messages::{ENGLISH, Language};
use serde_json::{Value, json};

fn catalogs() -> Result<Value, Box<dyn Error>> {
    let english = Language::read(ENGLISH)?;
    let named: Vec<_> = env::args().skip(1).collect();
    let mut languages = BTreeMap::new();
    for code in if named.is_empty() {
        messages::codes()?
    } else {
        named
    } {
        let language = Language::read(&code)?;
        let compiled = json!({ "templates": language.catalog(&english)?, "page": language.page() });
        languages.insert(code, compiled);
    }
    Ok(
        json!({ "numbered": english.numbered(), "pseudo": english.pseudo_catalog(), "languages": languages }),
    )
}

fn main() -> ExitCode {
    match catalogs() {
        Ok(catalogs) => {
            println!("{catalogs}");
            ExitCode::SUCCESS
        }
        Err(faults) => {
            eprintln!("{faults}");
            ExitCode::FAILURE
        }
    }
}
