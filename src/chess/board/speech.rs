//! The board in words, for screen readers.

use shakmaty::{
    CastlingSide, File, Piece, Rank, Role, Square,
    san::{San, SanPlus, Suffix},
};

use crate::{
    base::text,
    chess::game::shape::{Shape, Shapes},
};

/// `f3, white knight`, or just `f3`.
pub(crate) fn spoken_square(square: Square, piece: Option<Piece>) -> String {
    match piece {
        Some(piece) => text::board::occupied_square(piece.role, piece.color, square),
        None => square.to_string(),
    }
}

/// `Drawn on the board: green arrow from e2 to e4, red circle on f7.`
pub(crate) fn spoken_shapes(shapes: &Shapes) -> Option<String> {
    let spoken = |shape: Shape| match shape.is_arrow() {
        true => text::board::drawn_arrow(shape.brush.key(), shape.from, shape.to),
        false => text::board::drawn_circle(shape.brush.key(), shape.from),
    };
    let spoken: Vec<_> = shapes.iter().map(spoken).collect();
    (!shapes.is_empty()).then(|| text::board::drawn(spoken.join(", ")))
}

/// `knight b takes d7, check` for `Nbxd7+`, which a screen reader would try to say as a word.
pub(crate) fn spoken_move(written: SanPlus) -> String {
    let body = match written.san {
        San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion,
        } => {
            let from = [file.map(File::char), rank.map(Rank::char)]
                .into_iter()
                .flatten();
            let from: Vec<_> = from.map(String::from).collect();
            let moved = match (role, from.is_empty()) {
                (Role::Pawn, true) => text::board::pawn_move(capture, to),
                (Role::Pawn, false) => text::board::pawn_move_from(capture, from.join(" "), to),
                (_, true) => text::board::piece_move(capture, role, to),
                (_, false) => text::board::piece_move_from(capture, from.join(" "), role, to),
            };
            match promotion {
                Some(role) => text::board::promotes(moved, role),
                None => moved,
            }
        }
        San::Castle(CastlingSide::KingSide) => text::board::castles_kingside().to_owned(),
        San::Castle(CastlingSide::QueenSide) => text::board::castles_queenside().to_owned(),
        other => other.to_string(),
    };
    match written.suffix {
        Some(Suffix::Check) => text::board::check(body),
        Some(Suffix::Checkmate) => text::board::checkmate(body),
        None => body,
    }
}
