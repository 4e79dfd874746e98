//! Lichess's game export.

use super::{
    GameRange, HttpRequest, Listed, Service,
    error::FetchError,
    lichess_game::{self, LichessGame},
};

const SITE: &str = "https://lichess.org";
const DETAILS: &str = "clocks=true&evals=true";
const PAGE: usize = 300;

fn pgn_at(path: &str) -> HttpRequest {
    HttpRequest::get(
        Service::Lichess,
        format!("{SITE}/api/{path}"),
        "application/x-chess-pgn",
    )
}

/// `/game/export` wants a login for most older games, and this does not.
pub(crate) fn game(id: &str) -> HttpRequest {
    let body = Some(id.to_owned());
    HttpRequest {
        body,
        ..pgn_at(&format!("games/export/_ids?{DETAILS}"))
    }
}

/// The answer to [`game`], unless it is not to be opened.
pub(crate) fn finished_game(pgn: String) -> Result<String, FetchError> {
    match () {
        () if pgn.trim().is_empty() => Err(FetchError::NotFound),
        () if lichess_game::is_in_play(&pgn) => Err(FetchError::InPlay),
        () => Ok(pgn),
    }
}

pub(crate) fn study(id: &str, chapter: Option<&str>) -> HttpRequest {
    let chapter = chapter.map(|it| format!("/{it}")).unwrap_or_default();
    pgn_at(&format!("study/{id}{chapter}.pgn"))
}

pub(crate) fn round(id: &str) -> HttpRequest {
    pgn_at(&format!("broadcast/round/{id}.pgn"))
}

/// Walks back through a player's games, a request at a time.
pub(crate) struct Pages {
    name: String,
    range: GameRange,
    seen: usize,
    oldest: Option<i64>,
    /// Where the last request began, and the count at which it is full.
    last: Option<(Option<i64>, usize)>,
}

impl Pages {
    pub(crate) fn new(name: &str, range: GameRange) -> Self {
        let name = name.to_owned();
        Self {
            name,
            range,
            seen: 0,
            oldest: None,
            last: None,
        }
    }

    pub(crate) fn next_request(&mut self) -> Option<HttpRequest> {
        let (most, since) = match self.range {
            GameRange::Latest(count) => (count.saturating_sub(self.seen).min(PAGE), None),
            GameRange::After(time) => (PAGE, Some(time.saturating_add(1))),
        };
        let is_end = |(began, full)| self.seen < full || began == self.oldest;
        if most == 0 || self.last.is_some_and(is_end) {
            return None;
        }
        self.last = Some((self.oldest, self.seen + most));
        let name = &self.name;
        let mut address =
            format!("{SITE}/api/games/user/{name}?max={most}&{DETAILS}&pgnInJson=true");
        let until = self.oldest.map(|time| time.saturating_sub(1));
        for (bound, time) in [("since", since), ("until", until)] {
            address.extend(time.map(|time| format!("&{bound}={time}")));
        }
        Some(HttpRequest::get(
            Service::Lichess,
            address,
            "application/x-ndjson",
        ))
    }

    pub(crate) fn note(&mut self, game: &Listed) {
        self.seen += 1;
        self.oldest = self.oldest.into_iter().chain(game.time).min();
    }
}

/// Makes games of a stream's chunks, which may end anywhere.
#[derive(Default)]
pub(crate) struct Stream {
    unread: Vec<u8>,
}

impl Stream {
    pub(crate) fn push(&mut self, chunk: &[u8]) {
        self.unread.extend_from_slice(chunk);
    }

    /// `None` until another whole line has come.
    pub(crate) fn next_game(&mut self) -> Option<Result<Listed, FetchError>> {
        loop {
            let end = self.unread.iter().position(|&byte| byte == b'\n')?;
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            if !line.trim_ascii().is_empty() {
                return Some(read(&line).ok_or(FetchError::Unreadable));
            }
        }
    }

    /// The last line, if no line end followed it.
    pub(crate) fn finish(self) -> Option<Result<Listed, FetchError>> {
        (!self.unread.trim_ascii().is_empty()).then(|| read(&self.unread).ok_or(FetchError::CutOff))
    }
}

fn read(line: &[u8]) -> Option<Listed> {
    let game: LichessGame = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
    Some(game.listed())
}
