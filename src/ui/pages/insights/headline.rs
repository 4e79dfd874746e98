//! The four main figures, each beside the peers', and what they come to.

use leptos::prelude::*;

use super::parts::figure;
use crate::{
    base::{norms, text},
    training::{
        insights::{
            Insights,
            chart::Measure,
            peers,
            tally::{MIN_GAMES, MIN_MOVES},
        },
        library::summary::GameResult,
    },
};

struct Tile {
    name: &'static str,
    own: Option<f64>,
    peers: Option<f64>,
    places: u8,
    unit: &'static str,
    /// What the figure is made of.
    sample: String,
    /// Why there is none.
    lack: String,
}

impl Tile {
    fn view(self) -> AnyView {
        let written = |value| figure(value, self.places, self.unit);
        let peers = self
            .own
            .and(self.peers)
            .map(|it| text::norms::peers(written(it)));
        let (value, words) = match self.own.map(written) {
            Some(value) => (Some(value), self.sample),
            None => (None, self.lack),
        };
        view! { <div class="card"><dt>{self.name}</dt><dd><strong>{value}</strong>{words}<b class="peers">{peers}</b></dd></div> }.into_any()
    }
}

pub(super) fn view(insights: &Insights) -> AnyView {
    let (all, winning, peers) = (&insights.all, &insights.winning, insights.peers);
    let [won, drawn, lost] =
        [GameResult::Won, GameResult::Drawn, GameResult::Lost].map(|it| all.count(it));
    let percentage = |name, own, peers, [sample, lack]: [String; 2]| Tile {
        name,
        own,
        peers,
        places: 0,
        unit: text::language::percent_sign(),
        sample,
        lack,
    };
    let tiles = [
        percentage(
            text::insights::accuracy(),
            all.accuracy(),
            peers.map(|it| it.all.accuracy),
            [
                text::insights::over_games(all.games),
                text::insights::too_few_games(all.games, MIN_GAMES),
            ],
        ),
        Tile {
            name: Measure::BlunderRate.name(),
            own: all.blunder_rate(),
            peers: peers.map(|it| it.all.blunder_rate),
            places: 1,
            unit: "",
            sample: text::insights::blunders_in(all.blunders, all.moves),
            lack: text::insights::too_few_moves(MIN_GAMES, all.games, all.moves, MIN_MOVES),
        },
        percentage(
            text::insights::score(),
            all.score(),
            peers.map(|it| it.score),
            [
                text::insights::results(drawn, lost, won),
                text::insights::too_few_results(all.finished(), MIN_GAMES),
            ],
        ),
        percentage(
            text::insights::conversion(),
            insights.conversion(),
            peers.map(|it| it.conversion),
            [
                text::insights::converted(winning.count(GameResult::Won), winning.games),
                text::insights::too_few_won(winning.games, MIN_GAMES),
            ],
        ),
    ];
    let compared = peers
        .map(|it| peers::compare(all, &insights.phases, &it).join(" "))
        .filter(|it| !it.is_empty());
    let range = all.accuracy().map(norms::ratings_for_games);
    let plays_like =
        range.map(|it| text::norms::plays_like(it.start().to_string(), it.end().to_string()));
    let whose = match peers {
        Some(peers) => {
            let rating = 50 * (peers.rating / 50.0).round() as u32;
            format!(
                "{} {}",
                text::norms::peers_note(rating.to_string()),
                text::norms::any_source()
            )
        }
        None => text::norms::no_peers().to_owned(),
    };
    view! {
        {compared.map(|words| view! { <p class="notice">{words}</p> })}
        <dl class="tiles">{tiles.into_iter().map(Tile::view).collect_view()}</dl>
        <p class="muted">{plays_like}" "{whose}</p>
    }
    .into_any()
}
