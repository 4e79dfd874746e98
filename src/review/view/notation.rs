//! Moves written in a row.

use crate::chess::{game::Game, numbering::PlyNumber};

/// `9…b5`, `10.Nxb5`, `cxb5`: the first move and each of White's has its number.
pub(crate) fn moves(game: &Game) -> Vec<String> {
    let write = |(ply, san)| match game.move_number(ply) {
        number if ply == PlyNumber::FIRST || number.side.is_white() => format!("{number}{san}"),
        _ => format!("{san}"),
    };
    PlyNumber::all().zip(game.sans()).map(write).collect()
}

pub(crate) fn line(game: &Game) -> String {
    moves(game).join(" ")
}
