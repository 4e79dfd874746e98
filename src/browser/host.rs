//! The page, as the workflows ask for it.

use std::time::Duration;
use std::{any::Any, rc::Rc};

use futures::{FutureExt, future::LocalBoxFuture};
use js_sys::{Date, JsString};
use leptos::prelude::document;
use web_sys::{Blob, File};

use super::{
    account, boot,
    database::IndexedDb,
    device::{Lock, ScreenLock},
    download::TextFile,
    engine::Pool,
    files, history,
    network::Fetch,
    preferences, session, task, visit,
};
use crate::{
    app::platform::{
        database::Database,
        engine::Engine,
        file::{HEAD_BYTES, InputFile, NamedText, OutputFile},
        host::{Host, WakeLock},
        network::Network,
    },
    base::{preferences::Preferences, route::Route},
    chess::game::problem::Problem,
};

pub(crate) struct Browser {
    database: IndexedDb,
    release: String,
}

impl Browser {
    /// `changed` is given the keys of the games that another tab has changed.
    pub(crate) fn new(changed: fn(&str)) -> Self {
        let root = document().document_element();
        let release = root.and_then(|root| root.get_attribute("data-release"));
        Self {
            database: IndexedDb::new(changed),
            release: release.unwrap_or_default(),
        }
    }
}

impl Host for Browser {
    fn database(&self) -> &dyn Database {
        &self.database
    }

    fn network(&self) -> &dyn Network {
        &Fetch
    }

    fn new_engine(&self, workers: Option<usize>) -> Rc<dyn Engine> {
        Rc::new(Pool::new(workers))
    }

    fn new_file(&self) -> Box<dyn OutputFile> {
        Box::new(TextFile::default())
    }

    fn now(&self) -> i64 {
        Date::now() as i64
    }

    fn zone_at(&self, time: i64) -> i32 {
        -Date::new(&(time as f64).into()).get_timezone_offset() as i32
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn yield_now(&self) -> LocalBoxFuture<'static, ()> {
        task::yield_now().boxed_local()
    }

    fn sleep(&self, time: Duration) -> LocalBoxFuture<'static, ()> {
        task::sleep(time).boxed_local()
    }

    fn replace_address(&self, route: &Route) {
        history::replace(route);
    }

    fn push_address(&self, route: &Route) {
        history::push(route);
    }

    fn is_return(&self) -> bool {
        visit::is_return()
    }

    fn session_get(&self, name: &str) -> Option<String> {
        session::recall(name)
    }

    fn session_set(&self, name: &str, text: Option<&str>) {
        match text {
            Some(text) => session::keep(name, text),
            None => session::forget(name),
        }
    }

    fn account(&self) -> Option<String> {
        account::recall()
    }

    fn keep_account(&self, account: Option<&str>) {
        account::keep(account);
    }

    fn preferences(&self) -> Preferences {
        preferences::recall()
    }

    fn keep_preferences(&self, chosen: &Preferences) {
        preferences::keep(chosen);
        boot::apply_look();
    }

    fn lock(&self, name: &'static str) -> LocalBoxFuture<'static, Box<dyn Any>> {
        Lock::acquire(name)
            .map(|lock| Box::new(lock) as _)
            .boxed_local()
    }

    fn keep_awake(&self) -> LocalBoxFuture<'static, Option<Box<dyn WakeLock>>> {
        ScreenLock::request()
            .map(|lock| Some(Box::new(lock?) as _))
            .boxed_local()
    }

    fn decompose(&self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_owned();
        }
        JsString::from(text).normalize("NFD").into()
    }

    fn release(&self) -> &str {
        &self.release
    }
}

impl InputFile for File {
    fn name(&self) -> String {
        File::name(self)
    }

    fn size(&self) -> u64 {
        Blob::size(self) as u64
    }

    fn head(&self) -> LocalBoxFuture<'_, Option<String>> {
        async { text_of(&self.slice_with_i32_and_i32(0, HEAD_BYTES as i32).ok()?).await }
            .boxed_local()
    }

    fn texts(&self) -> LocalBoxFuture<'_, Result<Vec<NamedText>, Problem>> {
        files::texts(self).boxed_local()
    }

    fn text(&self) -> LocalBoxFuture<'_, Option<String>> {
        text_of(self).boxed_local()
    }
}

async fn text_of(blob: &Blob) -> Option<String> {
    let text = wasm_bindgen_futures::JsFuture::from(blob.text()).await;
    text.ok()?.as_string()
}

pub(crate) fn input_files(files: Vec<File>) -> Vec<Box<dyn InputFile>> {
    files.into_iter().map(|file| Box::new(file) as _).collect()
}
