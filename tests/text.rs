//! Words for users belong in `src/base/text/en/`, where they can be translated.

use std::{
    fs,
    path::{Path, PathBuf},
};

const CHECKED: [&str; 2] = ["src/app", "src/ui"];

/// Capitalised, yet the same in every language: names of keys, and of the product.
const NAMES: [&str; 8] = [
    "Backspace",
    "Blunderscope",
    "Delete",
    "End",
    "Enter",
    "Escape",
    "Home",
    "Tab",
];

/// What only looks like words: a lock's name, PGN tags, a selector, pieces' classes and a media query.
const EXCEPTIONS: [(&str, &[&str]); 5] = [
    ("app/library/queue.rs", &["blunderscope review all"]),
    (
        "app/review/game_file.rs",
        &["Site", "Date", "Round", "Opening"],
    ),
    ("ui/shell/light.rs", &["#app > main"]),
    (
        "ui/shell/settings.rs",
        &["white king", "white knight", "black queen", "black pawn"],
    ),
    ("ui/widgets/double_click.rs", &["(pointer: coarse)"]),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("tests") && !path.ends_with("tests.rs"));
    let within = |path: PathBuf| {
        if path.is_dir() {
            files(&path)
        } else {
            vec![path]
        }
    };
    paths.flat_map(within).collect()
}

/// Each string literal outside comments and tests, after the code that precedes it.
fn literals(source: &str) -> Vec<(String, String)> {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = source.lines().map(str::trim_start);
    let code: Vec<_> = lines.filter(|line| !line.starts_with("//")).collect();
    let code = code.join(" ").replace("\\\"", "").replace("'\"'", "");
    let parts: Vec<_> = code.split('"').collect();
    let pair = |pair: &[&str]| Some((pair[0].trim_end().to_owned(), pair.get(1)?.to_string()));
    parts.chunks(2).filter_map(pair).collect()
}

/// `styles` tells a list of classes from a phrase.
fn is_for_users(before: &str, literal: &str, styles: &str) -> bool {
    let tokens = literal.split(' ');
    let tokens = tokens.map(|token| token.trim_matches([',', '.', ':', '?', '!', '(', ')', '…']));
    let is_word = |token: &&str| {
        let mut rest = token.chars().skip(1);
        token.len() > 1
            && token.starts_with(char::is_alphabetic)
            && rest.all(|letter| letter.is_lowercase() || letter == '’')
            && !NAMES.contains(token)
    };
    let words: Vec<_> = tokens.filter(is_word).collect();
    let is_class = |word: &&str| styles.contains(&format!(".{word}"));
    let is_code =
        before.ends_with("class=") || before.ends_with("reason =") || literal.contains(['[', '=']);
    let is_child = before.ends_with('>') && !before.ends_with("=>");
    let is_spoken = ["label=", "title=", "alt=", "placeholder="].map(|it| before.ends_with(it));
    let is_shown = is_child || is_spoken.contains(&true);
    let is_phrase = literal.contains(' ') && !words.iter().all(is_class);
    let is_capitalised = words.iter().any(|it| it.starts_with(char::is_uppercase));
    !words.is_empty() && !is_code && (is_shown || is_phrase || is_capitalised)
}

fn prose(source: &str, styles: &str) -> Vec<String> {
    let found = literals(source).into_iter();
    let found = found.filter(|(before, literal)| is_for_users(before, literal, styles));
    found.map(|(_, literal)| literal).collect()
}

#[test]
fn no_view_or_workflow_has_words_of_its_own() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: &PathBuf| fs::read_to_string(path).unwrap();
    let styles: String = files(&root.join("style")).iter().map(read).collect();
    let mut found = Vec::new();
    for path in CHECKED.iter().flat_map(|folder| files(&root.join(folder))) {
        for literal in prose(&read(&path), &styles) {
            let excuses = |(file, literals): &(&str, &[&str])| {
                path.ends_with(file) && literals.contains(&literal.as_str())
            };
            if !EXCEPTIONS.iter().any(excuses) {
                found.push(format!("{}: {literal:?}", path.display()));
            }
        }
    }
    let found = found.join("\n");
    assert!(found.is_empty(), "see docs/text.md for these:\n{found}");
}

#[test]
fn words_are_told_from_code() {
    let source = r#"
        // "A comment"
        let class = match key { "Escape" | "ArrowUp" => "button primary", _ => "is-dark" };
        let name = if all { "Reset" } else { format!("{count} found") };
        view! { <p class="no style" role="status" aria-label="moves">"due"</p> }
    "#;
    let found = prose(source, ".button.primary {}");
    assert_eq!(found, ["Reset", "{count} found", "moves", "due"]);
}
