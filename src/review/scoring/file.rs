//! Reviews a whole file from the scores that it holds.

use std::io::{self, Read};

use super::{Review, json::Document};
use crate::{
    base::score::scale::Scale,
    chess::pgn::{MAX_BYTES, Reader},
};

/// The review of every game in a PGN file.
#[derive(Clone, Debug)]
pub struct Report {
    json: String,
    problems: Vec<String>,
}

impl Report {
    /// Reads `pgn`, in any encoding, and reviews its games on the Lichess scale.
    ///
    /// ```
    /// let pgn = "1. e4 { [%eval 0.2] } f6 { [%eval 1.9] }";
    /// let report = blunderscope::Report::read(pgn.as_bytes())?;
    /// assert!(report.json().contains(r#""label":"mistake""#));
    /// assert!(report.problems().is_empty());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only those of `pgn` itself. Whatever is wrong with its contents is a problem in the report.
    pub fn read(pgn: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        pgn.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        let mut reader = Reader::from_bytes(bytes);
        let mut document = Document::new();
        for game in reader.by_ref() {
            let analysis = game.analysis();
            let review = Review::new(&game, &analysis, Scale::Lichess);
            document.push(&game, &analysis, &review);
        }
        Ok(Self {
            json: document.finish(reader.problems()),
            problems: reader.problems().iter().map(ToString::to_string).collect(),
        })
    }

    /// The document that `docs/review-scoring.md` describes.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// A message for each thing that could not be read.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}

/// For `benches/reading.rs` alone: reads and reviews each game, and gives it with its plies.
#[doc(hidden)]
pub fn read_and_score(pgn: Vec<u8>) -> impl Iterator<Item = (impl Sized, usize)> {
    Reader::from_bytes(pgn).map(|game| {
        let review = Review::new(&game, &game.analysis(), Scale::Lichess);
        (game, std::hint::black_box(review).moves.len())
    })
}
