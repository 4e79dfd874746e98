//! A game, its scores, and the place in it that is on the board.

use std::{cell::Cell, sync::Arc};

use shakmaty::{Color, Move};

use crate::{
    app::watched::Watched,
    chess::{
        analysis::Analysis,
        game::{Game, cursor::Cursor, path::Path},
        numbering::PositionIndex,
    },
    review::{engine::eval_cache::EvalCache, view::preview::PreviewKind},
};

/// Where a game is being looked at, and from which side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ViewPoint {
    pub(crate) path: Path,
    pub(crate) orientation: Color,
}

impl ViewPoint {
    pub(crate) const START: Self = Self {
        path: Path::START,
        orientation: Color::White,
    };
}

/// An engine's line on the board. It is a variation of the cursor's tree, but not of the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preview {
    pub(crate) kind: PreviewKind,
    /// The move that it explains, in the game.
    pub(crate) origin: Cursor,
    /// Of its first move.
    pub(crate) first: Path,
}

pub(crate) struct Viewer {
    pub(crate) cursor: Watched<Cursor>,
    pub(crate) preview: Watched<Option<Preview>>,
    pub(crate) orientation: Watched<Color>,
    /// The side that "Next mistake" keeps to.
    pub(crate) mistakes_of: Watched<Option<Color>>,
    /// Of the main line.
    pub(crate) analysis: Watched<Analysis>,
    /// Of the positions that were searched while they were on the board.
    pub(crate) evals: Watched<EvalCache>,
    /// The position of the main line that was last on the board.
    left_at: Cell<PositionIndex>,
}

impl Viewer {
    pub(crate) fn new(game: Arc<Game>, analysis: Analysis, at: ViewPoint) -> Self {
        Self {
            cursor: Watched::new(Cursor::new(game, &at.path)),
            preview: Watched::default(),
            mistakes_of: Watched::default(),
            orientation: Watched::new(at.orientation),
            analysis: Watched::new(analysis),
            evals: Watched::default(),
            left_at: Cell::new(at.path.last_of_main()),
        }
    }

    /// The move under review, in the game as its author has it. A preview leaves it as it is.
    pub(crate) fn subject(&self) -> Cursor {
        let origin = self.preview.read().as_ref().map(|it| it.origin.clone());
        origin.unwrap_or_else(|| self.cursor.get())
    }

    pub(crate) fn game(&self) -> Arc<Game> {
        self.subject().tree().clone()
    }

    pub(crate) fn view_point(&self) -> ViewPoint {
        ViewPoint {
            path: self.subject().path().clone(),
            orientation: self.orientation.get(),
        }
    }

    /// A preview ends when it is left.
    pub(crate) fn go_to(&self, path: &Path) {
        let is_inside = |it: &Preview| path.starts_with(&it.first);
        if self.preview.read().as_ref().is_some_and(is_inside) {
            let cursor = self.cursor.read().at(path);
            return self.cursor.set(cursor);
        }
        self.set_cursor(self.subject().at(path));
    }

    pub(super) fn set_cursor(&self, cursor: Cursor) {
        if cursor.path().is_main() {
            self.left_at.set(cursor.path().index());
        }
        self.preview.set(None);
        self.cursor.set(cursor);
    }

    pub(crate) fn step(&self, by: isize) {
        let stepped = self.cursor.read().stepped(by);
        self.go_to(stepped.path());
    }

    /// From a preview, to the move that it explains. From a variation, to where the game was left.
    pub(crate) fn leave_line(&self) {
        let path = self.subject().path().clone();
        if self.preview.read().is_some() || path.is_main() {
            return self.go_to(&path);
        }
        let (fork, left_at) = (path.last_of_main(), self.left_at.get());
        self.go_to(&Path::main(if left_at == fork.next() {
            left_at
        } else {
            fork
        }));
    }

    pub(crate) fn keep_to(&self, side: Option<Color>) {
        self.mistakes_of.set(side);
    }

    pub(crate) fn flip(&self) {
        self.orientation.update(|side| *side = !*side);
    }

    /// Puts the first of `moves` on the board, in place of the move under review.
    pub(crate) fn start_preview(&self, kind: PreviewKind, moves: &[Move]) -> Option<()> {
        let origin = self.subject();
        let mut tree = Game::clone(origin.tree());
        let first = tree.add_line(&origin.path().parent()?, moves)?;
        self.cursor.replace(Cursor::new(Arc::new(tree), &first));
        self.preview.replace(Some(Preview {
            kind,
            origin,
            first,
        }));
        Some(())
    }

    pub(in crate::app) fn show(&self, at: &ViewPoint) {
        self.go_to(&at.path);
        self.orientation.set(at.orientation);
    }
}
