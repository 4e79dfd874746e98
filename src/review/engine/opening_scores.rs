//! The default build's answers for the first moves of common openings, so that no review searches them.
//! `./dev bench engine openings` remakes the table.

use shakmaty::{Position, uci::UciMove};

use super::{build::Build, query::Query, uci::legal_moves};
use crate::{
    base::score::eval::Eval,
    chess::{analysis::Pv, game::Game, opening::Theory},
};

/// What each position was given.
pub(super) const NODES: u32 = 200_000;

/// A row for each position, after that of its parent: the plies that lead to it, the last of them,
/// the engine's centipawns for the side to move, and its line.
const TABLE: &str = include_str!("opening_scores.txt");

struct Row {
    plies: usize,
    last_move: &'static str,
    cp: i32,
    line: &'static str,
}

fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().filter_map(|row| {
        let mut fields = row.splitn(4, ' ');
        Some(Row {
            plies: fields.next()?.parse().ok()?,
            last_move: fields.next()?,
            cp: fields.next()?.parse().ok()?,
            line: fields.next()?,
        })
    })
}

/// The best line of each position from the first, for as long as the game stays in the table.
pub(super) fn along(game: &Game) -> Vec<Pv> {
    let mut lines = Vec::new();
    if !Theory::applies_to(game.start()) {
        return lines;
    }
    let mut rows = rows();
    let mut reached_by = game
        .moves()
        .map(|it| UciMove::from_standard(it).to_string());
    for (plies, query) in Query::along(game).enumerate() {
        let last_move = (plies > 0).then(|| reached_by.next()).flatten();
        let is_here = |row: &Row| {
            row.plies == plies && last_move.as_ref().is_none_or(|it| it == row.last_move)
        };
        let Some(row) = rows
            .by_ref()
            .take_while(|it| it.plies >= plies)
            .find(is_here)
        else {
            break;
        };
        let query = query.nodes(NODES);
        let eval = Build::Default.rescale(Eval::Cp(row.cp), &query);
        lines.push(Pv {
            eval: eval.seen_by(query.position().turn()),
            moves: legal_moves(query.position(), row.line),
        });
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::engine::tests::game;

    #[test]
    fn every_row_reads_and_its_moves_are_legal() {
        let mut path = Vec::new();
        for row in rows() {
            path.truncate(row.plies);
            let mut position: shakmaty::Chess = path.last().cloned().unwrap_or_default();
            if row.plies > 0 {
                position.play_unchecked(legal_moves(&position, row.last_move)[0]);
            }
            let plies = row.line.split(' ').count();
            assert_eq!(legal_moves(&position, row.line).len(), plies);
            path.push(position);
        }
        assert_eq!(rows().count(), TABLE.lines().count());
    }

    #[test]
    fn it_ends_where_the_game_leaves_the_table() {
        let known = |moves| along(&game(moves)).len();
        assert_eq!(known("1. e4 e5 2. Nf3 Nc6"), 5);
        // Other openings have these moves at these plies.
        assert_eq!(known("1. e4 Na6 2. Nf3 Nf6"), 2);
        assert_eq!(known("1. Na3 e5 2. Nf3"), 1);
        assert_eq!(known("[FEN \"7k/8/8/8/8/8/4P3/K7 w - - 0 1\"] 1. e4"), 0);
    }

    #[test]
    fn scores_are_from_whites_view() {
        let lines = along(&game("1. e4 e5 2. Nf3"));
        let favours_white = |it: &Pv| matches!(it.eval, Eval::Cp(10..70));
        assert!(lines.len() == 4 && lines.iter().all(favours_white));
    }
}
