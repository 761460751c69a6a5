//! A depth-first search over many states at once, with no branch that depends on one of them.
//!
//! A state is a few words of tags, which the caller's [`Rules`] define, and the free squares of
//! each row that it has left, 16 bits to a row. It dies as soon as any row is empty. Rows are
//! numbered from the one that is filled last:
//!
//! ```text
//! 4 rows left    tags ...    row 0 | row 1    row 2 | row 3
//! 3 rows left    tags ...    row 0 | row 1        0 | row 2
//! ```
//!
//! Each depth has a stack of states, with an array for each word. A pass takes a batch off one
//! stack, a vector at a time, and tries the lowest square that each state has left. The children
//! that live are packed onto the next stack, and the parents with squares left onto their own.

use fearless_simd::prelude::*;

use super::{Mask, Vectors};

/// The most rows of a search, and the most squares in one.
pub(crate) const ROWS: usize = 16;
/// The states in a pass. A stack is only filled while it holds fewer, so it never holds two.
pub(crate) const BATCH: usize = 256;
/// The low half of a word.
pub(crate) const LOW: u32 = 0xffff;
/// The most words in a state.
const WORDS: usize = 2 + ROWS / 2;
/// Room for a whole vector after the last state.
const SLACK: usize = 16;

/// What a queen does to a state.
pub(crate) trait Rules<V: Vectors> {
    /// The words of tags, two at most.
    const TAGS: usize;
    /// Whether each column must get a queen. A state then also dies when a column has no square.
    const EVERY_COLUMN: bool;
    /// Whether a state also dies when its last tag is zero.
    const NEEDS_LAST_TAG: bool = false;

    /// Notes in `tags` a queen in `row`, given as a bit, and names it for [`Rules::attacked`].
    fn place(&self, row: usize, queen: V::Words, tags: &mut [V::Words]) -> V::Words;

    /// The squares that the named queen in `row` attacks in rows `2 * pair` and `2 * pair + 1`.
    fn attacked(&self, row: usize, name: V::Words, pair: usize) -> V::Words;
}

/// The states with some number of rows left.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Stack {
    words: [[u32; 2 * BATCH + SLACK]; WORDS],
    pub(crate) len: usize,
}

impl Default for Stack {
    fn default() -> Self {
        Self {
            words: [[0; 2 * BATCH + SLACK]; WORDS],
            len: 0,
        }
    }
}

impl Stack {
    /// Adds one state.
    pub(crate) fn push(&mut self, state: impl Iterator<Item = u32>) {
        self.words
            .iter_mut()
            .zip(state)
            .for_each(|(words, word)| words[self.len] = word);
        self.len += 1;
    }

    /// One word of every state.
    pub(crate) fn word(&self, number: usize) -> &[u32] {
        &self.words[number][..self.len]
    }

    /// Takes up to a batch off the top, and gives the place of each vector in it.
    /// In the first `words` words, spare lanes hold zeros.
    #[inline(always)]
    pub(crate) fn take<V: Vectors>(
        &mut self,
        words: usize,
    ) -> impl Iterator<Item = usize> + use<V> {
        let (start, end) = (self.len.saturating_sub(BATCH), self.len);
        if end < BATCH {
            self.words[..words]
                .iter_mut()
                .for_each(|word| word[end..][..SLACK].fill(0));
        }
        self.len = start;
        (0..(end - start).div_ceil(V::Words::LEN)).map(move |vector| start + vector * V::Words::LEN)
    }

    /// The first `words` words of a vector of states.
    #[inline(always)]
    pub(crate) fn load<V: Vectors>(
        &self,
        simd: V::Simd,
        words: usize,
        at: usize,
    ) -> [V::Words; WORDS] {
        let mut state = [V::Words::splat(simd, 0); WORDS];
        for (vector, word) in state[..words].iter_mut().zip(&self.words) {
            *vector = V::Words::from_slice(simd, &word[at % (2 * BATCH)..][..V::Words::LEN]);
        }
        state
    }

    /// Packs the `kept` lanes of `state` from `at` on, and gives where they end. The rest of a
    /// vector's width is spoilt.
    #[inline(always)]
    pub(crate) fn store<V: Vectors>(
        &mut self,
        at: usize,
        state: &[V::Words],
        kept: Mask<V>,
    ) -> usize {
        for (&vector, word) in state.iter().zip(&mut self.words) {
            V::pack(vector, kept).store_slice(&mut word[at % (2 * BATCH)..][..V::Words::LEN]);
        }
        at + kept.to_bitmask().count_ones() as usize
    }
}

