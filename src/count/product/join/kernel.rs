//! The join's vector kernel: every query that a class leaves, against every block of the class.
//!
//! For one block, the placements that get along with a queen are the AND of two planes. The kernel
//! tabulates that for each pair of the queries' rows and each pair of columns. A query of eight
//! queens then costs four loads, three ANDs and a population count of each byte, and settles as
//! many pairs of placements as a vector has bits.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::STRIP;
use super::index::{Index, PLANES};
use crate::count::product::lists::List;
use crate::count::product::placer::Form;
use crate::count::product::quadrant::{Row, SIDE};
use crate::count::product::table::Table;
use crate::error::Error;
use crate::memory::aligned;
use crate::simd::{Routine, Vectors};

/// A query adds at most 8 to a byte, so this many cannot reach 255.
const SAFE_RUN: usize = 31;

/// Long enough for any 16-bit offset and a vector after it, which spares the bounds checks.
type Tables = [u8; (1 << 16) + 64];

/// Where the table of each pair of rows starts, in the form of a placement's entries. The largest
/// offset is 4 * 256 * 64 - 64, so no field carries.
pub(super) fn table_starts(form: Form) -> u64 {
    ((form.width * form.width).max(1) * form.entry_bytes) as u64 * 0x0003_0002_0001_0000
}

/// Working memory for the kernel.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    tables: Vec<u8>,
    /// A vector of counts for each column of the strip.
    counts: Vec<u8>,
    /// The same counts, for each 16 columns by byte of the block and then by column.
    transposed: Vec<u8>,
}

/// Adds to one strip of `table` the safe pairs of a placement in `blocks` and a query.
pub(super) struct Sweep<'a> {
    pub(super) index: &'a Index,
    pub(super) blocks: Range<usize>,
    /// A group for each column, all in one strip.
    pub(super) queries: &'a List,
    /// The rows of the queries, and the columns of their quadrant.
    pub(super) rows: &'a [Row],
    pub(super) width: usize,
    pub(super) table: &'a mut Table,
    /// The table's column of the first group.
    pub(super) column: usize,
    /// A pair (r, g): from table row r on, only the groups before g are needed.
    pub(super) unwanted: (usize, usize),
    pub(super) scratch: &'a mut Scratch,
}

impl Routine for Sweep<'_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) -> Self::Output {
        let lanes = V::Block::LEN;
        let Scratch {
            tables,
            counts,
            transposed,
        } = self.scratch;
        let tables: &mut Tables = aligned(tables, size_of::<Tables>())?
            .try_into()
            .expect("the length fits");
        let (counts, queries) = (aligned(counts, STRIP * lanes)?, self.queries);
        let transposed = aligned(transposed, STRIP * lanes)?;
        let pairs = self.rows.len().div_ceil(2).max(2);
        let (start, width) = (self.table.start(self.column), self.table.width());

        for block in self.blocks {
            let (planes, rows) = self.index.block(block);
            let mut groups = queries.ends.len();
            if usize::from(rows[0]) >= self.unwanted.0 {
                groups = groups.min(self.unwanted.1);
            }
            if groups == 0 {
                break;
            }
            tabulate::<V>(simd, planes, self.rows, self.width, pairs, tables);
            let counts = &mut counts[..groups.next_multiple_of(16) * lanes];
            let (used, spare) = counts.split_at_mut(groups * lanes);
            spare.fill(0);
            let most = if const { V::UNROLLED } {
                match pairs {
                    2 => count_groups::<V>(simd, tables, 2, queries, used),
                    3 => count_groups::<V>(simd, tables, 3, queries, used),
                    _ => count_groups::<V>(simd, tables, 4, queries, used),
                }
            } else {
                count_groups::<V>(simd, tables, pairs, queries, used)
            };
            if most == u8::MAX {
                // A count that has saturated at 255 may be too low. So each such group is taken out, and
                // counted again in runs of queries that are too short to saturate.
                for (group, counts) in used.chunks_exact_mut(lanes).enumerate() {
                    if V::Block::from_slice(simd, counts).reduce_max() == u8::MAX {
                        counts.fill(0);
                        let [low, high] = queries.entries(queries.group(group));
                        for (low, high) in low.chunks(SAFE_RUN).zip(high.chunks(SAFE_RUN)) {
                            let sum = count::<V>(simd, tables, pairs, [low, high]);
                            let cells = self.table.grow_by(255 * lanes)?;
                            for (&row, &count) in rows.iter().zip(sum.as_slice()) {
                                cells[start + usize::from(row) * width + group] += u32::from(count);
                            }
                        }
                    }
                }
            }
            if most > 0 {
                let strip = &mut self.table.grow_by(255 * lanes)?[start..];
                add::<V>(simd, counts, &rows[..lanes], strip, width, transposed);
            }
        }
        Ok(())
    }
}

