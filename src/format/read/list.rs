//! From tokens of data to items. A line, an innermost pair of brackets, or a square is one list.
//!
//! Brackets, quotes and separators are structure, and the names and keys among them are not data.

use std::collections::{BTreeSet, VecDeque};
use std::iter::repeat_n;
use std::mem::{replace, take};

use super::items::{Item, Kind};
use super::plain::{number_after, row_after};
use super::token::{self, Class::*, MAX_DIGITS, Token, is_usual, parsed};
use super::{Claim, Limit, Result, allocated, at_most, push, within_a_board};
use crate::wording::quoted;

pub(super) const DEPTH_LIMIT: Limit = (8, "nested lists");
const MAX_WIDTH: usize = 100_000;
/// The symbol of a spreadsheet's empty field.
pub(super) const EMPTY: char = ' ';

/// It is fed a token at a time, so that no list need fit in a buffer.
#[derive(Default)]
pub(super) struct Lists {
    /// The items that have not been taken yet.
    pub queue: VecDeque<Item>,
    /// The most numbers in a list.
    pub limit: Limit,
    /// The line that is being read, and that of the last token.
    pub line: u64,
    last_line: u64,
    /// Whether a number or a cell has come since this was last cleared.
    pub has_data: bool,
    /// Whether the list is a line of a SAT model, whose negative numbers say nothing.
    pub is_model: bool,
    /// For each open bracket: its sign, the lists that it has held, and its rows without spaces.
    open: Vec<(u8, usize, usize)>,
    /// The list that has not ended yet.
    list: Item,
    /// The sign and the width of the gap after its first number, and where another sign stands.
    first_gap: (Option<u8>, usize),
    breaks: Vec<usize>,
    /// The sign at the end of the last line, if a list of columns is wrapped there.
    wrap_sign: Option<u8>,
    /// The value of the last key `n`.
    size: Option<u32>,
}

impl Lists {
    fn is_empty(&self) -> bool {
        self.list.numbers.is_empty() && self.list.cells.is_empty() && !self.is_model
    }

    /// Whether the text so far has ended inside a list.
    pub fn is_busy(&self) -> bool {
        !self.open.is_empty() || !self.is_empty()
    }

    /// Forgets a line that has turned out to be no data, with all items but the first `kept`.
    pub fn reset(&mut self, kept: usize) {
        self.queue.truncate(kept);
        (self.open, self.list, self.breaks) = Default::default();
        (self.has_data, self.is_model) = (false, false);
    }

    /// Ends the list, as an item of this kind.
    #[inline(always)]
    pub fn emit(&mut self, kind: Kind) -> Result<()> {
        let mut item = take(&mut self.list);
        at_most(item.cells.len(), (MAX_WIDTH, "cells in a row"), self.line)?;
        if matches!(kind, Kind::Numbers) {
            let cells = match item.is_lone() {
                true => as_cells(&item.spelt()).filter(|cells| cells[0] <= '1'),
                false => as_cells(&item.numbers),
            };
            item.cells = cells.unwrap_or_default();
        }
        (item.kind, item.depth) = (kind, self.open.len() as u32);
        item.line = if item.line == 0 { self.line } else { item.line };
        allocated(self.queue.try_reserve(1), self.line).map(|()| self.queue.push_back(item))
    }

