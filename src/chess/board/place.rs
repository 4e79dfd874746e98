//! Where squares lie on the screen.

use shakmaty::{Color, File, Rank, Square};

/// A square's column and row, each from 0 to 7, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) column: i32,
    pub(crate) row: i32,
}

impl Place {
    /// `orientation` is the side at the bottom.
    pub(crate) fn of(square: Square, orientation: Color) -> Self {
        let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
        Self {
            column: orientation.fold_wb(file, 7 - file),
            row: orientation.fold_wb(7 - rank, rank),
        }
    }

    /// The place under a point that is measured in squares.
    pub(crate) fn under((x, y): (f64, f64)) -> Self {
        Self {
            column: x.floor() as i32,
            row: y.floor() as i32,
        }
    }

    /// `None` off the board.
    pub(crate) fn square(self, orientation: Color) -> Option<Square> {
        let file = File::try_from(self.column).ok()?;
        let rank = Rank::try_from(self.row).ok()?.flip_vertical();
        let square = Square::from_coords(file, rank);
        Some(orientation.fold_wb(square, square.rotate_180()))
    }

    /// In squares from the top left corner.
    pub(crate) fn centre(self) -> (f64, f64) {
        (f64::from(self.column) + 0.5, f64::from(self.row) + 0.5)
    }
}
