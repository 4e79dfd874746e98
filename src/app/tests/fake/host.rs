//! What one page load sees of the device.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures::{
    FutureExt, StreamExt, executor::LocalSpawner, future::LocalBoxFuture, lock::Mutex, stream,
    task::LocalSpawnExt,
};

use super::{clock::Clock, disk::Disk, engine::FakeEngine};
use crate::{
    app::platform::{
        database::{Access, Database, Request, Work},
        engine::Engine,
        file::{FileFormat, OutputFile},
        host::{Host, WakeLock},
        network::{Body, Network},
    },
    base::{preferences::Preferences, route::Route},
    training::import::{HttpRequest, error::FetchError},
};

/// A status, and the chunks of the body.
pub(crate) type Reply = (u16, Vec<Result<String, FetchError>>);
type Server = Box<dyn Fn(&str) -> Reply>;

/// What the tabs of a device share.
#[derive(Default)]
pub(crate) struct Shared {
    pub(crate) clock: Rc<Clock>,
    pub(crate) disk: Rc<Disk>,
    pub(crate) server: RefCell<Option<Server>>,
    pub(crate) requests: RefCell<Vec<String>>,
    pub(crate) account: RefCell<Option<String>>,
    pub(crate) preferences: RefCell<Preferences>,
    pub(super) lock: std::sync::Arc<Mutex<()>>,
}

pub(crate) struct FakeHost {
    pub(super) shared: Rc<Shared>,
    pub(super) spawner: LocalSpawner,
    pub(super) is_return: bool,
    pub(crate) engine: Rc<FakeEngine>,
    pub(crate) session: RefCell<BTreeMap<String, String>>,
    pub(super) address: RefCell<Route>,
    /// The address has been pushed, and the app has not heard of it yet.
    pub(super) has_moved: Cell<bool>,
    pub(super) announced: RefCell<Vec<String>>,
    pub(super) downloads: Rc<RefCell<Vec<String>>>,
}

impl Host for FakeHost {
    fn database(&self) -> &dyn Database {
        self
    }

    fn network(&self) -> &dyn Network {
        self
    }

    fn new_engine(&self, _: Option<usize>) -> Rc<dyn Engine> {
        self.engine.clone()
    }

    fn new_file(&self) -> Box<dyn OutputFile> {
        Box::new(Download(RefCell::default(), self.downloads.clone()))
    }

    fn now(&self) -> i64 {
        self.shared.clock.now.get()
    }

    fn zone_at(&self, _: i64) -> i32 {
        0
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        self.spawner.spawn_local(task).unwrap();
    }

    fn yield_now(&self) -> LocalBoxFuture<'static, ()> {
        self.shared.clock.next_tick().boxed_local()
    }

    fn sleep(&self, time: std::time::Duration) -> LocalBoxFuture<'static, ()> {
        // A second outlasts a few requests, each of which takes a tick.
        let (shared, ticks) = (self.shared.clone(), time.as_secs().min(1) * 50);
        Box::pin(async move {
            for _ in 0..=ticks {
                shared.clock.next_tick().await;
            }
        })
    }

    fn replace_address(&self, route: &Route) {
        self.address.replace(route.clone());
    }

    fn push_address(&self, route: &Route) {
        self.replace_address(route);
        self.has_moved.set(true);
    }

    fn is_return(&self) -> bool {
        self.is_return
    }

    fn session_get(&self, name: &str) -> Option<String> {
        self.session.borrow().get(name).cloned()
    }

    fn session_set(&self, name: &str, text: Option<&str>) {
        let mut session = self.session.borrow_mut();
        session.remove(name);
        session.extend(text.map(|text| (name.to_owned(), text.to_owned())));
    }

    fn account(&self) -> Option<String> {
        self.shared.account.borrow().clone()
    }

    fn preferences(&self) -> Preferences {
        self.shared.preferences.borrow().clone()
    }

    fn keep_preferences(&self, preferences: &Preferences) {
        self.shared.preferences.replace(preferences.clone());
    }

    fn keep_account(&self, account: Option<&str>) {
        self.shared.account.replace(account.map(str::to_owned));
    }

    fn lock(&self, _: &'static str) -> LocalBoxFuture<'static, Box<dyn Any>> {
        let locked = self.shared.lock.clone().lock_owned();
        // Even a free one takes a moment.
        let granted = self.yield_now().then(|()| locked);
        granted.map(|guard| Box::new(guard) as _).boxed_local()
    }

    fn keep_awake(&self) -> LocalBoxFuture<'static, Option<Box<dyn WakeLock>>> {
        async { None }.boxed_local()
    }

    fn decompose(&self, text: &str) -> String {
        text.replace('é', "e\u{301}").replace('ż', "z\u{307}")
    }

    fn release(&self) -> &str {
        "test"
    }
}

impl Database for FakeHost {
    fn transact<'a>(&'a self, access: Access, work: Work<'a>) -> Request<'a, ()> {
        self.shared
            .disk
            .transact(&self.shared.clock, access, work)
            .boxed_local()
    }

    fn announce(&self, keys: &str) {
        self.announced.borrow_mut().push(keys.to_owned());
    }

    fn ask_to_persist(&self) {}
}

impl Network for FakeHost {
    fn send<'a>(
        &'a self,
        request: &'a HttpRequest,
    ) -> LocalBoxFuture<'a, Result<(u16, Body), FetchError>> {
        let address = &match &request.body {
            Some(body) => format!("POST {} {body}", request.address),
            None => request.address.clone(),
        };
        self.shared.requests.borrow_mut().push(address.to_owned());
        let reply = self
            .shared
            .server
            .borrow()
            .as_ref()
            .map(|serve| serve(address));
        let reply = reply.ok_or(FetchError::Offline).map(|(status, chunks)| {
            let chunks = stream::iter(chunks).map(|chunk| chunk.map(String::into_bytes));
            (status, chunks.boxed_local())
        });
        async { reply }.boxed_local()
    }
}

struct Download(RefCell<String>, Rc<RefCell<Vec<String>>>);

impl OutputFile for Download {
    fn push(&self, text: &str) {
        self.0.borrow_mut().push_str(text);
    }

    fn save(&self, _: &str, _: FileFormat) {
        self.1.borrow_mut().push(self.0.take());
    }
}
