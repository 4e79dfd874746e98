//! The openings page: the player's tree, built in slices and kept up with the library.

use std::rc::Rc;

use shakmaty::{Color, Move};

use super::{
    address::Address,
    library::state::LibraryState,
    page::Page,
    platform::{
        host::Host,
        task::{Task, TimeSlice},
    },
    watched::Watched,
};
use crate::training::{
    library::filter::Filter,
    openings::{OpeningLine, OpeningTree},
};

pub(crate) struct Openings {
    host: &'static dyn Host,
    library: &'static LibraryState,
    address: &'static Address,
    /// The last one stays until the next is ready.
    pub(crate) tree: Watched<Option<Rc<OpeningTree>>>,
    following: Task,
}

impl Openings {
    pub(super) fn new(
        host: &'static dyn Host,
        library: &'static LibraryState,
        address: &'static Address,
    ) -> Self {
        Self {
            host,
            library,
            address,
            tree: Watched::default(),
            following: Task::default(),
        }
    }

    pub(super) fn leave(&self) {
        self.following.cancel();
        self.tree.replace(None);
    }

    /// `moves` are legal in turn from the start.
    pub(crate) fn show(&self, moves: Vec<Move>) {
        if let Page::Openings(filter, _) = self.address.page.get() {
            self.address.replace(Page::Openings(filter, moves));
        }
    }

    /// Unlike a step, it can be undone with Back.
    pub(crate) fn jump_to(&self, moves: Vec<Move>) {
        if let Page::Openings(filter, _) = self.address.page.get() {
            self.address.go_to(&Page::Openings(filter, moves));
        }
    }

    pub(crate) fn narrow(&'static self, filter: Filter) {
        if let Page::Openings(old, mut moves) = self.address.page.get() {
            moves.retain(|_| old.side == filter.side);
            self.address.replace(Page::Openings(filter, moves));
            self.follow(filter);
        }
    }

    pub(super) fn follow(&'static self, filter: Filter) {
        self.following.start(self.host, async move {
            loop {
                let changed = self.library.changed();
                if self.library.is_complete() {
                    self.tree.replace(Some(Rc::new(self.build(filter).await)));
                }
                changed.await;
            }
        });
    }

    /// Games need no review to count. Where no side is asked for it is White, if White has a game.
    async fn build(&self, filter: Filter) -> OpeningTree {
        let (side, lines) = {
            let games = self.library.games.read();
            let own = filter.own_games(games.values(), &self.library.names(), self.host.today());
            let is_all_black = !own.is_empty() && own.iter().all(|it| it.colour == Color::Black);
            let side = filter.side.unwrap_or(Color::from_black(is_all_black));
            let lines = own
                .iter()
                .filter(|it| it.colour == side)
                .filter_map(OpeningLine::of);
            (side, Vec::from_iter(lines))
        };
        let (mut tree, mut slice) = (OpeningTree::new(side), TimeSlice::new(self.host));
        for line in &lines {
            tree.add(line);
            if slice.is_over() {
                slice.next().await;
            }
        }
        tree
    }
}
