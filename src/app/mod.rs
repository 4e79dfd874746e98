//! State and workflows: what happens on each user action. No Leptos and no web-sys.

pub(crate) mod address;
pub(crate) mod analysis_board;
pub(crate) mod board_address;
pub(crate) mod homework;
pub(crate) mod import;
pub(crate) mod library;
pub(crate) mod move_scorer;
pub(crate) mod opener;
pub(crate) mod openings;
pub(crate) mod page;
pub(crate) mod platform;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod store;
pub(crate) mod watched;

#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use self::{
    address::Address,
    analysis_board::AnalysisBoard,
    homework::{builder::HomeworkBuilder, inbox::Inbox},
    import::importer::Importer,
    library::{backup::BackupTask, queue::ReviewQueue, state::LibraryState, undo::UndoStack},
    move_scorer::MoveScorer,
    opener::{Opener, TextOrigin},
    openings::Openings,
    page::{PLAYER, Page},
    platform::{file::InputFile, host::Host, task::detach},
    play::Play,
    practice::{Practice, games::PracticeGames},
    review::{live_search::LiveSearch, session::ReviewSession, walk::Walk},
    store::Store,
};
use crate::{base::route::Route, training::library::players::Player};

/// About a second on a laptop.
const SCORER_NODES: u32 = 400_000;
/// About twice the most that a Standard review gives a position.
const TRY_NODES: u32 = 120_000;

/// Every part lasts as long as the page, so what is under way on one carries on behind another.
pub(crate) struct App {
    pub(crate) host: &'static dyn Host,
    pub(crate) store: &'static Store,
    pub(crate) address: &'static Address,
    pub(crate) review: &'static ReviewSession,
    pub(crate) board: &'static AnalysisBoard,
    pub(crate) live: &'static LiveSearch,
    pub(crate) library: &'static LibraryState,
    pub(crate) undo: &'static UndoStack,
    pub(crate) queue: &'static ReviewQueue,
    pub(crate) backup: &'static BackupTask,
    pub(crate) importer: &'static Importer,
    pub(crate) opener: &'static Opener,
    pub(crate) practice: &'static Practice,
    pub(crate) play: &'static Play,
    pub(crate) homework: &'static HomeworkBuilder,
    pub(crate) inbox: &'static Inbox,
    pub(crate) openings: &'static Openings,
    pub(crate) scorer: &'static MoveScorer,
    pub(crate) walk: &'static Walk,
    /// Nothing else names it, so that the review page's download can do without its code.
    on_library_page: OnceCell<fn(&Self, Page)>,
}

fn lasting<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

impl App {
    /// Call [`Self::arrive`] with the same route once it can be reached.
    pub(crate) fn new(host: &'static dyn Host, route: &Route) -> &'static Self {
        let store = lasting(Store::new(host));
        let address = lasting(Address::new(host, Page::read(route)));
        let review = lasting(ReviewSession::new(host, store, address));
        let library = lasting(LibraryState::new(host, store));
        let queue = lasting(ReviewQueue::new(host, store, library));
        let board = lasting(AnalysisBoard::new(host, address, review));
        let backup = lasting(BackupTask::new(host, store));
        let games = PracticeGames {
            host,
            store,
            review,
        };
        detach(host, review.follow_library());
        lasting(Self {
            host,
            store,
            address,
            review,
            board,
            live: lasting(LiveSearch::new(review)),
            library,
            undo: lasting(UndoStack::new(host, store)),
            queue,
            backup,
            importer: lasting(Importer::new(host, store, library, backup)),
            opener: lasting(Opener::new(host, address, (review, board), backup)),
            practice: lasting(Practice::new(library, games)),
            play: lasting(Play::new(host, store, address, review)),
            homework: lasting(HomeworkBuilder::new(library, games)),
            inbox: lasting(Inbox::new(host, store, library, address)),
            openings: lasting(Openings::new(host, library, address)),
            scorer: lasting(MoveScorer::new(host, SCORER_NODES)),
            walk: lasting(Walk::new(lasting(MoveScorer::new(host, TRY_NODES)))),
            on_library_page: OnceCell::new(),
        })
    }

    /// The user has come to this address: by opening it, by a link, or by Back or Forward.
    pub(crate) fn arrive(&self, route: &Route) {
        let page = Page::read(route);
        self.address.page.set(page.clone());
        if let Some(key) = route.get(PLAYER) {
            self.store.choose_player(Player::from_key(key));
            // Or a reload would undo a later choice.
            self.host.replace_address(&route.clone().without(PLAYER));
        }
        if !matches!(page, Page::Review(_)) {
            self.review.leave();
            self.opener.stop();
            self.walk.rest();
        }
        if !matches!(page, Page::Analysis(_)) {
            self.board.leave();
        }
        match page {
            Page::Review(_) | Page::Analysis(_) => self.live.start(),
            _ => self.live.stop(),
        }
        if let Some(arrive) = self.on_library_page.get() {
            arrive(self, page.clone());
        }
        match page {
            Page::Review(params) => self.review.arrive(&params),
            Page::Analysis(asked) => self.board.arrive(asked),
            Page::SharedText(text) => self.take_shared(text),
            _ => {}
        }
    }

    /// Starts the library and the pages that work on it, at the address that stands.
    pub(crate) fn add_library_pages(&self) {
        if self.on_library_page.set(Self::arrive_in_library).is_ok() {
            detach(self.host, self.queue.follow_terms());
            self.arrive_in_library(self.address.page.get());
        }
    }

    fn arrive_in_library(&self, page: Page) {
        self.backup.restore_accepted();
        if !matches!(page, Page::Practice(_)) {
            self.practice.leave();
        }
        self.play.leave();
        self.openings.leave();
        self.inbox.leave();
        match page {
            Page::Calculator(_)
            | Page::HomeworkLink(_)
            | Page::Review(_)
            | Page::Analysis(_)
            | Page::SharedText(_) => {}
            Page::Play(_) => self.play.answer(),
            Page::Openings(filter, _) => {
                self.library.open();
                self.openings.follow(filter);
            }
            Page::Players(result) => {
                self.library.open();
                result.inspect(|fragment| self.inbox.receive(fragment));
            }
            Page::Homework(params) => {
                self.library.open();
                if let Some(id) = params.exercise {
                    self.homework.choose(id, true);
                    self.address.replace(Page::homework(params.focus, None));
                }
            }
            Page::Library | Page::Insights(_) => self.library.open(),
            Page::Practice(params) => {
                self.library.open();
                self.practice.arrive(&params);
            }
        }
    }

    pub(crate) fn restore_offered_backup(&self) {
        self.backup.accept_offer();
        self.address.go_to(&Page::Library);
    }

    /// Files that the system opens with the installed app.
    pub(crate) fn launch(&self, files: Vec<Box<dyn InputFile>>) {
        self.opener.take_files(files);
        self.address.go_to(&Page::review());
    }

    fn take_shared(&self, text: String) {
        // In place first, so that Back does not hand the text over again.
        self.address.replace(Page::review());
        self.address.go_to(&Page::review());
        // By then the page has heard of that.
        let opener = self.opener;
        let arrived = self.host.yield_now();
        detach(self.host, async move {
            arrived.await;
            opener.take_text(text, TextOrigin::Sent);
        });
    }
}
