//! Answers that list their squares, and the tables of counts that look like them.

use super::InputFormat::{Columns, Counts, Pairs};
use super::answers::{Answers, Entry};
use super::items::{Item, Kind};
use super::{Claim, Limit, MAX_CONDITIONS, Result, push};
use crate::square::Square;
use crate::wording::counted;

/// No table of counts is longer, so it is enough to look at this many lines.
const MAX_TABLE: usize = 100;
const EITHER: &str = "the numbers can be read as";
const PAIR_LIMIT: Limit = (MAX_CONDITIONS, "pairs");

/// A queen as written. Taking the base off wraps a 0 that should be a 1 round to `u32::MAX`.
#[derive(Clone, Copy)]
pub(crate) struct Queen {
    pub(crate) line: u64,
    pub(crate) square: Square,
}

impl Queen {
    pub fn new([row, column]: [u32; 2], line: u64) -> Self {
        let square = Square::new(row, column);
        Self { line, square }
    }
}

impl Answers<'_> {
    /// Lists of two numbers are squares, or the columns for n = 2, or each an n and its count.
    pub fn two_numbers(&mut self, size: Option<u32>) -> Result<Entry> {
        let depth = self.items.peek(0)?.depth;
        let is_pair = |item: &Item| item.pair().is_some() && item.depth == depth;
        let run = (self.items).run(0..self.format.map_or(MAX_TABLE, |_| 1), is_pair)?;
        let numbers = Vec::from_iter(run.iter().flat_map(|it| &it.numbers).copied());
        let all_below = |end: usize| numbers.iter().all(|&it| (it as usize) < end);
        // Numbered from either base, they would all be on a board of this size.
        let fit = |n: usize| all_below(n + usize::from(!numbers.contains(&0)));
        let length = run.len();
        let is_lines = depth == 0 && length < MAX_TABLE && run.is_sorted_by(|a, b| a.line < b.line);
        let is_table = is_lines && run.is_sorted_by(|a, b| a.numbers[0] < b.numbers[0]);
        // `1 2` and `2 1` are the two orders of two columns.
        let is_both = matches!(numbers[..], [a, b, c, d] if (a, b) == (d, c));
        let format = match (self.format, size) {
            (Some(format), _) => format,
            _ if run[0].kind == Kind::Chess => Pairs,
            (_, Some(2)) => Columns,
            (_, Some(n @ 2..)) if is_lines && length == 1 && numbers[0] != n => Columns,
            (_, Some(_)) if !is_lines => Pairs,
            (_, Some(n)) if fit(n.saturating_mul(10) as usize) && (length > 1 || n == 1) => Pairs,
            (_, None) if fit(2) && (!is_table || is_both) => Columns,
            (_, None) if fit(2) => {
                refuse!(Ambiguous at self.line => "{EITHER} columns or as counts")
            }
            (_, None) if is_table && !fit(length) => Counts,
            (_, None) if !is_lines || !is_table && all_below(length + 2) => Pairs,
            _ => refuse!(Ambiguous at self.line => "{EITHER} pairs or as counts"),
        };
        match format {
            Columns => self.columns(size),
            Pairs => self.squares(None, size),
            Counts => {
                self.format = Some(Counts);
                self.items.note("a table of n and its count");
                let row = self.items.next()?;
                Ok(Entry::Claim(Claim::Count(row.last, Some(row.numbers[0]))))
            }
            _ => self.items.next()?.unexpected(&format.noun()),
        }
    }

    /// Reads the squares of one solution, below their number if that is `stated`.
    pub fn squares(&mut self, stated: Option<u32>, size: Option<u32>) -> Result<Entry> {
        let (items, mut queens, mut largest) = (&mut self.items, Vec::<Queen>::new(), 0);
        let form = |item: &Item| (item.depth, item.kind == Kind::Chess);
        let (depth, is_chess) = form(items.peek(0)?);
        while let next = items.peek(0)?
            && let Some([row, column]) = next.pair().filter(|_| form(next) == (depth, is_chess))
        {
            // Without a bracket, it ends where its lines' spacing changes or its first row recurs.
            if let ([first, second, ..], None, 0 | 1) = (&queens[..], stated, depth) {
                let step = next.line - queens[queens.len() - 1].line;
                let is_apart = step > second.line - first.line;
                let is_full = queens.len() >= size.unwrap_or(largest) as usize;
                let recurs = size.is_some() && step > 0 && row == first.square.row;
                let is_new = is_full || next.has_heading || second.line == first.line;
                if is_apart && is_new || is_full && recurs {
                    break;
                }
            }
            largest = largest.max(row).max(column);
            let queen = Queen::new([row, column], items.next()?.line);
            push(&mut queens, queen, PAIR_LIMIT, queen.line)?;
        }
        let (listed, first) = (queens.len() as u32, self.base.first());
        refuse!(self.line, if stated.is_some_and(|stated| stated != listed) =>
            "it states {}, but lists {listed}", counted(stated.unwrap_or(0), "queen"));
        let n = size.unwrap_or(listed);
        for Square { row, column } in queens.iter_mut().map(|queen| &mut queen.square) {
            // In chess, rank 1 is the last row.
            (*row, *column) = match is_chess {
                true => (n.wrapping_sub(*row), *column - 1),
                false => (row.wrapping_sub(first), column.wrapping_sub(first)),
            };
        }
        // The bracket around one solution's squares ends a board's answer only among several.
        let next = items.peek(0)?;
        if next.kind == Kind::Break && next.depth > 0 && !self.has_several_boards {
            items.next()?;
        }
        items.note(["pairs of a row and a column", "chess squares"][usize::from(is_chess)]);
        Ok(Entry::Squares(queens, n))
    }

    /// Reads a SAT model, up to its 0. Its first n * n variables are the squares, row by row.
    pub fn model(&mut self, size: Option<u32>) -> Result<Entry> {
        let (mut queens, mut has_ended, line) = (Vec::new(), false, self.line);
        let Some(n @ 1..) = size else {
            refuse!(SizeNeeded at line => "it seems to be a SAT model, which does not show n");
        };
        while let (false, Kind::Model(variables)) = (has_ended, &self.items.peek(0)?.kind) {
            let squares = variables.iter().flat_map(|it| it.checked_sub(1));
            for square in squares.map(|it| [it / n, it % n]).filter(|it| it[0] < n) {
                push(&mut queens, Queen::new(square, line), PAIR_LIMIT, line)?;
            }
            has_ended = variables.ends_with(&[0]);
            self.items.next()?;
        }
        self.items.note("a SAT model");
        Ok(Entry::Squares(queens, n))
    }
}
