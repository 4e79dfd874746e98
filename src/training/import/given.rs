//! What a text that a user gives turns out to be.

use shakmaty::Chess;

use super::{
    address::{self, LONGEST_MESSAGE, SiteAddress},
    source::user_name,
};
use crate::{
    base::route::{Route, Tool},
    chess::{game::fen, pgn},
};

/// A message may quote fewer plies than this beside its address.
const QUOTED_PLIES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Given {
    /// PGN, moves, JSON, or nothing that can be read.
    Document,
    Position(Chess),
    /// Of this app, wherever it is hosted.
    OwnLink(Route),
    Address(SiteAddress),
    Name(String),
    /// An address that gives no game.
    OtherAddress,
}

impl Given {
    pub(crate) fn read(text: &str) -> Self {
        let text = text.trim();
        if let Some(route) = own_link(text) {
            return Self::OwnLink(route);
        }
        // Both sites' PGN and JSON hold addresses too.
        let is_json = text.starts_with(['{', '[']) && text.contains("\":");
        let has_tags = text.contains('[') && text.contains("\"]");
        if text.len() > LONGEST_MESSAGE || is_json || has_tags {
            return Self::Document;
        }
        let (games, problems) = pgn::read(text);
        let plies: usize = games.iter().map(|game| game.plies().len()).sum();
        let is_whole_game = plies > 0 && problems.is_empty() && text.contains('{');
        let is_message = plies < QUOTED_PLIES && !is_whole_game;
        let position = || match &games[..] {
            [only] if plies == 0 && problems.is_empty() => {
                Some(only.start().clone()).filter(|_| text.contains('/'))
            }
            [only] if only.starts_with_slip() => None,
            _ => address::words(text)
                .find_map(position_in_address)
                .or_else(|| bare_fen(text)),
        };
        let name = || user_name(text).filter(|it| plies == 0 && it.contains(char::is_alphabetic));
        (position().filter(|_| plies == 0).map(Self::Position))
            .or_else(|| {
                SiteAddress::find(text)
                    .filter(|_| is_message)
                    .map(Self::Address)
            })
            .or_else(|| name().map(Self::Name))
            .unwrap_or(match games.is_empty() && text.contains("://") {
                true => Self::OtherAddress,
                false => Self::Document,
            })
    }
}

fn bare_fen(text: &str) -> Option<Chess> {
    fen::read(text.trim_start_matches("FEN:").trim()).ok()
}

/// Both sites' analysis boards carry theirs in the address, so no request is needed.
fn position_in_address(word: &str) -> Option<Chess> {
    let (_, parts) = address::site_and_path(word)?;
    let in_path = parts
        .get(parts.len().checked_sub(8).unwrap_or(parts.len())..)?
        .join("/");
    let route = Route::default().with_query(&format!("fen={in_path}"));
    let text = Route::parse(word)
        .get("fen")
        .unwrap_or(route.text("fen"))
        .replace('_', " ");
    fen::read(&text).ok()
}

/// Also inside a message, or as the code of an embed.
fn own_link(text: &str) -> Option<Route> {
    // A link can be long, but it starts early.
    let head = &text[..text.floor_char_boundary(LONGEST_MESSAGE)];
    if head.contains("\"]")
        || head.contains('{')
        || !(head.contains("tool=") || head.contains("<blunder-scope"))
    {
        return None;
    }
    let attributes = text.split_once("<blunder-scope").unwrap_or_default().1;
    for (name, tool) in [("review=\"", Tool::Review), ("homework=\"", Tool::Homework)] {
        if let Some((_, rest)) = attributes.split_once(name) {
            return Some(Route::to(tool).with_fragment(rest.split('"').next()?));
        }
    }
    let link =
        address::words(text).find(|word| word.contains("?tool=") || word.contains("&tool="))?;
    let route = Route::parse(&link.replace("&amp;", "&"));
    (route.tool != Tool::Home).then(|| route.without("embed").without("theme").without("puzzle"))
}

/// Moves that are being typed, without a last word that may yet become one, such as `Nf` or `O-`.
pub(crate) fn without_unfinished_move(text: &str) -> &str {
    let before = text.trim_end_matches(|c: char| !c.is_whitespace() && c != '.');
    let last = &text[before.len()..];
    let has_square =
        last.contains(char::is_alphabetic) && last.contains(|c| matches!(c, '1'..='8'));
    let is_sound = |text| pgn::read(text).1.is_empty();
    match (last.ends_with('=') || !has_square) && !is_sound(text) && is_sound(before) {
        true => before,
        false => text,
    }
}
