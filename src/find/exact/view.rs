//! Turning and mirroring the free squares into the view that suits the search.
//!
//! The search looks for a band of dead diagonals in the falling direction only, and how long it takes
//! is partly luck. So all eight images of a board are searched in one and the same view.

use std::cmp::Reverse;

use super::position::Position;
use crate::square::Square;

/// A rotation or reflection of the smallest rectangle around some squares.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// The least and the greatest row, and likewise the columns.
    bounds: [(u32, u32); 2],
    /// Whether the rows are reversed, and the columns.
    reversed: [bool; 2],
    /// Whether rows and columns then change places.
    transposed: bool,
}

impl View {
    /// The view of the `free` squares with the widest band. Ties go to the least list of squares.
    pub(super) fn best(free: &[Square], queens: usize) -> Self {
        let views = (0..8).map(|number| Self::new(free, number));
        let rank = |view: &Self| (Reverse(view.band(free, queens)), view.squares(free));
        views.min_by_key(rank).expect("there are eight")
    }

    /// The squares as they are, unless their mirror image has a wider band. That is quicker to choose.
    pub(super) fn plain_or_mirrored(free: &[Square], queens: usize) -> Self {
        let views = [0, 2].map(|number| Self::new(free, number)).into_iter();
        let rank = |view: &Self| Reverse(view.band(free, queens));
        views.min_by_key(rank).expect("there are two")
    }

    fn new(free: &[Square], number: u32) -> Self {
        let bounds = |line: fn(&Square) -> u32| {
            let lines = || free.iter().map(line);
            (lines().min().unwrap_or(0), lines().max().unwrap_or(0))
        };
        Self {
            bounds: [bounds(|it| it.row), bounds(|it| it.column)],
            reversed: [number & 1 != 0, number & 2 != 0],
            transposed: number & 4 != 0,
        }
    }

    fn band(self, free: &[Square], queens: usize) -> u32 {
        Position::new(&self.squares(free), queens).map_or(0, |position| position.band())
    }

    /// The `free` squares in this view, from the top.
    pub(super) fn squares(self, free: &[Square]) -> Vec<Square> {
        let seen = |square: &Square| {
            let lines = [square.row, square.column];
            let [row, column] = [0, 1].map(|axis| match (self.reversed[axis], self.bounds[axis]) {
                (false, (least, _)) => lines[axis] - least,
                (true, (_, greatest)) => greatest - lines[axis],
            });
            self.transpose(Square::new(row, column))
        };
        let mut squares = Vec::from_iter(free.iter().map(seen));
        squares.sort_unstable();
        squares
    }

    /// The square of the board that is `seen` in this view.
    pub(super) fn undo(self, seen: Square) -> Square {
        let Square { row, column } = self.transpose(seen);
        let lines = [row, column];
        let [row, column] = [0, 1].map(|axis| match (self.reversed[axis], self.bounds[axis]) {
            (false, (least, _)) => least + lines[axis],
            (true, (_, greatest)) => greatest - lines[axis],
        });
        Square::new(row, column)
    }

    fn transpose(self, square: Square) -> Square {
        if self.transposed {
            Square::new(square.column, square.row)
        } else {
            square
        }
    }
}
