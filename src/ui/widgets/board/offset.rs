//! Placing things on a square.

use crate::chess::board::place::Place;

/// The `translate` that takes a box the size of a square from the top left corner to `place`.
pub(super) fn offset(place: Place) -> String {
    format!("{}% {}%", place.column * 100, place.row * 100)
}
