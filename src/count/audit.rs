//! The colour product once more, as plainly as it can be written, to check the fast engine.
//!
//! It shares only the scheme with that engine. It places queens one at a time by backtracking, on
//! whole-board masks; it tallies light and looks up from dark; and it prunes by no bound.

use crate::bits::{low, ones};
use crate::board::OpenBoard;
use crate::error::Error;
use crate::options::Options;
use crate::schedule::Engine;
use crate::square::Square;
use crate::units::{ColumnSet, Columns, Problem, RowSet, RowSets, Walks};

/// The audit's engine for `colour-product-1` and `colour-pairs-1`. It takes each row set by itself.
pub(super) struct RowSetAudit<'a> {
    pub(super) problem: &'a Problem,
    pub(super) sets: &'a RowSets,
    pub(super) options: &'a Options,
}

impl Engine for RowSetAudit<'_> {
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error> {
        let (rows, mut columns) = (self.sets.get(unit), Columns::default());
        self.sets.columns(rows, &mut columns);
        let Problem { open, size, .. } = self.problem;
        let term = |rows| sum(open, *size, rows, &columns.sets, self.options);
        self.sets.members(rows).map(term).sum()
    }
}

/// The audit's engine for the rotation schemes. It takes each step as a board of its own, so it
/// shares no table between steps and no cell within one.
pub(super) struct WalkAudit<'a> {
    pub(super) problem: &'a Problem,
    pub(super) walks: &'a Walks,
    pub(super) options: &'a Options,
}

impl Engine for WalkAudit<'_> {
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error> {
        let (walk, Problem { open, size, .. }) = (self.walks.get(unit), self.problem);
        let (half, mut total) = (*size as usize / 2, 0);
        for step in walk.steps() {
            // The window's top row is row 0 of the board. If it is odd, every square changes colour.
            let dark = step as usize % 2;
            let is_dark = |&row: &u32| walk.colour_of((step + row) % size) == dark;
            let mask = |parity: u32| {
                (parity..*size)
                    .step_by(2)
                    .filter(is_dark)
                    .map(|row| 1 << (row / 2))
                    .sum()
            };
            let rows = RowSet {
                even: mask(0),
                odd: mask(1),
            };
            let mut sets = self.walks.columns(walk);
            if dark == 1 {
                sets.iter_mut().for_each(|set| set.columns ^= low(half));
            }
            total += sum(open, *size, rows, &[sets.clone(), sets], self.options)?;
        }
        Ok(total * u128::from(walk.weight))
    }
}

/// A free square, in the masks of its column and its diagonals.
#[derive(Clone, Copy, Default)]
struct Lines {
    /// Bit i for the i-th open even column, and bit 16 + i for the i-th open odd one.
    columns: u32,
    rising: u64,
    falling: u64,
}

/// The weighted sum of the terms of `rows` with each Ce in `even` and each Co in `odd`.
pub(super) fn sum(
    open: &OpenBoard,
    n: u32,
    rows: RowSet,
    [even, odd]: &[Vec<ColumnSet>; 2],
    options: &Options,
) -> Result<u128, Error> {
    let [dark, light] = [0, 1].map(|colour| squares(open, n, rows, colour));
    let even_width = open
        .columns
        .iter()
        .filter(|&column| column % 2 == 0)
        .count();
    let (all_even, all_odd) = (low(even_width), low(open.len() - even_width));
    let mut tally = vec![0u64; all_odd as usize + 1];
    let mut weights = vec![0; tally.len()];
    odd.iter()
        .for_each(|set| weights[set.columns as usize] = set.weight);

    let mut total = 0;
    for set in even {
        tally.fill(0);
        let barred = |columns| Lines {
            columns,
            ..Lines::default()
        };
        search(&light, barred(set.columns), options, &mut |used| {
            tally[(used >> 16 ^ all_odd) as usize] += 1
        })?;
        search(
            &dark,
            barred(set.columns ^ all_even),
            options,
            &mut |used| {
                let odd = (used >> 16) as usize;
                total += u128::from(tally[odd]) * u128::from(weights[odd].min(set.weight));
            },
        )?;
    }
    Ok(total)
}

/// For each row of dark (0) or light (1), its free squares of that colour. Rows whose queen is in
/// an even column come first.
fn squares(open: &OpenBoard, n: u32, rows: RowSet, colour: u32) -> Vec<Vec<Lines>> {
    let rank = |lines: &[u32], i: usize| {
        lines[..i]
            .iter()
            .filter(|&line| line % 2 == lines[i] % 2)
            .count()
    };
    let is_dark =
        |i: usize| [rows.even, rows.odd][open.rows[i] as usize % 2] >> rank(&open.rows, i) & 1 == 1;
    let mut own: Vec<usize> = (0..open.len())
        .filter(|&i| is_dark(i) == (colour == 0))
        .collect();
    own.sort_by_key(|&i| {
        (
            (open.rows[i] + colour) % 2,
            (2 * open.rows[i] + 1).abs_diff(n),
        )
    });
    let row_of = |i: usize| {
        let free = ones(open.free[i]).filter(|&j| (open.rows[i] + open.columns[j]) % 2 == colour);
        let lines = free.map(|j| {
            let square = Square::new(open.rows[i], open.columns[j]);
            Lines {
                columns: 1 << (rank(&open.columns, j) + square.column as usize % 2 * 16),
                rising: 1 << square.rising(),
                falling: 1 << square.falling(n),
            }
        });
        lines.collect()
    };
    own.into_iter().map(row_of).collect()
}

/// Calls `found` with the columns in use for each way to add a queen in each of `rows`.
fn search(
    rows: &[Vec<Lines>],
    used: Lines,
    options: &Options,
    found: &mut impl FnMut(u32),
) -> Result<(), Error> {
    let Some((row, rest)) = rows.split_first() else {
        found(used.columns);
        return Ok(());
    };
    if rest.len() >= 6 {
        options.proceed()?;
    }
    for square in row {
        if u64::from(square.columns & used.columns)
            | square.rising & used.rising
            | square.falling & used.falling
            == 0
        {
            let used = Lines {
                columns: used.columns | square.columns,
                rising: used.rising | square.rising,
                falling: used.falling | square.falling,
            };
            search(rest, used, options, found)?;
        }
    }
    Ok(())
}
