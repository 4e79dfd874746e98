//! The box that takes whatever a person has: games, a position, a link, an address or a name.

use std::{ops::ControlFlow, rc::Rc};

use shakmaty::Chess;

use super::{
    address::Address,
    analysis_board::AnalysisBoard,
    import::{fetch, files::Files, importer::USUAL_COUNT},
    library::backup::BackupTask,
    page::Page,
    platform::{file::InputFile, host::Host, task::Task},
    review::{game_review::GameReview, session::ReviewSession},
    watched::Watched,
};
use crate::{
    base::{route::Route, text},
    chess::game::{Game, path::Path},
    training::import::{
        GameRange, Listed, Service,
        address::{SiteAddress, without_secret},
        error::FetchError,
        given::{Given, without_unfinished_move},
        source::{Account, ImportSource, user_name},
    },
};

/// How a text came. Only one that was asked for starts a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextOrigin {
    /// It was pasted, or a button was pressed for it.
    Asked,
    /// It may not be finished, so it never leads to another page.
    Typed,
    /// It was dropped, or shared by another app.
    Sent,
}

/// What one press of a button would open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Offer {
    Position(Chess),
    OwnLink(Route),
    Address(SiteAddress),
}

impl Offer {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Position(_) => text::opener::open_position().to_owned(),
            Self::OwnLink(_) => text::opener::open_link().to_owned(),
            Self::Address(address) => address.source.offer(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum OpenerState {
    #[default]
    Idle,
    Offering(Vec<Offer>),
    Asking(Service),
    Failed(SiteAddress, FetchError),
}

/// A player's latest games, as far as they have come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LatestGames {
    pub(crate) account: Account,
    pub(crate) games: Vec<Rc<Game>>,
    /// One of them is open. The list comes back when that is closed.
    pub(crate) is_chosen: bool,
}

pub(crate) struct Opener {
    host: &'static dyn Host,
    address: &'static Address,
    review: &'static ReviewSession,
    board: &'static AnalysisBoard,
    backup: &'static BackupTask,
    pub(crate) state: Watched<OpenerState>,
    pub(crate) latest: Watched<Option<LatestGames>>,
    /// The last one whose games were found.
    pub(crate) account: Watched<Option<Account>>,
    asking: Task,
}

impl Opener {
    pub(super) fn new(
        host: &'static dyn Host,
        address: &'static Address,
        (review, board): (&'static ReviewSession, &'static AnalysisBoard),
        backup: &'static BackupTask,
    ) -> Self {
        Self {
            host,
            address,
            review,
            board,
            backup,
            state: Watched::default(),
            latest: Watched::default(),
            account: Watched::new(host.account().as_deref().and_then(Account::read)),
            asking: Task::default(),
        }
    }

    /// Tells whether the text is done with, so that its field can be emptied.
    pub(crate) fn take_text(&'static self, text: String, origin: TextOrigin) -> bool {
        self.reset();
        let text = without_secret(&text).unwrap_or(text);
        let offers = match Given::read(&text) {
            Given::Document if text.trim().is_empty() => return true,
            Given::Document if origin == TextOrigin::Typed => {
                self.read_typed(without_unfinished_move(&text).to_owned());
                return false;
            }
            Given::Document => {
                self.read(Files::of_text(text), None);
                return false;
            }
            Given::OtherAddress => {
                self.review.refuse(text::opener::other_address());
                return false;
            }
            Given::Position(position) => vec![Offer::Position(position)],
            Given::OwnLink(route) => vec![Offer::OwnLink(route)],
            Given::Address(address) => vec![Offer::Address(address)],
            Given::Name(name) => {
                let player = |service| {
                    ImportSource::Player(Account {
                        service,
                        name: name.clone(),
                    })
                };
                Service::ALL
                    .map(|it| Offer::Address(player(it).into()))
                    .into()
            }
        };
        self.review.cancel_reading();
        let is_due = |offer: &Offer| match offer {
            Offer::Address(it) if matches!(it.source, ImportSource::Closed(_)) => {
                origin != TextOrigin::Typed
            }
            Offer::Address(_) => origin == TextOrigin::Asked,
            _ => origin != TextOrigin::Typed,
        };
        match &offers[..] {
            [only] if is_due(only) => self.accept(only.clone()),
            _ => {
                self.state.set(OpenerState::Offering(offers));
                return false;
            }
        }
        true
    }

    pub(crate) fn take_files(&'static self, files: Vec<Box<dyn InputFile>>) {
        if !files.is_empty() {
            self.reset();
            self.read(Files::new(files), None);
        }
    }

    pub(crate) fn accept(&'static self, offer: Offer) {
        self.reset();
        match offer {
            Offer::Position(position) => self.board.set_up(position),
            Offer::OwnLink(route) => self.address.go_to(&Page::read(&route)),
            Offer::Address(address) => self.ask(address),
        }
    }

    /// After a failure, perhaps with the name that was missing.
    pub(crate) fn ask_again(&'static self, player: &str) {
        if let OpenerState::Failed(mut address, _) = self.state.get() {
            if let (ImportSource::ChesscomGame(_, known), Some(name)) =
                (&mut address.source, user_name(player))
            {
                *known = Some(name);
            }
            self.accept(Offer::Address(address));
        }
    }

