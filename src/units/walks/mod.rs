//! The units of `colour-rotation-1` and `colour-rotation-2`, for empty boards of even size.
//!
//! Imagine the board's rows continued downwards for ever, with the set R of dark rows repeating
//! every n rows. A window of n rows is a board, and as it moves down it shows each rotation of R in
//! turn. That is a *walk*. A step changes the rows of only one colour, so the other colour's table
//! of counts stays as it was.
//!
//! ```text
//!            0 1 2 3 4 5 | 6 7 8 ...     D: a row of R, L: a row of ~R
//!            D L L D L L | D L L
//! step 0     [---------]                 dark rows 0 3, light rows 1 2 4 5
//! step 1       [-----------]             dark rows 3 6, the same light rows
//! ```
//!
//! Reversing or complementing R changes no sum, so one walk stands for up to 4n row sets. A unit is
//! a walk, or on the largest boards one *arc* of its steps. The two schemes differ only in their arcs.

mod symmetry;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::row_sets::{ColumnSet, RowSet};
use crate::bits::{low, subsets};
use symmetry::{Symmetry, keys, rotated};

/// How walks are cut into arcs, which bound the work that a crash can lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arcs {
    /// A walk gets an arc for each this many sets Ce.
    pub(crate) sets: u64,
    /// An arc has a multiple of this many tables of the crowded colour.
    pub(crate) tables: u32,
}

impl Arcs {
    /// Those of `colour-rotation-1`. Up to n = 30, one takes about a minute at most.
    pub(crate) fn short(n: u32) -> Self {
        Self {
            sets: 3 << (37 - n),
            tables: 1,
        }
    }

    /// Those of `colour-rotation-2`. They take minutes, but part no twin tables, and repeat few.
    pub(crate) fn long(n: u32) -> Self {
        Self {
            sets: 1 << (42 - n),
            tables: 2,
        }
    }
}

/// One unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    /// The dark rows at step 0.
    pub(crate) rows: RowSet,
    /// The steps until the rows repeat, with the colours as they were. It is even.
    pub(crate) period: u32,
    /// The row sets that each step stands for.
    pub(crate) weight: u32,
    /// The colour with more rows, or dark on a tie: 0 for dark and 1 for light.
    pub(crate) crowded: usize,
    /// Which arc the unit is, and how many the walk has.
    arc: (u32, u32),
    /// As in [`Arcs::tables`].
    tables: u32,
}

impl Walk {
    /// The colour of `row`, which leaves the window after the step of the same number.
    pub(crate) fn colour_of(self, row: u32) -> usize {
        let dark = [self.rows.even, self.rows.odd][row as usize % 2];
        usize::from(dark >> (row / 2) & 1 == 0)
    }

    /// The unit's steps, each the one after the last, round the period.
    ///
    /// An arc starts where the crowded colour gets a new table. So two arcs share only a table of
    /// the other colour, which costs far less to compute twice.
    pub(crate) fn steps(self) -> impl Iterator<Item = u32> {
        let rows = (0..self.period).filter(|&row| self.colour_of(row) == self.crowded);
        let mut cuts: Vec<_> = rows.step_by(self.tables as usize).collect();
        let (len, (arc, arcs)) = (cuts.len() as u32, self.arc);
        cuts.push(cuts[0] + self.period);
        let [first, last] = [arc, arc + 1].map(|arc| cuts[(arc * len / arcs) as usize]);
        (first + 1..=last).map(move |step| step % self.period)
    }
}

/// The walks that share Re, and so their column sets.
#[derive(Clone, Debug)]
struct Family {
    first_unit: u64,
    even: u32,
    odds: Vec<u16>,
    /// The symmetries that keep Re in its place.
    keeping: Vec<Symmetry>,
    /// The number of sets Ce, which is also that of Co.
    sets: u64,
    /// The arcs of each walk.
    arcs: u32,
}

impl Family {
    fn len(&self) -> u64 {
        self.odds.len() as u64 * u64::from(self.arcs)
    }
}

/// The units of one size, numbered by Re, then by Ro, then by arc.
#[derive(Clone, Debug)]
pub(crate) struct Walks {
    /// n / 2, the bits of each half of a set of lines.
    half: usize,
    arcs: Arcs,
    keys: Vec<u16>,
    symmetries: Vec<Symmetry>,
    families: Vec<Family>,
    len: u64,
}

