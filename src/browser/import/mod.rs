//! Fetching games into the library, one request at a time. Dropping the future cancels it, and
//! each game is saved as it arrives, so an import that ends early keeps what it got.

pub(crate) mod launch;

mod fetch;

use futures::{FutureExt, StreamExt, channel::mpsc, future::try_join};

use self::fetch::Answer;
use super::{
    pace::Pace,
    store::{self, StoreError, games, settings},
};
use crate::{
    chess::{
        game::Game,
        pgn::{ReadStep, Reader},
    },
    training::{
        import::{
            Listed, Service, Span,
            chesscom::{self, JSON_TYPE, Month},
            count::ImportCount,
            error::FetchError,
            lichess::{self, PGN_TYPE, Pages, STREAM_TYPE, Stream},
            source::{ChesscomGame, ImportSource},
        },
        library::entry::Entry,
    },
};

/// Games of a file that share a transaction.
const BATCH: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Service(FetchError),
    Store(StoreError),
}

impl From<FetchError> for Stop {
    fn from(failure: FetchError) -> Self {
        Self::Service(failure)
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// Saves games, and reports the count after each.
pub(crate) struct Intake<'a> {
    tally: ImportCount,
    newest: Option<i64>,
    report: &'a dyn Fn(ImportCount),
}

impl<'a> Intake<'a> {
    pub(crate) fn new(report: &'a dyn Fn(ImportCount)) -> Self {
        Self {
            tally: ImportCount::default(),
            newest: None,
            report,
        }
    }

    /// Every game of a PGN text.
    pub(crate) async fn read(&mut self, reader: &mut Reader) -> Result<(), StoreError> {
        let (mut batch, mut pace) = (Vec::new(), Pace::new());
        loop {
            match reader.step() {
                ReadStep::Game(game) => batch.push(Some(game)),
                ReadStep::Nothing if pace.needs_rest() => pace.rest().await,
                ReadStep::Nothing => {}
                ReadStep::End if batch.is_empty() => return Ok(()),
                ReadStep::End => return self.keep(batch).await,
            }
            if batch.len() == BATCH {
                self.keep(std::mem::take(&mut batch)).await?;
            }
        }
    }

    /// `span` applies to a player's games.
    pub(crate) async fn fetch(&mut self, source: &ImportSource, span: Span) -> Result<(), Stop> {
        match source {
            ImportSource::Player(service, name) => return self.player(*service, name, span).await,
            ImportSource::LichessGame(id) => self.lichess_pgn(&lichess::game_address(id)).await?,
            ImportSource::LichessStudy(id) => self.lichess_pgn(&lichess::study_address(id)).await?,
            ImportSource::ChesscomGame(game, Some(name)) => self.chesscom_game(game, name).await?,
            ImportSource::ChesscomGame(_, None) => {}
        }
        match self.tally.saved() {
            0 => Err(FetchError::NoGames.into()),
            _ => Ok(()),
        }
    }

    async fn keep(&mut self, given: Vec<Option<Game>>) -> Result<(), StoreError> {
        let count = given.len();
        let entry = |game| Entry::new(game?, store::now());
        let entries: Vec<_> = given.into_iter().filter_map(entry).collect();
        let (last, kept) = (entries.last().map(Entry::id), entries.len());
        let new = games::save(entries).await?;
        self.tally.new += new;
        self.tally.known += kept - new;
        self.tally.skipped += count - kept;
        self.tally.last = last.or(self.tally.last);
        (self.report)(self.tally);
        Ok(())
    }

    async fn keep_listed(&mut self, listed: Listed) -> Result<(), StoreError> {
        self.newest = self.newest.max(listed.time);
        self.keep(vec![listed.game()]).await
    }

    async fn player(&mut self, service: Service, name: &str, span: Span) -> Result<(), Stop> {
        match service {
            Service::Lichess => self.lichess_player(name, span).await?,
            Service::Chesscom => self.chesscom_player(name, span).await?,
        }
        // Only now: games come newest first, so an import that was cut short leaves a gap.
        if let Some(newest) = self.newest {
            settings::change(|it| it.note_import(service.account(name), newest)).await?;
        }
        match (span, self.tally.seen()) {
            (Span::Latest(_), 0) => Err(FetchError::NoGames.into()),
            _ => Ok(()),
        }
    }

    async fn lichess_player(&mut self, name: &str, span: Span) -> Result<(), Stop> {
        let mut pages = Pages::new(name, span);
        while let Some(address) = pages.next_address() {
            let answer = Answer::to(Service::Lichess, &address, STREAM_TYPE).await?;
            let (sender, mut chunks) = mpsc::unbounded::<Result<Vec<u8>, FetchError>>();
            let mut stream = Stream::default();
            let save = async {
                while let Some(chunk) = chunks.next().await {
                    stream.push(&chunk?);
                    while let Some(game) = stream.next_game().transpose()? {
                        pages.note(&game);
                        self.keep_listed(game).await?;
                    }
                }
                Ok::<(), Stop>(())
            };
            try_join(answer.pour(sender).map(Ok), save).await?;
            if let Some(game) = stream.finish().transpose()? {
                pages.note(&game);
                self.keep_listed(game).await?;
            }
        }
        Ok(())
    }

    async fn lichess_pgn(&mut self, address: &str) -> Result<(), Stop> {
        let text = Answer::to(Service::Lichess, address, PGN_TYPE)
            .await?
            .text()
            .await?;
        Ok(self.read(&mut Reader::new(text)).await?)
    }

    async fn chesscom_player(&mut self, name: &str, span: Span) -> Result<(), Stop> {
        for address in months(name).await? {
            for game in month(&address).await?.newest_first() {
                if matches!(span, Span::After(time) if game.time.is_some_and(|end| end <= time)) {
                    return Ok(());
                }
                self.keep_listed(game).await?;
                if matches!(span, Span::Latest(count) if self.tally.saved() >= count) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    async fn chesscom_game(&mut self, wanted: &ChesscomGame, name: &str) -> Result<(), Stop> {
        for address in months(name).await? {
            if let Some(game) = month(&address).await?.find(wanted) {
                return Ok(self.keep_listed(game).await?);
            }
        }
        Ok(())
    }
}

async fn chesscom_text(address: &str) -> Result<String, FetchError> {
    Answer::to(Service::Chesscom, address, JSON_TYPE)
        .await?
        .text()
        .await
}

async fn months(name: &str) -> Result<Vec<String>, FetchError> {
    chesscom::months(
        name,
        &chesscom_text(&chesscom::archives_address(name)).await?,
    )
}

async fn month(address: &str) -> Result<Month, FetchError> {
    Month::read(&chesscom_text(address).await?)
}
