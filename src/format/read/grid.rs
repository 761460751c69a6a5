//! Grids. One is as high as its first row is wide, so blank lines never decide where it ends.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::items::{Item, Items, Kind};
use super::list::EMPTY;
use super::{MAX_CONDITIONS, NOT_DATA, Queen, Result, push};
use crate::wording::counted;

#[derive(Default)]
pub(super) struct Grid {
    pub line: u64,
    pub size: usize,
    /// The cells that are not plainly free, with their symbols.
    pub marks: Vec<(Queen, char)>,
    /// How many labels each row has: one before its cells, and perhaps one after them.
    labels: usize,
    counts_empty_fields: bool,
    /// Whether it is an answer with a `Q` in its first row, so that no other symbol matters.
    keeps_only_queens: bool,
}

/// Whether the symbol means a free cell wherever it stands.
fn is_free(symbol: char) -> bool {
    matches!(symbol, '.' | '-' | '_' | '0' | 'F' | EMPTY)
}

pub(super) fn is_row(item: &Item) -> bool {
    !item.cells.is_empty()
}

fn filled(row: &Item) -> impl DoubleEndedIterator<Item = char> {
    row.cells.iter().copied().filter(|&it| it != EMPTY)
}

/// Whether `item` numbers the columns of a grid.
pub(super) fn is_axis(item: &Item) -> bool {
    let (numbers, is_bare) = (&item.numbers[..], item.depth == 0 && !item.is_labelled);
    is_bare && matches!(numbers, [0 | 1, _, _, ..]) && numbers.is_sorted_by(|a, b| a + 1 == *b)
}

impl Grid {
    /// The shape of the grid that starts after `skipped` items, perhaps below the numbers of its
    /// columns. Lines of numbers are one if `least` of them are equally long and hold only 0s and
    /// 1s: past n = 2, no columns do.
    pub fn ahead(items: &mut Items, skipped: usize, least: usize) -> Result<Option<Self>> {
        let first = items.peek(skipped)?;
        let (line, length, has_axis) = (first.line, first.numbers.len(), is_axis(first));
        let start = skipped + usize::from(has_axis);
        let rows = items.run(start..start + least.max(3), is_row)?;
        let [top, ..] = rows[..] else { return Ok(None) };
        let (grid, width) = (Self::shaped_like(&rows), top.cells.len());
        // The cell for 10 is a 0 too, as it may be a label.
        let has_label = |it: &Item| it.cells[0] > '1' || matches!(it.numbers[..], [(2..), _, ..]);
        let is_bits = |it: &Item| it.cells.len() == width && (grid.labels > 0 || !has_label(it));
        let bits = rows.iter().take_while(|it| is_bits(it)).count();
        let is_grid =
            top.kind == Kind::Row || least == 0 || width > 2 && bits >= least.min(grid.size);
        if !is_grid || has_axis && (grid.size != length || top.has_heading) {
            return Ok(None);
        }
        let is_apart = grid.labels == 0 && grid.line > line + 1 && items.lines.has_empty_line;
        refuse!(line, if has_axis && is_apart =>
            "the numbers may be columns, or head the grid if the empty line goes");
        Ok(Some(grid))
    }

    /// An empty grid whose first `rows` are these. There is at least one.
    fn shaped_like(rows: &[&Item]) -> Self {
        let (mut grid, top, rows) = (Self::default(), rows[0], &rows[..rows.len().min(3)]);
        // Labels count up or down, in digits or in letters.
        let label = |at: usize| filled(rows.get(at)?).next()?.to_digit(36);
        let step = |at| Some((label(at + 1)? + 100 - label(at)?) % 10);
        if top.cells.len() > 3 && matches!(step(0), Some(1 | 9)) && step(0) == step(1) {
            let repeats = |row: &&Item| filled(row).next() == filled(row).next_back();
            grid.labels = 1 + usize::from(rows.iter().all(repeats));
        }
        // Empty fields are cells, unless the rows draw their free cells in another way.
        let (label, width) = (grid.labels.min(1), filled(top).count());
        let draws = rows.iter().any(|row| filled(row).skip(label).any(is_free));
        let is_mixed = |row| filled(row).min() < filled(row).max();
        let is_full = || (rows.iter()).all(|row| filled(row).count() == width && is_mixed(row));
        let is_alone = rows.len() == 1 && top.cells.len() <= 2;
        grid.counts_empty_fields = !(draws || is_alone || width > 2 + label && is_full());
        (grid.line, grid.size) = (top.line, grid.cells(top).len());
        grid
    }

