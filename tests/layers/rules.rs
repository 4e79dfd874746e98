//! What may import what.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports::{Imports, Module};

/// A folder, and all that it may hold. Each imports only from those before it.
const LAYERS: [(&[&str], &[&str]); 2] = [
    (
        &[],
        &[
            "base",
            "calculator",
            "chess",
            "review",
            "training",
            "app",
            "browser",
            "ui",
        ],
    ),
    (
        &["ui"],
        &["state", "widgets", "pages", "shell", "embed", "homework"],
    ),
];

/// Matched by the start of the name, so `wasm_bindgen_futures` is one too.
const BROWSER_CRATES: [&str; 4] = ["leptos", "web_sys", "js_sys", "wasm_bindgen"];
const BROWSER_FOLDERS: [&str; 3] = ["browser", "ui", "bin"];

/// A folder's own file, which stands beside the files in it.
const OWN_FILE: &str = "mod";

/// For each pair of neighbours in one folder, an import by the first from the second.
type Graph<'a> = BTreeMap<(&'a str, &'a str), String>;

/// Each file is its path under `src/`, and its text.
pub fn violations(files: &[(&str, &str)]) -> BTreeSet<String> {
    let read = |&(path, text): &(&str, &str)| {
        let module = module_of(path);
        let imports = Imports::of(&module, text);
        (module, (path.to_owned(), imports))
    };
    let files: BTreeMap<_, _> = files.iter().map(read).collect();
    let is_test = |module: &Module| {
        let mut tests = files.values().flat_map(|(_, it)| &it.test_modules);
        tests.any(|test| module.starts_with(test))
    };
    let file_of = |path: &[String]| {
        let mut prefixes = (0..=path.len()).rev().map(|length| &path[..length]);
        prefixes.find_map(|prefix| Some(files.get_key_value(prefix)?.0))
    };

    let mut found = BTreeSet::new();
    let mut folders = BTreeMap::<&[String], Graph>::new();
    for (from, (file, imports)) in files.iter().filter(|(module, _)| !is_test(module)) {
        let top = from.first().map_or("", String::as_str);
        if top != "bin" && !has_layer(from) {
            found.insert(format!("in no layer: {file}"));
        }
        for (module, path) in &imports.paths {
            let import = format!("{file} uses {}", path.join("::"));
            let is_browser_crate = BROWSER_CRATES.iter().any(|it| path[0].starts_with(it));
            if is_browser_crate && !BROWSER_FOLDERS.contains(&top) {
                found.insert(format!("needs a browser: {import}"));
            }
            let Some(to) = file_of(&absolute(module, path)).filter(|&to| to != from) else {
                continue;
            };
            let depth = from.iter().zip(to).take_while(|(a, b)| a == b).count();
            let (folder, pair) = (&from[..depth], (child(from, depth), child(to, depth)));
            if points_up(folder, pair) {
                found.insert(format!("wrong way: {import}"));
            } else {
                let graph = folders.entry(folder).or_default();
                graph.entry(pair).or_insert(import);
            }
        }
    }
    found.extend(folders.values().flat_map(rings));
    found
}

fn module_of(file: &str) -> Module {
    let names = file.trim_end_matches(".rs").split('/');
    let names = names.filter(|name| ![OWN_FILE, "lib"].contains(name));
    names.map(str::to_owned).collect()
}

fn child(module: &Module, depth: usize) -> &str {
    module.get(depth).map_or(OWN_FILE, String::as_str)
}

/// A path that starts at no module of ours, such as `std::fmt`, ends up inside the file that names it.
fn absolute(module: &Module, path: &[String]) -> Module {
    let mut absolute = module.clone();
    for name in path {
        match name.as_str() {
            "crate" => absolute.clear(),
            "super" => _ = absolute.pop(),
            "self" => {}
            _ => absolute.push(name.clone()),
        }
    }
    absolute
}

fn layers_in(folder: &[String]) -> Option<&'static [&'static str]> {
    let listed = LAYERS.iter().find(|(name, _)| folder == *name);
    listed.map(|(_, layers)| *layers)
}

fn has_layer(module: &Module) -> bool {
    module.iter().enumerate().all(|(depth, name)| {
        layers_in(&module[..depth]).is_none_or(|layers| layers.contains(&name.as_str()))
    })
}

/// The folder's own file is above all its layers.
fn points_up(folder: &[String], (from, to): (&str, &str)) -> bool {
    layers_in(folder).is_some_and(|layers| {
        let rank = |name| layers.iter().take_while(|&&layer| layer != name).count();
        rank(from) < rank(to)
    })
}

/// The imports from whose target there is a way back.
fn rings(graph: &Graph) -> Vec<String> {
    let leads_back = |&(from, to): &(&str, &str)| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![to]);
        while let Some(next) = waiting.pop() {
            if reached.insert(next) {
                waiting.extend(graph.keys().filter(|it| it.0 == next).map(|it| it.1));
            }
        }
        reached.contains(from)
    };
    let in_ring = graph.iter().filter(|(pair, _)| leads_back(pair));
    in_ring.map(|(_, it)| format!("in a ring: {it}")).collect()
}
