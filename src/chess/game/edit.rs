//! What an author can do to a game.

use std::fmt;

use shakmaty::{Move, Outcome};

use super::{
    Game,
    generated::is_generated,
    glyph, null_move,
    path::Path,
    ply::{MAX_NESTING, MAX_PLIES, MAX_VARIATION_PLIES, Notes, Ply, Variation, as_prose},
    shape::Shape,
    tags::Tags,
};
use crate::base::text;

/// Each acts on one position, or on the move that leads to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// Adds the moves as they are, even where the tree has them: as the continuation of a line that
    /// ends here, and else as the last variation. It leads to the first of them.
    AddLine(Vec<Move>),
    Comment(String),
    /// The comment before a variation's first move.
    Introduce(String),
    /// Gives or takes a mark.
    Glyph(u8),
    /// Draws or erases a shape.
    Shape(Shape),
    ClearShapes,
    /// The move, and all that follows it. The first variation takes its place.
    Delete,
    /// Puts the variation before the one above it, or in place of the line that it branches off.
    Promote,
    MakeMainLine,
    Details(Tags, Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditError {
    /// There is nothing here for it to act on.
    NotHere,
    /// The game's PGN could not be read again.
    TooLarge,
    NoMovesLeft,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotHere => f.write_str(text::edit::not_here()),
            Self::NoMovesLeft => f.write_str(text::edit::no_moves_left()),
            Self::TooLarge => {
                let said = text::edit::too_large(MAX_VARIATION_PLIES, MAX_NESTING, MAX_PLIES);
                f.write_str(&said)
            }
        }
    }
}

impl Game {
    /// The game after an edit at `path`, and the place in it to go on from.
    pub(crate) fn edited(&self, path: &Path, edit: Edit) -> Result<(Self, Path), EditError> {
        let mut game = self.clone();
        let path = game.apply(path, edit).ok_or(EditError::NotHere)?;
        if !game.moves().eq(self.moves()) {
            if self.result == self.outcome_on_board() {
                game.result = game.outcome_on_board();
            }
            // It went on from a move that is no longer the last.
            game.keep_unread_as_comment();
        }
        if !game.is_within_limits() {
            return Err(EditError::TooLarge);
        }
        if game != *self {
            game.source = Box::default();
        }
        Ok((game, path))
    }

    fn apply(&mut self, path: &Path, edit: Edit) -> Option<Path> {
        match edit {
            Edit::AddLine(moves) => return self.add_line(path, &moves),
            Edit::Comment(text) => set_prose(self.notes_at_mut(path)?, &text),
            Edit::Introduce(text) => set_prose(self.variation_intro_mut(path)?, &text),
            Edit::Glyph(nag) => self.toggle_glyph(path, nag)?,
            Edit::Shape(shape) => self.notes_at_mut(path)?.shapes.toggle(shape),
            Edit::ClearShapes => self.notes_at_mut(path)?.shapes.retain(|_| false),
            Edit::Delete => return self.delete(path),
            Edit::Promote => return self.promote(path),
            Edit::MakeMainLine => {
                let mut path = self.promote(path)?;
                while !path.is_main() {
                    path = self.promote(&path)?;
                }
                return Some(path);
            }
            Edit::Details(tags, result) => (self.tags, self.result) = (tags, result),
        }
        Some(path.clone())
    }

    /// As [`Edit::AddLine`], in place and with no look at the limits. `None` unless every move can
    /// be played.
    pub(crate) fn add_line(&mut self, path: &Path, moves: &[Move]) -> Option<Path> {
        let mut position = self.position_at(path);
        for &played in moves {
            null_move::is_playable(&position, played)
                .then(|| null_move::play(&mut position, played))?;
        }
        let plies = moves.iter().copied().map(Ply::from).collect();
        let added = Variation::new(Notes::default(), plies)?;
        let (line, next) = self.line_mut(path)?;
        let Some(rival) = line.get_mut(next) else {
            line.extend(added.plies);
            return Some(path.clone().then(0));
        };
        let variations = &mut rival.notes_mut().variations;
        variations.push(added);
        Some(path.clone().then(variations.len()))
    }

