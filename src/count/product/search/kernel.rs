//! The search's vector kernel: from placements in one quadrant, through the rows of the other.
//!
//! A state has two tags. The first has the start's column of its strip in its high half, and the
//! positions used in its low half. The second has the free squares of the two last rows.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Starts;
use super::counters::{Counters, Placements};
use crate::count::product::quadrant::Row;
use crate::count::product::table::TILE;
use crate::error::Error;
use crate::options::Options;
use crate::simd::search::{BATCH, LOW, Progress, ROWS, Rules, Stack, descend};
use crate::simd::{Routine, Vectors};

/// Counts every way to extend each of `starts` with a queen in each of `rows` and in a last row.
pub(super) struct Descent<'a, 'b> {
    pub(super) starts: &'a Starts,
    /// The last row of the twin table, that of the table itself, and then the rows to search, of
    /// which there is at least one. Those are filled from the end.
    pub(super) rows: &'a [Row],
    pub(super) counters: Counters<'a, 'b>,
    /// An empty stack for each row to search.
    pub(super) stacks: &'a mut [Stack],
    pub(super) options: &'a Options,
}

/// A factor for each row to search and each other row. Times the bit of a queen in the first, it
/// gives in its high half the squares attacked in the second.
struct Factors([[u32; ROWS + 2]; ROWS]);

impl Factors {
    fn new(rows: &[Row]) -> Self {
        let mut factors = Self(Default::default());
        for (factors, from) in factors.0.iter_mut().zip(&rows[2..]) {
            for (factor, to) in factors.iter_mut().zip(rows) {
                let gap = from.number.abs_diff(to.number) / 2;
                *factor = 1 << 16 | 1 << (16 + gap) | 1 << (16 - gap);
            }
        }
        factors
    }

    /// The squares that a `queen` in `row` attacks in the two rows of a word, counted from the second tag.
    #[inline(always)]
    fn in_word<V: Vectors>(&self, row: usize, queen: V::Words, word: usize) -> V::Words {
        (queen * self.0[row][2 * word]) & !LOW | (queen * self.0[row][2 * word + 1]) >> 16
    }
}

impl<V: Vectors> Rules<V> for Factors {
    const TAGS: usize = 2;
    const EVERY_COLUMN: bool = false;
    const NEEDS_LAST_TAG: bool = true;

    #[inline(always)]
    fn place(&self, row: usize, queen: V::Words, tags: &mut [V::Words]) -> V::Words {
        tags[0] |= queen;
        tags[1] &= !self.in_word::<V>(row, queen, 0);
        queen
    }

    #[inline(always)]
    fn attacked(&self, row: usize, queen: V::Words, pair: usize) -> V::Words {
        self.in_word::<V>(row, queen, 1 + pair)
    }
}

impl Routine for Descent<'_, '_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) -> Self::Output {
        let Self {
            starts,
            rows,
            mut counters,
            stacks,
            options,
        } = self;
        let (factors, entrance, mut passes) = (Factors::new(rows), Entrance::new(rows), 0);
        let mut placements = Placements::new();
        for (strip, mut waiting) in starts.strips() {
            counters.strip = strip;
            loop {
                match descend::<V>(simd, &factors, stacks, waiting.is_empty(), &mut passes) {
                    Progress::LastRow => tally::<V>(
                        simd,
                        &factors,
                        &mut stacks[0],
                        &mut placements,
                        &mut counters,
                    )?,
                    Progress::Idle if waiting.is_empty() => break,
                    Progress::Idle => {
                        let batch = waiting.start..waiting.end.min(waiting.start + BATCH);
                        let stack = &mut stacks[rows.len() - 3];
                        waiting.start = batch.end;
                        // With the number of rows as a constant, a state stays in registers.
                        match rows.len() {
                            5 if V::UNROLLED => entrance.enter::<V>(simd, starts, batch, 5, stack),
                            6 if V::UNROLLED => entrance.enter::<V>(simd, starts, batch, 6, stack),
                            7 if V::UNROLLED => entrance.enter::<V>(simd, starts, batch, 7, stack),
                            len => entrance.enter::<V>(simd, starts, batch, len, stack),
                        }
                    }
                    Progress::Paused => {
                        options.proceed()?;
                        passes = 1000;
                    }
                }
            }
            drain::<V>(simd, &mut counters)?;
        }
        Ok(())
    }
}