/// Makes up to `passes` passes, the deepest first. Stack i has the states with i + 1 rows left.
/// When `finishing`, batches need not be whole.
#[inline(always)]
pub(crate) fn descend<V: Vectors>(
    simd: V::Simd,
    rules: &impl Rules<V>,
    stacks: &mut [Stack],
    finishing: bool,
    passes: &mut u32,
) -> Progress {
    while *passes > 0 {
        let whole = stacks.iter().position(|stack| stack.len >= BATCH);
        let any = || stacks.iter().rposition(|stack| finishing && stack.len > 0);
        let Some(row) = whole.or_else(any) else {
            return Progress::Idle;
        };
        let ([.., children], [parents, ..]) = stacks.split_at_mut(row) else {
            return Progress::LastRow;
        };
        *passes -= 1;
        if const { !V::UNROLLED } {
            pass_from::<V, _, ANY_ROW>(simd, rules, row, parents, children);
            continue;
        }
        let pass = match row {
            1 => pass_from::<V, _, 1>,
            2 => pass_from::<V, _, 2>,
            3 => pass_from::<V, _, 3>,
            4 => pass_from::<V, _, 4>,
            5 => pass_from::<V, _, 5>,
            6 => pass_from::<V, _, 6>,
            7 => pass_from::<V, _, 7>,
            8 => pass_from::<V, _, 8>,
            _ => pass_from::<V, _, ANY_ROW>,
        };
        pass(simd, rules, row, parents, children);
    }
    Progress::Paused
}

/// Why [`descend`] came back.
pub(crate) enum Progress {
    /// The states with one row left need taking away.
    LastRow,
    /// No stack has a batch.
    Idle,
    /// The passes are used up.
    Paused,
}

/// In place of a row's number: the copy of [`pass`] that serves every row.
const ANY_ROW: usize = 0;

/// [`pass`] as a function of its own. With the row as a constant, the compiler unrolls the loops
/// over a state's words.
#[inline(never)]
fn pass_from<V: Vectors, R: Rules<V>, const ROW: usize>(
    simd: V::Simd,
    rules: &R,
    row: usize,
    parents: &mut Stack,
    children: &mut Stack,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let row = if ROW == ANY_ROW { row % ROWS } else { ROW };
            pass(simd, rules, row, parents, children)
        },
    )
}

/// Puts a queen in `row`, the last that `parents` have left.
#[inline(always)]
fn pass<V: Vectors, R: Rules<V>>(
    simd: V::Simd,
    rules: &R,
    row: usize,
    parents: &mut Stack,
    children: &mut Stack,
) {
    let top = R::TAGS + row / 2;
    let batch = parents.take::<V>(top + 1);
    let (mut kept, mut born) = (parents.len, children.len);
    for at in batch {
        let mut parent = parents.load::<V>(simd, top + 1, at);
        let mut child = parent;
        let queen = parent[top] & (V::Words::splat(simd, 0) - parent[top]);
        let name = rules.place(row, queen, &mut child[..R::TAGS]);
        let mut least = V::Halves::splat(simd, u16::MAX);
        for (pair, word) in child[R::TAGS..top].iter_mut().enumerate() {
            *word &= !rules.attacked(row, name, pair);
            least = least.min(word.bitcast::<V::Halves>());
        }
        let mut alive = full::<V>(simd, least);
        if let (true, Some(tag)) = (R::NEEDS_LAST_TAG, child[..R::TAGS].last()) {
            alive &= tag.simd_ne(0);
        }
        parent[top] ^= queen;
        let mut unfinished = parent[top].simd_ne(0);
        if row % 2 == 1 {
            child[top] = (child[top] & !rules.attacked(row, name, row / 2)) >> 16;
            alive &= child[top].simd_ne(0);
            unfinished = (parent[top] & LOW).simd_ne(0);
        }
        if R::EVERY_COLUMN && row > 1 {
            let (mut before, mut after) = (parent[top], queen);
            for word in R::TAGS..top + row % 2 {
                before |= parent[word];
                after |= child[word];
            }
            alive &= ((before | before >> 16) & !(after | after >> 16) & LOW).simd_eq(0);
        }
        kept = parents.store::<V>(kept, &parent[..=top], unfinished);
        born = children.store::<V>(born, &child[..top + row % 2], alive);
    }
    (parents.len, children.len) = (kept, born);
}

/// The words with neither half zero.
#[inline(always)]
fn full<V: Vectors>(simd: V::Simd, halves: V::Halves) -> Mask<V> {
    let empty = halves
        .simd_eq(0)
        .select(V::Halves::splat(simd, u16::MAX), V::Halves::splat(simd, 0));
    empty.bitcast::<V::Words>().simd_eq(0)
}
