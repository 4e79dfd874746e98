//! The board in words, for screen readers and for sentences.

use shakmaty::{
    CastlingSide, Piece, Role, Square,
    san::{San, SanPlus, Suffix},
};

pub(crate) fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// `white knight`.
pub(crate) fn piece_name(piece: Piece) -> String {
    format!("{} {}", piece.color, role_name(piece.role))
}

/// `f3, white knight`, or just `f3`.
pub(crate) fn spoken_square(square: Square, piece: Option<Piece>) -> String {
    match piece {
        Some(piece) => format!("{square}, {}", piece_name(piece)),
        None => square.to_string(),
    }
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
            let words = [
                (role != Role::Pawn).then(|| role_name(role).to_owned()),
                file.map(|file| file.to_string()),
                rank.map(|rank| rank.to_string()),
                capture.then(|| "takes".to_owned()),
                Some(to.to_string()),
                promotion.map(|role| format!("promotes to {}", role_name(role))),
            ];
            words.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        San::Castle(CastlingSide::KingSide) => "castles kingside".to_owned(),
        San::Castle(CastlingSide::QueenSide) => "castles queenside".to_owned(),
        other => other.to_string(),
    };
    match written.suffix {
        Some(Suffix::Check) => format!("{body}, check"),
        Some(Suffix::Checkmate) => format!("{body}, checkmate"),
        None => body,
    }
}
