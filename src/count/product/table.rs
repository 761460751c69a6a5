//! One colour's counts, by the column sets of its two quadrants.

use fearless_simd::prelude::*;

use crate::error::Error;
use crate::memory;
use crate::simd::Vectors;

/// Cells are read in squares with this side, and so each size is a multiple of it.
pub(super) const TILE: usize = 16;

pub(super) type Line = [u32; TILE];

/// Counts by the column set of one quadrant, the row, and that of the other, the column.
/// The columns fall into strips, which are stored one after another.
#[derive(Debug, Default)]
pub(super) struct Table {
    /// The cells, after `padding` unused ones that make each line start a cache line.
    store: Vec<u32>,
    padding: usize,
    rows: usize,
    strips: usize,
    /// The columns in a strip.
    width: usize,
    /// Whether a row stands for a Co, and a column for a Ce.
    pub(super) transposed: bool,
    /// An upper bound on every cell, since the last reset.
    bound: u32,
}

impl Table {
    /// Gives the table this size, in strips of at most `widest` columns, a multiple of 16. The
    /// cells may hold anything.
    pub(super) fn reshape(
        &mut self,
        rows: usize,
        columns: usize,
        widest: usize,
    ) -> Result<(), Error> {
        self.strips = columns.div_ceil(widest).max(1);
        self.rows = rows.next_multiple_of(TILE);
        self.width = columns.div_ceil(self.strips).next_multiple_of(TILE);
        // A line to spare at each end: for the padding, and for additions of zeros past the last cell.
        let len = self.len() + 2 * TILE;
        if self.store.len() < len {
            self.store = Vec::new();
            self.store = memory::filled(len, 0)?;
            self.padding =
                self.store.as_ptr().addr().wrapping_neg() % size_of::<Line>() / size_of::<u32>();
        }
        Ok(())
    }

    /// Like [`Table::reshape`], and makes every cell zero.
    pub(super) fn reset(
        &mut self,
        rows: usize,
        columns: usize,
        widest: usize,
    ) -> Result<(), Error> {
        self.reshape(rows, columns, widest)?;
        self.bound = 0;
        self.cells_mut().fill(0);
        Ok(())
    }

    fn len(&self) -> usize {
        self.strips * self.rows * self.width
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> &mut [u32] {
        let len = self.len() + TILE;
        &mut self.store[self.padding..][..len]
    }

    /// The distance between the starts of two rows of a strip.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Where the cell of row 0 and this `column` is stored.
    #[inline(always)]
    pub(super) fn start(&self, column: usize) -> usize {
        let within = column % self.width;
        (column - within) * self.rows + within
    }

    /// The columns in stacks of 16, from the first on.
    #[inline(always)]
    pub(super) fn stacks(&self) -> impl Iterator<Item = Stack<'_>> {
        let (lines, stride) = (self.store[self.padding..].as_chunks().0, self.width / TILE);
        let firsts = (0..self.strips)
            .flat_map(move |strip| (0..stride).map(move |at| strip * self.rows * stride + at));
        firsts.map(move |first| Stack {
            lines: &lines[first..],
            stride,
        })
    }

    /// The lines of a table whose strips are a tile wide, and how many each strip has.
    #[inline(always)]
    pub(super) fn narrow_strips_mut(&mut self) -> (&mut [Line], usize) {
        (self.store[self.padding..].as_chunks_mut().0, self.rows)
    }

    /// Whether nothing has been added.
    pub(super) fn is_zero(&self) -> bool {
        self.bound == 0
    }

    /// The cells, for additions that raise none of them by more than `most`. Fails if one could wrap.
    #[inline(always)]
    pub(super) fn grow_by(&mut self, most: usize) -> Result<&mut [u32], Error> {
        let most = most as u32;
        // The bound grows much faster than the cells. Only when it would wrap do we look for the largest.
        let raised = self
            .bound
            .checked_add(most)
            .or_else(|| self.largest().checked_add(most));
        self.bound = raised.ok_or(Error::Overflow)?;
        Ok(self.cells_mut())
    }

    /// Like [`Table::grow_by`], for the rows of one `strip` that is a tile wide.
    #[inline(always)]
    pub(super) fn grow_strip(&mut self, strip: usize, most: usize) -> Result<&mut [Line], Error> {
        let rows = self.rows;
        Ok(&mut self.grow_by(most)?.as_chunks_mut().0[strip * rows..][..rows])
    }

    #[cold]
    fn largest(&mut self) -> u32 {
        self.cells_mut().iter().copied().max().unwrap_or(0)
    }
}

/// Sixteen columns of a table.
#[derive(Clone, Copy)]
pub(super) struct Stack<'a> {
    lines: &'a [Line],
    stride: usize,
}

impl<'a> Stack<'a> {
    #[inline(always)]
    pub(super) fn line(self, row: usize) -> &'a Line {
        &self.lines[row * self.stride]
    }

    /// A square with the side of a vector: these `rows`, and the columns from `left` on. It is
    /// transposed, so that each vector is one column.
    #[inline(always)]
    pub(super) fn transposed<V: Vectors>(
        self,
        simd: V::Simd,
        rows: &[u16],
        left: usize,
    ) -> [V::Words; TILE] {
        let len = V::Words::LEN;
        let mut vectors = [V::Words::splat(simd, 0); TILE];
        for (vector, &row) in vectors.iter_mut().zip(&rows[..len]) {
            *vector = V::Words::from_slice(simd, &self.line(row.into())[left..][..len]);
        }
        V::transpose(vectors, len)
    }
}
