//! The search's vector kernel: from placements in one quadrant, through the rows of the other.
//!
//! A state has one tag: the start's row of the table in the high half, and the positions used in
//! the low half.

use fearless_simd::prelude::*;

use super::{Ranks, Starts};
use crate::count::product::quadrant::Row;
use crate::count::product::table::Table;
use crate::error::Error;
use crate::options::Options;
use crate::simd::search::{BATCH, LOW, Progress, ROWS, Rules, Stack, descend};
use crate::simd::{Routine, Vectors};

/// Adds to `table` every way to extend each of `starts` with a queen in each of `rows`.
pub(super) struct Descent<'a> {
    pub(super) starts: &'a Starts,
    /// The rows to search, of which there is at least one. The last is filled first.
    pub(super) rows: &'a [Row],
    pub(super) ranks: &'a Ranks,
    pub(super) table: &'a mut Table,
    /// An empty stack for each row.
    pub(super) stacks: &'a mut [Stack],
    pub(super) options: &'a Options,
}

/// For each two rows, a factor. Times the bit of a queen in the first, it gives in its high half
/// the squares attacked in the second.
struct Factors([[u32; ROWS]; ROWS]);

impl<V: Vectors> Rules<V> for Factors {
    const TAGS: usize = 1;
    const EVERY_COLUMN: bool = false;

    #[inline(always)]
    fn place(&self, _: usize, queen: V::Words, tags: &mut [V::Words]) -> V::Words {
        tags[0] |= queen;
        queen
    }

    #[inline(always)]
    fn attacked(&self, row: usize, queen: V::Words, pair: usize) -> V::Words {
        (queen * self.0[row][2 * pair]) & !LOW | (queen * self.0[row][2 * pair + 1]) >> 16
    }
}

impl Routine for Descent<'_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) -> Self::Output {
        let Self {
            starts,
            rows,
            ranks,
            table,
            stacks,
            options,
        } = self;
        let mut factors = Factors(Default::default());
        for (factors, from) in factors.0.iter_mut().zip(rows) {
            for (factor, to) in factors.iter_mut().zip(rows) {
                let gap = from.number.abs_diff(to.number) / 2;
                *factor = 1 << 16 | 1 << (16 + gap) | 1 << (16 - gap);
            }
        }
        let (entrance, mut entered, mut passes) = (Entrance::new(rows), 0, 0);
        loop {
            let finishing = entered >= starts.len();
            match descend::<V>(simd, &factors, stacks, finishing, &mut passes) {
                Progress::LastRow => tally::<V>(simd, &mut stacks[0], ranks, table)?,
                Progress::Idle if finishing => return Ok(()),
                Progress::Idle => {
                    let stack = &mut stacks[rows.len() - 1];
                    // With the number of rows as a constant, a state stays in registers.
                    match rows.len() {
                        5 if V::UNROLLED => entrance.enter::<V>(simd, starts, entered, 5, stack),
                        6 if V::UNROLLED => entrance.enter::<V>(simd, starts, entered, 6, stack),
                        7 if V::UNROLLED => entrance.enter::<V>(simd, starts, entered, 7, stack),
                        len => entrance.enter::<V>(simd, starts, entered, len, stack),
                    }
                    entered += BATCH;
                }
                Progress::Paused => {
                    options.proceed()?;
                    passes = 1000;
                }
            }
        }
    }
}

/// How the diagonals of a start become the free squares of the rows to search.
struct Entrance {
    /// Diagonals are numbered mod 32. Rotated by this much each way, they begin with the first that
    /// crosses the rows.
    rotations: [u32; 2],
    /// For each row, where its diagonals then begin each way, and its positions.
    rows: [([u32; 2], u32); ROWS],
}

impl Entrance {
    fn new(rows: &[Row]) -> Self {
        let first = |way: usize| {
            rows.iter()
                .map(|row| row.first_diagonals[way])
                .min()
                .unwrap_or(0)
        };
        let rotations = [0, 1].map(first);
        let mut entrance = Self {
            rotations,
            rows: Default::default(),
        };
        for (own, row) in entrance.rows.iter_mut().zip(rows) {
            *own = (
                [0, 1].map(|way| row.first_diagonals[way] - rotations[way]),
                row.positions,
            );
        }
        entrance
    }

