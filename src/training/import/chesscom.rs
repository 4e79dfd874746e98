//! Chess.com's monthly archives.

use serde::Deserialize;

use super::{
    HttpRequest, Listed, Service, Skipped,
    error::{FetchError, YearMonth},
    source::ChesscomGame,
    tag,
};

fn request(name: &str, path: &str) -> HttpRequest {
    let address = format!(
        "https://api.chess.com/pub/player/{}/games/{path}",
        name.to_lowercase()
    );
    HttpRequest::get(Service::Chesscom, address, "application/json")
}

pub(crate) fn archives(name: &str) -> HttpRequest {
    request(name, "archives")
}

pub(crate) fn month(name: &str, (year, month): YearMonth) -> HttpRequest {
    request(name, &format!("{year}/{month:02}"))
}

/// The newest first. Nothing else is taken from the answer, so it cannot send the page elsewhere.
pub(crate) fn months(answer: &str) -> Result<Vec<YearMonth>, FetchError> {
    #[derive(Deserialize)]
    struct Archives {
        archives: Vec<String>,
    }
    let answer: Archives = serde_json::from_str(answer).map_err(|_| FetchError::Unreadable)?;
    let month = |given: &String| {
        let mut numbers = given
            .trim_end_matches('/')
            .rsplit('/')
            .map(str::parse::<u16>);
        let (month, year) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        Some((year, month))
    };
    let months: Option<_> = answer.archives.iter().rev().map(month).collect();
    months.ok_or(FetchError::Unreadable)
}

#[derive(Deserialize)]
pub(crate) struct Month {
    games: Vec<Archived>,
}

#[derive(Deserialize)]
pub(super) struct Archived {
    url: Option<String>,
    pgn: Option<String>,
    rules: Option<String>,
    end_time: Option<i64>,
    time_control: Option<String>,
}

impl Month {
    pub(crate) fn read(answer: &str) -> Result<Self, FetchError> {
        serde_json::from_str(answer).map_err(|_| FetchError::Unreadable)
    }

    pub(crate) fn newest_first(self) -> impl Iterator<Item = Listed> {
        self.games.into_iter().rev().map(Archived::listed)
    }

    pub(crate) fn find(self, wanted: &ChesscomGame) -> Option<Listed> {
        let is_it = |game: &Archived| game.url.as_ref().is_some_and(|url| wanted.is_at(url));
        self.games
            .into_iter()
            .find(is_it)
            .map(Archived::with_any_opponent)
    }
}

impl Archived {
    /// Whether it has a field that only Chess.com's games have.
    pub(super) fn is_game(&self) -> bool {
        self.rules.is_some() || self.end_time.is_some()
    }

    /// A game against the coach, which has no time control, is a lesson.
    pub(super) fn listed(mut self) -> Listed {
        let is_untimed = self.time_control.as_deref() == Some("-");
        self.pgn
            .take_if(|pgn| is_untimed || pgn.contains(r#"[TimeControl "-"]"#));
        self.with_any_opponent()
    }

    fn with_any_opponent(self) -> Listed {
        let is_chess = matches!(self.rules.as_deref(), None | Some("chess" | "chess960"));
        // Its speed follows from these two.
        let needed = [
            ("Site", Some("Chess.com")),
            ("TimeControl", self.time_control.as_deref()),
        ];
        let completed = |pgn: String| {
            let missing = needed
                .iter()
                .filter(|(name, _)| !pgn.contains(&format!("[{name} ")));
            let tags: String = missing
                .filter_map(|(name, value)| Some(tag(name, (*value)?)))
                .collect();
            tags + pgn.trim_start()
        };
        Listed {
            time: self.end_time.map(|seconds| seconds.saturating_mul(1000)),
            pgn: self
                .pgn
                .filter(|_| is_chess)
                .map(completed)
                .ok_or(Skipped::NotAGame),
        }
    }
}
