//! The task of filling a colour's table once, and the memory that it may use.

use super::plan::Plan;
use super::quadrant::{Quadrant, Row};
use super::search::FULL;
use crate::options::Options;
use crate::simd::Kernel;

/// The bounds on a thread's memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// The side of the largest square table. A table of another shape has about as many cells at most.
    pub(super) side: usize,
    /// About the most bytes in a colour's index.
    pub(super) index: usize,
    /// About the most bytes in the starts of a colour's search.
    pub(super) starts: usize,
    /// About the most bytes of indexes or starts that a colour keeps for other tables.
    pub(super) kept: usize,
    /// About the most placements in a list.
    pub(super) list: usize,
    /// The value from which a counter of the search is spilt into its table.
    pub(super) full: u8,
    /// The most twin tables that a colour keeps until they are asked for.
    pub(super) twins: usize,
    /// A plan to follow instead of the cheapest, where it can do the job.
    pub(super) plan: Option<Plan>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            side: 3432,
            index: 32 << 20,
            starts: 8 << 20,
            kept: 0,
            list: 1 << 18,
            full: FULL,
            twins: 1,
            plan: None,
        }
    }
}

/// What an engine needs for every table that it fills.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) budget: Budget,
    pub(super) kernel: Kernel,
    pub(super) options: &'a Options,
}

impl<'a> Context<'a> {
    pub(super) fn new(budget: Budget, options: &'a Options) -> Self {
        let kernel = options.kernel();
        Self {
            budget,
            kernel,
            options,
        }
    }
}

/// What one quadrant must hold: its rows, and each of the column sets wanted.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) quadrant: &'a Quadrant,
    pub(super) rows: u32,
    pub(super) columns: &'a [u32],
}

impl Side<'_> {
    /// The rows with the most central last. A search that starts there is the narrowest.
    pub(super) fn rows_inwards(&self) -> Vec<Row> {
        let mut rows = self.rows_by_constancy(0);
        let middle = self.quadrant.doubled_middle(self.rows);
        rows.sort_by_key(|row| std::cmp::Reverse((2 * row.number).abs_diff(middle)));
        rows
    }

    /// The rows, less their squares on the diagonals `taken`. Those that are least likely to change
    /// for the next table come first, because a placer keeps the work of its first rows.
    pub(super) fn rows_by_constancy(&self, taken: u64) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.quadrant.rows(self.rows, taken));
        rows.reverse();
        // A walk drops its top rows, and the units of a whole board differ most in their outer ones.
        if let Some(middle) = self.quadrant.board_middle {
            rows.sort_by_key(|row| (2 * row.number).abs_diff(middle));
        }
        rows
    }
}

/// The rows of the table that a colour is asked for.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// Its rows in each quadrant.
    pub(super) own: [u32; 2],
    /// For each quadrant, the rows that it has in a table that will soon be asked for, if that one
    /// differs by a single row there and in nothing else.
    pub(super) twins: [Option<u32>; 2],
}

/// The cells of a table to compute.
#[derive(Default, PartialEq)]
pub(super) struct Shape {
    /// The column sets of one quadrant, which are the table's rows.
    pub(super) down: Vec<u32>,
    /// The column sets of the other, which are its columns.
    pub(super) across: Vec<u32>,
    /// From this row and this column on, no cell is wanted, and each may be left with any value.
    pub(super) unwanted: (usize, usize),
}

impl Shape {
    /// A table with every cell wanted.
    pub(super) fn whole(down: Vec<u32>, across: Vec<u32>) -> Self {
        Self {
            unwanted: (down.len(), across.len()),
            down,
            across,
        }
    }
}

/// One filling of a colour's table.
pub(super) struct Task<'a> {
    /// The quadrant that is indexed, or searched. Its sets are the table's rows.
    pub(super) down: Side<'a>,
    /// The quadrant of the queries, or of the starts. Its sets are the columns.
    pub(super) across: Side<'a>,
    /// The rows that run down a twin of the table.
    pub(super) twin: Option<u32>,
    /// As in [`Shape::unwanted`].
    pub(super) unwanted: (usize, usize),
    pub(super) context: Context<'a>,
}

impl<'a> Task<'a> {
    /// The task for these `rows`, if the quadrant with the number `down` runs down the table.
    pub(super) fn new(
        quadrants: &'a [Quadrant; 2],
        shapes: &'a [Shape; 2],
        down: usize,
        rows: Rows,
        context: Context<'a>,
    ) -> Self {
        let side = |parity: usize, columns| Side {
            quadrant: &quadrants[parity],
            rows: rows.own[parity],
            columns,
        };
        Self {
            down: side(down, &shapes[down].down),
            across: side(1 - down, &shapes[down].across),
            twin: rows.twins[down],
            unwanted: shapes[down].unwanted,
            context,
        }
    }

    pub(super) fn share_wanted(&self) -> f64 {
        let (rows, columns) = (self.down.columns.len(), self.across.columns.len());
        let unwanted = (rows - self.unwanted.0) * (columns - self.unwanted.1);
        1.0 - unwanted as f64 / (rows * columns).max(1) as f64
    }
}
