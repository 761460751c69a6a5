//! Listing the safe placements within one quadrant, for given rows, one column set at a time.

use super::lists::{Extend, Extension, List, Placement};
use super::quadrant::{Row, SIDE};
use crate::bits::{ones, subsets};
use crate::error::Error;
use crate::simd::Kernel;

/// The placements of this many rows are kept for every column set; earlier rows are searched.
const KEPT_ROWS: usize = 5;
/// The most rows that [`Placement::entries`] has room for.
pub(super) const ENTRY_ROWS: usize = 8;
/// Extensions are gathered until there are this many, so that a call of the kernel pays.
const BATCH: usize = 256;

/// How the placements of a list are used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Form {
    pub(super) kernel: Kernel,
    /// The columns of the quadrant.
    pub(super) width: usize,
    /// The bytes in an entry of the join's tables, or 0 if only the diagonals are wanted.
    pub(super) entry_bytes: usize,
}

#[derive(Debug, Default)]
pub(super) struct Placer {
    /// The rows to place queens in. The search fills them from the last to the first.
    rows: Vec<Row>,
    form: Option<Form>,
    /// Level k holds the placements of the first k rows, for every column set.
    levels: [List; KEPT_ROWS + 1],
    /// For each column set, its stretch of its level.
    spans: Vec<(u32, u32)>,
    /// The highest level that is up to date.
    kept: usize,
    extensions: Vec<Extension>,
}

impl Placer {
    /// Like [`Placer::prepare`], for `rows` that may come in any order. The order is chosen to keep
    /// the most levels.
    pub(super) fn prepare_any_order(
        &mut self,
        mut rows: Vec<Row>,
        form: Form,
    ) -> Result<(), Error> {
        for (level, old) in self.rows[..self.kept].iter().enumerate() {
            let Some(place) = rows.iter().position(|row| row == old) else {
                break;
            };
            rows[level..=place].rotate_right(1);
        }
        self.prepare(rows, form)
    }

    /// Prepares for `rows`. Levels whose rows are as before are kept.
    pub(super) fn prepare(&mut self, rows: Vec<Row>, form: Form) -> Result<(), Error> {
        let unchanged = self
            .rows
            .iter()
            .zip(&rows)
            .take_while(|(old, new)| old == new)
            .count();
        let wanted = KEPT_ROWS.min(rows.len().saturating_sub(1));
        self.kept = self.kept.min(unchanged).min(wanted);
        self.rows = rows;
        if self.form.replace(form) != Some(form) {
            self.kept = 0;
            self.levels[0] = List::of_nothing();
            self.spans = vec![(0, 1); 1 << form.width];
        }
        while self.kept < wanted {
            let sets = subsets(form.width, self.kept + 1);
            let mut level = std::mem::take(&mut self.levels[self.kept + 1]);
            self.list(Placement::default(), sets.clone(), usize::MAX, &mut level)?;
            let mut start = 0;
            for (set, &end) in sets.zip(&level.ends) {
                self.spans[set as usize] = (std::mem::replace(&mut start, end), end);
            }
            self.kept += 1;
            self.levels[self.kept] = level;
        }
        Ok(())
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Makes `out` a group for each of `sets`: the ways to extend `head` with queens in just those
    /// columns, in as many of the first rows. The sets have one size. Once `out` is longer than
    /// `limit` the other sets may be left, which its number of groups tells.
    pub(super) fn list(
        &mut self,
        head: Placement,
        sets: impl Iterator<Item = u32>,
        limit: usize,
        out: &mut List,
    ) -> Result<(), Error> {
        let mut sets = sets.peekable();
        let size = sets.peek().map_or(0, |set| set.count_ones() as usize);
        let level = size.min(self.kept);
        out.ends.clear();
        self.extensions.clear();
        let mut lister = Lister {
            rows: &self.rows,
            form: self.form.expect("the placer is prepared"),
            level,
            tails: &self.levels[level],
            spans: &self.spans,
            extensions: &mut self.extensions,
            group: 0,
            out,
        };
        for set in sets {
            if size == level {
                lister.add(head, self.spans[set as usize])?;
            } else {
                lister.search(size - 1, set, head)?;
            }
            // The kernel ends a group at its last extension, so each needs one.
            if lister
                .extensions
                .last()
                .is_none_or(|last| last.group != lister.group)
            {
                lister.add(head, (0, 0))?;
            }
            lister.group += 1;
            if lister.out.len() > limit {
                break;
            }
        }
        lister.flush()
    }
}

/// One call of [`Placer::list`]: it searches the rows above a level, and hands the kernel each
/// placement in them, to extend by those of the level.
struct Lister<'a> {
    rows: &'a [Row],
    form: Form,
    level: usize,
    tails: &'a List,
    spans: &'a [(u32, u32)],
    extensions: &'a mut Vec<Extension>,
    /// The number of the group under way.
    group: u32,
    out: &'a mut List,
}

impl Lister<'_> {
    /// Puts queens in `row` and the rows before it, down to those of the level.
    fn search(&mut self, row: usize, columns: u32, head: Placement) -> Result<(), Error> {
        let Row {
            free, diagonals, ..
        } = &self.rows[row];
        // A pair's entry is at `first + width * second`, by the columns of its two rows.
        let step = self.form.entry_bytes * if row % 2 == 1 { self.form.width } else { 1 };
        let step = (step as u64).unbounded_shl(row as u32 / 2 * 16);
        for column in ones(columns & free) {
            let queen = Placement {
                diagonals: diagonals[column % SIDE],
                entries: step * column as u64,
            };
            if queen.diagonals & head.diagonals != 0 {
                continue;
            }
            let (rest, head) = (columns ^ 1 << column, head.with(queen));
            if row == self.level {
                self.add(head, self.spans[rest as usize])?;
            } else {
                self.search(row - 1, rest, head)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, head: Placement, tails: (u32, u32)) -> Result<(), Error> {
        if self.extensions.len() == BATCH {
            self.flush()?;
        }
        let group = self.group;
        self.extensions.push(Extension { head, tails, group });
        Ok(())
    }

    #[inline(never)]
    fn flush(&mut self) -> Result<(), Error> {
        let (len, Some(last)) = (self.out.len(), self.extensions.last()) else {
            return Ok(());
        };
        let most: u32 = self
            .extensions
            .iter()
            .map(|it| it.tails.1 - it.tails.0)
            .sum();
        self.out.make_room(len + most as usize)?;
        self.out.ends.resize(last.group as usize + 1, 0);
        self.form.kernel.run(Extend {
            extensions: self.extensions,
            tails: self.tails,
            out: self.out,
            len,
            with_entries: self.form.entry_bytes > 0,
        });
        self.extensions.clear();
        Ok(())
    }
}
