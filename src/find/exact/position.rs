//! A node of the search: the squares that are still free, and the lines that they lie on.

use std::ops::Range;

use crate::square::Square;

/// A free square, as the numbers of its rising diagonal, falling diagonal, column and row.
pub(super) type Cell = [u16; 4];
pub(super) const RISING: usize = 0;
pub(super) const FALLING: usize = 1;
pub(super) const COLUMN: usize = 2;
pub(super) const ROW: usize = 3;

/// This many dead falling diagonals in a row are a *band*, which parts a board into two sides.
const LEAST_GAP: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// Which of the board's lines in this direction it is.
    pub(super) place: u32,
    /// Whether it must get a queen, as every row and column must.
    pub(super) is_required: bool,
}

/// Lines are numbered family by family, and only while they have a free square:
///
/// ```text
/// | rising | falling: upper side | falling: lower side | columns | rows |
/// ```
///
/// The first rows of a first solution leave a band of dead diagonals. Without one, all the falling
/// diagonals are on the upper side.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) cells: Vec<Cell>,
    pub(super) lines: Vec<Line>,
    /// Where each family starts, and where the last one ends.
    starts: [usize; 5],
    /// Where the lower side starts.
    lower: usize,
    /// How many more queens the upper side gets, once that is decided.
    pub(super) quota: Option<usize>,
    /// The relaxation's weight for each line, and then for the quota.
    pub(super) weights: Vec<f32>,
    queens: Vec<Square>,
}

/// There is no solution.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Dead;

impl Position {
    /// The task of putting `queens` queens on the `free` squares, which lie in no more rows or
    /// columns than that. There are at most 128.
    pub(super) fn new(free: &[Square], queens: usize) -> Result<Self, Dead> {
        // No board is as large as this, so the number of a falling diagonal stays above 0.
        const BEYOND: u32 = 1 << 30;
        let places = |it: &Square| [it.rising(), it.falling(BEYOND), it.column, it.row];
        let (mut cells, mut lines) = (vec![[0; 4]; free.len()], Vec::new());
        let mut starts = [0; 5];
        for direction in 0..4 {
            let mut sorted = Vec::from_iter(free.iter().map(|it| places(it)[direction]).zip(0..));
            sorted.sort_unstable_by_key(|&(place, _): &(u32, u32)| place);
            for line in sorted.chunk_by(|a, b| a.0 == b.0) {
                for &(_, cell) in line {
                    cells[cell as usize][direction] = lines.len() as u16;
                }
                lines.push(Line {
                    place: line[0].0,
                    is_required: direction >= COLUMN,
                });
            }
            starts[direction + 1] = lines.len();
            if lines.len() - starts[direction] < queens {
                return Err(Dead);
            }
        }
        Ok(Self {
            cells,
            starts,
            lower: starts[FALLING] + upper_side(&lines[starts[FALLING]..starts[COLUMN]]),
            quota: None,
            weights: vec![0.0; lines.len() + 1],
            lines,
            queens: Vec::new(),
        })
    }

    /// The lines that run in the `direction` of this place in a [`Cell`].
    pub(super) fn family(&self, direction: usize) -> Range<usize> {
        self.starts[direction]..self.starts[direction + 1]
    }

    /// The falling diagonals of the upper side, and those of the lower.
    pub(super) fn sides(&self) -> [Range<usize>; 2] {
        [
            self.starts[FALLING]..self.lower,
            self.lower..self.starts[COLUMN],
        ]
    }

    pub(super) fn has_band(&self) -> bool {
        self.sides().iter().all(|side| !side.is_empty())
    }

    /// The dead diagonals in the band, or 0 if there is none.
    pub(super) fn band(&self) -> u32 {
        let place = |line: usize| self.lines[line].place;
        if self.has_band() {
            place(self.lower) - place(self.lower - 1) - 1
        } else {
            0
        }
    }

    /// The number of diagonals. They are the first lines.
    pub(super) fn diagonals(&self) -> usize {
        self.starts[COLUMN]
    }

    /// The number of queens still to be placed.
    pub(super) fn rows(&self) -> usize {
        self.family(ROW).len()
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        let place = |direction: usize| self.lines[usize::from(cell[direction])].place;
        Square::new(place(ROW), place(COLUMN))
    }

    /// The queens so far, and those on the `last` cells.
    pub(super) fn solution(&self, last: impl IntoIterator<Item = Cell>) -> Vec<Square> {
        let last = last.into_iter().map(|cell| self.square(cell));
        self.queens.iter().copied().chain(last).collect()
    }

    /// Puts a queen on a free cell. [`settle`](Self::settle) must follow.
    pub(super) fn place(&mut self, queen: Cell) -> Result<(), Dead> {
        self.queens.push(self.square(queen));
        (self.cells).retain(|cell| cell.iter().zip(queen).all(|(&own, hers)| own != hers));
        for line in queen {
            self.lines[usize::from(line)].is_required = false;
        }
        if let Some(quota) = &mut self.quota
            && usize::from(queen[FALLING]) < self.lower
        {
            *quota = quota.checked_sub(1).ok_or(Dead)?;
        }
        Ok(())
    }

    /// Places the queens that have no choice, and then numbers the lines afresh.
    pub(super) fn settle(&mut self) -> Result<(), Dead> {
        let mut rooms = vec![0_u16; self.lines.len()];
        loop {
            (self.cells.as_flattened().iter()).for_each(|&line| rooms[usize::from(line)] += 1);
            let required = (0..rooms.len()).filter(|&line| self.lines[line].is_required);
            let Some(line) = required
                .filter(|&line| rooms[line] <= 1)
                .min_by_key(|&line| rooms[line])
            else {
                break;
            };
            let only = self.cells.iter().find(|cell| cell.contains(&(line as u16)));
            self.place(*only.ok_or(Dead)?)?;
            rooms.fill(0);
        }
        if rooms.contains(&0) {
            self.drop_lines_without(&rooms);
        }
        Ok(())
    }

    fn drop_lines_without(&mut self, rooms: &[u16]) {
        let (mut numbers, mut kept) = (Vec::with_capacity(rooms.len() + 1), 0);
        for (line, &room) in rooms.iter().enumerate() {
            numbers.push(kept as u16);
            (self.lines[kept], self.weights[kept]) = (self.lines[line], self.weights[line]);
            kept += usize::from(room > 0);
        }
        numbers.push(kept as u16);
        self.lines.truncate(kept);
        self.weights.drain(kept..rooms.len());
        self.starts = self.starts.map(|start| numbers[start].into());
        self.lower = numbers[self.lower].into();
        for line in self.cells.as_flattened_mut() {
            *line = numbers[usize::from(*line)];
        }
    }

    /// About how much memory a copy takes. It steers the search, so it is the same on any machine.
    pub(super) fn bytes(&self) -> usize {
        256 + 8 * (self.cells.len() + self.queens.len()) + 12 * self.lines.len()
    }
}

/// How many of the `falling` diagonals lie above the widest band of dead ones in their middle half.
fn upper_side(falling: &[Line]) -> usize {
    let gap = |above: usize| falling[above].place - falling[above - 1].place - 1;
    let middle = falling.len().div_ceil(4).max(1)..falling.len() * 3 / 4;
    let widest = middle.max_by_key(|&above| gap(above));
    widest
        .filter(|&above| gap(above) >= LEAST_GAP)
        .unwrap_or(falling.len())
}
