//! A review in an address's fragment. Every link ever made must keep opening: add sections, and
//! never change one.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{
    content::{SharedReview, View},
    error::LinkError,
    sections,
};
use crate::{
    base::score::scale::Scale,
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, ply::Ply, tags},
        numbering::{PlyNumber, PositionIndex},
        pgn::v1_sentences,
    },
    review::{reason::evidence, scoring::Review},
};

const VERSION: u32 = 1;

/// Closes the fragment, so that one that was cut short can be told from one that was altered.
const END: &str = ".z";

pub(super) const MAX_CHARACTERS: usize = 200_000;
pub(super) const MAX_BYTES: usize = 1 << 20;

/// Chats and forums cut addresses that are longer than this.
const PORTABLE_CHARACTERS: usize = 2000;

/// The tags that a review shows or uses, which even the shortest link keeps.
const MAIN_TAGS: [&str; 12] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "WhiteElo",
    "BlackElo",
    "WhiteRating",
    "BlackRating",
    "TimeControl",
    "Termination",
];

impl SharedReview {
    /// Keeps of the engine's lines what the labels and reasons of every scale rest on.
    pub(crate) fn new(game: &Game, analysis: &Analysis, view: View) -> Self {
        let reviews =
            [Scale::Lichess, Scale::Plain].map(|scale| Review::new(game, analysis, scale));
        let is_marked = |ply| {
            reviews
                .iter()
                .any(|it| it.ply(ply).is_some_and(|m| m.is_mark()))
        };
        let cut = |line: &Pv, is_evidence| Pv {
            eval: line.eval,
            moves: match is_evidence {
                true => evidence(line).to_vec(),
                false => line.moves.iter().copied().take(1).collect(),
            },
        };
        let needed = |position: PositionIndex| {
            analysis.at(position).map(|known| PositionEval {
                best: cut(
                    &known.best,
                    position.last_ply().is_some_and(is_marked) || is_marked(position.next_ply()),
                ),
                second: known.second.as_ref().map(|line| cut(line, false)),
                is_line_added: known.is_line_added,
            })
        };
        let prose = |position| game.notes(position).comments.clone();
        Self {
            game: with_comments(game, prose),
            analysis: Analysis {
                positions: game.position_indices().map(needed).collect(),
            },
            view: View {
                position: view.position.min(game.end()),
                ..view
            },
            solutions: Vec::new(),
        }
    }

    /// The fragment, without its `#`.
    pub(crate) fn write(&self) -> Result<String, LinkError> {
        let bytes = sections::write(self);
        let fragment = seal(&bytes);
        let fits = bytes.len() <= MAX_BYTES && fragment.len() <= MAX_CHARACTERS;
        fits.then_some(fragment).ok_or(LinkError::Oversized)
    }

    /// As [`Self::write`], for an address that has `prefix` characters already. Where that makes it
    /// short enough to paste anywhere, minor tags and then the comments are left out. The flag
    /// says that comments were.
    pub(crate) fn write_portable(&self, prefix: usize) -> Result<(String, bool), LinkError> {
        let fits = |fragment: &String| prefix + fragment.len() < PORTABLE_CHARACTERS;
        let whole = self.write();
        if whole.as_ref().is_ok_and(fits) {
            return Ok((whole?, false));
        }
        let mut lean = self.clone();
        lean.game.tags = self
            .game
            .tags
            .iter()
            .filter(|(name, _)| tags::is_among(name, &MAIN_TAGS))
            .collect();
        if let Some(fragment) = lean.write().ok().filter(fits) {
            return Ok((fragment, false));
        }
        lean.game = with_comments(&lean.game, |_| Vec::new());
        match lean.write() {
            Ok(fragment) if fits(&fragment) || whole.is_err() => Ok((fragment, true)),
            _ => Ok((whole?, false)),
        }
    }

    pub(crate) fn read(fragment: &str) -> Result<Self, LinkError> {
        let mut shared = sections::read(&unseal(fragment.trim().trim_start_matches('#'))?)?;
        // Version 1 took the reasons of an earlier export for comments, and put them in its links.
        for ply in shared.game.ply_numbers() {
            let has_line = shared
                .analysis
                .at(ply.before())
                .and_then(PositionEval::first_move)
                .is_some();
            if has_line && !shared.game.notes(ply.after()).comments.is_empty() {
                v1_sentences::take(&mut shared.game.notes_mut(ply.after()).comments);
            }
        }
        Ok(shared)
    }
}

pub(super) fn seal(bytes: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 10);
    format!("v{VERSION}.{}{END}", URL_SAFE_NO_PAD.encode(packed))
}

pub(super) fn unseal(fragment: &str) -> Result<Vec<u8>, LinkError> {
    if fragment.len() > MAX_CHARACTERS {
        return Err(LinkError::Oversized);
    }
    let rest = fragment.strip_prefix('v').ok_or(LinkError::Damaged)?;
    let (version, rest) = rest.split_once('.').ok_or(LinkError::Truncated)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    // What follows the end is the punctuation of the sentence that the link stood in.
    let (text, _) = rest.split_once(END).ok_or(LinkError::Truncated)?;
    let packed = URL_SAFE_NO_PAD
        .decode(text)
        .map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::Oversized,
        _ => LinkError::Damaged,
    })
}

/// The game with its tags, clocks and these comments, and nothing else that its file held.
fn with_comments(game: &Game, comments: impl Fn(PositionIndex) -> Vec<String>) -> Game {
    let plies = game
        .plies()
        .iter()
        .zip(PlyNumber::all())
        .map(|(old, number)| {
            let mut ply = Ply::from(old.played);
            (ply.clock, ply.emt) = (old.clock, old.emt);
            let comments = comments(number.after());
            if !comments.is_empty() {
                ply.notes_mut().comments = comments;
            }
            ply
        });
    let mut bare = Game::new(game.start().clone(), plies);
    bare.tags = game.tags.clone();
    bare.result = game.result;
    bare.intro.comments = comments(PositionIndex::START);
    bare
}