    /// Pushes the states of the batch of starts from `first` on, for a search of this many `rows`.
    #[inline(always)]
    fn enter<V: Vectors>(
        &self,
        simd: V::Simd,
        starts: &Starts,
        first: usize,
        rows: usize,
        stack: &mut Stack,
    ) {
        let (len, batch) = (V::Words::LEN, first..starts.len().min(first + BATCH));
        let [rising, falling, tags] =
            [&starts.rising, &starts.falling, &starts.tags].map(|field| &field[batch.clone()]);
        let ([rise, fall], mut kept) = (self.rotations, stack.len);
        let mut state = [V::Words::splat(simd, 0); 1 + ROWS / 2];
        let vectors = rising
            .chunks_exact(len)
            .zip(falling.chunks_exact(len))
            .zip(tags.chunks_exact(len));
        for ((rising, falling), tags) in vectors {
            let (rising, falling) = (
                V::Words::from_slice(simd, rising),
                V::Words::from_slice(simd, falling),
            );
            let rising = rising >> (rise % 32) | rising << (rise.wrapping_neg() % 32);
            let falling = falling >> (fall % 32) | falling << (fall.wrapping_neg() % 32);
            state[0] = V::Words::from_slice(simd, tags);
            let mut least = V::Words::splat(simd, LOW);
            for (row, &([rise, fall], positions)) in self.rows[..rows].iter().enumerate() {
                let free = !(rising >> rise | falling >> fall) & positions;
                least = least.min(free);
                let word = &mut state[1 + row / 2];
                *word = if row % 2 == 0 {
                    free
                } else {
                    *word << 16 | free
                };
            }
            kept = stack.store::<V>(kept, &state[..=rows.div_ceil(2)], least.simd_ne(0));
        }
        stack.len = kept;
    }
}

/// One pass that puts a queen in the only row left, and counts the finished placement.
#[inline(always)]
fn tally<V: Vectors>(
    simd: V::Simd,
    stack: &mut Stack,
    ranks: &Ranks,
    table: &mut Table,
) -> Result<(), Error> {
    let (mut rows, mut used) = ([0; BATCH], [0; BATCH]);
    let len = stack.len.min(BATCH);
    let batch = stack.take::<V>(2);
    let mut kept = stack.len;
    for (vector, at) in batch.enumerate() {
        let [tag, tries, ..] = stack.load::<V>(simd, 2, at);
        let rest = tries & (tries - 1);
        let first = vector * V::Words::LEN % BATCH;
        ((tag >> 16) * table.width() as u32).store_slice(&mut rows[first..][..V::Words::LEN]);
        (tag | (tries ^ rest)).store_slice(&mut used[first..][..V::Words::LEN]);
        kept = stack.store::<V>(kept, &[tag, rest], rest.simd_ne(0));
    }
    stack.len = kept;
    count(&rows[..len], &used[..len], ranks, table.grow_by(BATCH)?);
    Ok(())
}

/// Counts finished placements. Not inlined: inside the kernel, its variables would spill to the stack.
#[inline(never)]
fn count(rows: &[u32], used: &[u32], ranks: &Ranks, cells: &mut [u32]) {
    let cell = |row: u32, used: u32| row as usize + usize::from(ranks[(used & LOW) as usize]);
    let ((rows, last_rows), (used, last_used)) = (rows.as_chunks::<4>(), used.as_chunks::<4>());
    // Loads before stores: some systems let no load pass a store whose address is not known yet.
    for (rows, used) in rows.iter().zip(used) {
        let four: [_; 4] = std::array::from_fn(|i| cell(rows[i], used[i]));
        four.into_iter().for_each(|cell| cells[cell] += 1);
    }
    last_rows
        .iter()
        .zip(last_used)
        .for_each(|(&row, &used)| cells[cell(row, used)] += 1);
}
