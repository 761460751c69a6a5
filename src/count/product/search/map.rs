//! Where the search's counters lie, and which cell of the table each belongs to.
//!
//! A *block* has one set's line for each of the 16 columns in a strip of the table. Its number is the
//! set, halved: the sets have one size, so their lowest bit says nothing new. Most blocks are then
//! never used, but looking up a denser number would take as long as the addition does.

use crate::bits::{low, ones, subsets};
use crate::count::product::quadrant::SIDE;
use crate::count::product::table::TILE;
use crate::count::product::task::Side;

/// The counters in a line, a byte each.
pub(super) const LINE: usize = 2 * SIDE;
/// The counters in a block.
pub(super) const BLOCK: usize = TILE * LINE;
/// From one block to the next. With a power of two, a column's lines would compete for places in the cache.
pub(super) const STRIDE: usize = BLOCK + 64;
/// The blocks that are drained at a time. They stay in the first cache.
pub(super) const CHUNK: usize = 16;

/// Which blocks are in use, and which cells their counters belong to.
pub(super) struct Map {
    /// The blocks in use, ascending.
    pub(super) blocks: Vec<usize>,
    /// The first table's counters that belong to a cell, block by block.
    targets: Vec<Target>,
    /// Where the targets of each block start, and where the last end.
    firsts: Vec<usize>,
    /// The table's row for each set of positions, or else its spare row.
    pub(super) rows: Vec<u16>,
    /// Whether the last strip had few placements. The next then goes without the counters.
    pub(super) is_sparse: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    /// The counter's place in its chunk.
    pub(super) counter: u16,
    /// The cell's row of the table.
    pub(super) row: u16,
}

impl Map {
    /// The map for a search through `side`, which has a row at least.
    pub(super) fn new(side: Side) -> Self {
        let (quadrant, width) = (side.quadrant, side.quadrant.width());
        let spare = side.columns.len() as u16;
        let mut rows = vec![spare; quadrant.positions(low(width)) as usize + 1];
        for (row, &set) in (0..).zip(side.columns) {
            rows[quadrant.positions(set) as usize] = row;
        }
        let (mut blocks, mut targets, mut firsts) = (Vec::new(), Vec::new(), vec![0]);
        for used in subsets(width, side.rows.count_ones() as usize - 1) {
            let (used, unused) = (
                quadrant.positions(used) as usize,
                quadrant.positions(low(width) ^ used),
            );
            let all = ones(unused).map(|position| Target {
                counter: (blocks.len() % CHUNK * LINE + position) as u16,
                row: rows[used | 1 << position],
            });
            targets.extend(all.filter(|target| target.row != spare));
            blocks.push(used / 2);
            firsts.push(targets.len());
        }
        Self {
            blocks,
            targets,
            firsts,
            rows,
            is_sparse: false,
        }
    }

    /// The targets of `len` blocks in use, from the `first` of those on.
    pub(super) fn targets(&self, first: usize, len: usize) -> &[Target] {
        &self.targets[self.firsts[first]..self.firsts[first + len]]
    }
}
