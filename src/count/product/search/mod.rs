//! Counting one colour's placements by a search: best where few pairs of placements are safe.
//!
//! Each placement in one quadrant starts a vector search through the rows of the other. The search
//! stops one queen short, and only counts the free squares of its *last row*. It does so for two
//! last rows at once, and so can also fill a *twin* table, whose rows differ in just that one.

mod counters;
mod kernel;
mod map;
mod sample;

use std::ops::Range;

use super::lists::{List, Placement};
use super::placer::Placer;
use super::plan::Plan;
use super::quadrant::Row;
use super::table::{TILE, Table};
use super::task::{Side, Task};
use crate::error::Error;
use crate::memory;
use crate::simd::search::Stack;
use counters::Counters;
pub(super) use counters::{FULL, SPARSE};
use kernel::Descent;
use map::Map;
pub(super) use sample::Effort;

/// The placements that start a search, with an array for each field.
#[derive(Debug, Default)]
pub(super) struct Starts {
    rising: Vec<u32>,
    falling: Vec<u32>,
    /// The table's column for each, ascending.
    columns: Vec<u32>,
    /// How many there are. After them, the arrays have room for a whole vector.
    len: usize,
}

impl Starts {
    pub(super) fn bytes(&self) -> usize {
        3 * size_of::<u32>() * self.len
    }

    /// Adds the groups of `list`, which are the table's columns from `first` on.
    fn extend(&mut self, first: usize, list: &List) -> Result<(), Error> {
        let (before, [rising, falling]) = (self.len, list.diagonals(0..list.len()));
        for field in [&mut self.rising, &mut self.falling, &mut self.columns] {
            field.truncate(before);
            memory::reserve(field, list.len() + 16)?;
        }
        self.rising.extend(rising);
        self.falling.extend(falling);
        for (column, &end) in (first as u32..).zip(&list.ends) {
            self.columns.resize(before + end as usize, column);
        }
        self.len += list.len();
        for field in [&mut self.rising, &mut self.falling, &mut self.columns] {
            field.extend([0; 16]);
        }
        Ok(())
    }

    /// Each strip of the table that has starts, and which those are.
    fn strips(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (columns, mut start) = (&self.columns[..self.len], 0);
        std::iter::from_fn(move || {
            let strip = *columns.get(start)? as usize / TILE;
            let end = columns.partition_point(|&column| column as usize / TILE <= strip);
            Some((strip, std::mem::replace(&mut start, end)..end))
        })
    }
}

/// One colour's search.
#[derive(Default)]
pub(super) struct Search {
    /// For each quadrant that has been searched, where its counters are.
    maps: [Option<Map>; 2],
    /// The memory of the counters.
    store: Vec<u8>,
    stacks: Vec<Stack>,
}

impl Search {
    /// Forgets the column sets.
    pub(super) fn forget(&mut self) {
        self.maps = Default::default();
    }

    /// Fills the table, and after it that of the task's twin. At least two rows run down them.
    ///
    /// With a `source`, the `starts` are listed anew. The result says whether they are all there.
    pub(super) fn run(
        &mut self,
        task: &Task,
        plan: Plan,
        source: Option<(&mut Placer, &mut List)>,
        starts: &mut Starts,
        tables: &mut [&mut Table],
    ) -> Result<bool, Error> {
        let (sets, context, rows) = (task.across.columns, task.context, rows(task));
        for table in tables.iter_mut() {
            // A spare row takes the column sets that are not wanted.
            table.reset(task.down.columns.len() + 1, sets.len(), TILE)?;
        }
        let map = self.maps[plan.down].get_or_insert_with(|| Map::new(task.down));
        self.stacks.resize_with(rows.len() - 2, Stack::default);
        self.stacks.iter_mut().for_each(|stack| stack.len = 0);
        // After an error the counters are not zero, and are dropped.
        let mut store = std::mem::take(&mut self.store);
        let mut descend = |starts: &Starts| {
            context.kernel.run(Descent {
                starts,
                rows: &rows,
                counters: Counters::new(map, &mut store, tables, context.budget.full)?,
                stacks: &mut self.stacks,
                options: context.options,
            })
        };
        let (mut listed, mut is_whole) = (0, true);
        if let Some((placer, list)) = source {
            starts.len = 0;
            while listed < sets.len() {
                if starts.bytes() > context.budget.starts {
                    descend(starts)?;
                    (starts.len, is_whole) = (0, false);
                }
                let rest = sets[listed..].iter().copied();
                placer.list(Placement::default(), rest, context.budget.list / 32, list)?;
                starts.extend(listed, list)?;
                listed += list.ends.len();
            }
        }
        descend(starts)?;
        self.store = store;
        Ok(is_whole)
    }
}

/// The last row of the twin, that of the table itself, and the rows to search with the most central
/// last. Without a twin, the last row is the outermost, and the twin's has no square.
fn rows(task: &Task) -> Vec<Row> {
    let Side { quadrant, rows, .. } = task.down;
    let shared = Side {
        rows: rows & task.twin.unwrap_or(rows),
        ..task.down
    };
    let mut all = shared.rows_inwards();
    if let Some(twin) = task.twin {
        let last = [twin & !rows, rows & !twin].map(|row| quadrant.rows(row, 0));
        all.splice(..0, last.into_iter().flatten());
    } else {
        let empty = all.first().map(|&row| Row {
            positions: 0,
            ..row
        });
        all.splice(..0, empty);
    }
    all
}
