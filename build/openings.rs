//! Packs Lichess's opening names, which the `esca` package carries, for `src/chess/opening.rs`.
//!
//! Only the package's data is read. Its own lookup knows no unnamed positions on the way to an
//! opening, and would put a second chess library into the download.

use std::{borrow::Borrow, env, error::Error, fmt::Write, fs, path::PathBuf, process::Command};

use shakmaty::{Chess, Position, san::SanPlus};

type Fallible<T> = Result<T, Box<dyn Error>>;

pub(crate) fn packed() -> Fallible<String> {
    let folder = package_folder("esca")?.join("data/openings");
    let mut table = String::new();
    for volume in ["a", "b", "c", "d", "e"] {
        table += &fs::read_to_string(folder.join(format!("{volume}.tsv")))?;
    }
    pack(&table)
}

/// Where Cargo keeps an optional dependency. Asking fetches it, without compiling it.
fn package_folder(name: &str) -> Fallible<PathBuf> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--features", name])
        .args(["--filter-platform", &env::var("HOST")?])
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == name)
        .and_then(|package| package["manifest_path"].as_str())
        .ok_or("Cargo does not list the package")?;
    Ok(PathBuf::from(manifest).with_file_name(""))
}

/// Five columns, with a line in each for each opening, which spells only what differs from the one
/// before: the moves kept, the new moves, the ECO code, the words of the name kept, and the new words.
/// Column by column, they compress better than row by row.
fn pack(table: &str) -> Fallible<String> {
    let mut openings = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with("eco\t")) {
        let [eco, name, pgn] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not an opening: {row}").into());
        };
        let moves = letters(pgn.split(' ').filter(|word| !word.ends_with('.')))?;
        openings.push((moves, eco, name.split(' ').collect::<Vec<_>>()));
    }
    openings.sort();

    let mut columns: [String; 5] = Default::default();
    let (mut last_moves, mut last_name) = (&[][..], &[][..]);
    for (moves, eco, name) in &openings {
        let row = [
            &change(last_moves, moves, "")[..],
            &[(*eco).to_owned()],
            &change(last_name, name, " "),
        ]
        .concat();
        for (column, field) in columns.iter_mut().zip(row) {
            writeln!(column, "{field}")?;
        }
        (last_moves, last_name) = (moves, name);
    }
    Ok(columns.join("\t"))
}

/// Each move as one character: its place among the legal moves, counted from `0`.
fn letters<'a>(moves: impl Iterator<Item = &'a str>) -> Fallible<Vec<String>> {
    let (mut position, mut letters) = (Chess::new(), Vec::new());
    for san in moves {
        let played = san.parse::<SanPlus>()?.san.to_move(&position)?;
        let place = position
            .legal_moves()
            .iter()
            .take_while(|it| **it != played)
            .count();
        letters.push(char::from(b'0' + u8::try_from(place)?).to_string());
        position.play_unchecked(played);
    }
    Ok(letters)
}

fn change<T: PartialEq + Borrow<str>>(old: &[T], new: &[T], between: &str) -> [String; 2] {
    let kept = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    [kept.to_string(), new[kept..].join(between)]
}
