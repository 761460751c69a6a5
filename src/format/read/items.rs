//! The text as a queue of items, which can be looked at before they are taken.

use std::collections::BTreeMap;
use std::io::Read;
use std::mem::take;
use std::ops::Range;

use super::line::Lines;
use super::plain::only_queen;
use super::scan::Scanner;
use super::token::MAX_DIGITS;
use super::{Claim, InputFormat, Result, statements};
use crate::wording::counted;

#[derive(Default, PartialEq)]
pub(super) enum Kind {
    Numbers,
    /// Two numbers that are a rank and a file.
    Chess,
    Row,
    /// A row that may as well be a border, as `_ _ _ _` may. It is settled before it is seen.
    Border,
    /// The true variables in a line of a SAT model.
    Model(Vec<u32>),
    Claim(Claim),
    /// The key `n` beside a list.
    Size(u32),
    /// The end of a list of lists.
    Close,
    /// `---`, or the end of an outermost list of lists.
    Break,
    /// The scanner stands at the first statement of a file of this kind.
    Statement(InputFormat),
    #[default]
    End,
}

/// A list, a row or a claim. Keep it within 128 bytes: past that, each move calls `memmove`.
#[derive(Default)]
pub(super) struct Item {
    pub kind: Kind,
    pub line: u64,
    pub numbers: Vec<u32>,
    /// Its symbols in upper case, if it is a row or may be one, as `0 0 1 0` and `0010` may.
    pub cells: Vec<char>,
    /// Whether some of them are a spreadsheet's empty fields.
    pub has_empty_fields: bool,
    /// How many borders were dropped just above it. For a row, only those of its width count.
    pub borders_above: u32,
    /// How many brackets are around it, its own included.
    pub depth: u32,
    /// The last number in full, as a count may pass 32 bits, and the digits of the first.
    pub last: u128,
    pub digits: usize,
    /// Whether a label stands before it on its line. On a lone number, that is `n =`.
    pub is_labelled: bool,
    /// Whether that label is an index, as R's `[1]` is.
    pub is_indexed: bool,
    /// Whether that label names rows, and whether it names columns.
    pub named_axes: [bool; 2],
    /// Whether a wider gap sets its first number off from the others.
    pub is_set_off: bool,
    /// Whether a heading or a label with a number, such as `Solution 2`, introduces it.
    pub has_heading: bool,
    /// Whether words such as `Initial board:` introduce it.
    pub is_state: bool,
}

impl Item {
    pub fn is_lone(&self) -> bool {
        self.numbers.len() == 1
    }

    pub fn pair(&self) -> Option<[u32; 2]> {
        self.numbers[..].try_into().ok()
    }

    /// The digits of a lone number, as it was written.
    pub fn spelt(&self) -> Vec<u32> {
        let (mut digits, mut text) = (vec![0; self.digits], itoa::Buffer::new());
        let pairs = digits
            .iter_mut()
            .rev()
            .zip(text.format(self.last).bytes().rev());
        pairs.for_each(|(digit, byte)| *digit = u32::from(byte - b'0'));
        digits
    }

    /// Refuses it, for standing in place of what was `wanted`.
    pub fn unexpected<T>(&self, wanted: &str) -> Result<T> {
        let found = match &self.kind {
            Kind::Numbers | Kind::Chess => &counted(self.numbers.len(), "number"),
            Kind::Row | Kind::Border => "a row of a grid",
            Kind::Model(_) | Kind::Claim(_) | Kind::Size(_) => "a solver's result",
            Kind::Close | Kind::Break => "the end of a list",
            Kind::Statement(format) => &format.noun(),
            Kind::End => "the end of the input",
        };
        refuse!(self.line => "expected {wanted}, found {found}")
    }
}

