//! The four quadrants of a board: the squares whose row and column each have a given parity.
//!
//! A quadrant's *columns* are its open ones, numbered from 0. A *position* is a board column
//! halved, so along a row each step in position is one step in either direction of diagonal.

use crate::bits::{low, ones};
use crate::board::OpenBoard;

/// The most rows or columns in a quadrant.
pub(super) const SIDE: usize = 16;

/// The size of the largest board.
const LARGEST: u32 = 2 * SIDE as u32;

/// The squares that one row has in a quadrant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Row {
    /// The row of the board.
    pub(super) number: u32,
    /// The columns where a queen may stand.
    pub(super) free: u32,
    /// The positions where the board allows one.
    pub(super) positions: u32,
    /// The rising and the falling diagonal through position 0. A colour has every other diagonal,
    /// so at most 32 each way cross any n rows, and their numbers mod 32 tell them apart.
    pub(super) first_diagonals: [u32; 2],
    /// For each column, two bits: its rising diagonal in the low half, its falling one in the high.
    pub(super) diagonals: [u64; SIDE],
}

#[derive(Clone, Debug)]
pub(super) struct Quadrant {
    pub(super) rows: Vec<Row>,
    /// The position of each column.
    positions: Vec<u32>,
    /// For each set of columns, the sum of their squared distances, each doubled, from the middle.
    moments: Vec<u32>,
    /// The sum of the first and the last row of the board, unless that moves.
    pub(super) board_middle: Option<u32>,
}

impl Quadrant {
    /// `open` comes from a board of size `n`, which is at most 32.
    pub(super) fn new(open: &OpenBoard, n: u32, row_parity: u32, column_parity: u32) -> Self {
        let distance = |line: u32| (2 * line + 1).abs_diff(n);
        let columns = || {
            open.columns
                .iter()
                .enumerate()
                .filter(|&(_, c)| c % 2 == column_parity)
        };
        let rows = open
            .rows
            .iter()
            .zip(&open.free)
            .filter(|&(r, _)| r % 2 == row_parity);
        let rows = rows.map(|(&number, &free)| {
            let [rising, falling] =
                [number, 2 * LARGEST + n - 1 - number].map(|r| (r + column_parity) / 2);
            let mut row = Row {
                number,
                first_diagonals: [rising, falling],
                ..Row::default()
            };
            for (column, (bit, c)) in columns().enumerate() {
                let is_free = (free >> bit & 1) as u32;
                row.free |= is_free << column;
                row.positions |= is_free << (c / 2);
                row.diagonals[column] =
                    1 << ((rising + c / 2) % 32) | 1 << (32 + (falling + c / 2) % 32);
            }
            row
        });
        let mut moments = vec![0];
        for (_, &c) in columns() {
            let with_column: Vec<_> = moments
                .iter()
                .map(|moment| moment + distance(c).pow(2))
                .collect();
            moments.extend(with_column);
        }
        Self {
            rows: rows.collect(),
            positions: columns().map(|(_, c)| c / 2).collect(),
            moments,
            board_middle: Some(n.saturating_sub(1)),
        }
    }

    /// The quadrant of two empty boards of even size `n`, one below the other. Any n
    /// consecutive rows of those make a board.
    pub(super) fn of_two_boards(n: u32, row_parity: u32, column_parity: u32) -> Self {
        let open = OpenBoard {
            rows: (0..2 * n).collect(),
            columns: (0..n).collect(),
            free: vec![low(n as usize).into(); 2 * n as usize],
        };
        Self {
            board_middle: None,
            ..Self::new(&open, n, row_parity, column_parity)
        }
    }

    /// Twice the row that lies in the middle of the board, or else of these `rows`.
    pub(super) fn doubled_middle(&self, rows: u32) -> u32 {
        let sum = || ones(rows).map(|row| 2 * self.rows[row].number).sum::<u32>();
        self.board_middle
            .unwrap_or_else(|| sum() / rows.count_ones().max(1))
    }

    pub(super) fn width(&self) -> usize {
        self.positions.len()
    }

    /// The positions of these columns.
    pub(super) fn positions(&self, columns: u32) -> u32 {
        ones(columns)
            .map(|column| 1 << self.positions[column])
            .sum()
    }

    /// The rows in `set`, less their free columns on the diagonals `taken`.
    pub(super) fn rows(&self, set: u32, taken: u64) -> impl Iterator<Item = Row> {
        ones(set).map(move |row| {
            let row = self.rows[row];
            let attacked = ones(row.free).filter(|&column| row.diagonals[column] & taken != 0);
            Row {
                free: attacked.fold(row.free, |free, column| free ^ 1 << column),
                ..row
            }
        })
    }

    /// The sum of the squared distances of these columns from the middle.
    pub(super) fn moment(&self, columns: u32) -> u32 {
        self.moments[columns as usize]
    }
}

/// Whether these `rows` of the `quadrants` lie too close together for their queens, with columns
/// of this `moment`. It also keeps a placer from the vast lists of a quadrant that is nearly full.
pub(super) fn is_too_crowded(quadrants: &[Quadrant; 2], rows: [u32; 2], moment: u32) -> bool {
    let numbers =
        |parity: usize| ones(rows[parity]).map(move |row| quadrants[parity].rows[row].number);
    let queens = rows[0].count_ones() + rows[1].count_ones();
    spread(numbers(0).chain(numbers(1))) + moment < least_moment(queens)
}

/// The moment of `lines` about their own mean, with distances doubled, and rounded up.
fn spread(lines: impl Iterator<Item = u32>) -> u32 {
    let add = |(len, sum, squares), line| (len + 1, sum + line, squares + line * line);
    let (len, sum, squares): (u32, u32, u32) = lines.fold((0, 0, 0), add);
    4 * squares - 4 * sum * sum / len.max(1)
}

/// A lower bound on the moment of the rows and columns that hold this many queens of one colour.
///
/// With x and y measured from any point, (x + y)^2 + (x - y)^2 = 2x^2 + 2y^2. The m queens' values
/// of x + y are at least 2 apart, so their squares add up to m(m^2 - 1)/3 or more; so do those of
/// x - y. Doubling the distances multiplies the bound by 4.
fn least_moment(queens: u32) -> u32 {
    4 * (queens.pow(3) - queens) / 3
}
