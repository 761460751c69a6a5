//! Answers: lists of columns, lists of squares, grids and claims. Their form is told from their
//! shape and from n alone, and nothing is judged here.

use std::io::Read;
use std::iter::repeat_n;

use super::InputFormat::{self, Columns, Pairs};
use super::grid::{Grid, is_axis, is_row};
use super::items::{Item, Items, Kind};
use super::list::DEPTH_LIMIT;
use super::{Base, Claim, MAX_CONDITIONS, Queen, Reading, Result};

/// The longest list of columns, unless a larger size is stated. It bounds an endless line.
const MAX_COLUMNS: u32 = 100_000_000;

pub(crate) enum Entry {
    /// The column of each row, with the base taken off as for a [`Queen`].
    Columns(Vec<u32>),
    /// The queens, and the size of their board.
    Squares(Vec<Queen>, u32),
    Grid(Vec<Queen>, u32),
    Claim(Claim),
    /// `n = 8`.
    Size(u32),
    /// `---`, or the end of a JSON value.
    Break,
    End,
}

/// Reads one entry at a time.
#[derive(Default)]
pub(crate) struct Answers<'a> {
    /// What is known before anything is read.
    pub(crate) base: Base,
    pub(crate) format: Option<InputFormat>,
    pub(crate) has_total: bool,
    pub(crate) has_several_boards: bool,
    /// Where the last entry starts, and whether a heading with a number introduces it.
    pub(crate) line: u64,
    pub(crate) has_heading: bool,
    /// Whether it is introduced as a state of a search, and the answer goes on after it.
    pub(crate) is_state: bool,
    /// Whether there has been an empty line, as the one solution for n = 0 is.
    pub(crate) has_empty_line: bool,
    /// The cells that have been taken for queens in a grid with no `Q`.
    pub(crate) stand_ins: Vec<char>,
    pub(super) items: Items<'a>,
    /// Whether each list of columns starts with a serial number, once the first has shown it.
    is_numbered: Option<bool>,
    /// Whether a size has stood above a grid, so that a size of 0 ends the file.
    has_sized_grid: bool,
    /// Whether the last number alone was a board's count with another below it.
    is_counting: bool,
}

impl<'a> Answers<'a> {
    /// `largest` is the largest size that is stated.
    pub(crate) fn open(&mut self, input: impl Read + 'a, largest: u32) {
        self.items = Items::new(input, None, MAX_COLUMNS.max(largest + 1) as usize);
    }

    pub(crate) fn reading(&mut self) -> &mut Reading {
        &mut self.items.lines.reading
    }

    fn allows(&self, format: InputFormat) -> bool {
        self.format.is_none_or(|only| only == format)
    }

    /// The next entry, for a board of `size` if that is known.
    pub(crate) fn next(&mut self, size: Option<u32>) -> Result<Entry> {
        while self.items.peek(0)?.kind == Kind::Close {
            self.items.next()?;
        }
        if self.line == 0 && self.items.peek(0)?.kind == Kind::End {
            self.items.refuse_title("no answer, and no other line is")?;
        }
        self.has_empty_line |= std::mem::take(&mut self.items.lines.has_empty_line);
        let item = self.items.peek(0)?;
        (self.line, self.has_heading, self.is_state) = (item.line, item.has_heading, false);
        let entry = match (&item.kind, &item.numbers[..]) {
            (Kind::End, _) => return Ok(Entry::End),
            (Kind::Break, _) => Entry::Break,
            (Kind::Claim(claim), _) => Entry::Claim(*claim),
            (Kind::Size(n), _) => Entry::Size(*n),
            (Kind::Model(_), _) => return self.model(size),
            (_, &[n]) if item.is_labelled && item.depth == 0 => Entry::Size(n),
            _ if item.is_state => {
                let (state, ends) = (self.solution(size)?, [Kind::Close, Kind::Break]);
                let after = self
                    .items
                    .run(0..DEPTH_LIMIT.0, |it| ends.contains(&it.kind))?
                    .len();
                self.is_state = self.items.peek(after)?.kind != Kind::End;
                return Ok(state);
            }
            _ => return self.solution(size),
        };
        self.items.next().map(|_| entry)
    }

    fn solution(&mut self, size: Option<u32>) -> Result<Entry> {
        // After a list of columns, it takes more lines of 0s and 1s to make a grid.
        let least = if self.is_numbered.is_some() { 8 } else { 2 };
        let may_be_grid = self.items.peek(0).map(|it| is_row(it) || is_axis(it))?;
        if may_be_grid && self.allows(InputFormat::Grid) && !self.is_constant()? {
            if let Some(grid) = Grid::read_flat(&mut self.items, size)? {
                return self.queens_of(grid);
            } else if let Some(grid) = Grid::ahead(&mut self.items, 0, least)? {
                return (grid.read(&mut self.items, None)).and_then(|grid| self.queens_of(grid));
            }
        }
        let (allows_columns, item) = (self.allows(Columns), self.items.peek(0)?);
        let has_n_digits = |it: &u32| it.checked_ilog10().map(|it| it + 1) == size;
        match item.numbers.len() {
            1 if item.depth == 0 => self.lone(size),
            1.. if size > Some(3) && item.numbers.iter().all(has_n_digits) => {
                refuse!(item.line => "these seem to be columns without spaces; give each a line")
            }
            2 => self.two_numbers(size),
            _ if allows_columns && item.kind == Kind::Numbers => self.columns(size),
            _ => item.unexpected(&self.format.map_or("a solution".into(), InputFormat::noun)),
        }
    }

