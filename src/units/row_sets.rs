//! The units of `colour-product-1` and `colour-pairs-1`: which row sets, in what order, with what weights.
//!
//! The open lines fall into even and odd rows and even and odd columns. A term of the product
//! names, as a mask over each of the four, the lines that hold a dark queen: Re, Ro, Ce and Co.
//! A unit of the first scheme is all the terms of one (Re, Ro). In the second, Re and Ro each bring
//! a [`partner`], so a unit has up to four row sets, whose tables can be computed in pairs.

use crate::bits::{binomial, low, reversed, subsets};
use crate::board::OpenBoard;

/// The even and the odd rows that hold a dark queen: Re and Ro.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowSet {
    pub(crate) even: u32,
    pub(crate) odd: u32,
}

/// A Ce or a Co. The weight of a term is the smaller of the weights of its two column sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ColumnSet {
    pub(crate) columns: u32,
    pub(crate) weight: u32,
}

/// The column sets of a unit.
#[derive(Debug, Default)]
pub(crate) struct Columns {
    /// Each Ce, and each Co, ascending.
    pub(crate) sets: [Vec<ColumnSet>; 2],
    made_for: Option<(u32, bool)>,
}

/// Which symmetries make terms equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symmetry {
    /// A board with conditions, or n = 0: every term has weight 1.
    None,
    /// Odd n: the sum over Ro and Co is the same for the eight images of (Re, Ce).
    Odd,
    /// The same, but Re and Ce are compared by their [`pair_key`], so that partners have the same Ce.
    OddPairs,
    /// Even n: the eight symmetries move Re, Ce, rev Ro, rev Co and their complements into each
    /// other's places. Only terms whose Re is the least of those eight are visited.
    Even,
}

/// The open rows of one parity.
#[derive(Clone, Copy, Debug, Default)]
struct Rows {
    width: usize,
    /// The rows with a free dark square, and those with a free light one.
    dark: u32,
    light: u32,
}

impl Rows {
    /// Whether the rows of `set` can be dark while the others are light.
    fn allows(self, set: u32) -> bool {
        set & !self.dark == 0 && set | self.light == low(self.width)
    }
}

/// The units of one board, numbered by the size of Re, then by Re, then by Ro.
#[derive(Clone, Debug)]
pub(crate) struct RowSets {
    symmetry: Symmetry,
    is_paired: bool,
    rows: [Rows; 2],
    /// The number of open even and odd columns.
    columns: [usize; 2],
    /// Each Re that has units, with the number of its first.
    starts: Vec<(u64, u32)>,
    len: u64,
}

impl RowSets {
    /// The units of `colour-product-1`. `open` comes from a board of size at most 32; `empty` says
    /// that it has no conditions.
    pub(crate) fn new(open: &OpenBoard, empty: bool) -> Self {
        Self::of(open, empty, false)
    }

    /// The units of `colour-pairs-1`. An `empty` board has an odd size.
    pub(crate) fn paired(open: &OpenBoard, empty: bool) -> Self {
        Self::of(open, empty, true)
    }

    fn of(open: &OpenBoard, empty: bool, is_paired: bool) -> Self {
        let symmetry = match open.len() {
            n if !empty || n == 0 => Symmetry::None,
            _ if is_paired => Symmetry::OddPairs,
            n if n % 2 == 1 => Symmetry::Odd,
            _ => Symmetry::Even,
        };
        let mut rows = [Rows::default(); 2];
        for (&row, &free) in open.rows.iter().zip(&open.free) {
            let colours = crate::bits::ones(free).map(|column| (row + open.columns[column]) % 2);
            let rows = &mut rows[row as usize % 2];
            rows.dark |= u32::from(colours.clone().any(|colour| colour == 0)) << rows.width;
            rows.light |= u32::from(colours.clone().any(|colour| colour == 1)) << rows.width;
            rows.width += 1;
        }
        let columns = [0, 1].map(|parity| open.columns.iter().filter(|&c| c % 2 == parity).count());
        let mut sets = Self {
            symmetry,
            is_paired,
            rows,
            columns,
            starts: Vec::new(),
            len: 0,
        };
        (0..=rows[0].width).for_each(|size| sets.number(size));
        sets
    }

