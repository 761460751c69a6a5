//! Computing only the distinct cells of a table, and copying the others from them.
//!
//! A placement on one colour stays safe when it is mirrored about a column. If it leaves one edge
//! column empty, its mirror image about the middle of the other n - 1 is on the board again:
//!
//! ```text
//! column    0 1 2 3 4 5 6 7        0 1 2 3 4 5 6 7
//! queens    a b . c . . d .   ->   d . . c . b a .
//! ```
//!
//! That reverses the column set of each parity: the one of the empty edge within the columns that
//! it has left, and the other within all of its own. Call the sets of one quadrant Y, the *halved*
//! ones, and those of the other X. An engine can leave out sets of Y, so it computes:
//!
//! ```text
//!                                        X holds its edge   X does not
//! Y lacks its edge, and is the less      computed           computed
//! Y holds both its ends, and is the less computed           computed
//! any other Y that holds its edge        computed           copied
//! any other Y                            copied             copied
//! ```
//!
//! Y "is the less" if it is the smaller of itself and its mirror image.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::table::{TILE, Table};
use super::task::Shape;
use crate::bits::reversed;
use crate::error::Error;
use crate::simd::{Routine, Vectors};

/// The column sets of one quadrant, in the order of the whole table. They are closed under rotation
/// and reversal, and those that hold the edge column stand together.
#[derive(Default)]
pub(super) struct Sets {
    /// The parity of the columns.
    pub(super) parity: usize,
    pub(super) width: usize,
    pub(super) sets: Vec<u32>,
}

impl Sets {
    /// The bit of the board's first column among the even ones, or of its last among the odd ones.
    pub(super) fn edge(parity: usize, width: usize) -> u32 {
        1 << (parity * (width - 1))
    }

    fn holds_edge(&self, set: u32) -> bool {
        set & Self::edge(self.parity, self.width) != 0
    }

    /// The mirror image of `set` when the other quadrant's edge is empty.
    fn reversed(&self, set: u32) -> u32 {
        reversed(set, self.width)
    }

    /// The mirror image of `set` when its own edge is empty.
    fn mirrored(&self, set: u32) -> u32 {
        match self.parity {
            0 => self.reversed(set) << 1,
            _ => self.reversed(set) >> 1,
        }
    }

    /// If these are the sets Y: whether `set` is computed with every X.
    fn is_computed_in_full(&self, set: u32) -> bool {
        if self.holds_edge(set) {
            self.holds_edge(self.reversed(set)) && set <= self.reversed(set)
        } else {
            set <= self.mirrored(set)
        }
    }

    /// If these are the sets Y: the computed set that has the cells of `set`, and how X is mirrored.
    fn source(&self, set: u32, x_holds_edge: bool) -> (u32, Mirror) {
        let reverse = self.reversed(set);
        if self.is_computed_in_full(set) || (x_holds_edge && self.holds_edge(set)) {
            (set, Mirror::None)
        } else if !self.holds_edge(set) {
            (self.mirrored(set), Mirror::AtEdgeOfY)
        } else if self.is_computed_in_full(reverse) {
            (reverse, Mirror::AtEdgeOfX)
        } else {
            (self.mirrored(reverse), Mirror::AtBoth)
        }
    }
}

/// Which empty edges a cell is mirrored away from. Both in turn make a slide by two columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mirror {
    None,
    AtEdgeOfY,
    AtEdgeOfX,
    AtBoth,
}

impl Mirror {
    const ALL: [Self; 4] = [Self::None, Self::AtEdgeOfY, Self::AtEdgeOfX, Self::AtBoth];

    fn apply(self, x: &Sets, set: u32) -> u32 {
        match self {
            Self::None => set,
            Self::AtEdgeOfY => x.reversed(set),
            Self::AtEdgeOfX => x.mirrored(set),
            Self::AtBoth => x.reversed(x.mirrored(set)),
        }
    }
}

/// The cells that one mirror copies into one stretch of the whole table's columns.
struct Copy {
    /// The columns of the whole table.
    columns: Range<usize>,
    /// For each column of the whole table, up to a whole tile, the computed X that it comes from.
    x_sources: Vec<u16>,
    /// For each computed Y, up to a whole tile, its row in the whole table, or else the spare row.
    y_targets: Vec<u16>,
}

/// Which cells of a table are computed, and where the others come from. The whole table has a row
/// for each Y, a spare row, and a column for each X.
#[derive(Default)]
pub(super) struct Layout {
    y_is_odd: bool,
    /// The numbers of Y and of X.
    size: (usize, usize),
    copies: Vec<Copy>,
}

