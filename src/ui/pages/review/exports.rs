//! The Share menu: every way to take the game elsewhere.

use leptos::prelude::*;

use super::share::{
    link,
    menu::{Group, Item, Menu},
    outcome::{Message, Outcome, OutcomeNotice},
    snapshot::{route_to, snapshot},
};
use crate::{
    app::{platform::file::FileFormat, review::export::is_unfinished},
    base::{
        route::snippet,
        text::{share as text, shell::not_downloaded},
    },
    browser::history,
    chess::game::fen,
    ui::{
        pages::dialogs::{Dialogs, dialogs},
        state::app,
        widgets::{dialog::Dialog, game::open_game::OpenGame},
    },
};

#[component]
pub(super) fn Exports(open: OpenGame) -> impl IntoView {
    let (outcome, menu_button) = (Outcome::new(), NodeRef::new());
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
    let picture = move |saver: fn(Dialogs) -> fn(OpenGame)| {
        let save = move |loaded: Option<Dialogs>| match loaded.map(saver) {
            // The game has been closed meanwhile.
            _ if open.subject.try_read_untracked().is_none() => {}
            Some(save) => {
                untrack(|| save(open));
                outcome.show(message(text::picture_saved()));
            }
            None => outcome.fail(not_downloaded()),
        };
        move || dialogs().with(save)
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
    let progress = || {
        let percent = app().review.exporting.get()?;
        Some(view! {
            <label class="share-outcome">
                {text::writing()}
                <progress max="100" value=percent></progress>
            </label>
        })
    };
    let (is_embedding, is_making_puzzle) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <div class="share">
            <Menu label=text::share() button=menu_button>
                {move || unfinished().map(|why| view! { <p class="notice">{why}</p> })}
                <Group label=text::this_game()>
                    <Item label=text::copy_link() run=copy_link />
                    <Item label=text::copy_embed_code() run=copy_code />
                    <Item label=text::embed_options() run=move || is_embedding.set(true) />
                    <Item label=text::download_image() run=picture(|it| it.save_report_card) />
                </Group>
                <Group label=text::this_position()>
                    <Item label=text::copy_fen() run=copy_fen />
                    <Item label=text::download_diagram() run=picture(|it| it.save_diagram) />
                    <Item label=text::make_a_puzzle() run=move || is_making_puzzle.set(true) />
                </Group>
                <Group label=text::as_a_file()>
                    <Item label=text::download_pgn() run=download(FileFormat::Pgn) />
                    <Item label=text::download_json() run=download(FileFormat::Json) />
                </Group>
            </Menu>
            <OutcomeNotice outcome menu_button />
            {progress}
            <Dialog title=text::embed_title() is_open=is_embedding>{dialogs().view(move |it| (it.review_embed)(open))}</Dialog>
            <Dialog title=text::puzzle_title() is_open=is_making_puzzle>{dialogs().view(move |it| (it.puzzle)(open))}</Dialog>
        </div>
    }
}
