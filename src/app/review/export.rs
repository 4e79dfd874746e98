//! Downloading every game of the open file, with its review.

use super::session::ReviewSession;
use crate::{
    app::platform::{file::FileFormat, task::TimeSlice},
    review::{
        scoring::{Review, json::Document},
        share::pgn,
        view::heading,
    },
};

impl ReviewSession {
    /// Closing the file cancels it.
    pub(crate) fn download(&'static self, format: FileFormat) {
        let Some(review) = self.current().filter(|_| self.exporting.get().is_none()) else {
            return;
        };
        let count = self.file.read().len();
        let stem = match count {
            1 => heading::file_stem(review.game()),
            count => format!("{count}-games"),
        };
        self.exporting.set(Some(0));
        self.export.start(self.host, async move {
            self.write(count, format, &stem).await;
            self.exporting.set(None);
        });
    }

    async fn write(&self, count: usize, format: FileFormat, stem: &str) -> Option<()> {
        let (scale, file) = (self.scale.get(), self.host.new_file());
        let mut json = (format == FileFormat::Json).then(Document::new);
        let mut slice = TimeSlice::new(self.host);
        for index in 0..count {
            let game = self.file.read().game(index)?.clone();
            let shown = self.reviews.borrow().get(&index).cloned();
            let analysis = shown.map_or_else(|| game.analysis(), |it| it.viewer.analysis.get());
            let review = Review::new(&game, &analysis, scale);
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
            file.push(&json.finish(&self.file.read().problems));
        }
        file.save(&format.file_name(stem), format);
        Some(())
    }
}
