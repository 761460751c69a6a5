//! The counters in which a search counts its last row, and their way into the tables.
//!
//! A placement of all the other queens adds 1 to a counter for each square that it leaves free in
//! the last row, all in one vector addition. There is a *line* of counters for each set of the
//! positions that those queens use, and half of a line is for the last row of the twin table. A cell
//! is then the sum of one counter for each of its columns:
//!
//! ```text
//! cell {a, b, c}  =  line {b, c}, counter a  +  line {a, c}, counter b  +  line {a, b}, counter c
//! ```
//!
//! Where a strip of the table has few placements, they go straight to their cells instead.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use super::map::{BLOCK, CHUNK, LINE, Map, STRIDE};
use crate::count::product::quadrant::SIDE;
use crate::count::product::table::{Line, TILE, Table};
use crate::error::Error;
use crate::memory;
use crate::simd::Vectors;
use crate::simd::search::BATCH;

/// A counter that has reached this is spilt into the table. So as many more additions cannot wrap it.
pub(in crate::count::product) const FULL: u8 = 128;

/// With fewer placements than this for each line, draining would cost more than counting singly.
pub(in crate::count::product) const SPARSE: f64 = 0.4;

/// Placements that lack only their last row.
pub(super) struct Placements {
    /// For each, its column of the strip in the high half, and its positions in the low half.
    pub(super) tags: [u32; BATCH + 16],
    /// The squares that each leaves free, of which there is one at least: those of the twin's last
    /// row in the high half, and those of the table's own in the low half.
    pub(super) masks: [u32; BATCH + 16],
}

impl Placements {
    pub(super) fn new() -> Self {
        Self {
            tags: [0; BATCH + 16],
            masks: [0; BATCH + 16],
        }
    }
}

/// The counters of one strip, on their way into its tables.
pub(super) struct Counters<'a, 'b> {
    map: &'a mut Map,
    bytes: &'a mut [u8],
    /// The table, and its twin if there is one.
    tables: &'a mut [&'b mut Table],
    pub(super) strip: usize,
    /// [`FULL`], or a lower power of two.
    full: u8,
    /// The placements that the strip has had so far.
    placements: usize,
}

