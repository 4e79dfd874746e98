//! One pupil: how they are doing, and the ways to work with them.

use leptos::prelude::*;

use super::{pupil_name::PupilName, results::Results};
use crate::{
    app::page::{Page, PracticeParams},
    base::text,
    training::{
        insights::{Insights, trend},
        library::{filter::Filter, players::Player},
        practice::agenda::Agenda,
    },
    ui::{
        pages::library::names::NameList,
        state::app,
        widgets::{confirm_button::ConfirmButton, sentence},
    },
};

#[component]
pub(super) fn PupilCard(name: String) -> impl IntoView {
    let player = Player::Pupil(name.clone());
    let (kept, name) = (StoredValue::new(player.clone()), StoredValue::new(name));
    let pages = [
        (Page::Insights(Filter::default()), text::tool::insights()),
        (
            Page::Openings(Filter::default(), Vec::new()),
            text::tool::openings(),
        ),
        (
            Page::Practice(PracticeParams::Overview),
            text::tool::practice(),
        ),
    ];
    let links = pages
        .map(|(page, title)| view! { <a class="button" href=page.href_for(&player)>{title}</a> });
    let remove = move || {
        let name = name.get_value();
        app()
            .library
            .change_players(move |it| _ = it.pupils.remove(&name));
    };
    let has_games = untrack(|| has_games(&player));
    view! {
        <section class="card stack pupil" aria-label=name.get_value()>
            <h2><bdi>{name.get_value()}</bdi></h2>
            {move || standing(&kept.read_value())}
            <div class="actions">
                <a class="button primary" href=Page::homework(None, None).href_for(&player)>{text::players::set_homework()}</a>
                {links}
            </div>
            <Results pupil=name.get_value() />
            <details class="disclosure" open=!has_games>
                <summary>{text::players::edit()}</summary>
                <div class="stack">
                    <NameList player />
                    <PupilName
                        button=text::players::rename()
                        current=name.get_value()
                        on_name=move |to| app().library.rename_pupil(name.get_value(), to)
                    />
                    <ConfirmButton label=text::players::remove() warning=text::players::remove_warning(name.get_value()) on_confirm=remove />
                </div>
            </details>
        </section>
    }
}

fn has_games(player: &Player) -> bool {
    let names = app().library.settings.read().players.names(player);
    app()
        .library
        .games
        .read()
        .values()
        .any(|game| names.side_in(game).is_some())
}

fn standing(player: &Player) -> AnyView {
    app().library.with_games_of(player, Filter::default(), |games| {
        if games.is_empty() {
            let message = if has_games(player) { text::players::unreviewed() } else { text::players::no_games() };
            return view! { <p class="muted">{sentence::linked(message, [Page::Library.href_for(player)])}</p> }.into_any();
        }
        let weakness = match Insights::of(games).habits.first() {
            Some((habit, tally)) => text::players::weakness_figures(tally.decided, habit.name(), tally.mistakes),
            None => text::players::no_weakness().to_owned(),
        };
        let agenda = Agenda::of(games, app().library.today());
        view! {
            <p class="muted">{text::players::reviewed_games(games.len())}</p>
            <dl class="pupil-facts">
                <dt>{text::players::trend()}</dt>
                <dd>{trend::in_words(games)}</dd>
                <dt>{text::players::weakness()}</dt>
                <dd>{weakness}</dd>
                <dt>{text::tool::practice()}</dt>
                <dd>{text::players::practice_figures(agenda.all, agenda.due + agenda.due_to_play, agenda.tried)}</dd>
            </dl>
        }
        .into_any()
    })
}
