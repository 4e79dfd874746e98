//! Saving games into the library as they arrive, so that an import that ends early keeps what it got.

use std::ops::ControlFlow;

use super::fetch;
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
            GameRange, Listed, Skipped,
            count::ImportCount,
            error::FetchError,
            source::{Account, ImportSource},
        },
        library::{entry::Entry, settings::Settings},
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

    /// `range` applies to a player's games.
    pub(super) async fn fetch(
        &mut self,
        source: &ImportSource,
        range: GameRange,
    ) -> Result<(), ImportError> {
        if let ImportSource::Player(account) = source {
            return self.player(account, range).await;
        }
        let pgn = fetch::pgn(self.host, source).await?;
        self.read(&mut Reader::new(pgn)).await?;
        match self.count.saved() {
            0 => Err(FetchError::NoMoves.into()),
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

    async fn player(&mut self, account: &Account, range: GameRange) -> Result<(), ImportError> {
        let (mut times, mut in_play, mut stored) = (Vec::new(), None, Ok(()));
        let host = self.host;
        let take = async |listed: Listed| {
            times.extend(listed.time);
            in_play = listed
                .time
                .filter(|_| listed.pgn == Err(Skipped::InPlay))
                .or(in_play);
            stored = self.keep(vec![listed.game()]).await;
            stored.map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        let fetched = fetch::games_of(host, account, range, take).await;
        stored?;
        fetched?;
        // Only now: games come newest first, so an import that was cut short leaves a gap.
        if let (Some(&oldest), Some(&newest)) = (times.iter().min(), times.iter().max()) {
            let newest = in_play.map_or(newest, |time| time.saturating_sub(1));
            let key = account.service.account(&account.name);
            // So does one of the latest few that does not reach the last import.
            let is_limited = matches!(range, GameRange::Latest(count) if times.len() >= count);
            let note = |it: &mut Settings| {
                if !is_limited || it.imports.get(&key).is_none_or(|&last| oldest <= last) {
                    it.note_import(key.clone(), newest);
                }
            };
            self.store.change_settings(note).await?;
        }
        match (range, self.count.seen()) {
            (GameRange::Latest(_), 0) => Err(FetchError::NoGames.into()),
            _ => Ok(()),
        }
    }
}
