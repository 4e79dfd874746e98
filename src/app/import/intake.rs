//! Fetching games into the library, one request at a time. Dropping the future cancels it, and
//! each game is saved as it arrives, so an import that ends early keeps what it got.

use futures::StreamExt;

use super::request;
use crate::{
    app::{
        platform::{database::StoreError, host::Host, task::TimeSlice},
        store::{Store, games::Draft},
    },
    chess::{
        game::Game,
        pgn::{ReadStep, Reader},
    },
    training::{
        import::{
            GameRange, Listed, Service,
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
pub(super) enum ImportError {
    Service(FetchError),
    Store(StoreError),
}

impl From<FetchError> for ImportError {
    fn from(failure: FetchError) -> Self {
        Self::Service(failure)
    }
}

impl From<StoreError> for ImportError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// Saves games, and reports the count after each.
pub(super) struct Intake<'a> {
    host: &'a dyn Host,
    store: &'a Store,
    count: ImportCount,
    newest: Option<i64>,
    report: &'a dyn Fn(ImportCount),
}

impl<'a> Intake<'a> {
    pub(super) fn new(
        host: &'a dyn Host,
        store: &'a Store,
        report: &'a dyn Fn(ImportCount),
    ) -> Self {
        Self {
            host,
            store,
            count: ImportCount::default(),
            newest: None,
            report,
        }
    }

    /// Every game of a PGN text.
    pub(super) async fn read(&mut self, reader: &mut Reader) -> Result<(), StoreError> {
        let (mut batch, mut slice) = (Vec::new(), TimeSlice::new(self.host));
        loop {
            match reader.step() {
                ReadStep::Game(game) => batch.push(Some(game)),
                ReadStep::Nothing if slice.is_over() => slice.next().await,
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
    pub(super) async fn fetch(
        &mut self,
        source: &ImportSource,
        range: GameRange,
    ) -> Result<(), ImportError> {
        match source {
            ImportSource::Player(service, name) => return self.player(*service, name, range).await,
            ImportSource::LichessGame(id) => self.lichess_pgn(&lichess::game_address(id)).await?,
            ImportSource::LichessStudy(id) => self.lichess_pgn(&lichess::study_address(id)).await?,
            ImportSource::ChesscomGame(game, Some(name)) => self.chesscom_game(game, name).await?,
            ImportSource::ChesscomGame(_, None) => {}
        }
        match self.count.saved() {
            0 => Err(FetchError::NoGames.into()),
            _ => Ok(()),
        }
    }

    async fn keep(&mut self, given: Vec<Option<Game>>) -> Result<(), StoreError> {
        let (seen, now) = (given.len(), self.host.now());
        let entries: Vec<_> = given
            .into_iter()
            .filter_map(|game| Entry::new(game?, now))
            .collect();
        self.count.skipped += seen - entries.len();
        for saved in self.store.save(&entries, &[Draft::CutShort]).await? {
            match (saved.is_new, saved.replaced.is_empty()) {
                (true, true) => self.count.new += 1,
                (true, false) => self.count.corrected += 1,
                (false, _) => self.count.known += 1,
            }
            self.count.last = Some(saved.id);
        }
        (self.report)(self.count);
        Ok(())
    }

    async fn keep_listed(&mut self, listed: Listed) -> Result<(), StoreError> {
        self.newest = self.newest.max(listed.time);
        self.keep(vec![listed.game()]).await
    }

    async fn player(
        &mut self,
        service: Service,
        name: &str,
        range: GameRange,
    ) -> Result<(), ImportError> {
        match service {
            Service::Lichess => self.lichess_player(name, range).await?,
            Service::Chesscom => self.chesscom_player(name, range).await?,
        }
        // Only now: games come newest first, so an import that was cut short leaves a gap.
        if let Some(newest) = self.newest {
            self.store
                .change_settings(|it| it.note_import(service.account(name), newest))
                .await?;
        }
        match (range, self.count.seen()) {
            (GameRange::Latest(_), 0) => Err(FetchError::NoGames.into()),
            _ => Ok(()),
        }
    }

    async fn lichess_player(&mut self, name: &str, range: GameRange) -> Result<(), ImportError> {
        let mut pages = Pages::new(name, range);
        while let Some(address) = pages.next_address() {
            let mut body =
                request::body(self.host, Service::Lichess, &address, STREAM_TYPE).await?;
            let mut stream = Stream::default();
            while let Some(chunk) = body.next().await {
                stream.push(&chunk?);
                while let Some(game) = stream.next_game().transpose()? {
                    pages.note(&game);
                    self.keep_listed(game).await?;
                }
            }
            if let Some(game) = stream.finish().transpose()? {
                pages.note(&game);
                self.keep_listed(game).await?;
            }
        }
        Ok(())
    }

    async fn lichess_pgn(&mut self, address: &str) -> Result<(), ImportError> {
        let text = request::text(self.host, Service::Lichess, address, PGN_TYPE).await?;
        Ok(self.read(&mut Reader::new(text)).await?)
    }

    async fn chesscom_player(&mut self, name: &str, range: GameRange) -> Result<(), ImportError> {
        for address in self.months(name).await? {
            for game in self.month(&address).await?.newest_first() {
                if matches!(range, GameRange::After(time) if game.time.is_some_and(|end| end <= time))
                {
                    return Ok(());
                }
                self.keep_listed(game).await?;
                if matches!(range, GameRange::Latest(count) if self.count.saved() >= count) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    async fn chesscom_game(
        &mut self,
        wanted: &ChesscomGame,
        name: &str,
    ) -> Result<(), ImportError> {
        for address in self.months(name).await? {
            if let Some(game) = self.month(&address).await?.find(wanted) {
                return Ok(self.keep_listed(game).await?);
            }
        }
        Ok(())
    }

    async fn chesscom_text(&self, address: &str) -> Result<String, FetchError> {
        request::text(self.host, Service::Chesscom, address, JSON_TYPE).await
    }

    async fn months(&self, name: &str) -> Result<Vec<String>, FetchError> {
        let answer = self
            .chesscom_text(&chesscom::archives_address(name))
            .await?;
        chesscom::months(name, &answer)
    }

    async fn month(&self, address: &str) -> Result<Month, FetchError> {
        Month::read(&self.chesscom_text(address).await?)
    }
}
