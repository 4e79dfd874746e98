//! Why an import ended early, in words for the user.

use super::{
    Service,
    source::{Account, ClosedPage, ImportSource},
};
use crate::base::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FetchError {
    NotFound,
    Gone,
    Private,
    NoGames,
    /// Of standard chess or Chess960.
    NoMoves,
    /// With the seconds to wait.
    RateLimit(u32),
    CutOff,
    Offline,
    Unreachable,
    Unreadable,
    Status(u16),
    InPlay,
    /// A Chess.com game is found only by one of its players.
    NeedsPlayer,
    Closed(ClosedPage),
    /// The newest of Chess.com's months that failed, and how many did.
    Months(YearMonth, usize),
}

pub(crate) type YearMonth = (u16, u16);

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
            Self::Gone
            | Self::Private
            | Self::NoGames
            | Self::NoMoves
            | Self::NeedsPlayer
            | Self::Closed(_) => false,
            _ => true,
        }
    }

    /// The cause, and what else there is to know: that the site lags, and how to copy the PGN.
    pub(crate) fn sentences(self, source: &ImportSource) -> Vec<String> {
        let service = source.service();
        let is_late = service == Service::Chesscom && self == Self::NoGames;
        let can_copy = !matches!(source, ImportSource::Player(_))
            && !matches!(self, Self::InPlay | Self::NeedsPlayer | Self::Offline);
        let more = [
            is_late.then(|| text::importer::chesscom_delay().to_owned()),
            can_copy.then(|| text::import::how_to_copy(service.key())),
        ];
        [self.message(source)]
            .into_iter()
            .chain(more.into_iter().flatten())
            .collect()
    }

    fn message(self, source: &ImportSource) -> String {
        let site = source.service().name();
        match (self, source) {
            (
                Self::NotFound,
                ImportSource::Player(Account {
                    service: Service::Lichess,
                    name,
                }),
            ) => text::import::no_lichess_player(name),
            (
                Self::NotFound,
                ImportSource::Player(Account { name, .. })
                | ImportSource::ChesscomGame(_, Some(name)),
            ) => text::import::no_chesscom_player(name),
            (Self::NotFound | Self::Private, ImportSource::LichessStudy(..)) => {
                text::import::no_study().to_owned()
            }
            (Self::NotFound, _) => text::import::no_game(site),
            (Self::Gone, _) => text::import::gone(site),
            (Self::Private, _) => text::import::refused(site),
            (Self::NoGames, ImportSource::Player(Account { name, .. })) => {
                text::import::no_games(name, site)
            }
            (Self::NoGames, ImportSource::ChesscomGame(_, Some(name))) => {
                text::import::not_their_game(name)
            }
            (Self::NoGames | Self::NoMoves, _) => text::import::no_moves().to_owned(),
            (Self::RateLimit(seconds), _) => text::import::rate_limit(seconds, site),
            (Self::InPlay, _) => text::import::in_play().to_owned(),
            (Self::NeedsPlayer, _) => text::importer::needs_player().to_owned(),
            (Self::Closed(ClosedPage::BotGame), _) => text::import::bot_game().to_owned(),
            (Self::Closed(ClosedPage::Event), _) => text::import::event().to_owned(),
            (Self::Closed(ClosedPage::Broadcast), _) => text::import::broadcast().to_owned(),
            (Self::Closed(ClosedPage::Other(_)), _) => text::import::other_page(site),
            (Self::Months((year, month), count), _) => text::import::months(
                text::date::month(u32::from(month), year.to_string()),
                count - 1,
            ),
            (Self::CutOff, _) => text::import::cut_off(site),
            (Self::Offline, _) => text::import::offline().to_owned(),
            (Self::Unreachable, _) => text::import::unreachable(site),
            (Self::Unreadable, _) => text::import::unreadable(site),
            (Self::Status(status), _) => text::import::status(site, status.to_string()),
        }
    }
}
