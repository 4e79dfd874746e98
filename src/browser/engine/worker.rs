//! One Stockfish in one Web Worker.

use std::time::Duration;

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker};

use super::{download, ticker::Ticker};
use crate::{
    app::platform::engine_error::EngineError,
    browser::history,
    chess::analysis::Pv,
    review::engine::{
        build::Build,
        query::Query,
        uci::{self, Heard, Transcript},
    },
};

const TICK: Duration = Duration::from_secs(1);
/// Compiling takes half a second on a desktop.
const START_TICKS: u32 = 30;
/// A deep iteration prints nothing for a long time, so a quiet engine is asked if it is alive.
const QUIET_TICKS: u32 = 2;
const ANSWER_TICKS: u32 = 6;
/// An engine that says only that it is alive, so many times in a row, has lost its search.
const MAX_PINGS: u32 = 150;

/// From `src/js/worker/`, which says what it adds to the engine.
const SCRIPT: &str = "stockfish-worker.js";

/// The worker ends when this is dropped.
pub(super) struct EngineWorker {
    worker: Worker,
    build: Build,
    output: UnboundedReceiver<Result<String, EngineError>>,
    /// The searches that have been sent, and whose last line has not been read.
    unfinished: usize,
    _listener: Closure<dyn FnMut(Event)>,
}

impl EngineWorker {
    pub(super) async fn start(build: Build) -> Result<Self, EngineError> {
        let worker = Worker::new(&(history::base() + SCRIPT)).or(Err(EngineError::Crash))?;
        let (sender, output) = mpsc::unbounded();
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            // An error is dealt with here, and is no error of the page's.
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>();
            let Some(text) = message.and_then(|message| message.data().as_string()) else {
                _ = sender.unbounded_send(Err(EngineError::Crash));
                return;
            };
            for line in text.lines() {
                _ = sender.unbounded_send(Ok(line.to_owned()));
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let mut engine = Self {
            worker,
            build,
            output,
            unfinished: 0,
            _listener: listener,
        };
        let hash = build.hash_megabytes();
        engine.send(&download::address_of(build, "js"));
        engine.send(&format!("uci\nsetoption name Hash value {hash}\nisready"));
        let ready = async {
            while engine.next_line().await? != "readyok" {}
            Ok(())
        };
        let in_time = Ticker::every(TICK).within(START_TICKS, ready).await;
        in_time.ok_or(EngineError::Hang)?.map(|()| engine)
    }

    pub(super) fn build(&self) -> Build {
        self.build
    }

    /// Makes the next search independent of all those before it.
    pub(super) async fn forget(&mut self) -> Result<(), EngineError> {
        self.settle().await?;
        self.send("ucinewgame");
        Ok(())
    }

    /// Gives the lines of each query, which must have a legal move. `deepened` hears of each depth
    /// that is reached. Dropping the future stops the searches.
    pub(super) async fn search(
        &mut self,
        queries: &[Query],
        mut deepened: impl FnMut(u32, &Transcript),
    ) -> Result<Vec<Vec<Pv>>, EngineError> {
        self.settle().await?;
        self.send(&Query::script(queries));
        self.unfinished = queries.len();

        let searches = Searches(self);
        let mut answers = Vec::new();
        for query in queries {
            let mut transcript = Transcript::new(query, searches.0.build);
            let listen = |text: &str| {
                if let Heard::Depth(depth) = transcript.hear(text) {
                    deepened(depth, &transcript);
                }
            };
            searches.0.read_search(listen).await?;
            let lines = Some(transcript.lines()).filter(|lines| !lines.is_empty());
            answers.push(lines.ok_or(EngineError::Crash)?);
        }
        Ok(answers)
    }

    /// Throws away what is left of searches that were stopped.
    async fn settle(&mut self) -> Result<(), EngineError> {
        while self.unfinished > 0 {
            self.read_search(|_| {}).await?;
        }
        Ok(())
    }

    /// Reads to the end of the oldest unfinished search.
    async fn read_search(&mut self, mut listen: impl FnMut(&str)) -> Result<(), EngineError> {
        let mut ticker = Ticker::every(TICK);
        let mut pings = 0;
        loop {
            let mut heard = ticker.within(QUIET_TICKS, self.next_line()).await;
            if heard.is_none() && pings < MAX_PINGS {
                pings += 1;
                self.send("isready");
                heard = ticker.within(ANSWER_TICKS, self.next_line()).await;
            }
            let text = heard.ok_or(EngineError::Hang)??;
            if uci::is_end(&text) {
                self.unfinished -= 1;
                return Ok(());
            }
            if text != "readyok" {
                pings = 0;
                listen(&text);
            }
        }
    }

    async fn next_line(&mut self) -> Result<String, EngineError> {
        self.output.next().await.ok_or(EngineError::Crash)?
    }

    fn send(&self, command: &str) {
        // A worker that cannot be reached stays silent, which is then noticed.
        _ = self.worker.post_message(&command.into());
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// Stops the engine if it is dropped before the searches have ended.
struct Searches<'a>(&'a mut EngineWorker);

impl Drop for Searches<'_> {
    fn drop(&mut self) {
        if self.0.unfinished > 0 {
            self.0.send("stop");
        }
    }
}
