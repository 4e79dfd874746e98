//! The addresses of Lichess's and Chess.com's pages.

use shakmaty::{Color, Position};

use super::{
    Service,
    source::{Account, ChesscomGame, ClosedPage, ImportSource, user_name},
};
use crate::{
    base::route::Route,
    chess::{game::Game, numbering::PositionIndex},
};

/// What it leads to, and the view of it that it names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SiteAddress {
    pub(crate) source: ImportSource,
    /// Counted from move 1, also in a game that starts later.
    ply: Option<usize>,
    side: Option<Color>,
}

/// A longer text is a file of games, whatever addresses it has.
pub(super) const LONGEST_MESSAGE: usize = 2000;

/// Pages of Lichess whose names have the length of a game's id.
const LICHESS_PAGES: [&str; 7] = [
    "analysis", "training", "practice", "streamer", "features", "timeline", "coaching",
];

/// The words of a message, without the brackets and quotes that stand around an address in it.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "<>(){}[]\"'“”«»".contains(c));
    words.map(|word| word.trim_end_matches(['.', ',', '!', '?', ':', ';']))
}

impl From<ImportSource> for SiteAddress {
    fn from(source: ImportSource) -> Self {
        Self {
            source,
            ply: None,
            side: None,
        }
    }
}

impl SiteAddress {
    /// The first that can be fetched in `text`, which may be a message, or else the first of either site.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let found = words(text).filter_map(Self::read);
        found.min_by_key(|it| matches!(it.source, ImportSource::Closed(_)))
    }

    pub(super) fn read(address: &str) -> Option<Self> {
        let (service, parts) = site_and_path(address)?;
        let route = Route::parse(address);
        let (source, ply, side) = match service {
            Service::Lichess => {
                let last = (route.fragment == "last").then_some(usize::MAX);
                let side = parts.iter().skip(1).find_map(|part| part.parse().ok());
                (
                    on_lichess(&parts),
                    last.or(route.fragment.parse().ok()),
                    side,
                )
            }
            Service::Chesscom => {
                let side = (route.get("flip") == Some("true")).then_some(Color::Black);
                (
                    on_chesscom(&parts, &route),
                    route.text("move").parse().ok(),
                    side,
                )
            }
        };
        let source = source.unwrap_or(ImportSource::Closed(ClosedPage::Other(service)));
        Some(Self { source, ply, side })
    }

    /// `None` where it names no move.
    pub(crate) fn position_in(&self, game: &Game) -> Option<PositionIndex> {
        let start = game.start();
        let earlier = 2 * (start.fullmoves().get() as usize - 1) + start.turn().fold_wb(0, 1);
        let plies = self.ply?.saturating_sub(earlier).min(game.plies().len());
        Some(PositionIndex::after_plies(plies))
    }

    /// The side that it names, or that of the player that it names.
    pub(crate) fn side_in(&self, game: &Game) -> Option<Color> {
        self.side.or_else(|| match &self.source {
            ImportSource::Player(Account { name, .. })
            | ImportSource::ChesscomGame(_, Some(name)) => {
                (Color::ALL.into_iter()).find(|&side| game.player(side).eq_ignore_ascii_case(name))
            }
            _ => game.tags.get("Orientation")?.parse().ok(),
        })
    }
}