impl Layout {
    /// The layout for these sets, and the cells to compute: X runs down them, and Y across.
    pub(super) fn new(x: &Sets, y: &Sets) -> (Self, Shape) {
        let mut computed_x = x.sets.clone();
        computed_x.sort_by_key(|&set| !x.holds_edge(set));
        let mut computed_y = y.sets.clone();
        computed_y.retain(|&set| y.holds_edge(set) || y.is_computed_in_full(set));
        computed_y.sort_by_key(|&set| !y.is_computed_in_full(set));
        let [place_of_x, place_of_y] = [&computed_x, &computed_y].map(|sets| {
            let mut places = vec![0; 1 << x.width];
            (0..)
                .zip(sets)
                .for_each(|(place, &set)| places[set as usize] = place);
            places
        });
        let (spare, mut start, mut copies) = (y.sets.len() as u16, 0, Vec::new());
        for stretch in x.sets.chunk_by(|&a, &b| x.holds_edge(a) == x.holds_edge(b)) {
            let columns = start..start + stretch.len();
            start = columns.end;
            for mirror in Mirror::ALL {
                let mut y_targets = vec![spare; computed_y.len().next_multiple_of(TILE)];
                for (row, &set) in (0..).zip(&y.sets) {
                    let (source, by) = y.source(set, x.holds_edge(stretch[0]));
                    if by == mirror {
                        y_targets[usize::from(place_of_y[source as usize])] = row;
                    }
                }
                if y_targets.iter().all(|&row| row == spare) {
                    continue;
                }
                let mut x_sources = vec![0; x.sets.len().next_multiple_of(TILE)];
                for (source, &set) in x_sources[columns.clone()].iter_mut().zip(stretch) {
                    *source = place_of_x[mirror.apply(x, set) as usize];
                }
                let columns = columns.clone();
                copies.push(Copy {
                    columns,
                    x_sources,
                    y_targets,
                });
            }
        }
        let layout = Self {
            y_is_odd: y.parity == 1,
            size: (y.sets.len(), x.sets.len()),
            copies,
        };
        let shape = Shape {
            unwanted: (
                computed_x.partition_point(|&set| x.holds_edge(set)),
                computed_y.partition_point(|&set| y.is_computed_in_full(set)),
            ),
            down: computed_x,
            across: computed_y,
        };
        (layout, shape)
    }

    /// Gives `whole` the shape that [`Expand`] fills.
    pub(super) fn make_room(&self, whole: &mut Table) -> Result<(), Error> {
        whole.transposed = self.y_is_odd;
        whole.reshape(self.size.0 + 1, self.size.1, TILE)
    }
}

/// Fills `whole` from the `computed` cells.
pub(super) struct Expand<'a> {
    pub(super) layout: &'a Layout,
    pub(super) computed: &'a Table,
    pub(super) whole: &'a mut Table,
}

impl Routine for Expand<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) {
        let Self {
            layout,
            computed,
            whole,
        } = self;
        let (len, spare) = (V::Words::LEN, layout.size.0 as u16);
        let ((lines, rows), mut stacks) = (whole.narrow_strips_mut(), computed.stacks());
        for tile in 0..layout
            .copies
            .first()
            .map_or(0, |copy| copy.y_targets.len() / TILE)
        {
            // Sixteen computed Y, with a line for each X.
            let stack = stacks.next().expect("the table has every computed Y");
            for copy in &layout.copies {
                let Range { start, end } = copy.columns;
                for left in (0..TILE / len).map(|part| part * len) {
                    let targets = &copy.y_targets[tile * TILE + left..][..len];
                    if targets.iter().all(|&row| row == spare) {
                        continue;
                    }
                    for first in (start / len..end.div_ceil(len)).map(|part| part * len) {
                        // Transposing a square lets both its rows and its columns go anywhere, for free.
                        let transposed =
                            stack.transposed::<V>(simd, &copy.x_sources[first..], left);
                        let (strip, lane) =
                            (&mut lines[first / TILE * rows..], first % TILE / len * len);
                        let columns = V::lane_numbers(simd) + first as u32;
                        let wanted = columns.simd_ge(start as u32) & columns.simd_lt(end as u32);
                        let is_whole = first >= start && first + len <= end;
                        for (&target, &new) in targets.iter().zip(&transposed) {
                            let cells = &mut strip[usize::from(target)][lane..][..len];
                            if is_whole {
                                new.store_slice(cells);
                            } else {
                                wanted
                                    .select(new, V::Words::from_slice(simd, cells))
                                    .store_slice(cells);
                            }
                        }
                    }
                }
            }
        }
    }
}
