//! Moves written in a row.

use shakmaty::san::SanPlus;

use crate::base::text::notation::shown;
use crate::chess::{
    game::{Game, cursor::Cursor, glyph, null_move, ply::MoveNumber},
    numbering::PlyNumber,
};

/// The move that leads to the cursor's position.
pub(crate) fn last_move(cursor: &Cursor) -> Option<(MoveNumber, SanPlus)> {
    let (played, mut before) = (cursor.last_move()?, cursor.stepped(-1).position());
    let number = MoveNumber::of(&before);
    Some((number, null_move::play_and_write(&mut before, played)))
}

/// That move with the author's marks: `9…Qb4+!`.
pub(crate) fn annotated(cursor: &Cursor) -> Option<String> {
    let (number, san) = last_move(cursor)?;
    let glyphs = glyph::written(&cursor.notes().glyphs());
    Some(format!("{number}{}{glyphs}", shown(&san)))
}

/// `9…b5`, `10.Nxb5`, `cxb5`: the first move and each of White's has its number.
pub(crate) fn moves(game: &Game) -> Vec<String> {
    let write = |(ply, san)| match game.move_number(ply) {
        number if ply == PlyNumber::FIRST || number.side.is_white() => {
            format!("{number}{}", shown(&san))
        }
        _ => shown(&san),
    };
    PlyNumber::all().zip(game.sans()).map(write).collect()
}

pub(crate) fn line(game: &Game) -> String {
    moves(game).join(" ")
}