    /// Takes tokens that may have names and keys among them.
    pub fn feed(&mut self, mut rest: &[Token]) -> Result<()> {
        while let [token, after @ ..] = rest {
            let next = |at: usize| after.get(at).map_or(LineEnd, |it| it.class);
            let (is_name, is_inside) = (token.text[0].is_ascii_alphabetic(), !self.open.is_empty());
            rest = after;
            match (token.class, next(0)) {
                // A name around one value, as in `np.int64(2)`, makes no list of it.
                (Word, _) if next(2) == Close && after[0].text == b"(" => {
                    rest = self.feed(&after[1..2]).map(|()| &after[3..])?;
                }
                (Word | Cells, Open) if is_name && after[0].gap.is_empty() => {}
                (Word | Cells, Joiner) if is_name && is_inside => rest = self.key(token, after)?,
                // As a key, `"100"` is a number and no row of cells.
                (Number(_), Joiner) => self.take(&Token { gap: b"", ..*token })?,
                (Joiner, Number(column)) if self.list.is_lone() => {
                    rest = self.number(column, &after[0]).map(|()| &after[1..])?;
                    self.hold().emit(Kind::Numbers)?;
                }
                // The places in PHP's `([0] => 2 [1] => 4)`, which must come in order.
                (Open, Number(at)) if is_inside && next(2) == Joiner && after[2].is("=>") => {
                    let (length, line) = (self.list.numbers.len() as u32, self.line);
                    let is_astray = at != length && (length > 0 || matches!(next(3), Number(_)));
                    refuse!(line, if is_astray => "expected the key [{length}], found [{at}]");
                    rest = &after[3..];
                }
                // The indices in `array1d(1..4, [2, 4, 1, 3])`.
                (Other | Cells, _) if is_inside && token.range().is_some_and(|it| it[1] > 1) => {}
                _ => self.take(token)?,
            }
        }
        Ok(())
    }

