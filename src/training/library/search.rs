//! Searching and sorting the saved games.

use shakmaty::Color;

use super::{
    filter::Filter,
    names::Names,
    summary::{GameResult, Summary},
};
use crate::base::order::Order as _;
use crate::training::{
    day::Day,
    words::{Locale, Query, Searched},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    #[default]
    Newest,
    Oldest,
    MostAccurate,
    LeastAccurate,
    MostBlunders,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameSearch {
    /// Each word must stand in a name, the event, the opening or the date.
    pub(crate) text: String,
    pub(crate) filter: Filter,
    /// For the user.
    pub(crate) result: Option<GameResult>,
    pub(crate) order: Order,
}

impl GameSearch {
    pub(crate) fn run<'a>(
        &self,
        games: impl Iterator<Item = &'a Summary>,
        names: &Names,
        today: Day,
        locale: &Locale,
    ) -> Vec<&'a Summary> {
        let query = Query::new(&self.text, locale);
        let place = |game: &'a Summary| {
            let own = names.side_in(game);
            let result = own.and_then(|side| game.side(side).result);
            let is_found = self.filter.admits(game, own, today)
                && self.result.is_none_or(|wanted| result == Some(wanted))
                && (query.is_empty() || query.finds(&searched(game, locale)));
            is_found.then(|| (self.order.rank(game, own), game))
        };
        let mut found: Vec<_> = games.filter_map(place).collect();
        // Ties fall as they do in the database's index, which gives the first page.
        found.order_by_key(|&(rank, game)| (rank, game.time.saturating_neg(), game.id));
        found.into_iter().map(|(_, game)| game).collect()
    }
}

impl Order {
    /// The lowest comes first. Figures are the user's, or in anyone else's game both players'.
    fn rank(self, game: &Summary, own: Option<Color>) -> i64 {
        let [one, other] = own
            .map_or(Color::ALL, |side| [side; 2])
            .map(|side| game.side(side));
        let accuracy = one.accuracy.zip(other.accuracy);
        let accuracy = accuracy.map(|(one, other)| i64::from(one) + i64::from(other));
        match self {
            Self::Newest => 0,
            Self::Oldest => game.time,
            Self::MostAccurate => accuracy.map_or(i64::MAX, |sum| -sum),
            Self::LeastAccurate => accuracy.unwrap_or(i64::MAX),
            Self::MostBlunders => -((one.blunders() + other.blunders()) as i64),
        }
    }
}

fn searched(game: &Summary, locale: &Locale) -> Searched {
    let (title, opening) = (
        game.title(),
        game.opening.iter().flat_map(|(eco, name)| [eco, name]),
    );
    let words = Vec::from_iter(
        opening
            .chain(&game.event)
            .chain([&title])
            .map(String::as_str),
    );
    Searched::new(&words, game.precision.zip(Some(game.time)), locale)
}
