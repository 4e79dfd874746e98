//! What can be asked of the two services.

use super::Service;
use crate::base::text;

/// Names and ids hold only characters that are safe in an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportSource {
    Player(Account),
    LichessGame(String),
    /// With a chapter, where the address names one.
    LichessStudy(String, Option<String>),
    /// Of a broadcast. Its games are chapters.
    LichessRound(String, Option<String>),
    /// With one of its players, where that is known.
    ChesscomGame(ChesscomGame, Option<String>),
    /// A page of a service whose games it does not give out.
    Closed(ClosedPage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) service: Service,
    pub(crate) name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChesscomGame {
    pub(super) number: String,
    /// Live and daily games are numbered apart. Some addresses do not say which they are.
    pub(super) is_daily: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClosedPage {
    BotGame,
    Event,
    /// All of one, with no round.
    Broadcast,
    Other(Service),
}

impl ImportSource {
    pub(crate) fn service(&self) -> Service {
        match self {
            Self::Player(Account { service, .. }) | Self::Closed(ClosedPage::Other(service)) => {
                *service
            }
            Self::ChesscomGame(..) | Self::Closed(ClosedPage::BotGame | ClosedPage::Event) => {
                Service::Chesscom
            }
            _ => Service::Lichess,
        }
    }

    /// The name of the button that asks for it.
    pub(crate) fn offer(&self) -> String {
        let site = self.service().name();
        match self {
            Self::Player(account) => text::opener::list_games(&account.name, site),
            Self::LichessStudy(_, None) | Self::LichessRound(_, None) => {
                text::opener::get_games(site)
            }
            _ => text::opener::get_game(site),
        }
    }
}

impl Account {
    /// `lichess/Name`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (key, name) = text.split_once('/')?;
        let service = Service::ALL.into_iter().find(|it| it.key() == key)?;
        Some(Self {
            service,
            name: user_name(name)?,
        })
    }

    pub(crate) fn write(&self) -> String {
        format!("{}/{}", self.service.key(), self.name)
    }
}

/// Both sites allow only letters, digits, `_` and `-`.
pub(crate) fn user_name(text: &str) -> Option<String> {
    let name = text.trim().trim_start_matches('@');
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    ((1..=50).contains(&name.len()) && name.bytes().all(is_allowed)).then(|| name.to_owned())
}