    /// Gives the `rest` after a key and its joiner, without its value if that is a mere setting.
    fn key<'r, 't>(&mut self, key: &Token, rest: &'r [Token<'t>]) -> Result<&'r [Token<'t>]> {
        let (is_column, rest) = (key.is("column col c"), &rest[1..]);
        let value = match rest {
            _ if key.is("row r x y") || is_column && !self.is_empty() => return Ok(rest),
            _ if is_column || key.text.len() == 1 && !key.is("n") => self.mismatch(key)?,
            [value, ..] if matches!(value.class, Open | LineEnd) => {
                return (self.size.map_or(Ok(()), |n| self.emit(Kind::Size(n)))).map(|()| rest);
            }
            [value, next, ..] if !next.is_number() && !value.text.contains(&b'Q') => value.text,
            _ => return Ok(rest),
        };
        self.hold().size = parsed(value).filter(|_| key.is("n size")).or(self.size);
        if let Some(count) = parsed(value).filter(|_| key.is("count total solutions")) {
            self.emit(Kind::Claim(Claim::Count(count, self.size)))?;
        }
        Ok(&rest[1..])
    }

    /// Takes text that has no names in it. It comes in bulk, and mostly repeats one gap.
    pub fn feed_plain(&mut self, mut text: &[u8]) -> Result<()> {
        while let Some(token) = token::first(&mut text) {
            self.take(&token)?;
            if token.is_number() && self.list.numbers.len() > 1 && self.breaks.is_empty() {
                text = self.feed_numbers(token.gap, text)?;
            } else if token.class == Cells && self.is_empty() {
                while let Some(row) = row_after(token.gap, token.text.len(), &mut text) {
                    self.hold().feed_row(row)?;
                }
            }
        }
        Ok(())
    }

    /// Takes the numbers that each follow `gap`, and gives the rest. Inlined, it lacks registers.
    #[inline(never)]
    fn feed_numbers<'t>(&mut self, gap: &[u8], mut text: &'t [u8]) -> Result<&'t [u8]> {
        while let Some(value) = number_after(gap, &mut text) {
            push(&mut self.list.numbers, value, self.limit, self.line)?;
        }
        Ok(text)
    }

    /// Takes a whole row of the usual cells, with or without spaces.
    #[inline(always)]
    pub fn feed_row(&mut self, text: &[u8]) -> Result<()> {
        self.list.cells = Vec::from_iter(text.iter().map(|it| char::from(it.to_ascii_uppercase())));
        if self.open.is_empty() && text.contains(&b' ') {
            self.list.cells.retain(|&it| it != ' ');
        }
        self.has_data = true;
        self.emit(Kind::Row)
    }

    /// Takes a token that means the same whatever follows it.
    #[inline(always)]
    fn take(&mut self, token: &Token) -> Result<()> {
        // In brackets, `"0100"` is a row.
        let is_quoted = || token.text.len() > 2 && matches!(token.gap, [.., b'"' | b'\'']);
        let is_bits = || !self.open.is_empty() && token.text.iter().all(|it| b"01".contains(it));
        let is_first = replace(&mut self.last_line, self.line) != self.line;
        self.has_data |= token.is_datum() || self.is_model;
        match token.class {
            Number(_) if is_quoted() && is_bits() && self.list.numbers.is_empty() => {
                self.cells(token)
            }
            Number(value) => self.number(value, token),
            Other | Cells if self.is_model && b"-v".contains(&token.text[0]) => Ok(()),
            Cells => self.cells(token),
            Pair(first, second) | Chess(first, second) if self.is_empty() => {
                (self.list.numbers, self.list.last) = (vec![first, second], second.into());
                let is_chess = token.class == Chess(first, second);
                (self.hold()).emit(if is_chess { Kind::Chess } else { Kind::Numbers })
            }
            Open if self.is_empty() => {
                let (sign, line) = (token.text[token.text.len() - 1], self.line);
                push(&mut self.hold().open, (sign, 0, 0), DEPTH_LIMIT, line)
            }
            Close => self.close(token),
            LineEnd if !self.open.is_empty() => {
                // Lines of two numbers are squares, and lines of 0s and 1s are rows.
                let is_columns = matches!(self.list.numbers[..], [a, b, c, ..] if a | b | c > 1);
                let is_wrapped = is_columns && self.breaks.is_empty();
                self.wrap_sign = token.sign().filter(|_| is_wrapped);
                Ok(())
            }
            // After the lists of a line, separators are no row of empty cells.
            LineEnd if self.is_empty() && (!is_first || token.blanks() == (0, 0)) => Ok(()),
            LineEnd => self.finish(token),
            _ => self.mismatch(token),
        }
    }

    /// Notes that the innermost bracket holds one more list.
    fn hold(&mut self) -> &mut Self {
        self.open.last_mut().into_iter().for_each(|it| it.1 += 1);
        self
    }

    fn close(&mut self, token: &Token) -> Result<()> {
        let opener = self.open.last().map_or(0, |it| it.0);
        match self.open[..] {
            _ if !matches!(&[opener, token.text[0]], b"()" | b"[]" | b"{}") => self.mismatch(token),
            [.., (_, 1.., _)] if self.list.is_lone() => {
                refuse!(self.line => "a lone number stands beside a list; print just the list")
            }
            _ if !self.is_empty() => self.finish(token),
            [.., (_, 0, 1)] => Ok(()),
            [(_, 0, 0)] => self.emit(Kind::Claim(Claim::EmptyList)),
            [.., (_, 0, 0)] => self.emit(Kind::Numbers),
            [(b'[', ..)] => self.emit(Kind::Break),
            _ => self.emit(Kind::Close),
        }?;
        self.open.pop();
        Ok(())
    }

    #[inline(always)]
    fn number(&mut self, value: u32, token: &Token) -> Result<()> {
        let (line, list, text) = (self.line, &mut self.list, token.text);
        if let Some(&label) = list.cells.iter().find(|&&it| it != EMPTY) {
            // Past 1, a number among cells must repeat the label at the row's start.
            let text = &[symbol(value) as u8];
            return match value <= 1 || label == symbol(value) {
                true => self.cells(&Token { text, ..*token }),
                false => self.mismatch(token),
            };
        }
        let sign = token.sign().or(self.wrap_sign.take());
        let width = token.gap.len() + usize::from(sign.is_some());
        let digits = text.iter().take_while(|it| it.is_ascii_digit());
        match list.numbers.len() {
            0 => (list.line, list.digits) = (line, digits.count()),
            1 => self.first_gap = (sign, width),
            length if sign != self.first_gap.0 => push(&mut self.breaks, length, self.limit, line)?,
            _ => {}
        }
        list.is_set_off |= list.numbers.len() == 2 && self.first_gap.1 > width;
        // Only a list's last number can be a count.
        within_a_board(list.last, line)?;
        let full = (value < u32::MAX).then_some(value.into());
        let Some(full) = full
            .or_else(|| parsed(text))
            .filter(|_| text.len() <= MAX_DIGITS)
        else {
            refuse!(TooLarge at line => "the number {} is too large", quoted(text));
        };
        list.last = full;
        push(&mut list.numbers, value, self.limit, line)
    }

    #[inline]
    fn cells(&mut self, token: &Token) -> Result<()> {
        let is_first = self.is_empty();
        if !self.list.numbers.is_empty() {
            let cells = as_cells(&take(&mut self.list.numbers));
            self.list.cells = cells.map_or_else(|| self.mismatch(token), Ok)?;
        }
        self.fill(token, is_first)?;
        let is_word = token.text.len() > 3 && token.text[0] > b'A' && token.is("true false");
        let text = &token.text[..if is_word { 1 } else { token.text.len() }];
        let (cells, text) = (&mut self.list.cells, String::from_utf8_lossy(text));
        let before = cells.len();
        cells.extend(text.chars().map(|it| it.to_ascii_uppercase()));
        match self.open.last_mut() {
            // In brackets, each token of several cells is a row of its own.
            Some(bracket) if is_first && cells.len() > before + 1 => bracket.2 += 1,
            _ if cells.len() <= MAX_WIDTH => return Ok(()),
            _ => {}
        }
        self.emit(Kind::Row)
    }

    /// Makes room for the cells of `token`, and adds those that the gap before it stands for.
    #[inline]
    fn fill(&mut self, token: &Token, is_edge: bool) -> Result<()> {
        let (cells, room) = (&mut self.list.cells, token.gap.len() + token.text.len());
        allocated(cells.try_reserve(room.max(16)), self.line)?;
        if token.gap.len() + usize::from(is_edge) > 1 {
            let (ends, blanks) = token.blanks();
            let fields = ends.saturating_sub((!is_edge).into()) * usize::from(self.open.is_empty());
            cells.extend(repeat_n(EMPTY, fields).chain(repeat_n('.', blanks)));
            self.list.has_empty_fields |= fields > 0;
        }
        Ok(())
    }

    /// Ends the list at `end`. Two kinds of separator that take turns make groups of its numbers.
    fn finish(&mut self, end: &Token) -> Result<()> {
        let (length, breaks) = (self.list.numbers.len(), take(&mut self.breaks));
        let period = breaks.first().copied().unwrap_or(1);
        let is_regular = || length % period == 0 && (period..length).step_by(period).eq(breaks);
        if take(&mut self.is_model) {
            let variables = take(&mut self.list.numbers);
            return self.emit(Kind::Model(variables));
        } else if length == 0 {
            return self.finish_row(end);
        } else if length > 2 {
            within_a_board(self.list.last, self.line)?;
        }
        if period == 1 || period == 3 || length == 4 || !is_regular() {
            return self.emit(Kind::Numbers);
        }
        for group in take(&mut self.list.numbers).chunks(period) {
            self.list.numbers = group.to_vec();
            self.emit(Kind::Numbers)?;
        }
        self.emit(Kind::Close)
    }

    /// The usual symbols always make a row. Others do if a few kinds of them repeat.
    fn finish_row(&mut self, end: &Token) -> Result<()> {
        self.fill(end, true)?;
        let row = &mut self.list.cells;
        // Three commas alone are four fields.
        row.extend(row.iter().all(|&it| it == EMPTY).then_some(EMPTY));
        let filled = || row.iter().copied().filter(|&it| it != EMPTY);
        if !filled().all(is_usual) {
            let label = usize::from(row[0].is_ascii_digit());
            let kinds = BTreeSet::from_iter(filled()).len();
            let repeats = kinds < filled().count().min(5) || kinds <= 1 + label;
            let is_row = repeats && row.len() >= 3 + label;
            refuse!(self.line, if !is_row => "it is no grid's row of two or three symbols");
        }
        self.has_data = true;
        self.emit(Kind::Row)
    }

    fn mismatch<T>(&self, token: &Token) -> Result<T> {
        let cause = match token.text.iter().any(u8::is_ascii_digit) && token.class == Other {
            true => "is not a whole number from 0 up",
            false => "is neither one of the list's numbers nor of a grid's cells",
        };
        refuse!(self.line => "{} {cause}", quoted(token.text))
    }
}

/// A number as a cell. A row's label is stood for by its last digit.
fn symbol(number: u32) -> char {
    char::from(b'0' + (number % 10) as u8)
}

/// 0s and 1s as cells, perhaps after a label.
fn as_cells(numbers: &[u32]) -> Option<Vec<char>> {
    let is_row = numbers.len() <= MAX_WIDTH && numbers.get(1..)?.iter().all(|&it| it <= 1);
    is_row.then(|| numbers.iter().copied().map(symbol).collect())
}
