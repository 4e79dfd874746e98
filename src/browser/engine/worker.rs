//! One Stockfish in one Web Worker.

use std::time::Duration;

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker};

use super::{Fault, download, ticker::Ticker};
use crate::{
    analysis::Line,
    engine::{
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
const MOST_PINGS: u32 = 150;

/// The worker ends when this is dropped.
pub(super) struct Engine {
    worker: Worker,
    build: Build,
    output: UnboundedReceiver<Result<String, Fault>>,
    options: [String; 2],
    /// A search has been started, and its last line not yet read.
    is_searching: bool,
    _listener: Closure<dyn FnMut(Event)>,
}

impl Engine {
    pub(super) async fn start(build: Build) -> Result<Self, Fault> {
        let worker = Worker::new(&download::address_of(build, "js")).or(Err(Fault::Crash))?;
        let (sender, output) = mpsc::unbounded();
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            // An error is dealt with here, and is no error of the page's.
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>().ok_or(Fault::Crash);
            let text = message.map(|message| message.data().as_string().unwrap_or_default());
            _ = sender.unbounded_send(text);
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let mut engine = Self {
            worker,
            build,
            output,
            options: Default::default(),
            is_searching: false,
            _listener: listener,
        };
        engine.send("uci");
        engine.send(&format!(
            "setoption name Hash value {}",
            build.hash_megabytes()
        ));
        engine.send("isready");
        let ready = async {
            while engine.next_line().await? != "readyok" {}
            Ok(())
        };
        let in_time = Ticker::every(TICK).within(START_TICKS, ready).await;
        in_time.ok_or(Fault::Hang)?.map(|()| engine)
    }

    pub(super) fn build(&self) -> Build {
        self.build
    }

    /// Makes the next search independent of all those before it.
    pub(super) async fn forget(&mut self) -> Result<(), Fault> {
        self.settle().await?;
        self.send("ucinewgame");
        Ok(())
    }

    /// `deepened` hears of each depth that is reached. Dropping the future stops the search.
    pub(super) async fn search(
        &mut self,
        query: &Query,
        mut deepened: impl FnMut(u32, &Transcript),
    ) -> Result<Vec<Line>, Fault> {
        if query.line_count() == 0 {
            return Ok(Vec::new());
        }
        self.settle().await?;
        let options = query.options();
        if options != self.options {
            options.iter().for_each(|option| self.send(option));
            self.options = options;
        }
        query.commands().iter().for_each(|it| self.send(it));
        self.is_searching = true;

        let mut transcript = Transcript::new(query, self.build);
        let listen = |text: &str| {
            if let Heard::Depth(depth) = transcript.hear(text) {
                deepened(depth, &transcript);
            }
        };
        let search = Search(self);
        search.0.read_to_end(listen).await?;
        let lines = Some(transcript.lines()).filter(|lines| !lines.is_empty());
        lines.ok_or(Fault::Crash)
    }

    /// Throws away what is left of a search that was stopped.
    async fn settle(&mut self) -> Result<(), Fault> {
        self.read_to_end(|_| {}).await
    }

    async fn read_to_end(&mut self, mut listen: impl FnMut(&str)) -> Result<(), Fault> {
        if !self.is_searching {
            return Ok(());
        }
        let mut ticker = Ticker::every(TICK);
        let mut pings = 0;
        while self.is_searching {
            let mut heard = ticker.within(QUIET_TICKS, self.next_line()).await;
            if heard.is_none() && pings < MOST_PINGS {
                pings += 1;
                self.send("isready");
                heard = ticker.within(ANSWER_TICKS, self.next_line()).await;
            }
            let text = heard.ok_or(Fault::Hang)??;
            if text != "readyok" {
                pings = 0;
                self.is_searching = !uci::is_end(&text);
                listen(&text);
            }
        }
        Ok(())
    }

    async fn next_line(&mut self) -> Result<String, Fault> {
        self.output.next().await.ok_or(Fault::Crash)?
    }

    fn send(&self, command: &str) {
        // A worker that cannot be reached stays silent, which is then noticed.
        _ = self.worker.post_message(&command.into());
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// Stops the engine if it is dropped before the search has ended.
struct Search<'a>(&'a mut Engine);

impl Drop for Search<'_> {
    fn drop(&mut self) {
        if self.0.is_searching {
            self.0.send("stop");
        }
    }
}
