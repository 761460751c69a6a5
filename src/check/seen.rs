//! The right solutions so far, packed, so that a repeat is known for certain.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::error::Error;
use crate::memory;

/// So many solutions are always kept.
pub(super) const ALWAYS_KEPT: usize = 1 << 20;
/// Past this many words, 128 MiB, solutions in ascending order are forgotten: none can be a repeat.
const ASCENDING_WORDS: usize = 1 << 24;

/// When solutions may be forgotten, once there are more than [`ALWAYS_KEPT`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forget {
    Never,
    WhileAscending,
    /// They only serve to explain a verdict.
    Freely,
}

#[derive(PartialEq, Eq)]
pub(super) enum Novelty {
    New,
    Repeat,
    /// It may be one of those that were forgotten.
    Unknown,
}

/// A set of solutions of one size, which keeps their order.
pub(super) struct Seen {
    size: usize,
    /// The bits of a column, and the words of a solution. Packed solutions compare as they do.
    bits: u32,
    words: usize,
    packed: Vec<u64>,
    /// The first solutions, which are in ascending order, need no index. The later ones have one.
    ascending: usize,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    forget: Forget,
    /// Whether all but the largest solution have been forgotten.
    has_forgotten: bool,
}

impl Seen {
    pub(super) fn new(size: u32, forget: Forget) -> Self {
        let bits = size.next_power_of_two().ilog2().max(1);
        Self {
            size: size as usize,
            bits,
            words: (size as usize * bits as usize).div_ceil(64).max(1),
            packed: Vec::new(),
            ascending: 0,
            index: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            forget,
            has_forgotten: false,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.packed.len() / self.words
    }

    /// Whether it holds every solution that it was given.
    pub(super) fn is_whole(&self) -> bool {
        !self.has_forgotten
    }

    /// Adds a solution, unless it is there.
    #[inline]
    pub(super) fn insert(&mut self, columns: &[u32]) -> Result<Novelty, Error> {
        let end = self.packed.len();
        memory::reserve(&mut self.packed, self.words)?;
        pack(columns, self.bits, &mut self.packed);
        let (earlier, key) = self.packed.split_at(end);
        let is_largest =
            self.index.is_empty() && earlier.get(end.wrapping_sub(self.words)..) < Some(key);
        if !is_largest && (self.has_forgotten || self.find(key, end / self.words).is_some()) {
            self.packed.truncate(end);
            return Ok(if self.has_forgotten {
                Novelty::Unknown
            } else {
                Novelty::Repeat
            });
        }
        let may_forget = match self.forget {
            Forget::Never => false,
            Forget::WhileAscending => is_largest && end >= ASCENDING_WORDS,
            Forget::Freely => true,
        };
        if self.has_forgotten {
            self.packed.drain(..end);
        } else if may_forget && end >= ALWAYS_KEPT * self.words {
            (self.packed, self.index) = (self.packed[end..].to_vec(), HashTable::new());
            self.has_forgotten = true;
        } else if is_largest {
            self.ascending += 1;
        } else {
            self.add_to_index()?;
        }
        Ok(Novelty::New)
    }

    fn add_to_index(&mut self) -> Result<(), Error> {
        let bytes = 2 * size_of_val(&self.packed[..]) as u64;
        let last = u32::try_from(self.len() - 1).map_err(|_| Error::OutOfMemory { bytes })?;
        let hash = |&at: &u32| {
            self.hasher
                .hash_one(&self.packed[at as usize * self.words..][..self.words])
        };
        (self.index.try_reserve(1, hash)).map_err(|_| Error::OutOfMemory { bytes })?;
        self.index.insert_unique(hash(&last), last, hash);
        Ok(())
    }

    /// The place of a solution in the order given, if it is there.
    pub(super) fn position(&self, columns: &[u32]) -> Option<usize> {
        let mut key = Vec::with_capacity(self.words);
        pack(columns, self.bits, &mut key);
        self.find(&key, self.len())
    }

    /// Looks for `key` among the first `count` solutions.
    fn find(&self, key: &[u64], count: usize) -> Option<usize> {
        let (mut low, mut high) = (0, self.ascending.min(count));
        while low < high {
            let middle = low.midpoint(high);
            match self.key(middle).cmp(key) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        let found = self.index.find(self.hasher.hash_one(key), |&at| {
            self.key(at as usize) == key
        });
        found.map(|&at| at as usize)
    }

    fn key(&self, at: usize) -> &[u64] {
        &self.packed[at * self.words..][..self.words]
    }

    /// The columns of the solution in this place.
    pub(super) fn get(&self, at: usize) -> Vec<u32> {
        let key = self.key(at);
        let column = |row: usize| {
            let (word, offset) = (row * self.bits as usize / 64, row * self.bits as usize % 64);
            let both = u128::from(key[word]) << 64 | u128::from(*key.get(word + 1).unwrap_or(&0));
            (both << offset >> (128 - self.bits)) as u32
        };
        (0..self.size).map(column).collect()
    }

    /// The solutions, in the order given.
    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = Vec<u32>> {
        (0..self.len()).map(|at| self.get(at))
    }
}

/// Appends `columns` to `words`, each in so many `bits`, from the highest bit down.
#[inline]
fn pack(columns: &[u32], bits: u32, words: &mut Vec<u64>) {
    let (mut pending, mut length) = (0_u128, 0);
    for &column in columns {
        (pending, length) = (pending << bits | u128::from(column), length + bits);
        if length >= 64 {
            length -= 64;
            words.push((pending >> length) as u64);
        }
    }
    if length > 0 || columns.is_empty() {
        words.push((pending << (64 - length)) as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_plain_list() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [0, 1, 2, 3, 8, 16, 17, 25, 33, 300] {
            let random = |_| Vec::from_iter((0..size).map(|_| rng.u32(..size)));
            let mut pool = Vec::from_iter((0..60).map(random));
            pool[..30].sort();
            let (mut seen, mut plain) = (Seen::new(size, Forget::Never), Vec::new());
            let repeats = Vec::from_iter((0..60).map(|_| rng.usize(..60)));
            for columns in (0..50).chain(repeats).map(|at| &pool[at]) {
                assert_eq!(
                    seen.position(columns),
                    plain.iter().position(|it| it == columns)
                );
                let is_new = !plain.contains(columns);
                assert!(
                    seen.insert(columns).unwrap()
                        == if is_new {
                            Novelty::New
                        } else {
                            Novelty::Repeat
                        }
                );
                plain.extend(is_new.then(|| columns.clone()));
            }
            assert_eq!(Vec::from_iter(seen.iter()), plain);
        }
    }

    #[test]
    fn what_is_forgotten_is_never_called_new_again() {
        let columns = |number: usize| {
            Vec::from_iter((0..8).rev().map(|row| (number >> (3 * row)) as u32 % 8))
        };
        let mut seen = Seen::new(8, Forget::Freely);
        for number in 0..ALWAYS_KEPT + 5 {
            assert!(seen.insert(&columns(number)).unwrap() == Novelty::New);
        }
        assert!(!seen.is_whole() && seen.len() == 1);
        assert!(seen.insert(&columns(7)).unwrap() == Novelty::Unknown);
        assert!(seen.insert(&columns(ALWAYS_KEPT + 4)).unwrap() == Novelty::Unknown);
        assert!(seen.insert(&columns(ALWAYS_KEPT + 9)).unwrap() == Novelty::New);
    }
}