    /// The partner that `set`, of the rows of this `parity`, brings into its unit.
    fn partner(&self, parity: usize, set: u32) -> Option<u32> {
        let rows = self.rows[parity];
        let other = partner(set, rows.width);
        // A mirror image is counted by the weights.
        let is_mirrored = self.symmetry == Symmetry::OddPairs
            && parity == 0
            && other == reversed(set, rows.width);
        (self.is_paired && other != set && rows.allows(other) && !is_mirrored).then_some(other)
    }

    /// The partners of the Re and the Ro that name a unit.
    pub(crate) fn partners(&self, rows: RowSet) -> [Option<u32>; 2] {
        [self.partner(0, rows.even), self.partner(1, rows.odd)]
    }

    /// The row sets of the unit that `rows` names.
    pub(crate) fn members(&self, rows: RowSet) -> impl Iterator<Item = RowSet> + use<> {
        let [other_even, other_odd] = self.partners(rows);
        let odds = [rows.odd].into_iter().chain(other_odd);
        let evens = [rows.even].into_iter().chain(other_even);
        evens.flat_map(move |even| odds.clone().map(move |odd| RowSet { even, odd }))
    }

    /// The sets of `size` rows of one `parity` that may name a unit, ascending.
    fn leaders(&self, parity: usize, size: usize) -> impl Iterator<Item = u32> {
        let rows = self.rows[parity];
        subsets(rows.width, size).filter(move |&set| {
            rows.allows(set) && self.partner(parity, set).is_none_or(|other| set < other)
        })
    }

    /// Numbers the units whose Re has `size` rows.
    fn number(&mut self, size: usize) {
        let mut limits: Vec<u32> = self.odd_rows(size).map(|odd| self.limit(odd)).collect();
        limits.sort_unstable();
        for even in Vec::from_iter(self.leaders(0, size)) {
            let width = self.rows[0].width;
            let least = match self.symmetry {
                Symmetry::None => true,
                Symmetry::Odd => even <= reversed(even, width),
                Symmetry::OddPairs => even == pair_key(even, width),
                Symmetry::Even => even == key(even, width),
            };
            let units = limits.len() - limits.partition_point(|&limit| limit < even);
            if least && units > 0 {
                self.starts.push((self.len, even));
                self.len += units as u64;
            }
        }
    }

    /// The size of Ro that leaves just enough even columns for the light queens of the odd rows.
    fn odd_size(&self, even_size: usize) -> Option<usize> {
        (even_size + self.rows[1].width).checked_sub(self.columns[0])
    }

    fn odd_rows(&self, even_size: usize) -> impl Iterator<Item = u32> {
        self.odd_size(even_size)
            .into_iter()
            .flat_map(|size| self.leaders(1, size))
    }

