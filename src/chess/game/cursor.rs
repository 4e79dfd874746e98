//! A game's tree and a place in it. Every board shows one.

use std::sync::Arc;

use shakmaty::{Chess, Move};

use super::{
    Game,
    path::Path,
    ply::{Notes, Ply},
    tree::branches,
};

/// The tree always has the path.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    tree: Arc<Game>,
    path: Path,
}

impl PartialEq for Cursor {
    fn eq(&self, other: &Self) -> bool {
        // An `Arc` of the same game is equal without a look at it.
        self.path == other.path && self.tree == other.tree
    }
}

impl Cursor {
    /// As far along `path` as the tree goes.
    pub(crate) fn new(tree: Arc<Game>, path: &Path) -> Self {
        let path = tree.nearest(path);
        Self { tree, path }
    }

    /// At the start of a line of moves.
    pub(crate) fn along(start: &Chess, moves: impl IntoIterator<Item = Move>) -> Self {
        Self::new(Arc::new(Game::new(start.clone(), moves)), &Path::START)
    }

    pub(crate) fn tree(&self) -> &Arc<Game> {
        &self.tree
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn at(&self, path: &Path) -> Self {
        Self::new(self.tree.clone(), path)
    }

    /// Forward along its own line, or back towards the start, stopping at either end.
    pub(crate) fn stepped(&self, by: isize) -> Self {
        self.at(&self.path.clone().at(self.path.index().stepped(by)))
    }

    pub(crate) fn can_step(&self, by: isize) -> bool {
        self.stepped(by).path != self.path
    }

    pub(crate) fn position(&self) -> Chess {
        self.tree.position_at(&self.path)
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.tree.ply_at(&self.path).map(|ply| ply.played)
    }

    /// From the start of the game.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let plies = self.tree.plies_along(&self.path);
        plies.map(|ply| ply.played).collect()
    }

    pub(crate) fn notes(&self) -> &Notes {
        self.tree.notes_at(&self.path)
    }

    /// The moves that the tree has in this position, its own line's first.
    pub(crate) fn next_moves(&self) -> impl Iterator<Item = (Path, &Ply)> {
        let lines = branches(self.tree.continuation(&self.path)).enumerate();
        lines.map(|(branch, line)| (self.path.clone().then(branch), &line[0]))
    }
}
