//! Why an import ended early, in words for the user.

use super::{Service, source::ImportSource};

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

    /// Whether asking again can help. Chess.com answers 404 during its own faults too.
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
                format!("Lichess has no player called {name}. Check the spelling.")
            }
            (
                Self::NotFound,
                ImportSource::Player(_, name) | ImportSource::ChesscomGame(_, Some(name)),
            ) => {
                format!(
                    "Chess.com found no player called {name}. \
                     If the name is right, the fault is theirs: try again."
                )
            }
            (Self::NotFound | Self::Private, ImportSource::LichessStudy(_)) => {
                "Lichess has no public study at that address.".to_owned()
            }
            (Self::NotFound, _) => format!("{site} has no game at that address."),
            (Self::Gone, _) => format!("{site} has removed that for good."),
            (Self::Private, _) => format!("{site} refused the request."),
            (Self::NoGames, ImportSource::Player(_, name)) => {
                format!("{name} has no games on {site}.")
            }
            (Self::NoGames, ImportSource::ChesscomGame(_, Some(name))) => {
                format!("That game is not among the games of {name}.")
            }
            (Self::NoGames, _) => {
                "That address holds no moves of standard chess or Chess960.".to_owned()
            }
            (Self::RateLimit(seconds), _) => {
                format!("{site} has had too many requests. Wait {seconds} s, then try again.")
            }
            (Self::CutOff, _) => format!("The connection to {site} was cut off."),
            (Self::Offline, _) => "You are offline. Importing needs a connection.".to_owned(),
            (Self::Unreachable, _) => {
                format!("{site} could not be reached. Check your connection.")
            }
            (Self::Unreadable, _) => format!("The answer from {site} could not be read."),
            (Self::Status(status), _) => format!("{site} is having trouble (error {status})."),
        }
    }
}