    fn toggle_glyph(&mut self, path: &Path, nag: u8) -> Option<()> {
        let before = self.position_at(&path.parent()?);
        let notes = self.notes_at_mut(path)?;
        let had_it = notes.glyphs().contains(&nag);
        if glyph::is_move_mark(nag) {
            // Or the author's mark could be taken for the generated one.
            if let Some(generated) = notes.generated_variation(&before) {
                notes.variations.remove(generated);
            }
            notes.comments.retain(|it| !is_generated(it));
        }
        (notes.nags).retain(|&it| it != nag && !glyph::are_rivals(it, nag));
        if !had_it && nag != 0 {
            let at = if glyph::is_move_mark(nag) {
                0
            } else {
                notes.nags.len()
            };
            notes.nags.insert(at, nag);
        }
        Some(())
    }

    fn delete(&mut self, path: &Path) -> Option<Path> {
        let (parent, branch) = path.split_last()?;
        self.with_branches(&parent, |all| {
            all.get(branch)?;
            let deleted = all.remove(branch);
            // A variation that repeats a line's last move is that line's continuation.
            if branch == 0 && deleted.plies.len() == 1 {
                all.retain(|it| it.first_move() != deleted.first_move());
            }
            Some(())
        })?;
        Some(parent)
    }

    fn promote(&mut self, path: &Path) -> Option<Path> {
        let (parent, branch) = path.variation_start()?.split_last()?;
        self.with_branches(&parent, |all| {
            all.get(branch)?;
            all.swap(branch - 1, branch);
            // A variation that repeats a line's last move is that line's continuation.
            if branch == 1 && all[1].plies.len() == 1 && all[0].first_move() == all[1].first_move()
            {
                let last = all.remove(1).plies.remove(0);
                let repeated = std::mem::replace(&mut all[0].plies[0], last);
                all[0].plies[0].notes_mut().append(repeated.notes());
            }
            Some(())
        })?;
        Some(parent.then(branch - 1).at(path.index()))
    }

    /// Lets `change` treat the ways on from a position as one list.
    fn with_branches(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut Vec<Variation>) -> Option<()>,
    ) -> Option<()> {
        let (line, next) = self.line_mut(path)?;
        let mut branches = Variation::branches_of(line.split_off(next));
        let changed = change(&mut branches);
        line.extend(Variation::line_of(branches));
        changed
    }

    /// Whether the reader would take all of it.
    pub(crate) fn is_within_limits(&self) -> bool {
        fn fits(line: &[Ply], before: usize, nesting: usize, left: &mut usize) -> bool {
            let mut variations = (before..).zip(line).flat_map(|(before, ply)| {
                ply.variations().iter().map(move |it| (before, it.plies()))
            });
            before + line.len() <= MAX_PLIES
                && nesting <= MAX_NESTING
                && variations.all(|(before, line)| {
                    let rest = left.checked_sub(line.len()).map(|rest| *left = rest);
                    rest.is_some() && fits(line, before, nesting + 1, left)
                })
        }
        fits(&self.plies, 0, 0, &mut { MAX_VARIATION_PLIES })
    }
}

fn set_prose(notes: &mut Notes, text: &str) {
    let text = as_prose(text);
    if text != notes.prose() {
        notes.comments.retain(|it| is_generated(it));
        // An author who words it as Lichess does gets two comments, which are not taken for that.
        let space = text.rfind(". ").map(|at| at + 1).or(text.rfind(' '));
        let (first, second) = match space.filter(|_| is_generated(&text)) {
            Some(at) => (&text[..at], &text[at + 1..]),
            None => (&text[..], ""),
        };
        let written = [first, second].into_iter().filter(|it| !it.is_empty());
        notes.comments.extend(written.map(str::to_owned));
    }
}