    /// The symbols of `row` that are cells.
    #[inline]
    fn cells<'r>(&self, row: &'r Item) -> Cow<'r, [char]> {
        if self.labels == 0 && (self.counts_empty_fields || !row.has_empty_fields) {
            return row.cells[..].into();
        }
        let mut cells = row.cells.clone();
        cells.retain(|&it| it != EMPTY || self.counts_empty_fields);
        cells.truncate(cells.len().saturating_sub(self.labels / 2));
        cells.into_iter().skip(self.labels.min(1)).collect()
    }

    /// Reads the grid that is [`Grid::ahead`], below the size `stated`.
    pub fn read(mut self, items: &mut Items, stated: Option<u32>) -> Result<Self> {
        let (line, size) = (self.line, self.size);
        if is_axis(items.peek(0)?) {
            items.next().map(|it| items.lines.reading.skip(it.line))?;
        }
        let n = stated.map_or(size, |n| n as usize);
        refuse!(line, if n != size =>
            "the row has {}, but the size above it is {n}", counted(size, "cell"));
        let top = items.peek(0)?;
        let has_queen = self.cells(top).contains(&'Q');
        let draws_free_cells = top.cells.iter().any(|it| ".0".contains(*it));
        self.keeps_only_queens = items.lines.is_answer && has_queen && !self.counts_empty_fields;
        // Unless `.` or `0` is free, borders may be empty rows, without which two grids would merge.
        // They are suspect if they fill a grid, or if their number differs from gap to gap.
        let (mut dropped, mut first_gap, mut is_suspect, mut last) = (0, None, false, 0);
        for row in 0..size.max(1) {
            let (row_line, borders) = self.read_row(items, row)?;
            let gap = if draws_free_cells { 0 } else { borders };
            is_suspect |= gap >= size.max(3) as u32;
            is_suspect |= row > 0 && *first_gap.get_or_insert(gap) != gap;
            (last, dropped) = (row_line, dropped + gap);
        }
        refuse!(line, if is_suspect && dropped + items.peek(0)?.borders_above >= size as u32 =>
            "the grid's uneven borders may be empty rows; write . in free cells");
        if self.labels > 0 {
            items.note("a grid with labelled rows");
        } else if self.counts_empty_fields && size > 1 && self.marks.len() / size < size {
            items.note("a spreadsheet's grid");
        }
        let next = items.peek(0)?;
        if self.labels > 0 && next.line <= last + 2 && is_axis(next) {
            items.next()?;
        } else if next.kind == Kind::Row && stated.is_none() && self.labels == 0 {
            // Some rows below a grid are more likely a mistake than another grid.
            let is_below = next.line == last + 1 && next.depth == 0 && !next.is_labelled;
            match (size, &self.marks[..], self.cells(next).len()) {
                (1, [(_, '#')], _) => {
                    refuse!(line => "a lone # is a row, not a comment; remove it")
                }
                (1, [_], 1) => refuse!(line => "the free cells seem to be blank; write . in each"),
                (.., width) if is_below && width != size && next.cells.len() != size => {
                    return self.ragged(next.line, width);
                }
                _ => {}
            }
        }
        Ok(self)
    }

    /// Adds this `row`, and gives its line and the number of borders just above it.
    #[inline(always)]
    fn read_row(&mut self, items: &mut Items, row: usize) -> Result<(u64, u32)> {
        // The symbols that the short cut may leave unmarked. A label could be a 0 or a 1.
        let free = match (self.labels, self.keeps_only_queens) {
            (0, true) => "._-0*Xx",
            (0, false) => "._-0",
            _ => ".",
        };
        loop {
            if let Some((line, (column, symbol))) = items.plain_row(self.size, free)? {
                return self.add(&[symbol], [row, column], line).map(|()| (line, 0));
            } else if row > 0 {
                items.refuse_title(NOT_DATA)?;
            }
            let item = items.next()?;
            let cells = self.cells(&item);
            match cells.len() {
                _ if item.kind == Kind::Break && item.depth == 0 => {}
                _ if !is_row(&item) => {
                    let (wide, high) = (counted(self.size, "cell"), counted(row, "row"));
                    refuse!(self.line => "the grid that starts here is {wide} wide, but has {high}")
                }
                width if width == self.size => {
                    self.add(&cells, [row, 0], item.line)?;
                    return Ok((item.line, item.borders_above));
                }
                0 => {}
                width => return self.ragged(item.line, width),
            }
        }
    }

    /// Refuses the row on `line` for its `width`.
    fn ragged<T>(&self, line: u64, width: usize) -> Result<T> {
        refuse!(line => "the grid is ragged: this row has {}, but the one on line {} has {}",
            counted(width, "cell"), self.line, self.size)
    }

    /// Reads a grid whose n * n cells are on one line, if that is next. Without `size`, it takes
    /// several queens in the line, and fewer lines than cells, to tell it from one wide row.
    pub fn read_flat(items: &mut Items, size: Option<u32>) -> Result<Option<Self>> {
        let row = items.peek(0)?;
        let n = row.cells.len().isqrt();
        let queens = filled(row).filter(|it| matches!(it, 'Q' | '1'));
        let fits = || size.map_or_else(|| n > 3 && queens.count() >= n - 1, |it| it as usize == n);
        if n < 3 || n * n != row.cells.len() || !fits() {
            return Ok(None);
        }
        let mut grid = Self::shaped_like(&[row]);
        grid.size = n;
        let is_square = size.is_none() && items.run(0..n * n + 1, is_row)?.len() == n * n;
        refuse!(SizeNeeded at grid.line, if is_square =>
            "it may be one grid, or a grid on each line");
        items.note("a grid on each line");
        let row = items.next()?;
        for (above, cells) in grid.cells(&row).chunks(n).enumerate() {
            grid.add(cells, [above, 0], row.line)?;
        }
        Ok(Some(grid))
    }

    /// Adds `cells` of one row, from this square on.
    #[inline(always)]
    fn add(&mut self, cells: &[char], [row, start]: [usize; 2], line: u64) -> Result<()> {
        let limit = (MAX_CONDITIONS, "marked cells");
        let only_queens = self.keeps_only_queens;
        let is_kept = |it: char| it == 'Q' || !only_queens && !is_free(it);
        for (column, &symbol) in (start..).zip(cells).filter(|it| is_kept(*it.1)) {
            let queen = Queen::new([row as u32, column as u32], line);
            push(&mut self.marks, (queen, symbol), limit, line)?;
        }
        Ok(())
    }

    /// Each symbol of the marks with the number of its cells, the rarest first.
    pub fn symbols(&self) -> Vec<(usize, char)> {
        let mut counts = BTreeMap::new();
        (self.marks.iter()).for_each(|mark| *counts.entry(mark.1).or_insert(0) += 1);
        let mut counts = Vec::from_iter(counts.into_iter().map(|(symbol, count)| (count, symbol)));
        counts.sort_unstable();
        counts
    }
}
