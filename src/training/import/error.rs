//! Why an import ended early, in words for the user.

use super::{Service, source::ImportSource};
use crate::base::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FetchError {
    NotFound,
    Gone,
    Private,
    NoGames,
    /// With the seconds to wait.
    RateLimit(u32),
    CutOff,
    Offline,
    Unreachable,
    Unreadable,
    Status(u16),
}

/// Lichess asks for a full minute of quiet after a 429.
pub(crate) const QUIET_SECONDS: u32 = 60;

impl FetchError {
    pub(crate) fn of_status(status: u16) -> Option<Self> {
        Some(match status {
            200..300 => return None,
            401 | 403 => Self::Private,
            404 => Self::NotFound,
            410 => Self::Gone,
            429 => Self::RateLimit(QUIET_SECONDS),
            _ => Self::Status(status),
        })
    }

    /// Whether asking again can help. Chess.com answers 404 during its own outages too.
    pub(crate) fn may_pass(self, service: Service) -> bool {
        match self {
            Self::NotFound => service == Service::Chesscom,
            Self::Gone | Self::Private | Self::NoGames => false,
            _ => true,
        }
    }

    pub(crate) fn message(self, source: &ImportSource) -> String {
        let site = source.service().name();
        match (self, source) {
            (Self::NotFound, ImportSource::Player(Service::Lichess, name)) => {
                text::import::no_lichess_player(name)
            }
            (
                Self::NotFound,
                ImportSource::Player(_, name) | ImportSource::ChesscomGame(_, Some(name)),
            ) => text::import::no_chesscom_player(name),
            (Self::NotFound | Self::Private, ImportSource::LichessStudy(_)) => {
                text::import::no_study().to_owned()
            }
            (Self::NotFound, _) => text::import::no_game(site),
            (Self::Gone, _) => text::import::gone(site),
            (Self::Private, _) => text::import::refused(site),
            (Self::NoGames, ImportSource::Player(_, name)) => text::import::no_games(name, site),
            (Self::NoGames, ImportSource::ChesscomGame(_, Some(name))) => {
                text::import::not_their_game(name)
            }
            (Self::NoGames, _) => text::import::no_moves().to_owned(),
            (Self::RateLimit(seconds), _) => text::import::rate_limit(seconds, site),
            (Self::CutOff, _) => text::import::cut_off(site),
            (Self::Offline, _) => text::import::offline().to_owned(),
            (Self::Unreachable, _) => text::import::unreachable(site),
            (Self::Unreadable, _) => text::import::unreadable(site),
            (Self::Status(status), _) => text::import::status(site, status.to_string()),
        }
    }
}
