//! Counting one colour's placements by a search: best where few pairs of placements are safe.
//!
//! Each placement in one quadrant starts a vector search through the rows of the other.

mod kernel;
mod sample;

use super::lists::{List, Placement};
use super::placer::Placer;
use super::quadrant::Row;
use super::table::Table;
use super::task::{Side, Task};
use crate::bits::low;
use crate::error::Error;
use crate::memory;
use crate::simd::search::Stack;
use kernel::Descent;
pub(super) use sample::effort;

/// The placements that start a search, with an array for each field.
#[derive(Debug, Default)]
pub(super) struct Starts {
    rising: Vec<u32>,
    falling: Vec<u32>,
    /// The number of the column set, in the high half.
    tags: Vec<u32>,
}

impl Starts {
    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(&self.tags[..])
    }

    fn len(&self) -> usize {
        self.tags.len()
    }

    /// Shortens the list, or lengthens it with placements that leave no square free.
    fn resize(&mut self, len: usize) {
        for field in [&mut self.rising, &mut self.falling, &mut self.tags] {
            field.resize(len, u32::MAX);
        }
    }

    /// Adds the groups of `list`, whose column sets have the numbers from `first` on.
    fn extend(&mut self, first: usize, list: &List) -> Result<(), Error> {
        let (before, [rising, falling]) = (self.len(), list.diagonals(0..list.len()));
        for field in [&mut self.rising, &mut self.falling, &mut self.tags] {
            memory::reserve(field, list.len())?;
        }
        self.rising.extend(rising);
        self.falling.extend(falling);
        for (set, &end) in (first as u32..).zip(&list.ends) {
            self.tags.resize(before + end as usize, set << 16);
        }
        Ok(())
    }
}

/// Columns past the last, for the sets that are not wanted; several, so that additions overlap.
const SPARE: usize = 3;

/// The table's column for each set of positions that a search can use.
type Ranks = [u16; 1 << 16];

/// One colour's search.
#[derive(Default)]
pub(super) struct Search {
    /// Empty until a task has shown the column sets.
    ranks: Vec<u16>,
    rows: Vec<Row>,
    stacks: Vec<Stack>,
}

impl Search {
    /// Forgets the column sets.
    pub(super) fn reset(&mut self) {
        self.ranks.clear();
    }

    fn rank(
        &mut self,
        Side {
            quadrant, columns, ..
        }: Side,
    ) {
        self.ranks.resize(size_of::<Ranks>() / 2, 0);
        for positions in 0..=quadrant.positions(low(quadrant.width())) as usize {
            self.ranks[positions] = (columns.len() + positions % SPARE) as u16;
        }
        for (rank, &set) in (0..).zip(columns) {
            self.ranks[quadrant.positions(set) as usize] = rank;
        }
    }

    /// Fills `table`. There is at least one row to search.
    ///
    /// With a `source`, the `starts` are listed anew. The result says whether they are all there.
    pub(super) fn run(
        &mut self,
        task: &Task,
        source: Option<(&mut Placer, &mut List)>,
        starts: &mut Starts,
        table: &mut Table,
    ) -> Result<bool, Error> {
        let (sets, budget) = (task.held.columns, task.context.budget);
        if self.ranks.is_empty() {
            self.rank(task.other);
        }
        table.reset(sets.len(), task.other.columns.len() + SPARE, usize::MAX)?;
        task.other.rows_inwards(&mut self.rows);
        self.stacks.resize_with(self.rows.len(), Stack::default);
        let (mut listed, mut is_whole) = (0, true);
        if let Some((placer, list)) = source {
            starts.resize(0);
            while listed < sets.len() {
                if starts.bytes() > budget.starts {
                    self.descend(task, starts, table)?;
                    starts.resize(0);
                    is_whole = false;
                }
                let rest = sets[listed..].iter().copied();
                placer.list(Placement::default(), rest, budget.list / 32, list)?;
                starts.extend(listed, list)?;
                listed += list.ends.len();
            }
        }
        self.descend(task, starts, table).map(|()| is_whole)
    }

    fn descend(
        &mut self,
        task: &Task,
        starts: &mut Starts,
        table: &mut Table,
    ) -> Result<(), Error> {
        starts.resize(starts.len().next_multiple_of(16));
        self.stacks.iter_mut().for_each(|stack| stack.len = 0);
        task.context.kernel.run(Descent {
            starts,
            rows: &self.rows,
            ranks: self.ranks[..].try_into().expect("it has been sized"),
            table,
            stacks: &mut self.stacks,
            options: task.context.options,
        })
    }
}
