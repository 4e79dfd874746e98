//! Imports point one way between the layers of `src/`, and form no ring.

mod imports;
mod rules;

use std::{fs, path::Path};

use rules::violations;

/// The Rust files under a folder: each one's path after `prefix`, and its text.
fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(sources(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") {
            files.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}

#[test]
fn the_source_keeps_to_its_layers() {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
    let files: Vec<_> = files
        .iter()
        .map(|(path, text)| (&**path, &**text))
        .collect();
    assert!(files.iter().any(|(path, _)| *path == "ui/mod.rs"));
    let found = violations(&files);
    assert!(found.is_empty(), "{found:#?}");
}

#[track_caller]
fn check(files: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(Vec::from_iter(violations(files)), expected);
}

#[test]
fn an_import_from_a_later_layer_is_found_however_it_is_written() {
    for (source, path) in [
        ("use crate::{base::A, app::{B as C}};", "crate::app::B"),
        ("pub(crate) use super::app::*;", "super::app::*"),
        ("fn f() { m!(crate::app::g::<u8>()) }", "crate::app::g::*"),
        ("mod inner { use super::super::app; }", "super::super::app"),
        (
            "#[cfg(test)] mod t; type T = crate::app::B;",
            "crate::app::B",
        ),
    ] {
        let files = [
            ("chess/mod.rs", source),
            ("base/mod.rs", ""),
            ("app/mod.rs", ""),
        ];
        check(&files, &[&format!("wrong way: chess/mod.rs uses {path}")]);
    }
    check(
        &[
            ("ui/widgets/a.rs", "use crate::ui::pages::P;"),
            ("ui/pages/mod.rs", ""),
        ],
        &["wrong way: ui/widgets/a.rs uses crate::ui::pages::P"],
    );
}

#[test]
fn a_ring_of_files_is_found() {
    check(
        &[
            (
                "chess/pgn/mod.rs",
                "mod a; mod b; mod c; use a::A; use c::C;",
            ),
            ("chess/pgn/a.rs", "fn f() { super::b::g() }"),
            ("chess/pgn/b.rs", "use super::Game;"),
            ("chess/pgn/c.rs", ""),
        ],
        &[
            "in a ring: chess/pgn/a.rs uses super::b::g",
            "in a ring: chess/pgn/b.rs uses super::Game",
            "in a ring: chess/pgn/mod.rs uses a::A",
        ],
    );
}

#[test]
fn a_ring_of_folders_is_found_where_no_files_form_one() {
    check(
        &[
            ("app/x/a.rs", "use crate::app::y::a::A;"),
            ("app/x/b.rs", ""),
            ("app/y/a.rs", ""),
            ("app/y/b.rs", "use crate::app::x::b::B;"),
        ],
        &[
            "in a ring: app/x/a.rs uses crate::app::y::a::A",
            "in a ring: app/y/b.rs uses crate::app::x::b::B",
        ],
    );
}

#[test]
fn a_browser_crate_is_found_outside_the_browser_layers() {
    let source = "fn f() { web_sys::window(); }";
    check(
        &[
            ("app/a.rs", source),
            ("browser/a.rs", source),
            ("ui/mod.rs", source),
            ("bin/a.rs", source),
        ],
        &["needs a browser: app/a.rs uses web_sys::window"],
    );
}

#[test]
fn a_new_folder_must_be_given_a_layer() {
    check(&[("util.rs", "")], &["in no layer: util.rs"]);
}

#[test]
fn tests_comments_and_visibility_import_nothing() {
    let source = r#"
        #[cfg(test)] pub(crate) mod checks;
        #[cfg(test)] mod tests { use crate::app::A; }
        /// Not [`crate::app::A`].
        pub(in crate::app) const TEXT: &str = "crate::app::A";
    "#;
    check(
        &[
            ("base/mod.rs", source),
            ("base/checks/a.rs", "use crate::app::A;"),
            ("app/mod.rs", ""),
        ],
        &[],
    );
}