#[derive(Default)]
pub(super) struct Items<'a> {
    pub scanner: Scanner<'a>,
    pub lines: Lines,
    /// The width and the number of the last rows that are equally wide and follow each other.
    block: (usize, usize),
    /// Whether the queue holds a [`Kind::Border`].
    is_in_doubt: bool,
    /// How many borders of each width have come since the last data or words.
    borders: BTreeMap<usize, u32>,
}

impl<'a> Items<'a> {
    /// Answers are read without a limit of `mebibytes`. A list may have `max_numbers`.
    pub fn new(input: impl Read + 'a, mebibytes: Option<usize>, max_numbers: usize) -> Self {
        let mut items = Self::default();
        items.scanner.input = Some(Box::new(input));
        items.scanner.line = 1;
        (items.scanner.max_mebibytes, items.lines.is_answer) = (mebibytes, mebibytes.is_none());
        items.lines.lists.limit = (max_numbers, "numbers in a list");
        items
    }

    /// Notes a form that is not a plain one.
    pub fn note(&mut self, form: &'static str) {
        self.lines.reading.form(form);
    }

    /// The item that follows `skipped` others.
    #[inline]
    pub fn peek(&mut self, skipped: usize) -> Result<&Item> {
        while self.lines.lists.queue.len() <= skipped || self.is_in_doubt {
            self.read_piece()?;
        }
        Ok(&self.lines.lists.queue[skipped])
    }

    /// The items `at` these places, where 0 is the next, up to the first that does not `fit`.
    pub fn run(&mut self, at: Range<usize>, fit: impl Fn(&Item) -> bool) -> Result<Vec<&Item>> {
        let mut end = at.start;
        while end < at.end && fit(self.peek(end)?) {
            end += 1;
        }
        Ok(self.lines.lists.queue.range(at.start..end).collect())
    }

    #[inline(always)]
    pub fn next(&mut self) -> Result<Item> {
        let line = self.peek(0)?.line;
        while (self.lines.titles.front()).is_some_and(|title| title.0 <= line) {
            self.lines.titles.pop_front();
        }
        Ok((self.lines.lists.queue.pop_front()).expect("peek has filled the queue"))
    }

    /// Takes the next row of a grid if it has an [`only_queen`], and gives that with the line.
    /// A line that has not been read yet needs no item for that.
    #[inline]
    pub fn plain_row(&mut self, width: usize, free: &str) -> Result<Option<(u64, (usize, char))>> {
        let (line, lists) = (self.scanner.line, &mut self.lines.lists);
        if self.is_in_doubt || !self.lines.titles.is_empty() {
            return Ok(None);
        } else if let Some(row) = lists.queue.front() {
            let is_plain = row.cells.len() == width && row.borders_above == 0;
            let found = only_queen::<1>(&row.cells, free).filter(|_| is_plain);
            return Ok(found.and_then(|it| Some((lists.queue.pop_front()?.line, it))));
        } else if !lists.is_busy()
            && let [cells @ .., b'\n'] = self.scanner.piece()?
            && let Some(found) = match cells.len() {
                length if length == width => only_queen::<1>(cells, free),
                length if length.div_ceil(2) == width => only_queen::<2>(cells, free),
                _ => None,
            }
            && self.borders.is_empty()
            && !(self.lines.has_heading || self.lines.is_state)
        {
            // The row must go on with its block, where lists of numbers have a width of 0.
            let is_numbers = found.1 == '1' && (cells.len() > width || width <= MAX_DIGITS);
            if self.block.0 != if is_numbers { 0 } else { width } {
                return Ok(None);
            }
            self.scanner.advance(false)?;
            (self.block.1, self.scanner.idle) = (self.block.1 + 1, 0);
            return Ok(Some((line, found)));
        }
        Ok(None)
    }

    /// Steps over closing brackets and `---`, and says whether any item is left.
    pub fn has_more(&mut self) -> Result<bool> {
        while matches!(self.peek(0)?.kind, Kind::Close | Kind::Break) {
            self.lines.lists.queue.pop_front();
        }
        Ok(self.peek(0)?.kind != Kind::End)
    }

