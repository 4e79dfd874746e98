//! A device with tabs, and what a user does in them.

mod clock;
mod disk;
pub(super) mod engine;
mod host;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    rc::{Rc, Weak},
};

use futures::executor::LocalPool;

pub(super) use self::host::Reply;
use self::{
    engine::FakeEngine,
    host::{FakeHost, Shared},
};
use crate::{
    app::{
        App,
        opener::TextOrigin,
        page::Page,
        platform::file::TextFile,
        platform::{database::Table, host::Host},
        practice::session::PracticeSession,
        review::game_review::GameReview,
    },
    base::{route::Route, score::scale::Scale},
    chess::{game::edit::Edit, numbering::nth_position, pgn},
    review::share::content::{SharedReview, View},
    training::library::{entry::Entry, id::GameId, record},
};

#[derive(Clone)]
pub(super) struct Device {
    shared: Rc<Shared>,
    tabs: Rc<RefCell<Vec<Weak<Tab>>>>,
}

impl std::ops::Deref for Device {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

/// Dropping it closes the tab, wherever its work stands.
pub(super) struct Tab {
    pub(super) app: &'static App,
    pub(super) host: &'static FakeHost,
    device: Device,
    tasks: RefCell<LocalPool>,
}

impl Device {
    pub(super) fn new() -> Self {
        let shared = Rc::new(Shared::default());
        // June 2024.
        shared.clock.now.set(1_718_000_000_000);
        let tabs = Rc::default();
        Self { shared, tabs }
    }

    pub(super) fn open(&self, address: &str) -> Rc<Tab> {
        let tab = self.start(address, None);
        self.settle();
        tab
    }

    /// Without letting time pass. With `session`, it is a reload.
    pub(super) fn start(
        &self,
        address: &str,
        session: Option<BTreeMap<String, String>>,
    ) -> Rc<Tab> {
        let (tasks, route) = (LocalPool::new(), Route::parse(address));
        let host = Box::leak(Box::new(FakeHost {
            shared: self.shared.clone(),
            spawner: tasks.spawner(),
            is_return: session.is_some(),
            engine: Rc::new(FakeEngine {
                clock: self.clock.clone(),
                ..FakeEngine::default()
            }),
            session: session.unwrap_or_default().into(),
            address: route.clone().into(),
            has_moved: true.into(),
            announced: RefCell::default(),
            downloads: Rc::default(),
        }));
        let tab = Rc::new(Tab {
            app: App::new(host, &route),
            host,
            device: self.clone(),
            tasks: tasks.into(),
        });
        tab.app.add_library_pages();
        self.tabs.borrow_mut().push(Rc::downgrade(&tab));
        tab
    }

    /// Lets each tab's work go one request further. Gives whether any is left.
    pub(super) fn tick(&self) -> bool {
        let tabs: Vec<_> = self
            .tabs
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
            .collect();
        let mut has_news = false;
        for tab in &tabs {
            if tab.host.has_moved.take() {
                tab.app.arrive(&tab.host.address.clone().into_inner());
            }
            tab.tasks.borrow_mut().run_until_stalled();
            for keys in tab.host.announced.take() {
                let others = tabs.iter().filter(|other| !Rc::ptr_eq(other, tab));
                others.for_each(|other| other.app.store.changed_elsewhere(&keys));
                has_news = true;
            }
            has_news |= tab.host.has_moved.get();
        }
        self.clock.tick() || has_news
    }

    pub(super) fn run_until(&self, is_reached: impl Fn() -> bool) {
        let is_ever = (0..100_000).any(|_| {
            self.tick();
            is_reached()
        });
        assert!(is_ever, "it never happens");
    }

    /// Until nothing is left to do. A tab may wake an earlier one without any request.
    pub(super) fn settle(&self) {
        assert!(
            (0..100_000).any(|_| !self.tick() && !self.tick()),
            "it never settles"
        );
    }

    /// Every record that can be read.
    pub(super) fn saved(&self) -> Vec<(GameId, Entry)> {
        let read =
            |(key, json): (String, String)| Some((GameId::read(&key)?, record::read(&json).ok()?));
        self.disk
            .texts(Table::Games)
            .into_iter()
            .filter_map(read)
            .collect()
    }