/// How the diagonals of a start become the free squares of each row.
struct Entrance {
    /// Diagonals are numbered mod 32. Rotated by this much each way, they begin with the first that
    /// crosses the rows.
    rotations: [u32; 2],
    /// For each row, where its diagonals then begin each way, and its positions.
    rows: [([u32; 2], u32); ROWS + 2],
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

    /// Pushes the states of a `batch` of starts, which have this many `rows` in all.
    #[inline(always)]
    fn enter<V: Vectors>(
        &self,
        simd: V::Simd,
        starts: &Starts,
        batch: Range<usize>,
        rows: usize,
        stack: &mut Stack,
    ) {
        let (len, [rise, fall], mut kept) = (V::Words::LEN, self.rotations, stack.len);
        let mut state = [V::Words::splat(simd, 0); 2 + ROWS / 2];
        for at in batch.clone().step_by(len) {
            let rising = V::Words::from_slice(simd, &starts.rising[at..][..len]);
            let falling = V::Words::from_slice(simd, &starts.falling[at..][..len]);
            let rising = rising >> (rise % 32) | rising << (rise.wrapping_neg() % 32);
            let falling = falling >> (fall % 32) | falling << (fall.wrapping_neg() % 32);
            state[0] = (V::Words::from_slice(simd, &starts.columns[at..][..len])
                & (TILE as u32 - 1))
                << 16;
            let mut least = V::Words::splat(simd, LOW);
            for (row, &([rise, fall], positions)) in self.rows[..rows].iter().enumerate() {
                let free = !(rising >> rise | falling >> fall) & positions;
                let word = &mut state[1 + row / 2];
                *word = if row % 2 == 0 {
                    free
                } else {
                    *word << 16 | free
                };
                // One of the two last rows may be without a square.
                match row {
                    0 => {}
                    1 => least = *word,
                    _ => least = least.min(free),
                }
            }
            let alive = least.simd_ne(0) & V::lane_numbers(simd).simd_lt((batch.end - at) as u32);
            kept = stack.store::<V>(kept, &state[..=rows.div_ceil(2)], alive);
        }
        stack.len = kept;
    }
}

/// One pass that puts a queen in the only row left to search, and counts what the last rows allow.
#[inline(never)]
fn tally<V: Vectors>(
    simd: V::Simd,
    factors: &Factors,
    stack: &mut Stack,
    placements: &mut Placements,
    counters: &mut Counters,
) -> Result<(), Error> {
    simd.vectorize(
        #[inline(always)]
        || {
            let (batch, lanes) = (stack.take::<V>(3), V::Words::LEN);
            let (mut kept, mut len) = (stack.len, 0);
            for at in batch {
                let [tag, last, tries, ..] = stack.load::<V>(simd, 3, at);
                let rest = tries & (tries - 1);
                let left = last & !factors.in_word::<V>(0, tries ^ rest, 0);
                let alive = left.simd_ne(0);
                V::pack(tag | (tries ^ rest), alive)
                    .store_slice(&mut placements.tags[len % BATCH..][..lanes]);
                V::pack(left, alive).store_slice(&mut placements.masks[len % BATCH..][..lanes]);
                len += alive.to_bitmask().count_ones() as usize;
                kept = stack.store::<V>(kept, &[tag, last, rest], rest.simd_ne(0));
            }
            stack.len = kept;
            counters.count::<V>(simd, placements, len)
        },
    )
}

/// [`Counters::drain`] as a function of its own, whose vectors stay in registers.
#[inline(never)]
fn drain<V: Vectors>(simd: V::Simd, counters: &mut Counters) -> Result<(), Error> {
    simd.vectorize(
        #[inline(always)]
        || counters.drain::<V>(simd),
    )
}
