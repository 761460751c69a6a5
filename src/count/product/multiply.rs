//! Multiplying the two colours' tables, cell by cell.

use fearless_simd::prelude::*;

use super::table::{Line, Stack, TILE, Table};
use crate::simd::{Routine, Vectors};
use crate::units::ColumnSet;

/// No term has a larger weight.
const HEAVIEST: u64 = 8;

/// The weighted sum over each Ce and Co of the product of the two tables' cells.
pub(super) struct WeightedSum<'a> {
    pub(super) tables: [&'a Table; 2],
    /// Each Ce, and each Co: at most 12,870 of either.
    pub(super) columns: [&'a [ColumnSet]; 2],
}

impl Routine for WeightedSum<'_> {
    type Output = u128;

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) -> u128 {
        let [first, second] = self.tables;
        let rows = self.columns[usize::from(first.transposed)];
        let columns = self.columns[usize::from(!first.transposed)];
        // Each of at most 2^32 terms is below 2^67, so no sum can wrap.
        let mut total = 0;
        let (len, is_transposed) = (V::Words::LEN, first.transposed != second.transposed);
        let stacks = columns.chunks(TILE).zip(first.stacks()).zip(0..);
        let mut beside = second.stacks();
        for ((columns, ours), number) in stacks {
            // The cells that pad a table get the weight 0.
            let mut weights = Line::default();
            weights
                .iter_mut()
                .zip(columns)
                .for_each(|(weight, set)| *weight = set.weight);
            let beside = beside.next().filter(|_| !is_transposed);
            let mut sum = Sum::<V>::new(simd);
            for lane in (0..TILE / len).map(|part| part * len) {
                let weights = V::Words::from_slice(simd, &weights[lane..][..len]);
                if let Some(theirs) = beside {
                    for (row, set) in rows.iter().enumerate() {
                        let theirs = V::Words::from_slice(simd, &theirs.line(row)[lane..][..len]);
                        sum.add(
                            simd,
                            &ours.line(row)[lane..][..len],
                            theirs,
                            weights,
                            set.weight,
                        );
                    }
                    continue;
                }
                let their_rows: [u16; TILE] =
                    std::array::from_fn(|i| (number * TILE + lane + i) as u16);
                for ((top, rows), across) in (0..)
                    .step_by(TILE)
                    .zip(rows.chunks(TILE))
                    .zip(second.stacks())
                {
                    for left in (0..TILE / len).map(|part| part * len) {
                        let transposed = across.transposed::<V>(simd, &their_rows, left);
                        for (row, &theirs) in (left..).zip(&transposed[..len]) {
                            let weight = rows.get(row).map_or(0, |set| set.weight);
                            sum.add(
                                simd,
                                &ours.line(top + row)[lane..][..len],
                                theirs,
                                weights,
                                weight,
                            );
                        }
                    }
                }
            }
            total += match sum.total() {
                Some(sum) => sum.into(),
                None => exact_sum([first, second], number * TILE, rows, columns),
            };
        }
        total
    }
}

/// A sum of up to 2^16 terms in each lane. It fails if a term could be past 32 bits.
struct Sum<V: Vectors> {
    /// The sums of the terms' low halves, and of their high halves.
    halves: [V::Words; 2],
    /// The largest cell of each table.
    largest: [V::Words; 2],
}

impl<V: Vectors> Sum<V> {
    #[inline(always)]
    fn new(simd: V::Simd) -> Self {
        let zeros = [V::Words::splat(simd, 0); 2];
        Self {
            halves: zeros,
            largest: zeros,
        }
    }

    #[inline(always)]
    fn add(
        &mut self,
        simd: V::Simd,
        ours: &[u32],
        theirs: V::Words,
        weights: V::Words,
        weight: u32,
    ) {
        let ours = V::Words::from_slice(simd, ours);
        let terms = ours * theirs * weights.min(V::Words::splat(simd, weight));
        self.halves = [
            self.halves[0] + (terms & 0xffff),
            self.halves[1] + (terms >> 16),
        ];
        self.largest = [self.largest[0].max(ours), self.largest[1].max(theirs)];
    }

    #[inline(always)]
    fn total(self) -> Option<u64> {
        let largest =
            u64::from(self.largest[0].reduce_max()) * u64::from(self.largest[1].reduce_max());
        let sum = |lanes: &[u32]| lanes.iter().copied().map(u64::from).sum::<u64>();
        let total = sum(self.halves[0].as_slice()) + (sum(self.halves[1].as_slice()) << 16);
        (largest < (1 << 32) / HEAVIEST).then_some(total)
    }
}

/// The sum of the first table's `columns` from `left` on, for cells of any size.
#[inline(never)]
fn exact_sum(
    [first, second]: [&Table; 2],
    left: usize,
    rows: &[ColumnSet],
    columns: &[ColumnSet],
) -> u128 {
    let [ours, theirs] = [first, second].map(|table| Vec::from_iter(table.stacks()));
    let cell =
        |stacks: &[Stack], row, column: usize| stacks[column / TILE].line(row)[column % TILE];
    let mut sum = 0;
    for (row, row_set) in rows.iter().enumerate() {
        for (column, set) in (left..).zip(columns) {
            let (their_row, their_column) = if first.transposed == second.transposed {
                (row, column)
            } else {
                (column, row)
            };
            let weighted =
                u64::from(cell(&ours, row, column)) * u64::from(set.weight.min(row_set.weight));
            sum += u128::from(weighted) * u128::from(cell(&theirs, their_row, their_column));
        }
    }
    sum
}
