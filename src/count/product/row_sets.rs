//! The engine for `colour-product-1` and `colour-pairs-1`: for each row set of a unit, fill both
//! colours' tables and multiply.

use super::colour::Colour;
use super::cost::Workload;
use super::multiply::WeightedSum;
use super::quadrant::Quadrant;
use super::task::{Budget, Context, Rows, Shape};
use crate::error::Error;
use crate::options::Options;
use crate::schedule::Engine;
use crate::units::{ColumnSet, Columns, Problem, RowSet, RowSets};

/// One thread's engine for the row sets of one board.
pub(in crate::count) struct RowSetEngine<'a> {
    units: &'a RowSets,
    /// The column sets of the last unit.
    columns: Columns,
    /// The Re, and the sets Ce and Co, that the colours are prepared for.
    made_for: Option<(u32, [Vec<ColumnSet>; 2])>,
    /// Dark, then light.
    pub(super) colours: [Colour; 2],
    pub(super) context: Context<'a>,
}

impl Engine for RowSetEngine<'_> {
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error> {
        let (rows, mut columns) = (self.units.get(unit), std::mem::take(&mut self.columns));
        self.units.columns(rows, &mut columns);
        let sum = self.sum(rows, &columns.sets[0], &columns.sets[1]);
        self.columns = columns;
        sum
    }
}

impl<'a> RowSetEngine<'a> {
    pub(in crate::count) fn new(
        problem: &Problem,
        units: &'a RowSets,
        options: &'a Options,
    ) -> Self {
        let workload = Workload {
            // The even rows last through a long run of units, and the odd rows through two tables.
            tables_per_build: [100.0, 2.0],
            tables_per_list: [1.0, 2.0],
        };
        let colour = |number: u32| {
            let quadrant = |row| Quadrant::new(&problem.open, problem.size, row, row ^ number);
            Colour::new(number as usize, [0, 1].map(quadrant), workload)
        };
        let budget = Budget {
            kept: 16 << 20,
            twins: 2,
            ..Budget::default()
        };
        Self {
            units,
            columns: Columns::default(),
            made_for: None,
            colours: [0, 1].map(colour),
            context: Context::new(budget, options),
        }
    }

    /// The weighted sum of the terms of `rows` and their partners, with each Ce in `even` and each
    /// Co in `odd`.
    pub(super) fn sum(
        &mut self,
        rows: RowSet,
        even: &[ColumnSet],
        odd: &[ColumnSet],
    ) -> Result<u128, Error> {
        let side = self.context.budget.side;
        let tile =
            |sets: &[ColumnSet]| sets.len().div_ceil(sets.len().div_ceil(side).max(1)).max(1);
        let [other_even, other_odd] = self.units.partners(rows);
        // Each set of rows, with its partner if that is still to come.
        let members = |first, other: Option<u32>| {
            [(first, other)]
                .into_iter()
                .chain(other.map(|it| (it, None)))
        };
        let mut total = 0;
        for even in even.chunks(tile(even)) {
            for odd in odd.chunks(tile(odd)) {
                self.prepare(rows.even, [even, odd]);
                for (odd_rows, odd_twin) in members(rows.odd, other_odd) {
                    for (even_rows, even_twin) in members(rows.even, other_even) {
                        let dark = Rows {
                            own: [even_rows, odd_rows],
                            twins: [even_twin, odd_twin],
                        };
                        total += self.product(dark, [even, odd])?;
                    }
                }
            }
        }
        Ok(total)
    }

    /// Prepares the colours for these `columns`, and drops what they kept for other `even_rows`.
    fn prepare(&mut self, even_rows: u32, columns: [&[ColumnSet]; 2]) {
        let is_same = |(rows, sets): &(u32, [Vec<_>; 2])| *rows == even_rows && *sets == columns;
        if self.made_for.as_ref().is_some_and(is_same) {
            return;
        }
        self.made_for = Some((even_rows, columns.map(<[_]>::to_vec)));
        for (number, colour) in self.colours.iter_mut().enumerate() {
            let sets = |parity: usize| {
                let width = colour.quadrants[parity].width();
                let sets = columns[parity ^ number].iter();
                sets.map(|set| colour.own(set.columns, width)).collect()
            };
            colour.take_shapes([0, 1].map(|down| Shape::whole(sets(down), sets(1 - down))));
        }
    }

    /// The weighted sum of the terms of one row set.
    fn product(&mut self, dark: Rows, columns: [&[ColumnSet]; 2]) -> Result<u128, Error> {
        let widths = self.colours[0].quadrants.each_ref().map(|it| it.rows.len());
        let queens = (dark.own[0].count_ones() + dark.own[1].count_ones()) as usize;
        // The colour with more queens goes first: it often has no placement at all.
        let crowded = usize::from(2 * queens < widths[0] + widths[1]);
        for number in [crowded, 1 - crowded] {
            let own = |parity: usize, dark| self.colours[number].own(dark, widths[parity]);
            let rows = Rows {
                own: [0, 1].map(|parity| own(parity, dark.own[parity])),
                twins: [0, 1].map(|parity| dark.twins[parity].map(|twin| own(parity, twin))),
            };
            if !self.colours[number].fill(rows, self.context)? {
                return Ok(0);
            }
        }
        let tables = self.colours.each_ref().map(|it| &it.table);
        Ok(self.context.kernel.run(WeightedSum { tables, columns }))
    }
}
