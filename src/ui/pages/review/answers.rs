//! What the box has to say: its offers, its request, a failure, or a player's games.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::game_list::game_row;
use crate::{
    app::opener::{Offer, OpenerState},
    base::text,
    chess::game::Game,
    training::import::{Service, address::SiteAddress, error::FetchError, source::ImportSource},
    ui::{
        state::app,
        widgets::{
            backup_offer::BackupOffer,
            icon::{Icon, IconButton},
            live,
            problem::problem,
        },
    },
};

#[component]
pub(super) fn Answers() -> impl IntoView {
    let offer = |offer: Offer| {
        let name = offer.name();
        view! { <button type="button" class="button primary" on:click=move |_| app().opener.accept(offer.clone())>{name}</button> }
    };
    let state = move || {
        match app().opener.state.get() {
        OpenerState::Idle => None,
        OpenerState::Offering(offers) => {
            Some(view! { <div class="actions">{offers.into_iter().map(offer).collect_view()}</div> }.into_any())
        }
        OpenerState::Asking(service) => Some(
            view! {
                <div class="card reading">
                    <p>{text::opener::asking(service.name())}</p>
                    <button type="button" class="button" on:click=|_| app().opener.stop()>{text::widget::cancel()}</button>
                </div>
            }
            .into_any(),
        ),
        OpenerState::Failed(address, error) => Some(failure(&address, error)),
    }
    };
    view! {
        <div class="answers">
            <div aria-live="polite">{live::part(state)}</div>
            <BackupOffer />
            <LatestGames />
        </div>
    }
}

fn failure(address: &SiteAddress, error: FetchError) -> AnyView {
    let source = &address.source;
    let sentences = error.sentences(source).join(" ");
    let may_be_another_player = matches!(
        error,
        FetchError::NeedsPlayer
            | FetchError::NoGames
            | FetchError::NotFound
            | FetchError::Months(..)
    );
    let asks_name = may_be_another_player && matches!(source, ImportSource::ChesscomGame(..));
    let player = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        app().opener.ask_again(&player.get_untracked());
    };
    let field = asks_name.then(|| view! {
        <label>
            {text::import::player()}
            <input type="text" name="player" autocomplete="off" autocapitalize="off" spellcheck="false" on:input=move |event| player.set(event_target_value(&event)) />
        </label>
    });
    let action = if asks_name {
        text::opener::find_game()
    } else {
        text::widget::try_again()
    };
    let said = match error {
        FetchError::NeedsPlayer => view! { <p class="notice">{sentences}</p> }.into_any(),
        _ => problem(sentences),
    };
    view! {
        {said}
        <form class="ask-again" hidden=!(asks_name || error.may_pass(source.service())) on:submit=submit>
            {field}
            <button class="button">{action}</button>
        </form>
    }
    .into_any()
}

#[component]
fn LatestGames() -> impl IntoView {
    let account = Memo::new(|_| {
        let latest = app().opener.latest.get()?;
        (!latest.is_chosen || app().review.current().is_none()).then_some(latest.account)
    });
    let games = || {
        app()
            .opener
            .latest
            .get()
            .map(|it| it.games)
            .unwrap_or_default()
    };
    let places = move || 0..games().len();
    let row = move |index: usize| {
        let game: Rc<Game> = untrack(games).get(index)?.clone();
        let content = game_row(index, &game);
        let game = StoredValue::new_local(game);
        Some(
            view! { <li><button type="button" on:click=move |_| app().opener.choose(&game.get_value())>{content}</button></li> },
        )
    };
    live::part(move || {
        let account = account.get()?;
        let title = text::opener::latest_games(&account.name, account.service.name());
        Some(view! {
            <section class="card latest-games" aria-label=title.clone()>
                <header>
                    <h2>{title.clone()}</h2>
                    <IconButton icon=Icon::Close label=text::opener::close_list() on:click=|_| app().opener.reset() />
                </header>
                <div class="game-rows"><ul><For each=places key=|index| *index children=row /></ul></div>
                <footer>
                    <p class="muted">{(account.service == Service::Chesscom).then(text::importer::chesscom_delay)}</p>
                    <button type="button" class="button" on:click=|_| app().opener.forget_account()>{text::opener::forget()}</button>
                </footer>
            </section>
        })
    })
}
