//! Downloading every game of the open file, with its review.

use std::{rc::Rc, sync::Arc};

use super::{
    game_review::{GameReview, SearchState},
    session::ReviewSession,
};
use crate::{
    app::platform::{file::FileFormat, task::TimeSlice},
    base::text,
    chess::game::Game,
    review::{
        scoring::{Review, json::Document},
        share::pgn,
        view::heading,
    },
    training::library::{entry::Entry, id::GameId},
};

/// Whether it lacks a label, or its search has not run to the end.
pub(crate) fn is_unfinished(review: &Review, search: Option<SearchState>) -> bool {
    use SearchState::{Failed, Refining, Scoring, Stopped};
    matches!(search, Some(Scoring | Refining | Stopped | Failed(_))) || !review.is_complete()
}

/// What a download holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Downloaded {
    pub(crate) games: usize,
    /// Those that have no review at all.
    unreviewed: usize,
    unfinished: usize,
}

impl Downloaded {
    fn count(&mut self, review: &Review, search: Option<SearchState>) {
        self.games += 1;
        if review.scores.iter().all(Option::is_none) {
            self.unreviewed += 1;
        } else if is_unfinished(review, search) {
            self.unfinished += 1;
        }
    }

    pub(crate) fn warnings(self) -> Vec<String> {
        let unreviewed = match self.games {
            1 => text::share::unreviewed().to_owned(),
            _ => text::share::some_unreviewed(self.unreviewed),
        };
        let unfinished = match self.games {
            1 => text::share::unfinished().to_owned(),
            _ => text::share::some_unfinished(self.unfinished),
        };
        let all = [(self.unreviewed, unreviewed), (self.unfinished, unfinished)];
        let due = all.into_iter().filter(|(count, _)| *count > 0);
        due.map(|(_, warning)| warning).collect()
    }
}

impl ReviewSession {
    /// Closing the file cancels it.
    pub(crate) fn download(
        &'static self,
        format: FileFormat,
        then: impl FnOnce(Downloaded) + 'static,
    ) {
        let Some(review) = self.on_page().filter(|_| self.exporting.get().is_none()) else {
            return;
        };
        let board = Some(review.clone()).filter(|it| it.is_board());
        let count = board.as_ref().map_or_else(|| self.file.read().len(), |_| 1);
        let stem = match count {
            1 => heading::file_stem(&review.game()),
            count => format!("{count}-games"),
        };
        self.exporting.set(Some(0));
        self.export.start(self.host, async move {
            let downloaded = self.write_file(board, count, format, &stem).await;
            self.exporting.set(None);
            if let Some(downloaded) = downloaded {
                then(downloaded);
            }
        });
    }

    /// The analysis `board`'s game, or else those of the file, each as it has been edited.
    async fn write_file(
        &self,
        board: Option<Rc<GameReview>>,
        count: usize,
        format: FileFormat,
        stem: &str,
    ) -> Option<Downloaded> {
        let (scale, file) = (self.scale.get(), self.host.new_file());
        let mut json = (format == FileFormat::Json).then(Document::new);
        let mut slice = TimeSlice::new(self.host);
        let mut downloaded = Downloaded::default();
        let edited = self.store.edited_ids().await.unwrap_or_default();
        for index in 0..count {
            let shown = (board.clone()).or_else(|| self.reviews.borrow().get(&index).cloned());
            let given = || self.file.read().game(index).cloned();
            let mut game = shown.as_ref().map(|it| it.game()).or_else(given)?;
            if shown.is_none()
                && !edited.is_empty()
                && edited.contains(&GameId::of(&game))
                && let Ok(Some((_, saved))) = self.store.find(&game).await
                && let Some(mut given) = Entry::new(Game::clone(&game), self.host.now())
            {
                given.merge(saved);
                game = Arc::new(given.game);
            }
            let search = shown.as_ref().map(|it| it.search.get());
            let analysis = shown.map_or_else(|| game.analysis(), |it| it.viewer.analysis.get());
            let review = Review::new(&game, &analysis, scale);
            downloaded.count(&review, search);
            match &mut json {
                Some(json) => json.push(&game, &analysis, &review),
                None => file.push(&pgn::write(&game, &analysis, &review)),
            }
            if slice.is_over() {
                if let Some(json) = &mut json {
                    file.push(&json.take_written());
                }
                self.exporting.set(Some((100 * index / count) as u8));
                slice.next().await;
            }
        }
        if let Some(json) = json {
            let problems = &self.file_problems();
            file.push(&json.finish(if board.is_some() { &[] } else { problems }));
        }
        file.save(&format.file_name(stem), format);
        Some(downloaded)
    }
}