impl<'a, 'b> Counters<'a, 'b> {
    /// Counters in `store`, which holds only zeros, as it does again after [`Counters::drain`].
    pub(super) fn new(
        map: &'a mut Map,
        store: &'a mut Vec<u8>,
        tables: &'a mut [&'b mut Table],
        full: u8,
    ) -> Result<Self, Error> {
        let blocks = map.blocks.last().map_or(0, |last| last + 1);
        Ok(Self {
            map,
            bytes: memory::aligned(store, blocks * STRIDE)?,
            tables,
            strip: 0,
            full,
            placements: 0,
        })
    }

    /// Counts the first `len` of `placements`.
    #[inline(always)]
    pub(super) fn count<V: Vectors>(
        &mut self,
        simd: V::Simd,
        placements: &mut Placements,
        len: usize,
    ) -> Result<(), Error> {
        self.placements += len;
        if self.map.is_sparse {
            return self.count_singly(placements, len);
        }
        // Whole vectors are made up with placements that add nothing.
        let Placements { tags, masks } = placements;
        tags[len..][..16].fill(0);
        masks[len..][..16].fill(0);
        for tags in tags[..len.next_multiple_of(V::Words::LEN)].chunks_exact_mut(V::Words::LEN) {
            let words = V::Words::from_slice(simd, tags);
            let offsets = (words & 0xfffe) * (STRIDE as u32 / 2) + (words >> 16) * LINE as u32;
            offsets.store_slice(tags);
        }
        let fours = len.div_ceil(4);
        self.add(
            simd,
            &tags.as_chunks().0[..fours],
            &masks.as_chunks().0[..fours],
        )
    }

    /// Adds each free square of the placements straight to its cell.
    #[inline(never)]
    fn count_singly(
        &mut self,
        Placements { tags, masks }: &mut Placements,
        mut len: usize,
    ) -> Result<(), Error> {
        let mut strips: [&mut [Line]; 2] = [&mut [], &mut []];
        for (strip, table) in strips.iter_mut().zip(self.tables.iter_mut()) {
            *strip = table.grow_strip(self.strip, len)?;
        }
        let rows = &self.map.rows[..];
        // Each round takes one square of each placement, so that no branch depends on how many it has.
        while len > 0 {
            let mut kept = 0;
            for at in 0..len.min(BATCH) {
                let (tag, mask) = (tags[at], masks[at]);
                let square = mask.trailing_zeros() as usize;
                let row = rows[usize::from(tag as u16) | 1 << (square % SIDE)];
                strips[square / SIDE % 2][usize::from(row)][(tag >> 16) as usize % TILE] += 1;
                (tags[kept % BATCH], masks[kept % BATCH]) = (tag, mask & (mask - 1));
                kept += usize::from(mask & (mask - 1) != 0);
            }
            len = kept;
        }
        Ok(())
    }

    /// Adds `masks` to the lines at `offsets`, four at a time.
    #[inline(always)]
    fn add<S: Simd>(
        &mut self,
        simd: S,
        offsets: &[[u32; 4]],
        masks: &[[u32; 4]],
    ) -> Result<(), Error> {
        let run = usize::from(FULL) / 4;
        for (offsets, masks) in offsets.chunks(run).zip(masks.chunks(run)) {
            if add_masks(simd, self.bytes, offsets, masks)
                .simd_ge(self.full)
                .any_true()
            {
                for &offset in offsets.as_flattened() {
                    let line = u8x32::from_slice(simd, &self.bytes[offset as usize..][..LINE]);
                    if line.simd_ge(self.full).any_true() {
                        self.spill(offset as usize)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Empties the line at `offset` into the tables.
    #[inline(never)]
    fn spill(&mut self, offset: usize) -> Result<(), Error> {
        let (block, column) = (offset / STRIDE, offset % STRIDE / LINE);
        let place = self.map.blocks.partition_point(|&it| it < block);
        let counters = &mut self.bytes[offset..][..LINE];
        for (table, counters) in self.tables.iter_mut().zip(counters.chunks(SIDE)) {
            let cells = table.grow_strip(self.strip, u8::MAX.into())?;
            for target in self.map.targets(place, 1) {
                let count = counters[usize::from(target.counter) % SIDE];
                cells[usize::from(target.row)][column] += u32::from(count);
            }
        }
        counters.fill(0);
        Ok(())
    }

    /// Empties every counter into the tables.
    #[inline(always)]
    pub(super) fn drain<V: Vectors>(&mut self, simd: V::Simd) -> Result<(), Error> {
        let placements = std::mem::take(&mut self.placements);
        let is_sparse = (placements as f64) < SPARSE * (TILE * self.map.blocks.len()) as f64;
        if std::mem::replace(&mut self.map.is_sparse, is_sparse) || placements == 0 {
            return Ok(());
        }
        let most = SIDE * usize::from(u8::MAX);
        let mut strips = self
            .tables
            .iter_mut()
            .map(|it| it.grow_strip(self.strip, most));
        let (own, mut twin) = (
            strips.next().expect("there is a table")?,
            strips.next().transpose()?,
        );
        let mut chunk = Chunk([[0; TILE]; CHUNK * LINE]);
        for (first, blocks) in (0..).step_by(CHUNK).zip(self.map.blocks.chunks(CHUNK)) {
            for (block, counters) in blocks.iter().zip(chunk.0.chunks_exact_mut(LINE)) {
                let block = &mut self.bytes[block * STRIDE..][..BLOCK];
                V::transpose_bytes(simd, block, counters.as_flattened_mut());
                block.fill(0);
            }
            for target in self.map.targets(first, blocks.len()) {
                let (counter, row) = (usize::from(target.counter), usize::from(target.row));
                chunk.add(counter, &mut own[row]);
                if let Some(twin) = &mut twin {
                    chunk.add(counter + SIDE, &mut twin[row]);
                }
            }
        }
        Ok(())
    }
}

/// For each counter of some blocks, its value in each column of the strip.
#[repr(align(64))]
struct Chunk([[u8; TILE]; CHUNK * LINE]);

impl Chunk {
    #[inline(always)]
    fn add(&self, counter: usize, cells: &mut Line) {
        let counts = self.0[counter % self.0.len()];
        *cells = std::array::from_fn(|i| cells[i] + u32::from(counts[i]));
    }
}

/// Adds 1 to a counter of each line for each bit of its mask. The result has each bit that a sum has.
#[inline(always)]
fn add_masks<S: Simd>(
    simd: S,
    bytes: &mut [u8],
    offsets: &[[u32; 4]],
    masks: &[[u32; 4]],
) -> u8x32<S> {
    let (zeros, minus_ones) = (u8x32::splat(simd, 0), u8x32::splat(simd, u8::MAX));
    let mut seen = [zeros; 4];
    // Loads before stores: some systems let no load pass a store whose address is not known yet.
    for (&offsets, &masks) in offsets.iter().zip(masks) {
        for ((offset, mask), seen) in offsets.into_iter().zip(masks).zip(&mut seen) {
            let line = &mut bytes[offset as usize..offset as usize + LINE];
            let marks = mask8x32::from_bitmask(simd, mask.into()).select(minus_ones, zeros);
            let sums = u8x32::from_slice(simd, line) - marks;
            sums.store_slice(line);
            *seen |= sums;
        }
    }
    seen[0] | seen[1] | seen[2] | seen[3]
}
