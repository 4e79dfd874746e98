//! The root of the homework binary: a set to solve or to print. It must call nothing that needs the
//! engine, the library or the PGN reader, or a pupil's download grows by them.

mod overview;
mod sheet;
mod solving;
mod worksheet;

use leptos::prelude::*;

use self::{solving::Solving, worksheet::Worksheet};
use crate::{
    base::{route::Route, text},
    browser::{history, language, sound},
    training::homework::set::{Homework, shown_title},
    ui::{
        shell::start::{begin, take_over_page},
        widgets::{problem::problem, sentence},
    },
};

pub fn start_homework() {
    begin();
    sound::allow();
    let route = history::current();
    let (is_embed, fragment) = (route.is_embed(), route.fragment.clone());
    // Any other page needs another binary.
    history::watch(move |to| {
        if !to.is_homework_link() || to.fragment != fragment {
            _ = location().reload();
        }
    });
    mount_to_body(move || {
        let homework = Homework::read(&route.fragment);
        let title = homework
            .as_ref()
            .map_or(text::tool::homework(), |it| shown_title(&it.title))
            .to_owned();
        document().set_title(&text::homework::window_title(&title));
        let content = match homework {
            Ok(homework) if route.get("print") == Some("1") => {
                view! { <Worksheet homework /> }.into_any()
            }
            Ok(homework) => view! { <Solving homework /> }.into_any(),
            Err(error) => problem(error.to_string()),
        };
        let credit = sentence::with_controls(text::homework::made_with(), &mut |name| {
            view! { <a href=language::carried(Route::default()).href() target="_blank" rel="noopener">{name}</a> }.into_any()
        });
        view! {
            <div class=if is_embed { "embed" } else { "app" }>
                <main class="solver" aria-label=title.clone()>
                    <div class="practice"><h1><bdi>{title.clone()}</bdi></h1>{content}<p class="muted made-with">{credit}</p></div>
                </main>
            </div>
        }
    });
    take_over_page();
}
