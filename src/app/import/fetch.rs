//! Fetching games, one request at a time. Dropping the future cancels it.

use std::ops::ControlFlow;

use futures::StreamExt;

use super::request;
use crate::{
    app::platform::host::Host,
    training::import::{
        GameRange, Listed, Service,
        chesscom::{self, Month},
        error::FetchError,
        lichess::{self, Pages, Stream},
        source::{Account, ImportSource},
    },
};

/// The PGN of what an address names. A player's games come from [`games_of`].
pub(in crate::app) async fn pgn(
    host: &dyn Host,
    source: &ImportSource,
) -> Result<String, FetchError> {
    match source {
        ImportSource::LichessGame(id) => {
            lichess::finished_game(request::text(host, &lichess::game(id)).await?)
        }
        ImportSource::LichessRound(id, None) => request::text(host, &lichess::round(id)).await,
        ImportSource::LichessStudy(id, chapter) | ImportSource::LichessRound(id, chapter) => {
            request::text(host, &lichess::study(id, chapter.as_deref())).await
        }
        ImportSource::ChesscomGame(wanted, Some(name)) => {
            let look = async |month: Month| {
                month
                    .find(wanted)
                    .map_or(ControlFlow::Continue(()), ControlFlow::Break)
            };
            let (found, outcome) = each_month(host, name, look).await;
            match found {
                Some(listed) => listed.pgn.map_err(|_| FetchError::NoMoves),
                None => outcome.and(Err(FetchError::NoGames)),
            }
        }
        ImportSource::ChesscomGame(_, None) => Err(FetchError::NeedsPlayer),
        ImportSource::Closed(page) => Err(FetchError::Closed(*page)),
        ImportSource::Player(_) => Err(FetchError::NoGames),
    }
}

/// Gives each game to `take` as it arrives, the newest first, until that breaks off.
pub(in crate::app) async fn games_of(
    host: &dyn Host,
    Account { service, name }: &Account,
    range: GameRange,
    mut take: impl AsyncFnMut(Listed) -> ControlFlow<()>,
) -> Result<(), FetchError> {
    if *service == Service::Lichess {
        return lichess_games(host, Pages::new(name, range), take).await;
    }
    let mut count = 0;
    let take_month = async |month: Month| {
        for game in month.newest_first() {
            if matches!(range, GameRange::After(time) if game.time.is_some_and(|end| end <= time)) {
                return ControlFlow::Break(());
            }
            count += usize::from(game.pgn.is_ok());
            take(game).await?;
            if range == GameRange::Latest(count) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    };
    each_month(host, name, take_month).await.1
}

async fn lichess_games(
    host: &dyn Host,
    mut pages: Pages,
    mut take: impl AsyncFnMut(Listed) -> ControlFlow<()>,
) -> Result<(), FetchError> {
    while let Some(page) = pages.next_request() {
        let (mut body, mut stream) = (request::body(host, &page).await?, Some(Stream::default()));
        while let Some(open) = &mut stream {
            let game = match open.next_game() {
                Some(game) => Some(game),
                None => match body.next().await {
                    Some(chunk) => {
                        open.push(&chunk?);
                        None
                    }
                    None => stream.take().and_then(Stream::finish),
                },
            };
            if let Some(game) = game.transpose()? {
                pages.note(&game);
                if take(game).await.is_break() {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

/// The newest first, until `take` breaks off. A month that fails by itself holds up no other.
async fn each_month<T>(
    host: &dyn Host,
    name: &str,
    mut take: impl AsyncFnMut(Month) -> ControlFlow<T>,
) -> (Option<T>, Result<(), FetchError>) {
    let answer = request::text(host, &chesscom::archives(name)).await;
    let months = match answer.and_then(|it| chesscom::months(&it)) {
        Ok(months) => months,
        Err(error) => return (None, Err(error)),
    };
    let (mut found, mut failed) = (None, Vec::new());
    for month in months {
        let answer = request::text(host, &chesscom::month(name, month)).await;
        match answer.and_then(|it| Month::read(&it)) {
            Ok(games) => found = take(games).await.break_value(),
            Err(
                error @ (FetchError::RateLimit(_) | FetchError::Offline | FetchError::Unreachable),
            ) => return (None, Err(error)),
            Err(_) => failed.push(month),
        }
        if found.is_some() {
            break;
        }
    }
    let error = failed
        .first()
        .map(|&newest| FetchError::Months(newest, failed.len()));
    (found, error.map_or(Ok(()), Err))
}