    /// The largest Re that is visited with this Ro or Co.
    fn limit(&self, odd: u32) -> u32 {
        match self.symmetry {
            Symmetry::Even => key(reversed(odd, self.columns[1]), self.columns[1]),
            _ => u32::MAX,
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    /// The row set that names `unit`, which is below [`RowSets::len`].
    pub(crate) fn get(&self, unit: u64) -> RowSet {
        self.starting_at(unit).next().expect("the unit exists")
    }

    /// The row sets of `unit` and of all after it. Only the first takes a scan to find.
    pub(super) fn starting_at(&self, unit: u64) -> impl Iterator<Item = RowSet> {
        let first = self.starts.partition_point(|&(start, _)| start <= unit) - 1;
        self.starts[first..].iter().flat_map(move |&(start, even)| {
            self.odd_rows(even.count_ones() as usize)
                .filter(move |&odd| even <= self.limit(odd))
                .skip(unit.saturating_sub(start) as usize)
                .map(move |odd| RowSet { even, odd })
        })
    }

    /// Whether these are the units of a board without conditions, from n = 1.
    pub(super) fn is_symmetric(&self) -> bool {
        self.symmetry != Symmetry::None
    }

    /// Fills `columns` with the Ce and the Co of the terms visited for `rows`.
    pub(crate) fn columns(&self, rows: RowSet, columns: &mut Columns) {
        // The sets depend on Re alone, and their weights also on whether Ro ties with it.
        let made_for = Some((rows.even, self.limit(rows.odd) == rows.even));
        if std::mem::replace(&mut columns.made_for, made_for) == made_for {
            return;
        }
        for (parity, size) in [rows.even, rows.odd]
            .map(u32::count_ones)
            .into_iter()
            .enumerate()
        {
            let all = subsets(self.columns[parity], size as usize);
            let weighted = all.map(|columns| ColumnSet {
                columns,
                weight: self.weight(rows, parity, columns),
            });
            columns.sets[parity].clear();
            columns.sets[parity].extend(weighted.filter(|set| set.weight > 0));
        }
    }

    fn weight(&self, rows: RowSet, parity: usize, set: u32) -> u32 {
        let width = self.columns[parity];
        match self.symmetry {
            Symmetry::None => 1,
            Symmetry::Odd | Symmetry::OddPairs if parity == 1 => 8,
            // The size of the orbit of (Re, Ce), for its least member.
            Symmetry::Odd if set < rows.even || set > reversed(set, width) => 0,
            Symmetry::Odd => {
                let fixed = [
                    rows.even == reversed(rows.even, width),
                    set == reversed(set, width),
                    set == rows.even,
                ];
                8 >> fixed.into_iter().filter(|&fixed| fixed).count()
            }
            Symmetry::OddPairs if set > reversed(set, width) => 0,
            // A Ce that ties with Re is visited with it both ways round.
            Symmetry::OddPairs => {
                let images = |set: u32| 1 + u32::from(set != reversed(set, width));
                let key = pair_key(set, width);
                let ways = u32::from(key >= rows.even) + u32::from(key > rows.even);
                images(rows.even) * images(set) * ways
            }
            // Each side that ties with Re gives another visited image. Halving for a tie with the
            // opposite side, and once more for any tie with a neighbour, makes them add up to 8.
            Symmetry::Even => {
                let side = if parity == 0 {
                    key(set, width)
                } else {
                    self.limit(set)
                };
                let ties =
                    u32::from(self.limit(rows.odd) == rows.even) + u32::from(side == rows.even);
                if side < rows.even { 0 } else { 8 >> ties }
            }
        }
    }

    /// The number of terms in all units, as if no symmetry left any column set out.
    pub(crate) fn terms(&self) -> f64 {
        let ends = self
            .starts
            .iter()
            .skip(1)
            .map(|&(start, _)| start)
            .chain([self.len]);
        let terms = self.starts.iter().zip(ends).map(|(&(start, even), end)| {
            let size = even.count_ones() as usize;
            let odd = self
                .odd_size(size)
                .map_or(0, |size| binomial(self.columns[1], size));
            (end - start) as f64 * (binomial(self.columns[0], size) * odd) as f64
        });
        terms.sum()
    }
}

/// The smaller of a set and its complement.
fn key(set: u32, width: usize) -> u32 {
    set.min(set ^ low(width))
}

/// `set` with the outermost two bits swapped that lie opposite each other and differ. A set that
/// reads the same backwards is its own partner.
fn partner(set: u32, width: usize) -> u32 {
    let differing = set ^ reversed(set, width);
    let lowest = differing & differing.wrapping_neg();
    set ^ lowest ^ reversed(lowest, width)
}

/// The least of a set, its partner, and both read backwards.
fn pair_key(set: u32, width: usize) -> u32 {
    let least = |set: u32| set.min(partner(set, width));
    least(set).min(least(reversed(set, width)))
}
