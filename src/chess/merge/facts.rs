//! A game as a set of facts: each move, comment, mark, shape and tag, known by a checksum.
//!
//! A position is known by the moves that lead to it, so a promotion changes no fact, and branches
//! that start alike share theirs. Records hold these checksums, so they can never change.

use std::hash::Hasher;

use fnv::{FnvHashMap, FnvHashSet, FnvHasher};
use shakmaty::{Move, Outcome};

use super::tags;
use crate::chess::game::{
    Game,
    glyph::is_move_mark,
    ply::{Notes, Ply},
    shape::Shape,
    tree::branches,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fact(pub(super) u64);

impl Fact {
    /// The start position, at FNV-1a's offset basis.
    pub(super) const START: Self = Self(0xcbf2_9ce4_8422_2325);
    /// Stands for any edit at all.
    pub(super) const EDITED: Self = Self(0);
    /// Stands for which moves are the main line.
    pub(super) const MAIN_LINE: Self = Self(1);

    fn and(self, bytes: &[u8]) -> Self {
        let mut hasher = FnvHasher::with_key(self.0);
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// White space is not kept as it is by writing and reading, so all kinds are alike.
    fn and_text(self, kind: u8, text: &str) -> Self {
        let add = |fact: Self, word: &str| fact.and(word.as_bytes()).and(b" ");
        text.split_whitespace().fold(self.and(&[0xff, kind]), add)
    }

    /// The move from this position, and the position that it leads to.
    pub(super) fn then(self, played: Move) -> Self {
        let from = played.from().map_or(64, u8::from);
        let promotion = played.promotion().map_or(0, u8::from);
        self.and(&[from, played.to().into(), promotion])
    }

    /// This position, and the one after each ply.
    pub(super) fn along(self, line: &[Ply]) -> Vec<Self> {
        let later = line.iter().scan(self, |position, ply| {
            *position = position.then(ply.played);
            Some(*position)
        });
        [self].into_iter().chain(later).collect()
    }

    pub(super) fn comment(self, text: &str) -> Self {
        self.and_text(b'c', text)
    }

    pub(super) fn command(self, text: &str) -> Self {
        self.and_text(b'%', text)
    }

    pub(super) fn shape(self, shape: Shape) -> Self {
        self.and_text(b's', &shape.to_string())
    }

    pub(super) fn nag(self, nag: u8) -> Value {
        Value {
            fact: self.and(&[0xff, b'$', nag]),
            field: is_move_mark(nag).then(|| self.and_text(b'!', "")),
        }
    }

    /// Stands for the order of the branches from this position.
    pub(super) fn order(self) -> Self {
        self.and_text(b'o', "")
    }

    pub(super) fn unread(text: &str) -> Self {
        Self::START.and_text(b'u', text)
    }
}

/// A fact, with its field if that holds only one value: a tag, the result, or a move's mark.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) fact: Fact,
    pub(super) field: Option<Fact>,
}

impl Value {
    /// `None` for a placeholder, and for a tag that repeats the start or the result.
    pub(super) fn tag(name: &str, value: &str) -> Option<Self> {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let field = Fact::START.and_text(b't', &name.to_ascii_lowercase());
        tags::is_stated(&name, value).then(|| Self::of(field, value))
    }

    pub(super) fn result(result: Outcome) -> Option<Self> {
        let field = Fact::START.and_text(b'r', "");
        result.is_known().then(|| Self::of(field, result.as_str()))
    }

    fn of(field: Fact, value: &str) -> Self {
        Self {
            fact: field.and_text(b'=', value),
            field: Some(field),
        }
    }
}

impl From<Fact> for Value {
    fn from(fact: Fact) -> Self {
        Self { fact, field: None }
    }
}

/// All the facts of one game.
#[derive(Default)]
pub(super) struct Facts {
    /// Each move, with the position before it.
    pub(super) moves: FnvHashMap<Fact, Fact>,
    /// Everything else, each with its position.
    pub(super) notes: Vec<(Fact, Value)>,
    /// The moves, in order, from each position that has several.
    pub(super) forks: FnvHashMap<Fact, Vec<Fact>>,
    noted: FnvHashSet<Fact>,
}

impl Facts {
    pub(super) fn of(game: &Game) -> Self {
        let mut facts = Self::default();
        let tags = game.tags.iter().filter_map(|it| Value::tag(it.0, it.1));
        let unread = game.unread().map(|text| Fact::unread(text).into());
        for value in tags.chain(Value::result(game.result)).chain(unread) {
            facts.add(Fact::START, value);
        }
        facts.add_notes(Fact::START, &game.intro);
        facts.add_line(Fact::START, game.plies());
        facts
    }

    pub(super) fn has(&self, fact: Fact) -> bool {
        self.moves.contains_key(&fact) || self.noted.contains(&fact)
    }

    fn add(&mut self, position: Fact, value: impl Into<Value>) {
        let value = value.into();
        self.noted.insert(value.fact);
        self.noted.extend(value.field);
        self.notes.push((position, value));
    }

    fn add_line(&mut self, mut before: Fact, line: &[Ply]) {
        for (at, ply) in line.iter().enumerate() {
            let after = before.then(ply.played);
            self.moves.insert(after, before);
            self.add_notes(after, ply.notes());
            if !ply.variations().is_empty() {
                let moves = branches(&line[at..]).map(|it| before.then(it[0].played));
                self.forks.entry(before).or_default().extend(moves);
            }
            for variation in ply.variations() {
                self.add_notes(before.then(variation.first_move()), &variation.intro);
                self.add_line(before, variation.plies());
            }
            before = after;
        }
    }

    fn add_notes(&mut self, position: Fact, notes: &Notes) {
        // Another copy may have the comments joined, or only some of their sentences.
        if notes.comments.len() > 1 {
            self.add(position, position.comment(&notes.comments.join(" ")));
        }
        for comment in &notes.comments {
            self.add(position, position.comment(comment));
            let mut start = 0;
            for (at, _) in comment.match_indices(' ') {
                if comment[..at].ends_with(['.', '!', '?']) {
                    self.add(position, position.comment(&comment[start..at]));
                    start = at;
                }
            }
            if start > 0 {
                self.add(position, position.comment(&comment[start..]));
            }
        }
        for command in &notes.commands {
            self.add(position, position.command(command));
        }
        for &nag in &notes.nags {
            self.add(position, position.nag(nag));
        }
        for shape in notes.shapes.iter() {
            self.add(position, position.shape(shape));
        }
    }
}
