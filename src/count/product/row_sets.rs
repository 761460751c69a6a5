//! The engine for `colour-product-1`: for each row set, fill both colours' tables and multiply.

use super::colour::Colour;
use super::multiply::WeightedSum;
use super::plan::{Plan, Workload};
use super::quadrant::Quadrant;
use super::task::{Budget, Context, Side, Task, is_too_crowded, largest_moment, typical_rows};
use crate::bits::low;
use crate::error::Error;
use crate::options::Options;
use crate::schedule::Engine;
use crate::units::{ColumnSet, Columns, Problem, RowSet, RowSets};

/// One thread's engine for the row sets of one board.
pub(in crate::count) struct RowSetEngine<'a> {
    units: &'a RowSets,
    /// The column sets of the last unit.
    columns: Columns,
    /// Dark, then light.
    pub(super) colours: [Planned; 2],
    pub(super) context: Context<'a>,
}

/// A colour, and what its plan was made for.
pub(super) struct Planned {
    /// The colour's quadrant in the even rows, and its quadrant in the odd ones.
    quadrants: [Quadrant; 2],
    is_empty: bool,
    pub(super) colour: Colour,
    /// The even rows, and the column sets of each quadrant, that the plan was made for.
    even_rows: u32,
    sets: [Vec<u32>; 2],
    /// The largest moment of those sets.
    moment: u32,
    is_planned: bool,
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
        let planned = |colour: u32| Planned {
            quadrants: [0, 1]
                .map(|row| Quadrant::new(&problem.open, problem.size, row, row ^ colour)),
            is_empty: problem.is_empty,
            colour: Colour::default(),
            even_rows: 0,
            sets: Default::default(),
            moment: 0,
            is_planned: false,
        };
        Self {
            units,
            columns: Columns::default(),
            colours: [0, 1].map(planned),
            context: Context::new(Budget::default(), options),
        }
    }

    /// The weighted sum of the terms of `rows` with each Ce in `even` and each Co in `odd`.
    pub(super) fn sum(
        &mut self,
        rows: RowSet,
        even: &[ColumnSet],
        odd: &[ColumnSet],
    ) -> Result<u128, Error> {
        let side = self.context.budget.side;
        let tile =
            |sets: &[ColumnSet]| sets.len().div_ceil(sets.len().div_ceil(side).max(1)).max(1);
        let mut total = 0;
        for even in even.chunks(tile(even)) {
            for odd in odd.chunks(tile(odd)) {
                total += self.tile(rows, [even, odd])?;
            }
        }
        Ok(total)
    }

    fn tile(&mut self, rows: RowSet, columns: [&[ColumnSet]; 2]) -> Result<u128, Error> {
        // The colour with more queens goes first: it often has no placement at all.
        let open: usize = self.colours[0]
            .quadrants
            .iter()
            .map(|it| it.rows.len())
            .sum();
        let dark = (rows.even.count_ones() + rows.odd.count_ones()) as usize;
        for number in if 2 * dark >= open { [0, 1] } else { [1, 0] } {
            if !self.colours[number].fill(number, rows, columns, self.context)? {
                return Ok(0);
            }
        }
        let tables = self.colours.each_ref().map(|it| &it.colour.table);
        Ok(self.context.kernel.run(WeightedSum { tables, columns }))
    }
}

impl Planned {
    /// Counts the placements of dark (`number` 0) or of light (1), which has the lines that dark
    /// leaves. Says whether there are any.
    fn fill(
        &mut self,
        number: usize,
        dark: RowSet,
        columns: [&[ColumnSet]; 2],
        context: Context,
    ) -> Result<bool, Error> {
        let own = |dark: u32, width: usize| if number == 0 { dark } else { dark ^ low(width) };
        let quadrants = &self.quadrants;
        let rows = [
            own(dark.even, quadrants[0].rows.len()),
            own(dark.odd, quadrants[1].rows.len()),
        ];
        let sets = |parity: usize| {
            let width = quadrants[parity].width();
            columns[parity ^ number]
                .iter()
                .map(move |set| own(set.columns, width))
        };
        let is_same = |parity: usize| sets(parity).eq(self.sets[parity].iter().copied());
        let is_new = self.even_rows != rows[0] || !is_same(0) || !is_same(1);
        if is_new {
            self.sets = [0, 1].map(|parity| sets(parity).collect());
            (self.even_rows, self.is_planned) = (rows[0], false);
        }
        let sides = [0, 1].map(|parity| Side {
            quadrant: &quadrants[parity],
            rows: rows[parity],
            columns: &self.sets[parity],
        });
        if is_new {
            self.moment = largest_moment(sides);
        }
        if is_too_crowded(quadrants, rows, self.moment) {
            return Ok(false);
        }
        if !self.is_planned {
            // A plan serves every Ro. On a board with conditions, few may have any placement.
            let mut typical = sides;
            if self.is_empty {
                typical[1].rows = typical_rows(quadrants[1].rows.len(), rows[1].count_ones());
            }
            self.colour
                .choose_plan(typical, Workload::ROW_SETS, context)?;
            self.is_planned = true;
        }
        self.colour
            .review_plan(sides, Workload::ROW_SETS, context)?;
        let Plan { swapped, .. } = self.colour.plan;
        let has_placements = self.colour.fill(&Task {
            held: sides[usize::from(swapped)],
            other: sides[usize::from(!swapped)],
            unwanted: Task::ALL_WANTED,
            context,
        })?;
        self.colour.table.transposed = swapped != (number == 1);
        Ok(has_placements)
    }
}
