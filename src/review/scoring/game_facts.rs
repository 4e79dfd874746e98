//! What a game's moves say without its scores.

use shakmaty::{Move, Position};

use super::phases::{self, Divider, Phases};
use crate::{
    base::score::impact::Stage,
    chess::{
        game::{Game, ending::Ending, legal, null_move},
        numbering::PlyNumber,
        opening::Theory,
    },
};

/// Found in one walk that keeps few positions: a file can hold a million.
pub(super) struct GameFacts {
    /// One for each ply.
    pub(super) choices: Vec<Choice>,
    pub(super) phases: Phases,
    pub(super) theory: Theory,
    pub(super) ending: Option<Ending>,
}

/// The position that a move was chosen in.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) is_only_move: bool,
    pub(super) stage: Stage,
}

impl GameFacts {
    pub(super) fn of(game: &Game) -> Self {
        let plies = game.plies();
        // No position from before a capture or a pawn move can come again.
        let last_zeroing = plies.iter().rposition(|ply| ply.played.is_zeroing());
        let mut repeatable = Vec::new();

        let mut position = game.start().clone();
        let mut pieces = phases::pieces(position.board());
        let mut stage = Stage::from_pieces(pieces);
        let has_theory = Theory::applies_to(&position);
        let (mut divider, mut theory) = (Divider::default(), Theory::default());
        let choose = |(ply, played): (PlyNumber, Move)| {
            if Some(ply.index()) > last_zeroing {
                repeatable.push(position.clone());
            }
            divider.see(ply.before(), position.board(), pieces);
            let choice = Choice {
                is_only_move: legal::is_only_move(&position, played),
                stage,
            };
            null_move::play(&mut position, played);
            if played.is_capture() || played.is_promotion() {
                pieces = phases::pieces(position.board());
                stage = Stage::from_pieces(pieces);
            }
            if has_theory {
                theory.follow(ply, &position);
            }
            choice
        };
        let choices = game.ply_numbers().zip(game.moves()).map(choose).collect();
        repeatable.push(position);
        Self {
            choices,
            phases: divider.phases(),
            theory,
            ending: Ending::of(&repeatable),
        }
    }
}