pub(super) fn site_and_path(address: &str) -> Option<(Service, Vec<&str>)> {
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    let mut parts = address
        .split(['#', '?'])
        .next()?
        .split('/')
        .filter(|part| !part.is_empty());
    let host = parts.next()?.to_lowercase();
    let is_on = |site: &str| {
        host.strip_suffix(site)
            .is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    let sites = [
        ("lichess.org", Service::Lichess),
        ("chess.com", Service::Chesscom),
    ];
    let (_, service) = sites.into_iter().find(|(site, _)| is_on(site))?;
    // A site's bare name is a word of the message.
    Some((service, Vec::from_iter(parts))).filter(|it| !it.1.is_empty())
}

/// A player's own address has four more characters, which are a secret.
fn lichess_id(text: &str) -> Option<String> {
    let text = text.trim_end_matches(".pgn").trim_end_matches(".gif");
    let is_id = matches!(text.len(), 8 | 12) && text.bytes().all(|b| b.is_ascii_alphanumeric());
    is_id.then(|| text[..8].to_owned())
}

fn on_lichess(parts: &[&str]) -> Option<ImportSource> {
    fn chapter(rest: &[&str]) -> Option<String> {
        lichess_id(rest.first()?)
    }
    Some(match parts {
        ["@", name, ..] => ImportSource::Player(Account {
            service: Service::Lichess,
            name: user_name(name)?,
        }),
        ["study", "embed", study, rest @ ..]
        | ["embed" | "api", "study", study, rest @ ..]
        | ["study", study, rest @ ..] => {
            ImportSource::LichessStudy(lichess_id(study)?, chapter(rest))
        }
        ["embed", "broadcast", _, _, round, rest @ ..] | ["broadcast", _, _, round, rest @ ..] => {
            ImportSource::LichessRound(lichess_id(round)?, chapter(rest))
        }
        ["broadcast", ..] => ImportSource::Closed(ClosedPage::Broadcast),
        [page, ..] if LICHESS_PAGES.contains(page) => return None,
        ["game", "export", "gif", _, game]
        | ["game", "export", game]
        | ["embed", "game", game, ..]
        | ["game" | "embed", game, ..]
        | [game]
        | [game, "white" | "black" | "analysis", ..] => {
            ImportSource::LichessGame(lichess_id(game)?)
        }
        _ => return None,
    })
}

fn on_chesscom(parts: &[&str], route: &Route) -> Option<ImportSource> {
    let has = |word| parts.contains(&word);
    let player = |name| {
        Some(ImportSource::Player(Account {
            service: Service::Chesscom,
            name: user_name(name)?,
        }))
    };
    if let Some(member) = parts
        .iter()
        .position(|part| matches!(*part, "member" | "archive"))
    {
        return player(parts.get(member + 1)?);
    }
    if has("computer") || has("events") {
        let page = if has("events") {
            ClosedPage::Event
        } else {
            ClosedPage::BotGame
        };
        return Some(ImportSource::Closed(page));
    }
    let number = parts
        .iter()
        .find(|part| part.bytes().all(|b| b.is_ascii_digit()))?;
    let game = ChesscomGame {
        number: (*number).to_owned(),
        is_daily: (has("daily") || has("live")).then(|| has("daily")),
    };
    has("game").then(|| ImportSource::ChesscomGame(game, user_name(route.text("username"))))
}

impl ChesscomGame {
    pub(super) fn is_at(&self, address: &str) -> bool {
        let Some(ImportSource::ChesscomGame(other, _)) =
            SiteAddress::read(address).map(|it| it.source)
        else {
            return false;
        };
        let kinds = self.is_daily.zip(other.is_daily);
        self.number == other.number && kinds.is_none_or(|(one, other)| one == other)
    }
}

/// A text with each player's own address of a Lichess game cut to the public one, if it has any.
pub(crate) fn without_secret(text: &str) -> Option<String> {
    let secret_in = |word| {
        let ImportSource::LichessGame(id) = SiteAddress::read(word)?.source else {
            return None;
        };
        let own = site_and_path(word)?
            .1
            .into_iter()
            .find(|it| it.starts_with(&id))?;
        own.get(..12)
            .filter(|it| lichess_id(it).is_some())?
            .get(id.len()..)
    };
    let (mut public, mut copied) = (String::new(), 0);
    for secret in words(text)
        .filter(|it| it.contains('/'))
        .filter_map(secret_in)
    {
        let at = secret.as_ptr().addr() - text.as_ptr().addr();
        public += &text[copied..at];
        copied = at + secret.len();
    }
    (copied > 0).then(|| public + &text[copied..])
}
