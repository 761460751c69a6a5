//! The vector search through the last rows of a board, at most 16 of them. It lists their
//! solutions, or only counts them.

use crate::bits::ones;
use crate::board::OpenBoard;
use crate::error::Error;
use crate::options::Options;
use crate::simd::search::{Progress, ROWS, Rules, Stack, descend};
use crate::simd::{Kernel, Routine, Vectors};

/// A de Bruijn sequence: times each of the 16 low bits, it has a different top nibble. A column
/// is given the bit whose nibble is its number, so one multiplication names a queen's column.
const NAMES: u32 = 0x09af_0000;

/// The bit of each column.
const BITS: [u32; ROWS] = {
    let mut bits = [0; ROWS];
    let mut bit = 0;
    while bit < ROWS {
        bits[(NAMES << bit >> 28) as usize] = 1 << bit;
        bit += 1;
    }
    bits
};

/// A solution of the last rows: a nibble for each row's column, with the top row highest. Keys
/// therefore sort in listing order.
pub(crate) type Key = u64;

/// For a queen in each row and column, the squares that it attacks in each pair of rows.
struct Attacks([[[u32; ROWS]; ROWS / 2]; ROWS]);

/// The rules of a search whose states have this many `TAGS`: the two halves of the key so far, or
/// none if it only counts.
struct Tagged<'a, const TAGS: usize>(&'a Attacks);

impl<V: Vectors, const TAGS: usize> Rules<V> for Tagged<'_, TAGS> {
    const TAGS: usize = TAGS;
    const EVERY_COLUMN: bool = true;

    #[inline(always)]
    fn place(&self, row: usize, queen: V::Words, tags: &mut [V::Words]) -> V::Words {
        let column = (queen * NAMES) >> 28;
        if let Some(tag) = tags.get_mut(row / 8) {
            *tag |= column << (row % 8 * 4) as u32;
        }
        column
    }

    #[inline(always)]
    fn attacked(&self, row: usize, column: V::Words, pair: usize) -> V::Words {
        V::look_up(&self.0.0[row][pair], column)
    }
}

/// One thread's working memory.
pub(crate) struct Tail {
    kernel: Kernel,
    attacks: Box<Attacks>,
    stacks: Vec<Stack>,
}

impl Tail {
    pub(crate) fn new(kernel: Kernel) -> Self {
        Self {
            kernel,
            attacks: Box::new(Attacks(Default::default())),
            stacks: Vec::new(),
        }
    }

    /// Makes `keys` the solutions of `open`, in order, unless there are more than about `most`.
    /// The result says whether it did.
    pub(crate) fn solve(
        &mut self,
        open: &OpenBoard,
        keys: &mut Vec<Key>,
        most: usize,
        options: &Options,
    ) -> Result<bool, Error> {
        keys.clear();
        if open.len() == 0 {
            keys.push(0);
        }
        let whole = self.search::<2>(open, options, |stack| {
            // One column is left, so the last row has just one square.
            let states = stack.word(0).iter().zip(stack.word(1)).zip(stack.word(2));
            keys.extend(states.map(|((&low, &high), &queen)| {
                Key::from(high) << 32 | Key::from(low | queen.wrapping_mul(NAMES) >> 28)
            }));
            keys.len() <= most
        })?;
        if whole {
            keys.sort_unstable();
        }
        Ok(whole)
    }

    /// The number of solutions of `open`. Its rows may be in any order, and are filled in that one.
    pub(crate) fn count(&mut self, open: &OpenBoard, options: &Options) -> Result<u64, Error> {
        // Sixteen rows have fewer than 2^64 permutations.
        let mut count = u64::from(open.len() == 0);
        self.search::<0>(open, options, |stack| {
            count += stack.len as u64;
            true
        })?;
        Ok(count)
    }

    /// Gives `take` the states with one row left, for as long as it wants more. Says whether it got all.
    fn search<const TAGS: usize>(
        &mut self,
        open: &OpenBoard,
        options: &Options,
        mut take: impl FnMut(&Stack) -> bool,
    ) -> Result<bool, Error> {
        if open.len() == 0 || open.free.contains(&0) {
            return Ok(true);
        }
        self.prepare(open);
        self.stacks
            .resize_with(self.stacks.len().max(open.len()), Stack::default);
        let stacks = &mut self.stacks[..open.len()];
        stacks.iter_mut().for_each(|stack| stack.len = 0);
        let bits = |&free: &u64| ones(free).map(|column| BITS[column]).sum::<u32>();
        let pairs = open
            .free
            .rchunks(2)
            .map(|pair| pair.iter().rfold(0, |word, free| word << 16 | bits(free)));
        stacks[open.len() - 1].push([0; TAGS].into_iter().chain(pairs));
        self.kernel.run(TailSearch {
            rules: Tagged::<TAGS>(&self.attacks),
            stacks,
            take: &mut take,
            options,
        })
    }

    fn prepare(&mut self, open: &OpenBoard) {
        // The attacks between two rows depend only on their distance, and most distances recur.
        let mut known: Vec<(u32, [u32; ROWS])> = Vec::with_capacity(ROWS);
        let rows = open.rows.iter().rev().enumerate();
        for (row, from) in rows.clone() {
            let pairs = &mut self.attacks.0[row];
            pairs[..row.div_ceil(2)].fill([0; ROWS]);
            for (target, to) in rows.clone().take(row) {
                let distance = to.abs_diff(*from);
                let index = known
                    .iter()
                    .position(|&(known, _)| known == distance)
                    .unwrap_or_else(|| {
                        known.push((distance, attacks(&open.columns, distance)));
                        known.len() - 1
                    });
                for (word, bits) in pairs[target / 2].iter_mut().zip(known[index].1) {
                    *word |= bits << (16 - target % 2 * 16);
                }
            }
        }
    }
}

/// For a queen in each of `columns`, those that it attacks `distance` rows away.
fn attacks(columns: &[u32], distance: u32) -> [u32; ROWS] {
    let mut attacked = BITS;
    let mut right = 0;
    for (left, &column) in columns.iter().enumerate() {
        right += columns[right..]
            .iter()
            .take_while(|&&other| other < column + distance)
            .count();
        if columns.get(right) == Some(&(column + distance)) {
            attacked[left] |= BITS[right];
            attacked[right] |= BITS[left];
        }
    }
    attacked
}

struct TailSearch<'a, const TAGS: usize> {
    rules: Tagged<'a, TAGS>,
    stacks: &'a mut [Stack],
    take: &'a mut dyn FnMut(&Stack) -> bool,
    options: &'a Options,
}

impl<const TAGS: usize> Routine for TailSearch<'_, TAGS> {
    type Output = Result<bool, Error>;

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) -> Self::Output {
        let mut passes = 0;
        loop {
            match descend::<V>(simd, &self.rules, self.stacks, true, &mut passes) {
                Progress::LastRow if (self.take)(&self.stacks[0]) => self.stacks[0].len = 0,
                Progress::LastRow => return Ok(false),
                Progress::Idle => return Ok(true),
                Progress::Paused => {
                    self.options.proceed()?;
                    passes = 1000;
                }
            }
        }
    }
}
