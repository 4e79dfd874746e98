//! The exercises that a set can be made of.

use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Color, Position};

use crate::{
    app::page::Page,
    base::text,
    chess::board::{arrow::Arrow, diagram::Diagram},
    training::{
        homework::set::MAX_EXERCISES,
        insights::{focus::Focus, habit::Habit},
        library::filter::Filter,
        practice::{
            agenda::{self, Agenda},
            lesson::ExerciseId,
        },
    },
    ui::{
        state::app,
        widgets::{board::Board, sentence},
    },
};

/// As many as fit in a link that every app passes on whole.
const PAGE: usize = 10;

#[component]
pub(super) fn Choices() -> impl IntoView {
    let focus = Memo::new(|_| match &*app().address.page.read() {
        Page::Homework(params) => params.focus.clone(),
        _ => None,
    });
    let offered = Memo::new(move |_| {
        app().library.with_own_games(Filter::default(), |games| {
            Vec::from_iter(
                agenda::by_urgency(games, focus.read().as_ref(), app().host.today())
                    .iter()
                    .map(|it| (it.id(), it.times)),
            )
        })
    });
    let shown = RwSignal::new(PAGE);
    // What was chosen elsewhere comes first, and stays where it is when it is unticked.
    let rows = Memo::new(move |_| {
        let offered = offered.read();
        let page = &offered[..offered.len().min(shown.get())];
        let chosen = untrack(|| app().homework.draft.get().chosen).into_iter();
        let others = chosen.filter(|id| page.iter().all(|it| it.0 != *id));
        Vec::from_iter(others.map(|id| (id, 1)).chain(page.iter().copied()))
    });
    let choose_first = move |_| {
        offered
            .read_untracked()
            .iter()
            .take(PAGE)
            .for_each(|it| app().homework.choose(it.0, true))
    };
    view! {
        <div class="actions">
            <FocusChoice focus />
            <button type="button" class="button" hidden=move || offered.read().is_empty() on:click=choose_first>
                {move || text::homework::choose_first(offered.read().len().min(PAGE))}
            </button>
            <button type="button" class="button" on:click=|_| app().homework.edit(|it| it.chosen.clear())>{text::homework::clear()}</button>
        </div>
        <p class="muted" hidden=move || !rows.read().is_empty()>{text::homework::none_offered()}</p>
        <ul class="exercise-choices">
            <For each=move || rows.get() key=|it| (it.0.to_string(), it.1) let:row><Row id=row.0 times=row.1 /></For>
        </ul>
        <button type="button" class="button" hidden=move || offered.read().len() <= shown.get() on:click=move |_| *shown.write() += PAGE>
            {text::homework::show_more()}
        </button>
    }
}

#[component]
fn FocusChoice(focus: Memo<Option<Focus>>) -> impl IntoView {
    let all = Memo::new(move |_| {
        let motifs = app().library.with_own_games(Filter::default(), |games| {
            Agenda::of(games, app().host.today()).motifs
        });
        let habits = Habit::ALL
            .into_iter()
            .filter(|&habit| motifs.iter().any(|it| Habit::of(it.0) == Some(habit)));
        let mut all = Vec::from_iter(
            habits
                .map(Focus::Habit)
                .chain(motifs.iter().map(|it| Focus::Motif(it.0))),
        );
        all.extend(focus.get().filter(|it| !all.contains(it)));
        all
    });
    let option = move |offered: Focus| {
        let (key, name) = (offered.key(), offered.name());
        view! { <option value=key prop:selected=move || focus.read().as_ref() == Some(&offered)>{name}</option> }
    };
    let choose = |event| {
        app().address.replace(Page::homework(
            Focus::from_key(&event_target_value(&event)),
            None,
        ))
    };
    view! {
        <select aria-label=text::homework::which() on:change=choose>
            <option value="">{text::homework::all_mistakes()}</option>
            {move || all.get().into_iter().map(option).collect_view()}
        </select>
    }
}

#[component]
fn Row(id: ExerciseId, times: usize) -> impl IntoView {
    let shown = RwSignal::new((
        Diagram {
            pieces: shakmaty::Board::empty(),
            ..Diagram::default()
        },
        Color::White,
    ));
    spawn_local(async move {
        if let Some((position, played)) = app().homework.position(id).await {
            let diagram =
                Diagram::of(&position, None).with_arrows(Arrow::along(played, Arrow::threat()));
            shown.try_set((diagram, position.turn()));
        }
    });
    let words = Memo::new(move |_| {
        let games = app().library.games.read();
        let game = games.get(&id.game)?;
        Color::ALL.into_iter().find_map(|side| {
            let mistake = game
                .side(side)
                .mistakes
                .iter()
                .find(|it| it.ply == id.ply)?;
            let name = text::insights::against(
                text::notation::shown(&mistake.text),
                &game.side(!side).player,
            );
            Some((
                name,
                mistake
                    .reason
                    .filter(|it| it.is_concrete())
                    .map(|it| it.name()),
            ))
        })
    });
    let described = move || {
        let (name, reason) = words
            .get()
            .unwrap_or_else(|| (text::homework::gone().to_owned(), None));
        view! { <span>{sentence::with_moves(&name)}</span>" "<span class="muted">{reason}</span> }
    };
    let is_full = || app().homework.draft.read().chosen.len() >= MAX_EXERCISES;
    let is_chosen = move || app().homework.draft.read().chosen.contains(&id);
    view! {
        <li>
            <label>
                <input
                    type="checkbox"
                    prop:checked=is_chosen
                    disabled=move || !is_chosen() && is_full()
                    on:change=move |event| app().homework.choose(id, event_target_checked(&event))
                />
                <span class="thumbnail" aria-hidden="true">
                    <Board diagram=Signal::derive(move || shown.get().0) orientation=Signal::derive(move || shown.read().1) />
                </span>
                <span class="stack">{described}" "<b>{(times > 1).then(|| text::homework::repeated(times))}</b></span>
            </label>
        </li>
    }
}