    /// Whether lists such as `0 0 0 0` are next, and do not make up a grid: a board that was saved
    /// without a copy looks so.
    fn is_constant(&mut self) -> Result<bool> {
        let (value, n) = match &self.items.peek(0)?.numbers[..] {
            list @ [a @ (0 | 1), _, _, ..] if list.iter().all(|it| it == a) => (*a, list.len()),
            _ => return Ok(false),
        };
        let is_same = |it: &Item| it.numbers.iter().copied().eq(repeat_n(value, n));
        let count = self.items.run(0..n.min(100) + 1, is_same)?.len();
        let is_short = count < n && !is_row(self.items.peek(count)?);
        Ok(count > n || is_short || count > 1 && self.is_numbered.is_some())
    }

    /// Without a `Q`, the queen is the rarest symbol that does not stand for a free cell.
    fn queens_of(&mut self, mut grid: Grid) -> Result<Entry> {
        let (n, mut symbol) = (grid.size, 'Q');
        let top = grid.marks.iter().take_while(|mark| mark.1 == '#').count();
        let is_framed = n > 4 && top > n && grid.symbols().contains(&(4 * n - 4, '#'));
        refuse!(grid.line, if is_framed => "the grid seems to have a frame of #; leave that out");
        if grid.marks.iter().all(|mark| mark.1 != 'Q') {
            let (mut symbols, free) = (grid.symbols(), n.saturating_mul(n) - grid.marks.len());
            // Beside a usual queen, `#` is a blocked cell.
            let has_usual = free > 0 && symbols.iter().any(|it| "1*X".contains(it.1));
            symbols.retain(|it| it.1 != '#' || n > 1 && !has_usual);
            let is_tied = matches!(symbols[..], [(a, _), (b, _), ..] if a == b || a < n && b == n);
            let is_unclear = is_tied || symbols.len() == 1 && n > 2 && free == n;
            refuse!(grid.line, if is_unclear => "it is unclear which symbol is the queen; write Q");
            symbol = symbols.first().map_or('Q', |it| it.1);
            let is_new = symbol != 'Q' && !self.stand_ins.contains(&symbol);
            self.stand_ins.extend(is_new.then_some(symbol));
        }
        grid.marks.retain(|mark| mark.1 == symbol);
        let queens = grid.marks.into_iter().map(|mark| mark.0);
        Ok(Entry::Grid(queens.collect(), n as u32))
    }

    /// What stands around a number alone on its line tells what it is.
    fn lone(&mut self, size: Option<u32>) -> Result<Entry> {
        let item = self.items.next()?;
        let (total, value, line) = (Claim::Total(item.last), item.numbers[0], item.line);
        if value == 0 && self.has_sized_grid && !self.has_total {
            return Ok(Entry::End);
        }
        // The n for which digits, or as many numbers alone, would be columns; or else 0.
        let n = (size.filter(|&n| n > 2 && !self.has_several_boards)).unwrap_or(0) as usize;
        let is_lone = |it: &Item| it.is_lone() && it.depth == 0 && !it.is_labelled;
        let below = self.items.run(0..n.min(MAX_CONDITIONS) + 1, is_lone)?.len();
        let grid = Grid::ahead(&mut self.items, 0, 2)?.filter(|_| self.allows(InputFormat::Grid));
        let next = self.items.peek(0)?;
        let is_last = matches!(next.kind, Kind::End | Kind::Break);
        let (length, is_total) = (next.numbers.len(), is_last && self.has_total);
        let has_n_below = [below, n] == [value as usize; 2] && !self.has_total;
        // For n = 1, a lone number is also the one solution.
        let is_solved = size == Some(1) || below == 0 && (size.is_none() || !is_last);
        let is_count = self.has_several_boards && below > 0 && !(self.has_total && is_solved);
        let is_column = is_solved || size.is_none() && self.has_total;
        let was_counting = std::mem::replace(&mut self.is_counting, is_count);
        match grid {
            _ if was_counting || is_count || is_total => Ok(Entry::Claim(total)),
            _ if item.digits == n && n <= 10 => {
                self.items.note("columns without spaces");
                Ok(self.without_base(item.spelt()))
            }
            Some(grid) => {
                self.has_sized_grid = true;
                (grid.read(&mut self.items, Some(value))).and_then(|grid| self.queens_of(grid))
            }
            _ if length == 2 && value > 0 && self.allows(Pairs) => self.squares(Some(value), size),
            _ if value > 1 && (length == value as usize || has_n_below) => self.next(size),
            _ if n > 0 && below + 1 >= n => {
                self.items.note("one column to a line");
                let rest = (1..n).map(|_| self.items.next().map(|it| it.numbers[0]));
                let columns = Result::from_iter([Ok(value)].into_iter().chain(rest))?;
                Ok(self.without_base(columns))
            }
            _ if is_column && value == self.base.first() => Ok(Entry::Columns(vec![0])),
            _ if is_last => Ok(Entry::Claim(total)),
            _ if below > 0 && size.is_none() => refuse!(SizeNeeded at line =>
                "numbers alone seem to be columns, or counts of boards"),
            _ => refuse!(line => "the lone number {} is not the size of what follows, \
                and a total must come last", item.last),
        }
    }

