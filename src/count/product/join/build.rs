//! Building the join's index within its budget.

use super::index::{Index, Path};
use crate::bits::ones;
use crate::count::product::lists::{List, Placement};
use crate::count::product::placer::Placer;
use crate::count::product::task::Task;
use crate::error::Error;

/// The queens that the classes below some point share.
#[derive(Clone, Copy, Default)]
struct Shared {
    path: Path,
    depth: usize,
    columns: u32,
    diagonals: u64,
}

pub(super) struct Builder<'a> {
    pub(super) task: &'a Task<'a>,
    /// How many queens the placements of a class share.
    pub(super) depth: usize,
    /// Already prepared for the rows of the indexed quadrant, with the most central row last.
    pub(super) placer: &'a mut Placer,
    pub(super) list: &'a mut List,
    pub(super) index: &'a mut Index,
    /// Called with an index that has outgrown its budget, before it is emptied.
    pub(super) use_up: &'a mut dyn FnMut(&Index) -> Result<(), Error>,
}

impl Builder<'_> {
    /// Indexes the quadrant that runs down the table, and says whether the index holds all of it.
    pub(super) fn build(mut self) -> Result<bool, Error> {
        self.index.clear();
        self.index.lanes = self.task.context.kernel.width();
        let sets: Vec<_> = (0..).zip(self.task.down.columns.iter().copied()).collect();
        Ok(!self.add_below(Shared::default(), &sets)?)
    }

    /// Indexes the placements that hold the `shared` queens, for the numbered column `sets`. Says
    /// whether the index was emptied on the way.
    ///
    /// That is done between siblings where possible: the queens that they share thin out the queries.
    fn add_below(&mut self, shared: Shared, sets: &[(u16, u32)]) -> Result<bool, Error> {
        if shared.depth == self.depth {
            return self.add_class(shared, sets);
        }
        let rows = self.placer.rows();
        let row = rows[rows.len() - 1 - shared.depth];
        let (mut emptied, mut holding) = (false, Vec::with_capacity(sets.len()));
        for column in ones(row.free & !shared.columns) {
            let queen = row.diagonals[column];
            if queen & shared.diagonals != 0 {
                continue;
            }
            let mut more = Shared {
                depth: shared.depth + 1,
                columns: shared.columns | 1 << column,
                diagonals: shared.diagonals | queen,
                ..shared
            };
            more.path[shared.depth] = queen;
            holding.clear();
            holding.extend(sets.iter().filter(|(_, set)| set >> column & 1 == 1));
            let before = self.index.bytes();
            // The next sibling will be about as large as this one.
            if self.add_below(more, &holding)?
                || 2 * self.index.bytes() > self.task.context.budget.index + before
            {
                self.empty()?;
                emptied = true;
            }
        }
        Ok(emptied)
    }

    fn add_class(&mut self, shared: Shared, mut sets: &[(u16, u32)]) -> Result<bool, Error> {
        let budget = self.task.context.budget;
        let head = Placement {
            diagonals: shared.diagonals,
            entries: 0,
        };
        let mut emptied = false;
        while !sets.is_empty() {
            self.task.context.options.proceed()?;
            let rest = sets.iter().map(|(_, set)| set ^ shared.columns);
            self.placer.list(head, rest, budget.list / 32, self.list)?;
            let listed;
            (listed, sets) = sets.split_at(self.list.ends.len());
            for (group, &(row, _)) in listed.iter().enumerate() {
                self.index
                    .add(row, self.list.diagonals(self.list.group(group)))?;
                if self.index.bytes() > budget.index {
                    self.index.close(shared.path);
                    self.empty()?;
                    emptied = true;
                }
            }
        }
        self.index.close(shared.path);
        Ok(emptied)
    }

    fn empty(&mut self) -> Result<(), Error> {
        (self.use_up)(self.index)?;
        self.index.clear();
        Ok(())
    }
}
