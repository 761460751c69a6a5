//! The task of filling a colour's table once, and the memory that it may use.

use super::plan::Plan;
use super::quadrant::{self, Quadrant, Row};
use crate::bits::ones;
use crate::options::Options;
use crate::simd::Kernel;

/// The bounds on a thread's memory, and on how it plans.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// The side of the largest square table. A table of another shape has about as many cells at most.
    pub(super) side: usize,
    /// About the most bytes in a colour's index.
    pub(super) index: usize,
    /// About the most bytes in the starts of a colour's search.
    pub(super) starts: usize,
    /// About the most bytes of indexes or starts that a colour keeps for other rotations.
    pub(super) kept: usize,
    /// About the most placements in a list.
    pub(super) list: usize,
    /// A table that is expected to take more nanoseconds than this gets a plan of its own.
    pub(super) review_from: f64,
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
            review_from: 1e8,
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
    /// Lists the rows with the most central last. A search that starts there is the narrowest.
    pub(super) fn rows_inwards(&self, rows: &mut Vec<Row>) {
        self.rows_downwards(0, rows);
        let middle = self.quadrant.doubled_middle(self.rows);
        rows.sort_by_key(|row| std::cmp::Reverse((2 * row.number).abs_diff(middle)));
    }

    /// Lists the rows, less their squares on the diagonals `taken`, by descending number. From one
    /// unit to the next the low numbers change most, and a placer keeps the work of its first rows.
    pub(super) fn rows_downwards(&self, taken: u64, rows: &mut Vec<Row>) {
        rows.clear();
        rows.extend(self.quadrant.rows(self.rows, taken));
        rows.reverse();
    }
}

/// One filling of a colour's table.
pub(super) struct Task<'a> {
    /// The quadrant that is indexed, or that starts the search. Its sets are the table's rows.
    pub(super) held: Side<'a>,
    /// The quadrant of the queries, or the one that is searched. Its sets are the columns.
    pub(super) other: Side<'a>,
    /// From this row and this column on, no cell is wanted, and each may be left with any value.
    pub(super) unwanted: (usize, usize),
    pub(super) context: Context<'a>,
}

impl Task<'_> {
    /// A value of `unwanted` that leaves out no cell.
    pub(super) const ALL_WANTED: (usize, usize) = (usize::MAX, usize::MAX);
}

/// The moment that the columns of `sides` can have at most.
pub(super) fn largest_moment(sides: [Side; 2]) -> u32 {
    let largest = |side: &Side| {
        side.columns
            .iter()
            .map(|&set| side.quadrant.moment(set))
            .max()
    };
    sides.iter().filter_map(largest).sum()
}

/// Whether these `rows` of the `quadrants` lie too close together for their queens, with columns
/// of this `moment`. It also keeps a placer from the vast lists of a quadrant that is nearly full.
pub(super) fn is_too_crowded(quadrants: &[Quadrant; 2], rows: [u32; 2], moment: u32) -> bool {
    let numbers =
        |parity: usize| ones(rows[parity]).map(move |row| quadrants[parity].rows[row].number);
    let queens = rows[0].count_ones() + rows[1].count_ones();
    quadrant::spread(numbers(0).chain(numbers(1))) + moment < quadrant::least_moment(queens)
}

/// A set of `size` rows among `len` that is neither bunched nor regular, to estimate the cost of such sets.
pub(super) fn typical_rows(len: usize, size: u32) -> u32 {
    let scattered = [3, 8, 0, 11, 6, 1, 14, 9, 4, 12, 7, 15, 2, 10, 13, 5];
    let rows = scattered.into_iter().filter(|&row| row < len);
    rows.take(size as usize).map(|row| 1 << row).sum()
}
