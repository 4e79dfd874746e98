//! A game's tree as rows of a list.

use shakmaty::{Chess, Color};

use crate::base::text::notation;
use crate::chess::{
    game::{
        Game, glyph, null_move,
        path::Path,
        ply::{MoveNumber, Notes, Ply, Variation},
    },
    numbering::PlyNumber,
};

/// In bytes. The move's card has the rest.
const LONGEST_COMMENT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ListedMove {
    pub(crate) path: Path,
    pub(crate) number: MoveNumber,
    pub(crate) san: String,
    /// The author's.
    pub(crate) glyphs: String,
    pub(crate) has_shapes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Move(ListedMove),
    Comment(String),
}

/// No two rows of a game are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Row {
    /// White's move and Black's, or one of them.
    Main(Vec<(PlyNumber, ListedMove)>),
    Comment(Path, String),
    /// A variation, as far as its next fork.
    Variation {
        /// From 1.
        nesting: usize,
        is_start: bool,
        /// Another program's analysis, which is shown only while it is on the board.
        is_generated: bool,
        parts: Vec<Part>,
    },
}

pub(crate) fn rows(game: &Game) -> Vec<Row> {
    let comment_row = |path: &Path, notes| Some(Row::Comment(path.clone(), comment(notes)?));
    let mut rows = Vec::from_iter(comment_row(&Path::START, &game.intro));
    let (mut path, mut position) = (Path::START, game.start().clone());
    for (ply, number) in game.plies().iter().zip(PlyNumber::all()) {
        let (parent, before) = (path.clone(), position.clone());
        path = path.then(0);
        let listed = play(&mut position, ply, &path);
        match rows.last_mut() {
            Some(Row::Main(moves)) if listed.number.side == Color::Black => {
                moves.push((number, listed));
            }
            _ => rows.push(Row::Main(vec![(number, listed)])),
        }
        rows.extend(comment_row(&path, ply.notes()));
        add_variations(&mut rows, ply, &parent, &before);
    }
    rows
}

fn add_variations(rows: &mut Vec<Row>, rival: &Ply, parent: &Path, before: &Chess) {
    let generated = rival.notes().generated_variation(before);
    for (index, variation) in rival.variations().iter().enumerate() {
        let first = parent.clone().then(index + 1);
        add_variation(rows, variation, first, before, generated == Some(index));
    }
}

fn add_variation(
    rows: &mut Vec<Row>,
    variation: &Variation,
    mut path: Path,
    start: &Chess,
    is_generated: bool,
) {
    let (nesting, mut is_start, mut position) = (path.nesting(), true, start.clone());
    let mut parts = Vec::from_iter(comment(&variation.intro).map(Part::Comment));
    for (ply, count) in variation.plies().iter().zip(1..) {
        let before = position.clone();
        parts.push(Part::Move(play(&mut position, ply, &path)));
        parts.extend(comment(ply.notes()).map(Part::Comment));
        if !ply.variations().is_empty() || count == variation.plies().len() {
            rows.push(Row::Variation {
                nesting,
                is_start: std::mem::take(&mut is_start),
                is_generated,
                parts: std::mem::take(&mut parts),
            });
            add_variations(rows, ply, &path.parent().unwrap_or_default(), &before);
        }
        path = path.then(0);
    }
}

fn play(position: &mut Chess, ply: &Ply, path: &Path) -> ListedMove {
    ListedMove {
        path: path.clone(),
        number: MoveNumber::of(position),
        san: notation::shown(&null_move::play_and_write(position, ply.played)),
        glyphs: glyph::written(&ply.notes().glyphs()),
        has_shapes: !ply.notes().shapes.is_empty(),
    }
}

fn comment(notes: &Notes) -> Option<String> {
    Some(folded(notes.prose())).filter(|text| !text.is_empty())
}

/// The start of a long comment.
pub(crate) fn folded(mut text: String) -> String {
    if text.len() > LONGEST_COMMENT {
        text.truncate(text.floor_char_boundary(LONGEST_COMMENT));
        text.push('…');
    }
    text
}
