//! The clock and the ratings that the user is asked for where the game has none.

use leptos::prelude::*;
use shakmaty::{ByColor, Color};

use crate::{
    base::{
        score::impact::{Minutes, Rating},
        text,
    },
    calculator::typed::{self, FieldMessage},
    chess::{game::Game, numbering::PlyNumber},
    review::scoring::moment::Moment,
    ui::widgets::{field::TextField, game::open_game::OpenGame, live},
};

/// As typed.
#[derive(Clone, Copy)]
pub(super) struct ImpactInputs {
    /// Not at first: its bands would be a second verdict on a move.
    pub(super) is_shown: RwSignal<bool>,
    minutes: RwSignal<String>,
    ratings: ByColor<RwSignal<String>>,
}

impl ImpactInputs {
    pub(super) fn new() -> Self {
        Self {
            is_shown: RwSignal::default(),
            minutes: RwSignal::default(),
            ratings: ByColor::new_with(|_| RwSignal::default()),
        }
    }

    /// The mover's clock and rating at `ply`: the game's own, or else the user's answer.
    pub(super) fn completing(
        self,
        game: &Game,
        ply: PlyNumber,
    ) -> (Option<Minutes>, Option<Rating>) {
        let mover = game.mover(ply);
        let clock = game.ply(ply).and_then(|ply| ply.clock?.minutes());
        (
            clock.or_else(|| typed::minutes(&self.minutes.read()).ok()),
            game.rating(mover)
                .or_else(|| typed::rating(&self.ratings[mover].read()).ok()),
        )
    }
}

/// Asks for just what these moments lack.
#[component]
pub(super) fn Questions(
    open: OpenGame,
    inputs: ImpactInputs,
    moments: Memo<Vec<Moment>>,
) -> impl IntoView {
    let lacks_clock = Memo::new(move |_| moments.read().iter().any(|it| it.minutes.is_none()));
    let lacks_rating = ByColor::new_with(|side| {
        let lacks = move |it: &Moment| it.rating.is_none() && open.game().mover(it.ply) == side;
        Memo::new(move |_| moments.read().iter().any(lacks))
    });
    let lacks_any = move || lacks_clock.get() || lacks_rating.iter().any(Memo::get);
    let minutes = move || {
        let check = |text: &str| typed::minutes(text).err();
        let ask = || {
            field(
                "time-left",
                text::impact::time_left(),
                text::impact::minutes(),
                inputs.minutes,
                check,
            )
        };
        lacks_clock.get().then(ask)
    };
    let rating = move |side: Color, name, label| {
        let check = |text: &str| typed::rating(text).err();
        let ask = move || field(name, label, "", inputs.ratings[side], check);
        live::part(move || lacks_rating[side].get().then(ask))
    };
    view! {
        <div class="impact-questions" hidden=move || !lacks_any()>
            <p class="muted">
                {text::report::impact_needs()}
            </p>
            {live::part(minutes)}
            {rating(Color::White, "white-rating", text::report::white_rating())}
            {rating(Color::Black, "black-rating", text::report::black_rating())}
        </div>
    }
}

/// Leaving it empty is no error.
fn field(
    name: &'static str,
    label: &'static str,
    unit: &'static str,
    text: RwSignal<String>,
    check: fn(&str) -> Option<FieldMessage>,
) -> impl IntoView {
    let message =
        Signal::derive(move || text.with(|text| check(text).filter(|_| !text.is_empty())));
    view! {
        <TextField
            id=format!("review-{name}")
            name
            label
            aside=unit.into_any()
            keyboard=if unit.is_empty() { "numeric" } else { "text" }
            value=text
            on_input=move |typed| text.set(typed)
            message
        />
    }
}