/// Fills the table of each pair of rows with the placements that leave both squares free.
/// A missing row has one square, in column 0, which every placement leaves free.
#[inline(always)]
fn tabulate<V: Vectors>(
    simd: V::Simd,
    planes: &[u8],
    rows: &[Row],
    width: usize,
    pairs: usize,
    tables: &mut Tables,
) {
    let lanes = V::Block::LEN;
    let planes = &planes[..PLANES * lanes];
    let in_use = V::Block::from_slice(simd, &planes[(PLANES - 1) * lanes..]);
    let mut squares = [[in_use; SIDE]; 2];
    for pair in 0..pairs {
        let mut lens = [1; 2];
        for half in 0..2 {
            let Some(row) = rows.get(2 * pair + half) else {
                squares[half][0] = in_use;
                continue;
            };
            lens[half] = width;
            for (square, diagonals) in squares[half].iter_mut().zip(&row.diagonals[..width]) {
                let rising = (*diagonals as u32).trailing_zeros() as usize;
                let falling = 32 + ((diagonals >> 32) as u32).trailing_zeros() as usize;
                *square = V::Block::from_slice(simd, &planes[rising * lanes..][..lanes])
                    & V::Block::from_slice(simd, &planes[falling * lanes..][..lanes]);
            }
        }
        for (column, &second) in squares[1][..lens[1]].iter().enumerate() {
            let first_entry = pair * (width * width).max(1) + column * width;
            let line = &mut tables[first_entry * lanes..][..lens[0] * lanes];
            for (entry, &first) in line.chunks_exact_mut(lanes).zip(&squares[0]) {
                (first & second).store_slice(entry);
            }
        }
    }
}

/// The safe pairs of each byte of the tabulated block with `queries`. A count saturates at 255.
#[inline(always)]
fn count<V: Vectors>(
    simd: V::Simd,
    tables: &Tables,
    pairs: usize,
    [low, high]: [&[u32]; 2],
) -> V::Block {
    let mut sum = V::Block::splat(simd, 0);
    for (&low, &high) in low.iter().zip(high) {
        let mut safe = V::Block::splat(simd, u8::MAX);
        for &offset in &[low, low >> 16, high, high >> 16][..pairs] {
            safe &=
                V::Block::from_slice(simd, &tables[usize::from(offset as u16)..][..V::Block::LEN]);
        }
        sum = sum.saturating_add(safe.count_ones());
    }
    sum
}

/// Fills `counts` for as many groups of queries as it has room for, and gives the largest count.
#[inline(always)]
fn count_groups<V: Vectors>(
    simd: V::Simd,
    tables: &Tables,
    pairs: usize,
    queries: &List,
    counts: &mut [u8],
) -> u8 {
    let mut most = V::Block::splat(simd, 0);
    let mut start = 0;
    for (&end, counts) in queries
        .ends
        .iter()
        .zip(counts.chunks_exact_mut(V::Block::LEN))
    {
        let sum = count::<V>(simd, tables, pairs, queries.entries(start..end as usize));
        sum.store_slice(counts);
        most = most.max(sum);
        start = end as usize;
    }
    most.reduce_max()
}

/// Adds `counts` to the rows of `strip`, which are `width` cells long.
#[inline(always)]
fn add<V: Vectors>(
    simd: V::Simd,
    counts: &[u8],
    rows: &[u16],
    strip: &mut [u32],
    width: usize,
    transposed: &mut [u8],
) {
    let (lanes, len) = (V::Block::LEN, V::Bytes::LEN);
    let transposed = &mut transposed[..counts.len()];
    for (counts, transposed) in counts
        .chunks_exact(16 * lanes)
        .zip(transposed.chunks_exact_mut(16 * lanes))
    {
        for (part, transposed) in transposed.chunks_exact_mut(16 * len).enumerate() {
            let mut vectors = [V::Bytes::splat(simd, 0); 16];
            for (column, vector) in vectors.iter_mut().enumerate() {
                *vector = V::Bytes::from_slice(simd, &counts[column * lanes + part * len..][..len]);
            }
            for (vector, bytes) in V::transpose(vectors, 16)
                .iter()
                .zip(transposed.chunks_exact_mut(len))
            {
                vector.store_slice(bytes);
            }
        }
    }
    let transposed = transposed.as_chunks::<16>().0;
    for (lane, &row) in rows[..lanes].iter().enumerate() {
        let cells = &mut strip[usize::from(row) * width..][..counts.len() / lanes];
        for (cells, tile) in cells
            .as_chunks_mut::<16>()
            .0
            .iter_mut()
            .zip(transposed.chunks_exact(lanes))
        {
            let counts = tile[lane];
            *cells = std::array::from_fn(|i| cells[i] + u32::from(counts[i]));
        }
    }
}