    /// Fails with `cause` if a title stands before the next item, where it may be data gone wrong.
    #[inline]
    pub fn refuse_title(&mut self, cause: &str) -> Result<()> {
        let next = self.peek(0).map(|item| item.line);
        let last = *next.as_ref().unwrap_or(&u64::MAX);
        match self.lines.titles.front() {
            Some((line, text)) if *line <= last => refuse!(*line => "{text} is {cause}"),
            _ => next.map(drop),
        }
    }

    fn read_piece(&mut self) -> Result<()> {
        let (line, lines) = (self.scanner.line, &mut self.lines);
        let (text, is_busy) = (self.scanner.piece()?, lines.lists.is_busy());
        (lines.lists.line, lines.first) = (line, lines.lists.queue.len());
        // Words matter only as the end of a run of borders.
        let has_words = !self.borders.is_empty() && text.iter().any(u8::is_ascii_alphanumeric);
        match (!lines.is_answer && !is_busy).then(|| statements::language(text)) {
            Some(Some(format)) => lines.lists.emit(Kind::Statement(format))?,
            _ if !text.is_empty() => lines.read(text).and_then(|it| self.scanner.advance(it))?,
            _ if !is_busy => lines.lists.emit(Kind::End)?,
            _ => refuse!(line => "expected a bracket, found the end of the input"),
        }
        let is_border = self.follow_block(has_words)?;
        if take(&mut self.lines.lists.has_data) && !is_border {
            (self.lines.has_data, self.scanner.idle) = (true, 0);
        }
        Ok(())
    }

    /// Borders are rows if they make their block square. Otherwise they are dropped, or refused if
    /// they are enough for a grid. It says whether the line just read is likely to be dropped.
    fn follow_block(&mut self, has_words: bool) -> Result<bool> {
        let (lists, (last_width, rows)) = (&mut self.lines.lists, self.block);
        let (mut width, mut is_border, mut ends_borders) = (0, false, has_words);
        if let Some(item) = lists.queue.get_mut(self.lines.first) {
            is_border = item.kind == Kind::Border;
            width = item.cells.len() * usize::from(is_border || item.kind == Kind::Row);
            item.has_heading |= !is_border && take(&mut self.lines.has_heading);
            item.is_state |= !is_border && take(&mut self.lines.is_state);
            ends_borders = !is_border && !self.borders.is_empty();
            if ends_borders {
                let above = (self.borders.iter()).filter(|it| width == 0 || *it.0 == width);
                item.borders_above = above.map(|it| *it.1).max().unwrap_or(0);
            }
        } else if lists.is_busy() {
            return Ok(false);
        }
        if self.is_in_doubt && (width != last_width || rows >= width) {
            let is_settled = |it: &Item| it.kind == Kind::Border && it.line < lists.line;
            let is_square = width != last_width && rows == last_width && rows > 2;
            let count = self.borders.get(&last_width).map_or(0, |&it| it as usize);
            refuse!(lists.line - 1, if !is_square && last_width > 2 && count >= last_width =>
                "the {count} borders up to here seem to be an empty grid; write . in free cells");
            if is_square {
                self.borders.clear();
                (lists.queue.iter_mut().rev().take(rows + 1)).for_each(|it| it.borders_above = 0);
            }
            lists.queue.retain(|it| is_square || !is_settled(it));
            let kept = lists.queue.iter_mut().filter(|it| is_settled(it));
            kept.for_each(|it| it.kind = Kind::Row);
            self.is_in_doubt = false;
        }
        if is_border {
            *self.borders.entry(width).or_insert(0) += 1;
        } else if ends_borders {
            self.borders.clear();
        }
        self.block = (width, if width == last_width { rows + 1 } else { 1 });
        self.is_in_doubt |= is_border;
        Ok(is_border && !(2..=width).contains(&self.block.1))
    }
}
