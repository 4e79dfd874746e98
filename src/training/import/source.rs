//! What the user typed into the import field.

use super::Service;

/// Names and ids hold only characters that are safe in an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportSource {
    Player(Service, String),
    LichessGame(String),
    LichessStudy(String),
    /// With one of its players, where the address names one.
    ChesscomGame(ChesscomGame, Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChesscomGame {
    number: String,
    /// Live and daily games are numbered apart. Some addresses do not say which they are.
    is_daily: Option<bool>,
}

/// Pages of Lichess whose names have the length of a game's id.
const LICHESS_PAGES: [&str; 6] = [
    "analysis", "training", "practice", "streamer", "features", "timeline",
];

impl ImportSource {
    /// A bare name is taken to be on `service`.
    pub(crate) fn read(text: &str, service: Service) -> Option<Self> {
        Self::linked(text).or_else(|| Some(Self::Player(service, user_name(text)?)))
    }

    /// From the first address that it knows in `text`, which an app may have wrapped in a message.
    pub(crate) fn linked(text: &str) -> Option<Self> {
        text.split_whitespace().find_map(Self::at)
    }

    pub(crate) fn service(&self) -> Service {
        match self {
            Self::Player(service, _) => *service,
            Self::LichessGame(_) | Self::LichessStudy(_) => Service::Lichess,
            Self::ChesscomGame(..) => Service::Chesscom,
        }
    }

    pub(super) fn at(address: &str) -> Option<Self> {
        let address = address.trim_end_matches(['.', ',', '!', ')', '>']);
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        let address = address.split('#').next()?;
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut parts = path.split('/').filter(|part| !part.is_empty());
        let host = parts.next()?.to_lowercase();
        let parts: Vec<_> = parts.collect();
        let is_on = |site| {
            host.strip_suffix(site)
                .is_some_and(|it| it.is_empty() || it.ends_with('.'))
        };
        if is_on("lichess.org") {
            Self::on_lichess(&parts)
        } else if is_on("chess.com") {
            Self::on_chesscom(&parts, query)
        } else {
            None
        }
    }

    fn on_lichess(parts: &[&str]) -> Option<Self> {
        let id = |text: &str| {
            let is_id =
                matches!(text.len(), 8 | 12) && text.bytes().all(|b| b.is_ascii_alphanumeric());
            is_id.then(|| text[..8].to_owned())
        };
        match parts {
            ["@", name, ..] => Some(Self::Player(Service::Lichess, user_name(name)?)),
            ["study", "embed", study, ..] | ["study", study, ..] => {
                id(study).map(Self::LichessStudy)
            }
            [page, ..] if LICHESS_PAGES.contains(page) => None,
            ["game", "export", game]
            | ["embed", "game", game]
            | [game]
            | [game, "white" | "black"] => id(game).map(Self::LichessGame),
            _ => None,
        }
    }

    fn on_chesscom(parts: &[&str], query: &str) -> Option<Self> {
        let has = |word| parts.contains(&word);
        if let Some(member) = parts.iter().position(|part| *part == "member") {
            return Some(Self::Player(
                Service::Chesscom,
                user_name(parts.get(member + 1)?)?,
            ));
        }
        let number = parts
            .iter()
            .find(|part| part.bytes().all(|b| b.is_ascii_digit()))?;
        let game = ChesscomGame {
            number: (*number).to_owned(),
            is_daily: (has("daily") || has("live")).then(|| has("daily")),
        };
        let player = query
            .split('&')
            .find_map(|pair| pair.strip_prefix("username="));
        has("game").then(|| Self::ChesscomGame(game, player.and_then(user_name)))
    }
}

impl ChesscomGame {
    pub(super) fn is_at(&self, address: &str) -> bool {
        let Some(ImportSource::ChesscomGame(other, _)) = ImportSource::at(address) else {
            return false;
        };
        let kinds = self.is_daily.zip(other.is_daily);
        self.number == other.number && kinds.is_none_or(|(one, other)| one == other)
    }
}

/// Both sites allow only letters, digits, `_` and `-`.
pub(crate) fn user_name(text: &str) -> Option<String> {
    let name = text.trim().trim_start_matches('@');
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    ((1..=50).contains(&name.len()) && name.bytes().all(is_allowed)).then(|| name.to_owned())
}
