//! The analysis board: the review page, with a game that the user makes move by move.

use std::{cell::Cell, rc::Rc, sync::Arc};

use futures::future::select_all;
use shakmaty::{Chess, Color};

use super::{
    address::Address,
    board_address::BoardAddress,
    page::{BadFen, Page},
    platform::{host::Host, task::Task},
    review::{game_review::GameReview, session::ReviewSession, viewer::ViewPoint},
    watched::Watched,
};
use crate::chess::game::{
    Game,
    fen::{self, FenError},
    path::Path,
};

/// The FEN field's text while it is not simply the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypedFen {
    pub(crate) text: String,
    pub(crate) error: Option<FenError>,
}

pub(crate) struct AnalysisBoard {
    host: &'static dyn Host,
    address: &'static Address,
    session: &'static ReviewSession,
    pub(crate) typed_fen: Watched<Option<TypedFen>>,
    /// The last board that was replaced with something on it.
    replaced: Watched<Option<Rc<GameReview>>>,
    has_been_visited: Cell<bool>,
    following: Task,
}

impl AnalysisBoard {
    pub(super) fn new(
        host: &'static dyn Host,
        address: &'static Address,
        session: &'static ReviewSession,
    ) -> Self {
        Self {
            host,
            address,
            session,
            typed_fen: Watched::default(),
            replaced: Watched::default(),
            has_been_visited: Cell::new(false),
            following: Task::default(),
        }
    }

    /// The board as it stands is kept if the address is its own, and so are its other variations.
    pub(super) fn arrive(&'static self, asked: Option<Result<BoardAddress, BadFen>>) {
        if !self.has_been_visited.replace(true) {
            self.session.recall_board();
        }
        self.typed_fen.set(None);
        match asked {
            Some(Ok(asked)) if asked.route() != self.own_address().route() => self.go_to(asked),
            Some(Err(BadFen { text, error })) => {
                let error = Some(error);
                self.typed_fen.set(Some(TypedFen { text, error }));
            }
            _ => self.write_address(),
        }
        self.follow();
    }

    pub(super) fn leave(&self) {
        self.following.cancel();
    }

    /// A new game from that position, with the side to move at the bottom.
    pub(crate) fn set_up(&'static self, start: Chess) {
        let asked = BoardAddress::at_start(start);
        self.typed_fen.set(None);
        self.open(asked.clone());
        match self.address.page.get() {
            Page::Analysis(_) => self.follow(),
            _ => self.address.go_to(&Page::Analysis(Some(Ok(asked)))),
        }
    }

    pub(crate) fn type_fen(&'static self, text: String) {
        let start = fen::read(&text);
        let error = start.as_ref().err().copied();
        _ = start.map(|start| self.set_up(start));
        self.typed_fen.set(Some(TypedFen { text, error }));
    }

    pub(crate) fn can_bring_back(&self) -> bool {
        self.replaced.read().is_some()
    }

    /// Undoes a new game.
    pub(crate) fn bring_back(&'static self) {
        if let Some(earlier) = self.replaced.replace(None) {
            self.typed_fen.set(None);
            self.put_up(earlier);
            self.follow();
        }
    }

    /// Opens its game on the review page.
    pub(crate) fn review(&'static self) {
        let board = self.session.board.get();
        self.session.open_from_board(&board);
        self.address.go_to(&Page::review());
    }

    /// Back leads to a line that the board still has, and must not cost it its other lines.
    fn go_to(&'static self, asked: BoardAddress) {
        let board = self.session.board.get();
        let (game, moves) = (board.game(), Vec::from_iter(asked.line.moves()));
        let end = game.find(&moves);
        let is_same_start = game.last_shared_with(&asked.line).is_some();
        if moves.is_empty() || !is_same_start || end.index() != asked.line.end() {
            return self.open(asked);
        }
        board.viewer.show(&ViewPoint {
            path: end.at(asked.index),
            orientation: asked.side,
        });
        self.write_address();
    }

    fn open(&'static self, mut asked: BoardAddress) {
        asked.line.result = asked.line.outcome_on_board();
        let at = ViewPoint {
            path: Path::main(asked.index),
            orientation: asked.side,
        };
        self.has_been_visited.set(true);
        self.put_up(GameReview::board(Arc::new(asked.line), at));
    }

    fn put_up(&'static self, board: Rc<GameReview>) {
        let old = self.session.replace_board(board);
        let game = old.game();
        if !game.says_the_same_as(&Game::from_position(game.start().clone())) {
            self.replaced.replace(Some(old));
        }
        self.write_address();
    }

    /// The address and the bookmark follow the board from now on.
    fn follow(&'static self) {
        let viewer = self.session.board.read().viewer.clone();
        let mut shown = (viewer.subject(), viewer.orientation.get());
        self.following.start(self.host, async move {
            loop {
                let now: (_, Color) = (viewer.subject(), viewer.orientation.get());
                if std::mem::replace(&mut shown, now) != shown {
                    self.typed_fen.set(None);
                    self.write_address();
                }
                self.session.keep_board_place();
                select_all([viewer.cursor.changed(), viewer.orientation.changed()]).await;
            }
        });
    }

    fn own_address(&self) -> BoardAddress {
        let viewer = &self.session.board.read().viewer;
        BoardAddress::of(&viewer.subject(), viewer.orientation.get())
    }

    fn write_address(&self) {
        if matches!(*self.address.page.read(), Page::Analysis(_)) {
            self.address
                .replace(Page::Analysis(Some(Ok(self.own_address()))));
        }
    }
}
