//! What a link holds.

use shakmaty::{Color, Move};

use crate::{
    base::{score::scale::Scale, text},
    chess::{
        analysis::Analysis,
        game::{Game, path::Path, ply::Ply},
    },
};

/// All that a link holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedReview {
    pub(crate) game: Game,
    pub(crate) analysis: Analysis,
    pub(crate) view: View,
    pub(crate) solutions: Vec<Solutions>,
}

/// How the review was being looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// To the position on the board.
    pub(crate) path: Path,
    pub(crate) orientation: Color,
    pub(crate) scale: Scale,
}

/// What a puzzle accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solutions {
    /// Its last step is the move that is asked for. The game lacks that one at the end of a line.
    pub(crate) path: Path,
    /// The answer, then the other good moves.
    pub(crate) moves: Vec<Move>,
    /// The engine's, from the answer on. It may be empty.
    pub(crate) line: Vec<Move>,
}

/// Whether the author has written what only a move list shows, so that even a narrow embed needs one.
pub(crate) fn has_marks_or_variations(game: &Game) -> bool {
    let has_any = |ply: &Ply| !ply.variations().is_empty() || !ply.notes().glyphs().is_empty();
    game.plies().iter().any(has_any)
}

/// What a short link may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    MinorTags,
    Commands,
    Unread,
    Clocks,
    Variations,
    Comments,
    Shapes,
    Marks,
}

impl Part {
    /// The least missed first.
    pub(super) const ALL: [Self; 8] = [
        Self::MinorTags,
        Self::Commands,
        Self::Unread,
        Self::Clocks,
        Self::Variations,
        Self::Comments,
        Self::Shapes,
        Self::Marks,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::MinorTags => text::link::minor_tags(),
            Self::Commands => text::link::commands(),
            Self::Unread => text::link::unread(),
            Self::Clocks => text::link::clocks(),
            Self::Variations => text::link::variations(),
            Self::Comments => text::link::comments(),
            Self::Shapes => text::link::shapes(),
            Self::Marks => text::link::marks(),
        }
    }
}
