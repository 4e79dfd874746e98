//! A review in an address's fragment. Every link ever made must keep opening: add sections, and
//! never change one.

use super::{
    content::{Part, SharedReview, View},
    envelope::{Envelope, MAX_BYTES, MAX_CHARACTERS},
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

pub(super) const ENVELOPE: Envelope = Envelope {
    letter: 'v',
    version: 2,
};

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
        let fragment = bytes.map(|bytes| ENVELOPE.seal(&bytes));
        let fragment = fragment.filter(|it| it.len() <= MAX_CHARACTERS);
        fragment.ok_or(LinkError::Oversized)
    }

    pub(crate) fn read(fragment: &str) -> Result<Self, LinkError> {
        sections::read(&ENVELOPE.unseal(fragment)?)
    }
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
