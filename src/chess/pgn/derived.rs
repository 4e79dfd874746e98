//! The notes that a review adds to an export, which are dropped when it is read.
//!
//! They are an ordinary mark, comment and variation, so that other programs show them. A command
//! beside them says which they are: `[%blunderscope nag=4 text=31:8b1f02ac line=5d1e0a77]`. It
//! holds checksums and not places, because those programs join comments and reorder variations,
//! and because a note that someone has changed is theirs.

use std::hash::Hasher;

use fnv::FnvHasher;
use shakmaty::{Chess, Move};

use super::{movetext::Movetext, unmarked, v1_sentences};
use crate::chess::{
    fold,
    game::{
        Game,
        glyph::is_move_mark,
        ply::{Notes, Ply, Variation, without_braces},
    },
    numbering::PlyNumber,
};

const COMMAND: &str = "[%blunderscope";

/// In bytes. It bounds the search for a comment.
const LONGEST_COMMENT: usize = 1000;

/// What a review says of one move.
#[derive(Default)]
pub(crate) struct DerivedNotes {
    /// As a numeric annotation glyph.
    pub(crate) mark: Option<u8>,
    pub(crate) comment: Option<String>,
    /// A better line, from the position before the move.
    pub(crate) line: Vec<Move>,
}

/// Those of a move's derived notes that are written, and the command that names them.
#[derive(Default)]
pub(super) struct Additions {
    pub(super) mark: Option<u8>,
    pub(super) comment: Option<String>,
    pub(super) line: Option<Variation>,
    pub(super) command: Option<String>,
}

impl Additions {
    /// Nothing is derived before the first move.
    pub(super) fn at_start(game: &Game) -> Self {
        Self::named(&game.intro, None, None, None)
    }

    /// The author's mark stands, and so does their variation on the better move: some programs
    /// would make one tree of theirs and ours.
    pub(super) fn new(notes: &Notes, before: &Chess, derived: DerivedNotes) -> Self {
        let mark = derived
            .mark
            .filter(|_| !notes.nags.iter().copied().any(is_move_mark));
        let comment = derived.comment.as_deref().map(without_braces);
        let is_new = |line: &Variation| {
            let mut variations = notes.variations.iter();
            variations.all(|it| it.first_move() != line.first_move())
        };
        let plies = derived.line.into_iter().map(Ply::from).collect();
        let line = Variation::new(Notes::default(), plies).filter(is_new);
        let line = line.map(|line| (line_checksum(before, &line), line));
        Self::named(notes, mark, comment, line)
    }

    fn named(
        notes: &Notes,
        mark: Option<u8>,
        comment: Option<String>,
        line: Option<(String, Variation)>,
    ) -> Self {
        let (line_sum, line) = line.unzip();
        let fields = [
            mark.map(|nag| format!(" nag={nag}")),
            comment
                .as_ref()
                .map(|text| format!(" text={}:{}", text.len(), checksum(text))),
            line_sum.map(|sum| format!(" line={sum}")),
        ];
        let fields: String = fields.into_iter().flatten().collect();
        // Without a command, an author's comment could pass for one that version 1 wrote.
        let is_needed =
            !fields.is_empty() || !v1_sentences::take(&mut notes.comments.clone()).is_empty();
        Self {
            mark,
            comment,
            line,
            command: is_needed.then(|| format!("{COMMAND}{fields}]")),
        }
    }
}

/// Leaves a game that has just been read with its author's notes alone.
pub(super) fn remove(game: &mut Game) {
    for ply in game.ply_numbers() {
        let notes = game.notes(ply.after());
        match notes.commands.iter().position(|it| it.starts_with(COMMAND)) {
            Some(at) => {
                let command = game.notes_mut(ply.after()).commands.remove(at);
                for field in command.trim_end_matches(']').split(' ') {
                    remove_named(game, ply, field);
                }
            }
            None if notes.comments.is_empty() => {}
            None => unmarked::remove(game, ply),
        }
    }
}

/// `None` where the note is no longer as it was written.
fn remove_named(game: &mut Game, ply: PlyNumber, field: &str) -> Option<()> {
    match field.split_once('=')? {
        ("nag", nag) => {
            let (nag, nags) = (
                nag.parse::<u8>().ok()?,
                &mut game.notes_mut(ply.after()).nags,
            );
            nags.remove(nags.iter().position(|&it| it == nag)?);
        }
        ("text", value) => {
            let (length, sum) = value.split_once(':')?;
            let length = length.parse().ok().filter(|&it| it <= LONGEST_COMMENT)?;
            remove_text(&mut game.notes_mut(ply.after()).comments, length, sum)?;
        }
        ("line", sum) => {
            let before = game.position(ply.before());
            let variations = &mut game.notes_mut(ply.after()).variations;
            let is_it = |it: &Variation| it.is_bare() && line_checksum(&before, it) == sum;
            variations.remove(variations.iter().rposition(is_it)?);
        }
        _ => {}
    }
    Some(())
}

fn remove_text(comments: &mut Vec<String>, length: usize, sum: &str) -> Option<()> {
    let find = |comment: &str| {
        let mut starts = comment.rmatch_indices(' ').map(|(at, _)| at + 1).chain([0]);
        starts.find(|&at| {
            comment
                .get(at..at + length)
                .is_some_and(|it| checksum(it) == sum)
        })
    };
    let mut last_first = comments.iter().enumerate().rev();
    let (index, at) = last_first.find_map(|(index, comment)| Some((index, find(comment)?)))?;
    let comment = &mut comments[index];
    comment.replace_range(at..at + length, "");
    *comment = fold::tidy(comment);
    comments.retain(|it| !it.is_empty());
    Some(())
}

/// Of its moves as standard movetext, on one line.
fn line_checksum(start: &Chess, line: &Variation) -> String {
    let (mut text, mut position) = (Movetext::default(), start.clone());
    for ply in line.plies() {
        text.play(&mut position, ply.played, None);
    }
    checksum(&text.text.replace('\n', " "))
}

/// The low half of 64-bit FNV-1a. Files hold it, so it can never change.
fn checksum(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:08x}", hasher.finish() as u32)
}
