//! The moves that the player's games have in one position.

use leptos::{html::Div, prelude::*};
use shakmaty::{Chess, Move};

use crate::{
    app::page::Page,
    base::{score::rounded::Rounded, text},
    chess::numbering::PositionIndex,
    review::reason::playout::{Playout, numbered},
    training::{
        library::summary::OPENING_PLIES,
        openings::{BookStatus, Branch},
    },
    ui::{
        state::app,
        widgets::double_click::{ignore_repeat, note_press},
    },
};

#[component]
pub(super) fn MoveTable(line: Memo<Playout>, on_move: Callback<Move>) -> impl IntoView {
    let branches = Memo::new(move |_| {
        let position = line.read().end().clone();
        let branches = app()
            .openings
            .tree
            .read()
            .as_ref()
            .map(|it| it.branches(&position));
        (position, branches.unwrap_or_default())
    });
    let table = NodeRef::<Div>::new();
    // The row that was pressed is about to go.
    let play = Callback::new(move |played| {
        _ = table.get_untracked().map(|it| it.focus());
        on_move.run(played);
    });
    let rows = move || {
        let (position, branches) = branches.get();
        branches
            .into_iter()
            .map(|it| row(&position, it, play))
            .collect_view()
    };
    let is_empty = move || branches.read().1.is_empty();
    let end = move || match line.read().moves().len() {
        OPENING_PLIES.. => text::openings::too_deep(OPENING_PLIES / 2),
        _ => text::openings::none_here().to_owned(),
    };
    let heads = [
        text::openings::move_column(),
        text::openings::games(),
        text::openings::score(),
        text::openings::results(),
    ];
    view! {
        <div class="opening-moves" tabindex="-1" node_ref=table on:click:capture=ignore_repeat>
            <table class="figures" aria-label=text::openings::moves_here() hidden=is_empty>
                <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <p class="muted" role="status">{move || is_empty().then(end)}</p>
        </div>
    }
}

fn row(position: &Chess, branch: Branch, play: Callback<Move>) -> AnyView {
    let book = match BookStatus::of(position, branch.played) {
        BookStatus::In => Some(text::openings::in_book()),
        BookStatus::Leaves => Some(text::openings::leaves_book()),
        BookStatus::Out => None,
    };
    let errors = (branch.errors > 0).then(|| text::openings::first_error(branch.errors));
    let score = branch.score().map_or_else(
        || text::openings::no_result().to_owned(),
        |it| text::percent(&Rounded::whole(it)),
    );
    let (game, plies) = branch.latest;
    let latest = Page::saved_game(game, PositionIndex::after_plies(plies.into())).href();
    let on_click = move |event| {
        note_press(&event);
        play.run(branch.played);
    };
    view! {
        <tr>
            <th scope="row">
                <button type="button" class="button" on:click=on_click>{numbered(position, branch.played)}</button>
                <small class="muted">{book}" "<b>{errors}</b></small>
            </th>
            <td><a href=latest title=text::openings::latest()>{branch.games}</a></td>
            <td>{score}</td>
            <td>{branch.results.map(|it| it.to_string()).join("–")}</td>
        </tr>
    }
    .into_any()
}
