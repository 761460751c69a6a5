//! The engine for the two rotation schemes: each step of a walk computes one new table, and about half
//! of its cells.

use super::colour::Colour;
use super::cost::Workload;
use super::multiply::WeightedSum;
use super::quadrant::Quadrant;
use super::slides::{Expand, Layout, Sets};
use super::table::Table;
use super::task::{Budget, Context, Rows};
use crate::bits::low;
use crate::error::Error;
use crate::options::Options;
use crate::schedule::Engine;
use crate::units::{ColumnSet, RowSet, Walk, Walks};

/// One thread's engine for the walks of one size.
pub(in crate::count) struct WalkEngine<'a> {
    units: &'a Walks,
    /// n / 2.
    half: usize,
    /// The Re and the block that the column sets and the colours' plans were made for.
    made_for: Option<(u32, usize)>,
    blocks: usize,
    /// Each Ce and each Co. Those that hold the edge column of their parity come first.
    columns: [Vec<ColumnSet>; 2],
    /// Dark, then light.
    pub(super) colours: [Walker; 2],
    /// The table that the sparser colour has at the start of a whole walk, and again at its end.
    first_table: Table,
    /// The memory in which each colour in turn computes its distinct cells.
    computed: Table,
    pub(super) context: Context<'a>,
}

/// One colour on its way through a walk.
pub(super) struct Walker {
    /// Its quadrants are those of two boards, one below the other.
    pub(super) colour: Colour,
    /// How the computed cells are copied if the sets Ce run down them, and if the sets Co do.
    layouts: [Layout; 2],
    /// Every cell, from the distinct ones that `colour` computes.
    table: Table,
}

impl<'a> WalkEngine<'a> {
    pub(in crate::count) fn new(n: u32, units: &'a Walks, options: &'a Options) -> Self {
        let workload = Workload {
            // Each quadrant keeps its rows for two tables on average. The even one meets them again
            // in the next walk, and on smaller boards the budget lets it keep them all.
            tables_per_build: [if n <= 24 { 30.0 } else { 2.0 }, 2.0],
            tables_per_list: [if n <= 20 { 2.0 } else { 1.0 }; 2],
        };
        let walker = |number: u32| {
            let quadrants = [0, 1].map(|row| Quadrant::of_two_boards(n, row, row ^ number));
            Walker {
                colour: Colour::new(number as usize, quadrants, workload),
                layouts: Default::default(),
                table: Table::default(),
            }
        };
        let budget = match n {
            // Small enough for a core's share of the cache.
            ..=22 => Budget {
                starts: 4 << 20,
                kept: 7 << 20,
                ..Budget::default()
            },
            24..=26 => Budget {
                kept: 64 << 20,
                ..Budget::default()
            },
            // A larger table lets a join share more queens, so the tables get most of the memory.
            _ => Budget {
                side: 4600,
                // From n = 30 the tables leave less room for an index.
                index: if n == 28 { 32 << 20 } else { 24 << 20 },
                ..Budget::default()
            },
        };
        Self {
            units,
            half: n as usize / 2,
            made_for: None,
            blocks: 0,
            columns: Default::default(),
            colours: [0, 1].map(walker),
            first_table: Table::default(),
            computed: Table::default(),
            context: Context::new(budget, options),
        }
    }

