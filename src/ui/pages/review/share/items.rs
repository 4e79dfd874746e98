//! What the Share menu offers.

use leptos::prelude::*;

use super::{
    images, link,
    menu::{Group, Item},
    snapshot::{route_to, snapshot},
};
use crate::{
    app::{platform::file::FileFormat, review::export::is_unfinished},
    base::{route::snippet, text::share as text},
    browser::history,
    chess::game::fen,
    ui::{
        state::app,
        widgets::{
            game::open_game::OpenGame,
            share_outcome::{Message, Outcome},
        },
    },
};

pub(crate) fn items(
    open: OpenGame,
    outcome: Outcome,
    [is_embedding, is_making_puzzle]: [RwSignal<bool>; 2],
) -> AnyView {
    let unfinished = move || {
        let search = app().review.on_page().map(|it| it.search.get());
        is_unfinished(&open.review.read(), search).then(text::unfinished)
    };
    // For what holds the review as it stands.
    let message = move |done: &str| Message {
        done: done.to_owned(),
        warnings: untrack(unfinished).map(str::to_owned).into_iter().collect(),
        short_link: None,
    };
    let copy_link = move || link::copy(open, outcome, message(text::link_copied()));
    let copy_code = move || match snapshot(open).write() {
        Ok(fragment) => {
            let code = snippet::element(&history::base(), &route_to(fragment));
            outcome.copy(code, message(text::code_copied()));
        }
        Err(error) => outcome.fail(error),
    };
    let copy_fen = move || {
        let message = Message {
            done: text::fen_copied().to_owned(),
            ..Message::default()
        };
        outcome.copy(untrack(|| fen::write(&open.position())), message);
    };
    let picture = move |save: fn(OpenGame)| {
        move || {
            save(open);
            outcome.show(message(text::picture_saved()));
        }
    };
    let download = move |format| {
        move || {
            app().review.download(format, move |saved| {
                outcome.show(Message {
                    done: text::games_saved(saved.games),
                    warnings: saved.warnings(),
                    short_link: None,
                });
            });
        }
    };
    view! {
        {move || unfinished().map(|why| view! { <p class="notice">{why}</p> })}
        <Group label=text::this_game()>
            <Item label=text::copy_link() run=copy_link />
            <Item label=text::copy_embed_code() run=copy_code />
            <Item label=text::embed_options() run=move || is_embedding.set(true) />
            <Item label=text::download_image() run=picture(images::save_report_card) />
        </Group>
        <Group label=text::this_position()>
            <Item label=text::copy_fen() run=copy_fen />
            <Item label=text::download_diagram() run=picture(images::save_diagram) />
            <Item label=text::make_a_puzzle() run=move || is_making_puzzle.set(true) />
        </Group>
        <Group label=text::as_a_file()>
            <Item label=text::download_pgn() run=download(FileFormat::Pgn) />
            <Item label=text::download_json() run=download(FileFormat::Json) />
        </Group>
    }
    .into_any()
}
