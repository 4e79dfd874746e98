//! A review in an address's fragment. Every link ever made must keep opening: add sections, and
//! never change one.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{
    content::{Part, SharedReview, View},
    error::LinkError,
    sections,
};
use crate::{
    base::score::scale::Scale,
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{
            Game,
            ply::{Notes, Ply},
        },
        numbering::PositionIndex,
    },
    review::{reason::evidence, scoring::Review},
};

const VERSION: u32 = 2;

/// Closes the fragment, so that one that was cut short can be told from one that was altered.
const END: &str = ".z";

pub(super) const MAX_CHARACTERS: usize = 200_000;
pub(super) const MAX_BYTES: usize = 1 << 20;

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
        Self {
            game: without_scores(game),
            analysis: Analysis {
                positions: game.position_indices().map(needed).collect(),
            },
            view: View {
                path: game.nearest(&view.path),
                ..view
            },
            solutions: Vec::new(),
        }
    }

    /// The fragment, without its `#`.
    pub(crate) fn write(&self) -> Result<String, LinkError> {
        self.write_without(&[])
    }

    pub(super) fn write_without(&self, omitted: &[Part]) -> Result<String, LinkError> {
        let bytes = Some(sections::write(self, omitted)).filter(|it| it.len() <= MAX_BYTES);
        let fragment = bytes.map(|bytes| seal(&bytes));
        let fragment = fragment.filter(|it| it.len() <= MAX_CHARACTERS);
        fragment.ok_or(LinkError::Oversized)
    }

    pub(crate) fn read(fragment: &str) -> Result<Self, LinkError> {
        sections::read(&unseal(fragment.trim().trim_start_matches('#'))?)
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
        Ok(1..=VERSION) => {}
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

/// Without its source, and without the scores and lines of its main line: the analysis has those.
fn without_scores(game: &Game) -> Game {
    let clear = |notes: &mut Notes| {
        (notes.best, notes.second, notes.is_line_added) = Default::default();
    };
    let unscored = |ply: &Ply| {
        let mut ply = ply.clone();
        ply.eval = None;
        clear(ply.notes_mut());
        ply
    };
    let mut copy = Game::new(game.start().clone(), game.plies().iter().map(unscored));
    (copy.tags, copy.result, copy.intro) = (game.tags.clone(), game.result, game.intro.clone());
    clear(&mut copy.intro);
    copy.with_unread(game.unread().map(Box::from))
}
