//! Narrowing the games by time control, colour and date.

use shakmaty::Color;

use super::{
    names::Names,
    summary::{MistakeSummary, SideSummary, Summary},
};
use crate::{
    base::order::Order, base::route::Route, chess::game::time_control::Speed, training::day::Day,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(crate) speed: Option<Speed>,
    /// The colour that the user played.
    pub(crate) side: Option<Color>,
    /// Of the last so many days, today included.
    pub(crate) days: Option<u16>,
}

/// One of a player's own games.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnGame<'a> {
    pub(crate) game: &'a Summary,
    pub(crate) colour: Color,
}

impl<'a> OwnGame<'a> {
    pub(crate) fn side(self) -> &'a SideSummary {
        self.game.side(self.colour)
    }

    pub(crate) fn opponent(self) -> &'a str {
        &self.game.side(!self.colour).player
    }

    pub(crate) fn mistakes(self) -> impl Iterator<Item = (Self, &'a MistakeSummary)> {
        self.side().mistakes.iter().map(move |it| (self, it))
    }
}

impl Filter {
    /// A value that makes no sense narrows nothing.
    pub(crate) fn of(route: &Route) -> Self {
        let is_asked = |speed: &Speed| {
            let asked = route.get("speed");
            asked.is_some_and(|asked| asked.eq_ignore_ascii_case(speed.key()))
        };
        Self {
            speed: Speed::ALL.into_iter().find(is_asked),
            side: route.get("side").and_then(|side| side.parse().ok()),
            days: route.get("days").and_then(|days| days.parse().ok()),
        }
    }

    pub(crate) fn put_in(self, route: Route) -> Route {
        let values = [
            ("speed", self.speed.map(|speed| speed.key().to_owned())),
            ("side", self.side.map(|side| side.to_string())),
            ("days", self.days.map(|days| days.to_string())),
        ];
        values
            .into_iter()
            .fold(route, |route, (name, value)| match value {
                Some(value) => route.with(name, &value),
                None => route.without(name),
            })
    }

    pub(crate) fn admits(self, game: &Summary, own: Option<Color>, today: Day) -> bool {
        let is_recent = |days| today.days_since(Day::at(game.time)) < i32::from(days);
        self.speed.is_none_or(|speed| game.speed == Some(speed))
            && self.side.is_none_or(|side| own == Some(side))
            && self.days.is_none_or(is_recent)
    }

    /// The games under those names that pass, the oldest first.
    pub(crate) fn own_games<'a>(
        self,
        games: impl Iterator<Item = &'a Summary>,
        names: &Names,
        today: Day,
    ) -> Vec<OwnGame<'a>> {
        let own = |game| {
            Some(OwnGame {
                game,
                colour: names.side_in(game)?,
            })
        };
        let mut passed: Vec<_> = games
            .filter_map(own)
            .filter(|own| self.admits(own.game, Some(own.colour), today))
            .collect();
        passed.order_by_key(|own| (own.game.time, own.game.id));
        passed
    }
}
