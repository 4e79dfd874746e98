//! Chess.com's monthly archives.

use serde::Deserialize;

use super::{Listed, error::FetchError, source::ChesscomGame};

pub(crate) const JSON_TYPE: &str = "application/json";

fn games_address(name: &str) -> String {
    format!(
        "https://api.chess.com/pub/player/{}/games",
        name.to_lowercase()
    )
}

pub(crate) fn archives_address(name: &str) -> String {
    games_address(name) + "/archives"
}

/// The address of each month, the newest first. Only the year and the month are taken from the
/// answer, so that it cannot send the page anywhere else.
pub(crate) fn months(name: &str, answer: &str) -> Result<Vec<String>, FetchError> {
    #[derive(Deserialize)]
    struct Archives {
        archives: Vec<String>,
    }
    let answer: Archives = serde_json::from_str(answer).map_err(|_| FetchError::Unreadable)?;
    let own_address = |given: &String| {
        let mut numbers = given
            .trim_end_matches('/')
            .rsplit('/')
            .map(str::parse::<u16>);
        let (month, year) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        Some(format!("{}/{year}/{month:02}", games_address(name)))
    };
    let months: Option<_> = answer.archives.iter().rev().map(own_address).collect();
    months.ok_or(FetchError::Unreadable)
}

#[derive(Deserialize)]
pub(crate) struct Month {
    games: Vec<Archived>,
}

#[derive(Deserialize)]
struct Archived {
    url: Option<String>,
    pgn: Option<String>,
    rules: Option<String>,
    end_time: Option<i64>,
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
        self.games.into_iter().find(is_it).map(Archived::listed)
    }
}

impl Archived {
    fn listed(self) -> Listed {
        let is_chess = matches!(self.rules.as_deref(), None | Some("chess" | "chess960"));
        Listed {
            time: self.end_time.map(|seconds| seconds.saturating_mul(1000)),
            pgn: self.pgn.filter(|_| is_chess),
        }
    }
}
