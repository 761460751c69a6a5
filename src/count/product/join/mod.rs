//! Counting one colour's placements by a join: best where many pairs of placements are safe.
//!
//! The placements of one quadrant go into an index, and those of the other are its queries.

mod build;
mod index;
mod kernel;

use super::lists::{List, Placement, Select};
use super::placer::{Form, Placer};
use super::plan::{DEEPEST, Plan};
use super::table::Table;
use super::task::Task;
use crate::error::Error;
use build::Builder;
pub(super) use index::Index;
use index::Path;
use kernel::Sweep;

/// The most column sets of queries that are joined at a time. Their strip stays in cache.
pub(super) const STRIP: usize = 256;

/// One colour's join.
#[derive(Default)]
pub(super) struct Join {
    plan: Plan,
    placer: Placer,
    /// The queries that are left after each shared queen.
    survivors: [List; DEEPEST + 1],
    /// The rows whose queries are all in the first of those lists, if there are such.
    listed: Option<u32>,
    marks: Vec<(u32, u32)>,
    scratch: kernel::Scratch,
}

impl Join {
    /// Forgets what was kept for other column sets.
    pub(super) fn forget(&mut self) {
        self.listed = None;
    }

    /// Fills `table`.
    ///
    /// With a `source`, the `index` is built anew. The result says whether it holds every placement.
    pub(super) fn run(
        &mut self,
        task: &Task,
        plan: Plan,
        source: Option<(&mut Placer, &mut List)>,
        index: &mut Index,
        table: &mut Table,
    ) -> Result<bool, Error> {
        if std::mem::replace(&mut self.plan, plan) != plan {
            self.forget();
        }
        table.reset(task.down.columns.len(), task.across.columns.len(), STRIP)?;
        let mut is_whole = true;
        if let Some((placer, list)) = source {
            let depth = self.plan.depth();
            let use_up = &mut |index: &Index| self.query(task, index, table);
            is_whole = Builder {
                task,
                depth,
                placer,
                list,
                index,
                use_up,
            }
            .build()?;
        }
        self.query(task, index, table).map(|()| is_whole)
    }

    /// Puts every query to `index`, a strip of the table at a time.
    fn query(&mut self, task: &Task, index: &Index, table: &mut Table) -> Result<(), Error> {
        let (Some(first), Some(last)) = (index.classes.first(), index.classes.last()) else {
            return Ok(());
        };
        // The queens that all the classes share keep queries from being listed at all.
        let common = common_depth(&first.path, &last.path);
        if self.listed == Some(task.across.rows) {
            return self.visit(task, index, 0, table, 0);
        }
        self.listed = None;
        let rows = task
            .across
            .rows_by_constancy(first.path[..common].iter().sum());
        let form = Form {
            kernel: task.context.kernel,
            width: task.across.quadrant.width(),
            entry_bytes: index.lanes,
        };
        self.placer.prepare_any_order(rows, form)?;
        let head = Placement {
            diagonals: 0,
            entries: kernel::table_starts(form),
        };
        let (sets, mut column) = (task.across.columns, 0);
        while column < sets.len() {
            let strip = sets[column..]
                .iter()
                .copied()
                .take(table.width() - column % table.width());
            let list = &mut self.survivors[common];
            self.placer
                .list(head, strip, task.context.budget.list, list)?;
            let groups = list.ends.len();
            self.listed = (common == 0 && groups == sets.len()).then_some(task.across.rows);
            self.visit(task, index, common, table, column)?;
            column += groups;
        }
        Ok(())
    }

    /// Takes the queries at depth `common`, whose groups are the table's columns from `column` on,
    /// to every class, less those that its queens attack.
    fn visit(
        &mut self,
        task: &Task,
        index: &Index,
        common: usize,
        table: &mut Table,
        column: usize,
    ) -> Result<(), Error> {
        let (kernel, mut previous) = (task.context.kernel, None);
        for class in &index.classes {
            let shared = previous.map_or(common, |previous| common_depth(previous, &class.path));
            for depth in shared..self.plan.depth() {
                let (above, below) = self.survivors.split_at_mut(depth + 1);
                below[0].make_room(above[depth].len())?;
                kernel.run(Select {
                    list: &above[depth],
                    diagonals: class.path[depth],
                    out: &mut below[0],
                    with_diagonals: depth + 1 < self.plan.depth(),
                    scratch: &mut self.marks,
                });
            }
            previous = Some(&class.path);
            let queries = &self.survivors[self.plan.depth()];
            if queries.len() > 0 {
                kernel.run(Sweep {
                    index,
                    blocks: class.blocks.clone(),
                    queries,
                    rows: self.placer.rows(),
                    width: task.across.quadrant.width(),
                    table,
                    column,
                    unwanted: (task.unwanted.0, task.unwanted.1.saturating_sub(column)),
                    scratch: &mut self.scratch,
                })?;
            }
            task.context.options.proceed()?;
        }
        Ok(())
    }
}

/// How many queens two paths start with in common.
fn common_depth(a: &Path, b: &Path) -> usize {
    a.iter()
        .zip(b)
        .take_while(|&(a, b)| a == b && *a != 0)
        .count()
}