    /// Sets up the column sets of a `block`, and gives the number of blocks.
    ///
    /// Where a table would be too large, the sets Ce are dealt into blocks. Those with one key stay
    /// together, because a cell is copied from its rotations and reversals.
    fn prepare(&mut self, walk: Walk, block: usize) -> usize {
        let wanted = Some((walk.rows.even, block));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            let all = self.units.columns(walk);
            let key = |set: &ColumnSet| self.units.key(set.columns);
            let mut keys: Vec<_> = all.iter().map(key).collect();
            keys.sort_unstable();
            keys.dedup();
            self.blocks = all
                .len()
                .pow(2)
                .div_ceil(self.context.budget.side.pow(2))
                .min(keys.len());
            let is_in_block =
                |set: &ColumnSet| keys.partition_point(|&it| it < key(set)) % self.blocks == block;
            self.columns = [all.iter().copied().filter(is_in_block).collect(), all];
            for (parity, sets) in self.columns.iter_mut().enumerate() {
                let edge = Sets::edge(parity, self.half);
                sets.sort_by_key(|set| set.columns & edge == 0);
            }
            self.colours
                .iter_mut()
                .for_each(|walker| walker.take_columns(&self.columns));
        }
        self.blocks
    }

    /// The sum over the steps of `walk`, for the column sets at hand.
    fn sum(&mut self, walk: Walk) -> Result<u128, Error> {
        let (steps, sparse) = (Vec::from_iter(walk.steps()), 1 - walk.crowded);
        let changes = || {
            steps
                .iter()
                .copied()
                .filter(|&step| walk.colour_of(step) == sparse)
        };
        // Past n = 28 there is no room for the sparser colour to keep a second table.
        let has_room = self.half <= 14;
        // After its last change in a whole walk, that colour has its first table again.
        let returns = steps.len() == walk.period as usize && has_room;
        let [first_change, last_change] =
            [changes().next(), changes().next_back()].map(|it| it.filter(|_| returns));
        // Whether each table has any placement, or `None` until it is computed.
        let (mut current, mut first) = ([None; 2], None);
        let mut total = 0;
        for (done, &step) in steps.iter().enumerate() {
            let mut has_placements = true;
            // The crowded colour goes first: it often has no placement at all.
            for number in [walk.crowded, sparse] {
                if has_placements && current[number].is_none() {
                    let mut changes = (steps[done..steps.len() - 1].iter().copied())
                        .filter(|&step| walk.colour_of(step) == number);
                    let is_followed = changes.next().is_some_and(|it| Some(it) != last_change)
                        && (has_room || number == walk.crowded);
                    let walker = &mut self.colours[number];
                    std::mem::swap(&mut walker.colour.table, &mut self.computed);
                    current[number] = Some(walker.fill(walk, step, is_followed, self.context)?);
                    std::mem::swap(&mut walker.colour.table, &mut self.computed);
                }
                has_placements &= current[number] == Some(true);
            }
            if has_placements {
                let tables = self.colours.each_ref().map(|walker| &walker.table);
                let columns = self.columns.each_ref().map(Vec::as_slice);
                total += self.context.kernel.run(WeightedSum { tables, columns });
            }
            let old = current[walk.colour_of(step)].take();
            if Some(step) == first_change {
                first = old;
                std::mem::swap(&mut self.colours[sparse].table, &mut self.first_table);
            }
            if Some(step) == last_change {
                current[sparse] = first;
                std::mem::swap(&mut self.colours[sparse].table, &mut self.first_table);
            }
        }
        Ok(total)
    }
}

impl Engine for WalkEngine<'_> {
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error> {
        let (walk, mut total) = (self.units.get(unit), 0);
        for block in 0..self.prepare(walk, 0) {
            self.prepare(walk, block);
            total += self.sum(walk)?;
        }
        Ok(total * u128::from(walk.weight))
    }
}

impl Walker {
    /// This colour's even and odd rows in the window that starts at row `step`.
    fn rows(&self, dark: RowSet, step: u32) -> [u32; 2] {
        let half = self.colour.quadrants[0].width();
        let own = |dark: u32, first: u32| {
            let set = self.colour.own(dark, half);
            (set | set << half) & low(half) << first
        };
        [own(dark.even, step.div_ceil(2)), own(dark.odd, step / 2)]
    }

    /// Prepares for the columns that the dark sets Ce and Co leave to this colour.
    fn take_columns(&mut self, columns: &[Vec<ColumnSet>; 2]) {
        let half = self.colour.quadrants[0].width();
        let [even, odd] = [0, 1].map(|parity| Sets {
            parity,
            width: half,
            sets: columns[parity]
                .iter()
                .map(|set| self.colour.own(set.columns, half))
                .collect(),
        });
        let ((even_down, first), (odd_down, second)) =
            (Layout::new(&even, &odd), Layout::new(&odd, &even));
        self.layouts = [even_down, odd_down];
        // The light queens of the even rows stand in the odd columns.
        let mut shapes = [first, second];
        shapes.rotate_left(self.colour.number);
        self.colour.take_shapes(shapes);
    }

    /// Makes the table that of `step`, unless it would hold only zeros; says whether it did.
    /// `is_followed` tells whether the colour's next table will be wanted too.
    fn fill(
        &mut self,
        walk: Walk,
        step: u32,
        is_followed: bool,
        context: Context,
    ) -> Result<bool, Error> {
        // The window slides on to the colour's top row, which is the next to leave it.
        let mut window = (step..step + walk.period).map(|row| row % walk.period);
        let top = window
            .find(|&row| walk.colour_of(row) == self.colour.number)
            .unwrap_or(0);
        let mut rows = Rows {
            own: self.rows(walk.rows, top),
            twins: [None; 2],
        };
        let parity = top as usize % 2;
        rows.twins[parity] = is_followed.then(|| self.rows(walk.rows, top + 1)[parity]);
        let has_placements = self.colour.fill(rows, context)?;
        if has_placements {
            let computed = &self.colour.table;
            let layout = &self.layouts[usize::from(computed.transposed)];
            layout.make_room(&mut self.table)?;
            context.kernel.run(Expand {
                layout,
                computed,
                whole: &mut self.table,
            });
        }
        Ok(has_placements)
    }
}