    pub fn columns(&mut self, size: Option<u32>) -> Result<Entry> {
        let mut item = self.items.next()?;
        // R puts `[[1]]` above the first element of a list.
        if item.is_lone() && item.depth == 2 && self.items.peek(1)?.is_indexed {
            return self.items.next().and_then(|_| self.next(size));
        }
        if item.is_lone() && item.depth == 1 {
            let next = self.items.peek(0)?;
            refuse!(item.line, if next.depth == 0 && next.numbers.len().max(next.cells.len()) > 2 =>
                "a number in brackets seems to head a solution; write Solution {}", item.last);
        }
        let [names_rows, names_columns] = item.named_axes;
        if names_rows != names_columns {
            let next = self.items.peek(0)?;
            let names_other = next.named_axes == [names_columns, names_rows];
            refuse!(item.line, if names_other && next.numbers.len() == item.numbers.len() =>
                "rows and columns seem to be listed apart; print each queen as (row, column)");
        }
        let is_numbered = match self.is_numbered {
            None => self.format.is_none() && self.starts_numbered(&item, size)?,
            Some(is_numbered) => is_numbered && size != Some(item.numbers.len() as u32),
        };
        self.is_numbered.get_or_insert(is_numbered);
        if is_numbered && item.depth == 0 {
            self.items.note("columns after a serial number");
            item.numbers.remove(0);
        }
        Ok(self.without_base(item.numbers))
    }

    /// Whether the first list starts with a serial number. The rest then fits a board that is one
    /// smaller, as that of a solution never does. Lists that are no columns at all are refused.
    fn starts_numbered(&mut self, item: &Item, size: Option<u32>) -> Result<bool> {
        let (line, first) = (item.line, self.base.first());
        if let (&[n, _, _], None) = (&item.numbers[..], size) {
            let rows = self.items.run(0..3, |it| it.numbers.len() == 3)?;
            let counts_up = (rows.iter().zip(n + 1..)).all(|(row, n)| row.numbers[0] == n);
            let is_table = counts_up && rows.last().is_some_and(|row| row.numbers[0] > 3);
            refuse!(line, if is_table => "it seems to be a table; keep only n and its count");
        }
        refuse!(line, if is_pairs(&item.numbers) && size != Some(item.numbers.len() as u32) =>
            "the numbers seem to be pairs of a row and a column; print each as (row, column)");
        let ([serial @ (0 | 1), rest @ ..], 0) = (&item.numbers[..], item.depth) else {
            return Ok(false);
        };
        let (n, next) = (rest.len() as u32, &self.items.peek(0)?.numbers);
        let is_sparse = |it: &[u32]| it.len() > 3 && it.iter().filter(|&&it| it > 0).count() == 1;
        let fits = rest.iter().all(|it| it.wrapping_sub(first) < n);
        let counts_on = fits && next.len() == rest.len() + 1 && next[0] == serial + 1;
        let is_only = fits && next.is_empty() && size.is_some() && *serial == 1;
        let is_grid = first == 1 && is_sparse(&item.numbers) && is_sparse(next);
        refuse!(line, if is_grid => "it seems to be a grid with numbered queens; write Q");
        let may_be = n >= 3 && !item.is_labelled && size.is_none_or(|size| size == n);
        let is_sure = item.is_set_off && fits || size.is_some() && (item.is_set_off || counts_on);
        refuse!(Ambiguous at line, if may_be && !is_sure && (counts_on || is_only) =>
            "the numbers can be read as columns, or after a serial number (write 1:)");
        Ok(may_be && is_sure)
    }

    fn without_base(&self, mut columns: Vec<u32>) -> Entry {
        (columns.iter_mut()).for_each(|it| *it = it.wrapping_sub(self.base.first()));
        Entry::Columns(columns)
    }
}

/// Whether `numbers` are four or more rows in order, each followed by its column: `1 2 2 4 3 1 4 3`.
fn is_pairs(numbers: &[u32]) -> bool {
    let n = numbers.len() as u32 / 2;
    let fits =
        |(pair, next): (&[u32], u32)| matches!(*pair, [row, column] if row == next && column <= n);
    n > 3 && numbers.chunks(2).zip(numbers[0].min(1)..).all(fits)
}