impl Walks {
    /// `n` is even, and from 2 to 32.
    pub(crate) fn new(n: u32, arcs: Arcs) -> Self {
        let half = n as usize / 2;
        let mut walks = Self {
            half,
            arcs,
            keys: keys(half),
            symmetries: Symmetry::all(half),
            families: Vec::new(),
            len: 0,
        };
        let sets: Vec<Vec<u32>> = (0..=half)
            .map(|size| subsets(half, size).collect())
            .collect();
        for even in 0..=low(half) {
            if walks.key(even) == even {
                let family = walks.family(even, &sets[even.count_ones() as usize]);
                walks.len += family.len();
                walks.families.push(family);
            }
        }
        walks
    }

    /// The walks whose least row set has this Re. `sets` are all the halves of its size.
    fn family(&self, even: u32, sets: &[u32]) -> Family {
        let keeps_even =
            |it: &Symmetry| !it.swaps && it.apply(RowSet { even, odd: 0 }).even == even;
        let visited = sets.iter().copied().filter(|&set| self.key(set) >= even);
        let sets = visited.clone().count() as u64;
        let crowded_rows =
            2 * u64::from(even.count_ones().max((even ^ low(self.half)).count_ones()));
        let mut family = Family {
            first_unit: self.len,
            even,
            odds: Vec::new(),
            keeping: self.symmetries.iter().copied().filter(keeps_even).collect(),
            sets,
            arcs: sets
                .div_ceil(self.arcs.sets)
                .min(crowded_rows / u64::from(self.arcs.tables)) as u32,
        };
        let is_least = |&odd: &u32| {
            self.rivals(&family, odd)
                .all(|it| (it.even, it.odd) >= (even, odd))
        };
        family.odds = visited.filter(is_least).map(|odd| odd as u16).collect();
        family
    }

    /// The images of the row set with the Re of `family` and this Ro that could be less than it or
    /// equal to it. Unless Ro is an image of Re, those keep Re in its place.
    fn rivals<'a>(&'a self, family: &'a Family, odd: u32) -> impl Iterator<Item = RowSet> + 'a {
        let even = family.even;
        let symmetries = if self.key(odd) == even {
            &self.symmetries
        } else {
            &family.keeping
        };
        symmetries
            .iter()
            .map(move |it| it.apply(RowSet { even, odd }))
    }

    /// The least image of a half under rotation, reversal and complement.
    pub(crate) fn key(&self, set: u32) -> u32 {
        self.keys[set as usize].into()
    }

    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    fn family_of(&self, unit: u64) -> usize {
        self.families.partition_point(|it| it.first_unit <= unit) - 1
    }

    /// The walk of `unit`, which is below [`Walks::len`].
    pub(crate) fn get(&self, unit: u64) -> Walk {
        let family = &self.families[self.family_of(unit)];
        let (place, arcs) = ((unit - family.first_unit) as u32, family.arcs);
        let (even, odd) = (family.even, family.odds[(place / arcs) as usize].into());
        let rows = RowSet { even, odd };
        let fixing = self.rivals(family, odd).filter(|&it| it == rows).count();
        let repeats = |&turn: &usize| {
            [even, odd]
                .iter()
                .all(|&set| rotated(set, turn, self.half) == set)
        };
        let period = 2 * (1..self.half).find(repeats).unwrap_or(self.half);
        Walk {
            rows,
            period: period as u32,
            weight: (self.symmetries.len() / fixing / period) as u32,
            crowded: usize::from(2 * (even.count_ones() as usize) < self.half),
            arc: (place % arcs, arcs),
            tables: self.arcs.tables,
        }
    }

    /// The sets Ce of `walk`, ascending. The sets Co are the same.
    ///
    /// Swapping rows with columns keeps a term, so only columns whose key is not below that of the
    /// rows are visited: with weight 2, or 1 on a tie.
    pub(crate) fn columns(&self, walk: Walk) -> Vec<ColumnSet> {
        let least = walk.rows.even;
        let visited =
            subsets(self.half, least.count_ones() as usize).filter(|&set| self.key(set) >= least);
        let weighted = visited.map(|columns| ColumnSet {
            columns,
            weight: 1 + u32::from(self.key(columns) > least),
        });
        weighted.collect()
    }

    /// The unit of this `rank`, from 0, among `units` ordered by their load and then by number.
    pub(super) fn ranked(&self, units: Range<u64>, mut rank: u64) -> u64 {
        let families = self.family_of(units.start)..=self.family_of(units.end - 1);
        let stretches = self.families[families].iter().map(|family| {
            let end = family.first_unit + family.len();
            let load = family.sets.pow(2) / u64::from(family.arcs);
            (load, family.first_unit.max(units.start), end.min(units.end))
        });
        let mut stretches: Vec<_> = stretches.collect();
        stretches.sort_unstable();
        for (_, start, end) in stretches {
            if rank < end - start {
                return start + rank;
            }
            rank -= end - start;
        }
        unreachable!("the rank is below the number of units")
    }
}
