//! One game on the review page, with the state of its search and of its saving.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use futures::lock::Mutex;

use shakmaty::{Color, Move};

use super::{
    history::History,
    viewer::{ViewPoint, Viewer},
};
use crate::{
    app::{
        platform::{database::StoreError, engine_error::EngineError, task::Task},
        watched::Watched,
    },
    base::score::scale::Scale,
    chess::{
        analysis::Analysis,
        game::{Game, cursor::Cursor, edit::EditError, path::Path, play::AtEnd},
        numbering::{PlyNumber, PositionIndex},
        repair::Slip,
    },
    review::{
        engine::{effort::Effort, schedule::Schedule},
        scoring::Review,
        view::line::Line,
    },
    training::{
        exercise::Exercise,
        library::{
            edits::Edits,
            entry::{EngineRun, Entry},
            id::GameId,
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchState {
    /// Some moves have no score yet.
    Scoring,
    /// Every move has a score, which may still change.
    Refining,
    Stopped,
    Failed(EngineError),
    Done,
    /// A link has brought the scores, and no engine is started unasked.
    Shared,
    /// It is the analysis board's game, whose positions are searched as they come on the board.
    Live,
}

impl SearchState {
    pub(crate) fn is_running(self) -> bool {
        matches!(self, Self::Scoring | Self::Refining)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SearchProgress {
    pub(crate) fraction: f64,
    pub(crate) seconds_left: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveState {
    /// It is saved when its review ends.
    Pending,
    /// Someone's link, moves that were only tried, or a game that the user has deleted. It is saved
    /// on request, or once the user writes in it.
    Offered,
    Saved,
    Failed(StoreError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditNotice {
    /// That many moves.
    Deleted(usize),
    Refused(EditError),
}

pub(crate) struct GameReview {
    /// Its place in the file.
    pub(crate) index: usize,
    pub(crate) viewer: Rc<Viewer>,
    pub(crate) search: Watched<SearchState>,
    pub(crate) progress: Watched<SearchProgress>,
    pub(crate) effort: Watched<Effort>,
    pub(crate) save: Watched<SaveState>,
    /// The side that the user played, where a name tells.
    pub(crate) own_side: Watched<Option<Color>>,
    /// Saving it has taken an earlier form of the game out of the library.
    pub(crate) has_replaced: Watched<bool>,
    /// The id that it has in the library, or had until it was deleted.
    pub(super) stored_as: Cell<Option<GameId>>,
    /// The scores that came with the game. They stand until the user has every move searched.
    pub(super) given: Watched<Option<Analysis>>,
    /// What made the scores in `viewer`, if it ran to its end.
    pub(super) run: RefCell<Option<EngineRun>>,
    /// When the user gave its text. A link's may be cut short, so it never outranks the user's own.
    pub(super) edited: Cell<i64>,
    /// Practised while it was not in the library. They are saved with it.
    pub(in crate::app) exercises: RefCell<BTreeMap<PlyNumber, Exercise>>,
    /// Locked by the task that works on it.
    pub(super) schedule: RefCell<Option<Rc<Mutex<Schedule>>>>,
    pub(super) task: Task,
    pub(crate) history: Watched<History>,
    /// About the last edit.
    pub(crate) notice: Watched<Option<EditNotice>>,
    /// Found when the game is shown. Its moves from there on are not searched.
    pub(crate) slip: Watched<Option<Rc<Slip>>>,
    /// The name of the last edit, if that was a repair.
    pub(crate) repaired: Watched<Option<String>>,
    /// The place where the next move that is played replaces the game's.
    pub(super) replacing: Watched<Option<Cursor>>,
    /// The move that the user last put in place of another. No repair doubts it.
    pub(super) replaced: Cell<Option<(PlyNumber, Move)>>,
    /// The edits so far, and the game that they lead to. Later ones are added when it is saved.
    logged: RefCell<(Edits, Arc<Game>)>,
    pub(super) has_unsaved_edits: Cell<bool>,
    /// Locked while the library's copy is written or read.
    pub(super) saving: Mutex<()>,
    pub(super) pause: Task,
}

impl GameReview {
    pub(super) fn new(index: usize, viewer: Viewer, effort: Effort, edited: i64) -> Rc<Self> {
        let given = Some(viewer.analysis.get()).filter(Analysis::scores_a_move);
        Rc::new(Self {
            index,
            history: Watched::default(),
            notice: Watched::default(),
            slip: Watched::default(),
            repaired: Watched::default(),
            replacing: Watched::default(),
            replaced: Cell::default(),
            logged: RefCell::new((Edits::default(), viewer.game())),
            has_unsaved_edits: Cell::new(false),
            saving: Mutex::default(),
            pause: Task::default(),
            viewer: Rc::new(viewer),
            search: Watched::new(SearchState::Scoring),
            progress: Watched::default(),
            effort: Watched::new(effort),
            save: Watched::new(SaveState::Pending),
            has_replaced: Watched::default(),
            own_side: Watched::default(),
            stored_as: Cell::default(),
            given: Watched::new(given),
            run: RefCell::default(),
            edited: Cell::new(edited),
            exercises: RefCell::default(),
            schedule: RefCell::default(),
            task: Task::default(),
        })
    }

    pub(in crate::app) fn board(game: Arc<Game>, at: ViewPoint) -> Rc<Self> {
        let viewer = Viewer::new(game, Analysis::default(), at);
        let board = Self::new(0, viewer, Effort::default(), 0);
        board.search.set(SearchState::Live);
        board.save.set(SaveState::Offered);
        board
    }

    pub(crate) fn is_board(&self) -> bool {
        self.search.get() == SearchState::Live
    }

    /// Whether writing it out or listing it takes too long to do at each keystroke.
    pub(crate) fn is_large(&self) -> bool {
        const MOVES: usize = 1500;
        self.game().size() > MOVES
    }

    pub(super) fn at_end(&self) -> AtEnd {
        match self.is_board() {
            true => AtEnd::Continue,
            false => AtEnd::Branch,
        }
    }

    pub(crate) fn game(&self) -> Arc<Game> {
        self.viewer.game()
    }

    pub(super) fn find_slip(&self) {
        let game = self.game();
        let stands = |&(ply, played): &_| game.ply(ply).is_some_and(|it| it.played == played);
        let known = self.replaced.get().filter(stands).map(|it| it.0.after());
        self.slip
            .set(Slip::find_after(&game, known.unwrap_or_default()).map(Rc::new));
    }

    /// Puts the position of its likeliest repair on the board.
    pub(super) fn show_slip(&self) {
        if let Some(repair) = self.slip.get().as_ref().and_then(|it| it.repairs.first()) {
            self.viewer.go_to(&Path::main(repair.position));
        }
    }

    /// The last position that the engine is to search.
    pub(super) fn trusted_end(&self) -> PositionIndex {
        let trusted = self.slip.get().map(|it| it.trusted);
        trusted.unwrap_or_else(|| self.game().end())
    }

    pub(crate) fn is_replacing(&self) -> bool {
        let replacing = self.replacing.read();
        replacing
            .as_ref()
            .is_some_and(|it| *it == *self.viewer.cursor.read())
    }

    /// All that was done to the game here, up to `now`.
    pub(super) fn edits(&self, now: i64) -> Edits {
        let ((mut edits, logged), game) = (self.logged.borrow().clone(), self.game());
        if !Arc::ptr_eq(&logged, &game) {
            edits.record(&logged, &game, now);
        }
        edits
    }

    /// They lead to the game as it is.
    pub(super) fn set_edits(&self, edits: Edits) {
        self.logged.replace((edits, self.game()));
    }

    /// The analysis board's main line has the scores that the engine has found so far.
    pub(super) fn show_live_scores(&self) {
        if self.is_board() {
            let (game, evals) = (self.game(), self.viewer.evals.read());
            let line = Line::unreviewed(Game::new(game.start().clone(), game.moves()));
            let analysis = line.analysis(&Analysis::default(), &evals);
            self.viewer.analysis.set(analysis);
        }
    }

    /// Its main line was that of `before`. The scores of the positions that are left stand for now.
    pub(super) fn keep_scores_of(&self, before: &Game) {
        let game = self.game();
        let shared = game.last_shared_with(before).unwrap_or_default();
        let shorten = |it: &mut Analysis| it.positions.truncate(shared.get() + 1);
        self.viewer.analysis.update(shorten);
        self.given.update(|given| {
            // A file's scores are on its moves, so they come back with them.
            let own = Some(game.analysis()).filter(Analysis::scores_a_move);
            given.iter_mut().for_each(shorten);
            *given = given.take().map(|kept| own.unwrap_or(kept));
        });
        self.exercises
            .borrow_mut()
            .retain(|ply, _| ply.after() <= shared);
        self.run.take();
        self.schedule.take();
    }

    /// Whether the scores are those that came with the game.
    pub(crate) fn keeps_scores(&self) -> bool {
        self.given.read().is_some()
    }

    /// The id that it has in the library, or would most likely get.
    pub(in crate::app) fn id(&self) -> GameId {
        let stored_as = self.stored_as.get();
        stored_as.unwrap_or_else(|| GameId::of(&self.game()))
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.save.get() == SaveState::Saved
    }

    pub(super) fn mark_saved(&self, id: GameId) {
        self.stored_as.set(Some(id));
        self.save.set(SaveState::Saved);
    }

    /// Whether every move has a label.
    pub(super) fn is_scored(&self) -> bool {
        Review::new(&self.game(), &self.viewer.analysis.read(), Scale::default()).is_complete()
    }

    /// As it would be saved. `None` for a game with no moves.
    pub(in crate::app) fn entry(&self, now: i64) -> Option<Entry> {
        let entry = Entry::new(Game::clone(&self.game()), now)?;
        let engine_run = self.run.borrow().clone();
        let analysis = match (&engine_run, self.given.get()) {
            (Some(_), _) => self.viewer.analysis.get(),
            // Provisional scores must not pass for a file's.
            (None, given) => given.unwrap_or_else(|| entry.analysis.clone()),
        };
        Some(Entry {
            analysis,
            engine_run,
            edited: self.edited.get(),
            edits: self.edits(now),
            exercises: self.exercises.borrow().clone(),
            ..entry
        })
    }

    /// Shows a review that was finished earlier.
    pub(super) fn adopt(&self, run: EngineRun, analysis: Analysis) {
        self.effort.set(run.effort().unwrap_or(self.effort.get()));
        if !run.kept_scores {
            self.given.set(None);
        }
        self.viewer.analysis.set(analysis);
        self.run.replace(Some(run));
    }
}
