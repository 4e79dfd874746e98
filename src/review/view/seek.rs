//! Finding the next move of a kind.

use crate::{
    chess::numbering::{PlyNumber, PositionIndex},
    review::scoring::{MoveReview, Review},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Back,
}

/// The nearest wanted ply beyond `from`, going round at the ends of the game.
pub(crate) fn seek(
    review: &Review,
    from: PositionIndex,
    direction: Direction,
    is_wanted: impl Fn(&MoveReview) -> bool,
) -> Option<PlyNumber> {
    let plies = review.numbered().filter(|(_, judged)| is_wanted(judged));
    let plies: Vec<PlyNumber> = plies.map(|(ply, _)| ply).collect();
    match direction {
        Direction::Forward => plies
            .iter()
            .find(|ply| ply.after() > from)
            .or(plies.first()),
        Direction::Back => plies
            .iter()
            .rfind(|ply| ply.after() < from)
            .or(plies.last()),
    }
    .copied()
}