    pub(crate) fn list_own_games(&'static self) {
        if let Some(account) = self.account.get() {
            self.accept(Offer::Address(ImportSource::Player(account).into()));
        }
    }

    pub(crate) fn open_last_game(&'static self) {
        let Some(account) = self.account.get() else {
            return;
        };
        self.reset();
        let address = SiteAddress::from(ImportSource::Player(account.clone()));
        self.start(address.clone(), async move {
            let mut last = None;
            let take = async |listed| {
                last = playable(listed);
                last.as_ref()
                    .map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
            };
            // A month that failed may hold a later one.
            fetch::games_of(self.host, &account, GameRange::Latest(USUAL_COUNT), take).await?;
            let pgn = last.ok_or(FetchError::NoGames)?.source().to_owned();
            self.read(Files::of_text(pgn), Some(address));
            Ok(())
        });
    }

    pub(crate) fn choose(&'static self, game: &Game) {
        if let Some(latest) = self
            .latest
            .get()
            .filter(|it| !it.is_chosen || self.review.current().is_none())
        {
            self.stop();
            let address = ImportSource::Player(latest.account.clone()).into();
            self.latest.set(Some(LatestGames {
                is_chosen: true,
                ..latest
            }));
            self.read(Files::of_text(game.source().to_owned()), Some(address));
        }
    }

    pub(crate) fn forget_account(&self) {
        self.remember(None);
        self.reset();
    }

    /// Ends the request, and takes away every offer, message and list.
    pub(crate) fn reset(&self) {
        self.stop();
        self.latest.set(None);
        self.backup.offer(None);
    }

    pub(crate) fn stop(&self) {
        self.asking.cancel();
        self.state.set(OpenerState::Idle);
    }

    fn remember(&self, account: Option<Account>) {
        self.host
            .keep_account(account.as_ref().map(Account::write).as_deref());
        self.account.set(account);
    }

    fn ask(&'static self, mut address: SiteAddress) {
        let own = self
            .account
            .get()
            .filter(|it| it.service == Service::Chesscom);
        if let ImportSource::ChesscomGame(_, player @ None) = &mut address.source {
            *player = own.map(|it| it.name);
        }
        self.start(address.clone(), async move {
            if let ImportSource::Player(account) = &address.source {
                return self.list(account).await;
            }
            let pgn = fetch::pgn(self.host, &address.source).await?;
            if pgn.trim().is_empty() {
                return Err(FetchError::NoMoves);
            }
            // The next address of that player's then needs no name.
            if let (ImportSource::ChesscomGame(_, Some(name)), None) =
                (&address.source, self.account.get())
            {
                let (service, name) = (Service::Chesscom, name.clone());
                self.remember(Some(Account { service, name }));
            }
            self.read(Files::of_text(pgn), Some(address));
            Ok(())
        });
    }

    async fn list(&self, account: &Account) -> Result<(), FetchError> {
        let take = async |listed| {
            if let Some(game) = playable(listed) {
                let mut latest = self.latest.get().unwrap_or_else(|| {
                    self.remember(Some(account.clone()));
                    LatestGames {
                        account: account.clone(),
                        games: Vec::new(),
                        is_chosen: false,
                    }
                });
                latest.games.push(Rc::new(game));
                self.latest.set(Some(latest));
            }
            ControlFlow::Continue(())
        };
        fetch::games_of(self.host, account, GameRange::Latest(USUAL_COUNT), take).await?;
        self.latest.get().map(drop).ok_or(FetchError::NoGames)
    }

    fn start(
        &'static self,
        address: SiteAddress,
        work: impl Future<Output = Result<(), FetchError>> + 'static,
    ) {
        self.review.cancel_reading();
        self.state
            .set(OpenerState::Asking(address.source.service()));
        self.asking.start(self.host, async move {
            let failed = |error| OpenerState::Failed(address, error);
            self.state
                .set(work.await.map_or_else(failed, |()| OpenerState::Idle));
        });
    }

    /// The board follows, so that it can be held against the scoresheet.
    fn read_typed(&'static self, text: String) {
        self.review.load(async move {
            let before = self.review.current();
            self.review.read(&mut Files::of_text(text), None).await;
            if let Some(review) = self
                .opened_since(before)
                .filter(|it| it.slip.read().is_none())
            {
                review.viewer.go_to(&Path::main(review.game().end()));
            }
        });
    }

    fn opened_since(&self, before: Option<Rc<GameReview>>) -> Option<Rc<GameReview>> {
        let is_new = |it: &Rc<_>| before.is_none_or(|before| !Rc::ptr_eq(&before, it));
        self.review.current().filter(is_new)
    }

    /// Opens the first game at the move and the side that its `address` names.
    fn read(&'static self, mut files: Files, address: Option<SiteAddress>) {
        self.review.load(async move {
            let before = self.review.current();
            self.review.read(&mut files, None).await;
            self.backup.offer(files.backup);
            if let Some((review, address)) = self.opened_since(before).zip(address) {
                let (viewer, game) = (&review.viewer, review.game());
                address
                    .position_in(&game)
                    .inspect(|&it| viewer.go_to(&Path::main(it)));
                address
                    .side_in(&game)
                    .inspect(|&side| viewer.orientation.set(side));
            }
        });
    }
}

fn playable(listed: Listed) -> Option<Game> {
    listed.game().filter(|game| !game.plies().is_empty())
}
