//! The library's part of the review page: saving the game, and retrying its mistakes.

use futures::channel::oneshot;
use leptos::{prelude::*, task::spawn_local};

use super::shelf::Shelf;
use crate::{
    base::route::{Route, Tool},
    browser::{
        history,
        store::{self, StoreError, games, settings},
    },
    chess::{analysis::Analysis, game::Game, pgn::Reader},
    review::{engine::effort::Effort, share, view::origin::Origin},
    training::{
        exercise::is_candidate,
        library::{
            entry::{EngineRun, Entry},
            id::GameId,
        },
        practice::agenda,
    },
    ui::{
        pages::practice::retry_route,
        widgets::{
            game::open_game::{OpenGame, Status},
            problem::problem,
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Kept {
    No,
    Yes,
    Failed(StoreError),
}

#[derive(Clone, Copy)]
pub(crate) struct Keeper {
    shelf: Shelf,
    open: OpenGame,
    kept: RwSignal<Kept>,
    /// Of the finished review on the page.
    effort: StoredValue<Option<Effort>>,
    /// Someone else's link is saved only once the user has asked.
    is_wanted: StoredValue<bool>,
}

impl Keeper {
    pub(crate) fn new(shelf: Shelf, open: OpenGame, origin: Origin) -> Self {
        let keeper = Self {
            shelf,
            open,
            kept: RwSignal::new(Kept::No),
            effort: StoredValue::new(None),
            is_wanted: StoredValue::new(origin != Origin::Shared),
        };
        if let Origin::Engine(effort) = origin {
            keeper.effort.set_value(Some(effort));
            let id = GameId::of(&open.game());
            spawn_local(async move {
                if let Ok(Some(_)) = games::load(id).await {
                    keeper.kept.try_set(Kept::Yes);
                }
            });
        }
        keeper
    }

    /// Ends once the finished review is saved, or cannot be.
    pub(crate) async fn keep(self, effort: Effort, analysis: &Analysis) {
        self.effort.set_value(Some(effort));
        if self.is_wanted.get_value() {
            _ = self.save(analysis.clone()).await;
        }
    }

    fn entry(self, analysis: Analysis) -> Option<Entry> {
        let mut game = Game::clone(&self.open.game());
        // A game from a link or from the analysis board has no PGN yet.
        if game.source().is_empty() {
            let text = share::pgn::write(&game, &analysis, &self.open.review.read_untracked());
            game = Reader::new(text).next()?;
        }
        let reviewer = self.effort.get_value().map(EngineRun::at);
        Some(Entry {
            analysis,
            reviewer,
            ..Entry::new(game, store::now())?
        })
    }

    /// The saving goes on even if the game is closed meanwhile.
    fn save(self, analysis: Analysis) -> oneshot::Receiver<()> {
        let (running, over) = oneshot::channel();
        if let Some(entry) = self.entry(analysis) {
            spawn_local(async move {
                let saved = save_in_place_of_draft(self.shelf, entry).await;
                self.kept
                    .try_set(saved.map_or_else(Kept::Failed, |()| Kept::Yes));
                _ = running.send(());
            });
        }
        over
    }

    fn retry(self) {
        let Some(entry) = self.entry(self.open.analysis.get_untracked()) else {
            return;
        };
        // With no name to go by, the side at the bottom of the board, unless it made no mistake.
        let below = self.open.orientation.get_untracked();
        let guess = if agenda::retry(&entry, below).is_empty() {
            !below
        } else {
            below
        };
        spawn_local(async move {
            let names = settings::load().await.unwrap_or_default().names;
            let own = [below, !below]
                .into_iter()
                .find(|&side| names.has(entry.game.player(side)));
            let route = retry_route(entry.id(), own.unwrap_or(guess));
            self.shelf.held.set_value(Some(entry));
            history::push(&route);
        });
    }
}

/// Moves that are being typed are reviewed at each pause, and must not leave a game for each.
async fn save_in_place_of_draft(shelf: Shelf, entry: Entry) -> Result<(), StoreError> {
    let game = entry.game.clone();
    if games::save(vec![entry]).await? == 0 {
        return Ok(());
    }
    let is_continued = |draft: &Game| {
        let is_prefix = game.moves().take(draft.plies().len()).eq(draft.moves());
        is_prefix
            && !draft.result.is_known()
            && draft.tags == game.tags
            && draft.start() == game.start()
    };
    let draft = shelf
        .draft
        .get_value()
        .filter(is_continued)
        .map(|draft| GameId::of(&draft));
    let id = GameId::of(&game);
    shelf.draft.set_value(Some(game));
    if let Some(draft) = draft.filter(|&draft| draft != id) {
        games::delete(draft).await?;
    }
    Ok(())
}

#[component]
pub(crate) fn KeeperBar(keeper: Keeper) -> impl IntoView {
    let Keeper { open, kept, .. } = keeper;
    let is_done = move || open.status.get() == Status::Done && !open.game().plies().is_empty();
    let has_mistakes = move || open.review.read().moves.iter().any(is_candidate);
    let save = move |_| {
        keeper.is_wanted.set_value(true);
        drop(keeper.save(open.analysis.get_untracked()));
    };
    let failure = move || match kept.get() {
        Kept::Failed(error) => Some(problem(format!("This review was not saved. {error}"))),
        Kept::No | Kept::Yes => None,
    };
    let saved =
        || view! { "Saved in your " <a href=Route::to(Tool::Library).href()>"library"</a> "." };
    view! {
        {failure}
        <div class="actions keeper" hidden=move || !is_done()>
            <button
                type="button"
                class="button primary"
                hidden=move || !has_mistakes()
                on:click=move |_| keeper.retry()
            >
                "Retry my mistakes"
            </button>
            <button
                type="button"
                class="button"
                hidden=move || kept.get() == Kept::Yes
                on:click=save
            >
                "Save to library"
            </button>
            <span class="muted" role="status">{move || (kept.get() == Kept::Yes).then(saved)}</span>
        </div>
    }
}