    pub(super) fn only_game(&self) -> (GameId, Entry) {
        let [only] = <[_; 1]>::try_from(self.saved()).expect("one game");
        only
    }
}

impl Tab {
    pub(super) fn act<T>(&self, action: impl FnOnce(&'static App) -> T) {
        action(self.app);
        self.device.settle();
    }

    pub(super) fn address(&self) -> String {
        self.host.address.borrow().suffix()
    }

    pub(super) fn go(&self, address: &str) {
        self.act(|_| self.host.push_address(&Route::parse(address)));
    }

    pub(super) fn go_to_saved(&self, id: GameId) {
        self.go(&Page::saved_game(id, nth_position(0)).href());
    }

    /// At once, whatever is under way.
    pub(super) fn reload(self: Rc<Self>) -> Rc<Self> {
        let (device, address) = (self.device.clone(), self.address());
        let session = self.host.session.take();
        drop(Rc::into_inner(self).unwrap());
        let tab = device.start(&address, Some(session));
        device.settle();
        tab
    }

    pub(super) fn paste(&self, text: &str) {
        self.act(|app| app.opener.take_text(text.to_owned(), TextOrigin::Asked));
    }

    pub(super) fn add(&self, text: &str) {
        self.act(|app| app.importer.add_files(vec![Box::new(file("", text))]));
    }

    pub(super) fn review(&self) -> Rc<GameReview> {
        self.app.review.current().expect("an open game")
    }

    /// The game on the page, which may be the analysis board's.
    pub(super) fn on_page(&self) -> Rc<GameReview> {
        self.app.review.on_page().expect("an open game")
    }

    pub(super) fn step_to(&self, path: &str) {
        self.act(|_| self.on_page().viewer.go_to(&path.parse().unwrap()));
    }

    pub(super) fn path(&self) -> String {
        self.on_page().viewer.cursor.read().path().to_string()
    }

    pub(super) fn play(&self, moves: &str) {
        let position = self.on_page().viewer.cursor.read().position();
        let moves = pgn::typed::read_moves(&position, moves).unwrap();
        self.act(|app| app.review.enter_moves(&self.on_page(), &moves));
    }

    pub(super) fn edit(&self, edit: Edit) {
        self.act(|app| app.review.edit(&self.on_page(), edit));
    }

    /// The address that "Copy link" gives.
    pub(super) fn link(&self) -> String {
        let viewer = &self.review().viewer;
        let view = View {
            path: viewer.view_point().path,
            orientation: viewer.view_point().orientation,
            scale: Scale::default(),
        };
        let shared = SharedReview::new(&viewer.game(), &viewer.analysis.read(), view);
        format!("?tool=review#{}", shared.write().unwrap())
    }

    pub(super) fn session(&self) -> Rc<PracticeSession> {
        self.app.practice.session.get().unwrap().unwrap()
    }

    /// Retries the open game's mistakes, and gives up on the first.
    pub(super) fn practise(&self) {
        self.act(|app| app.review.retry_mistakes(&self.review()));
        self.act(|_| self.session().act(|state| state.show_answer()).unwrap());
    }

    /// The text of the download that `action` makes, if it makes one.
    pub(super) fn download(&self, action: impl FnOnce(&'static App)) -> Option<String> {
        self.act(action);
        self.host.downloads.take().pop()
    }

    pub(super) fn back_up(&self) -> String {
        self.download(|app| app.backup.back_up()).unwrap()
    }

    pub(super) fn restore(&self, text: &str) {
        self.act(|app| app.backup.restore(Rc::new(file("", text))));
    }

    pub(super) fn searches(&self) -> usize {
        self.host.engine.searches.get()
    }
}

pub(super) fn attempts(entry: &Entry) -> usize {
    entry.exercises.values().map(|it| it.attempts.len()).sum()
}

pub(super) fn file(name: &str, text: &str) -> TextFile {
    let (name, text) = (name.to_owned(), text.to_owned());
    TextFile { name, text }
}
