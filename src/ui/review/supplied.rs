//! The clock and the ratings that the user is asked for where the game has none.

use leptos::prelude::*;
use shakmaty::{ByColor, Color};

use super::open_game::OpenGame;
use crate::{
    game::Game,
    review::moment::Moment,
    score::impact::{Minutes, Rating},
};

/// As typed.
#[derive(Clone, Copy)]
pub(super) struct Supplied {
    minutes: RwSignal<String>,
    ratings: ByColor<RwSignal<String>>,
}

impl Supplied {
    pub(super) fn new() -> Self {
        Self {
            minutes: RwSignal::default(),
            ratings: ByColor::new_with(|_| RwSignal::default()),
        }
    }

    /// The mover's clock and rating at `ply`: the game's own, or else the user's answer.
    pub(super) fn completing(self, game: &Game, ply: usize) -> (Option<Minutes>, Option<Rating>) {
        let mover = game.mover(ply);
        let clock = game.ply(ply).and_then(|ply| ply.clock?.minutes());
        (
            clock.or_else(|| Minutes::new(self.minutes.read().parse().ok()?)),
            game.rating(mover)
                .or_else(|| Rating::new(self.ratings[mover].read().parse().ok()?)),
        )
    }
}

/// Asks for just what these moments lack.
#[component]
pub(super) fn Questions(
    open: OpenGame,
    supplied: Supplied,
    moments: Memo<Vec<Moment>>,
) -> impl IntoView {
    let lacks_clock = Memo::new(move |_| moments.read().iter().any(|it| it.minutes.is_none()));
    let lacks_rating = ByColor::new_with(|side| {
        let lacks = move |it: &Moment| it.rating.is_none() && open.game().mover(it.ply) == side;
        Memo::new(move |_| moments.read().iter().any(lacks))
    });
    let lacks_any = move || lacks_clock.get() || lacks_rating.iter().any(Memo::get);
    let rating = move |side: Color, label: &'static str| {
        move || {
            lacks_rating[side]
                .get()
                .then(|| field(label, supplied.ratings[side]))
        }
    };
    view! {
        <div class="questions" hidden=move || !lacks_any()>
            <p class="muted">
                "A move’s blunder impact also needs the clock and the player’s rating. \
                 Fill in what this game leaves out."
            </p>
            {move || lacks_clock.get().then(|| field("Time left", supplied.minutes))}
            {rating(Color::White, "White’s rating")}
            {rating(Color::Black, "Black’s rating")}
        </div>
    }
}

fn field(label: &'static str, text: RwSignal<String>) -> impl IntoView {
    view! { <label>{label}<input type="text" inputmode="decimal" bind:value=text /></label> }
}
