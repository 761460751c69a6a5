//! Short cuts for the plain text that comes in bulk. They give just the items that tokens would.

use std::hint::select_unpredictable;

use super::Result;
use super::line::Lines;
use super::token::is_cell;

/// What stands before the number in the usual labels, such as `Solution 12:`.
const LABELS: [&str; 5] = ["Solution ", "Solution #", "Layout ", "Layout #", "Board "];

impl Lines {
    /// Reads `text` if it has no comment and no label but a usual one, and says whether it has.
    #[inline]
    pub fn read_plain(&mut self, mut text: &[u8], is_busy: bool) -> Result<bool> {
        let may_have_label = !is_busy && matches!(text[0], b'S' | b'L' | b'B');
        let is_label = |label: &str| number_after(label.as_bytes(), &mut text).is_some();
        let has_heading = may_have_label && LABELS.into_iter().any(is_label);
        let Some(text) = text.strip_prefix(&b":"[..has_heading.into()]) else {
            return Ok(false);
        };
        let in_list = |it| matches!(it, b'0'..=b'9' | b',' | b' ' | b'\n');
        let in_lists = |it| in_list(it) | matches!(it, b'[' | b']' | b'(' | b')' | b'"');
        let in_json = |it| matches!(it, b'.' | b'Q' | b'[' | b']' | b'"' | b',' | b' ' | b'\n');
        let in_row = |it| is_cell(it) | matches!(it, b' ' | b'\n');
        let (lists, data) = (&mut self.lists, text.trim_ascii());
        let after_first_number = data.iter().skip(1).find(|it| !it.is_ascii_digit());
        let is_lists = match data {
            _ if is_busy => all(text, in_lists) || all(text, in_json),
            // A number alone may be a figure, and one in brackets a label or a cell.
            _ if has_heading && data.iter().all(u8::is_ascii_digit) => false,
            _ if matches!(after_first_number, Some(b']' | b')')) => false,
            [b'0'..=b'9', .., b'0'..=b'9'] => all(text, in_list),
            [b'[' | b'(', b'0'..=b'9' | b'[' | b'(', .., b']' | b')'] => all(text, in_lists),
            _ => false,
        };
        // A line with no dot and no queen may be a border, and `-- ` may start a comment.
        let is_row = || text.ends_with(b"\n") && data.iter().any(|it| b".Qq".contains(it));
        match data {
            _ if is_lists => lists.feed_plain(text)?,
            _ if is_busy || !all(text, in_row) => return Ok(false),
            [] if has_heading => self.reading.skip(lists.line),
            [] => self.has_empty_line = true,
            _ if is_row() && !has_heading && !data.starts_with(b"-- ") => lists.feed_row(data)?,
            _ => return Ok(false),
        }
        self.has_heading |= has_heading;
        self.is_state &= !has_heading;
        if let (true, Some(item)) = (has_heading, lists.queue.get_mut(self.first)) {
            item.is_labelled = !item.is_lone();
        }
        Ok(true)
    }
}

/// Like [`Iterator::all`], but it never stops early, so the compiler tests many bytes at once.
#[inline]
pub(super) fn all(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
    text.iter().fold(true, |all, &byte| all & test(byte))
}

/// The column and the symbol of the queen, if she is alone in a `row` whose other cells are all
/// the same one of `free`. With a `STEP` of 2, a space stands between the cells.
#[inline(always)]
pub(super) fn only_queen<const STEP: u32>(
    row: &[impl Copy + Into<char>],
    free: &str,
) -> Option<(usize, char)> {
    let cell = |column: u32| Some((*row.get((column * STEP) as usize)?).into());
    // Her place is unpredictable, so it is gathered from all cells, which takes no branch.
    let usual = select_unpredictable(cell(1)? == cell(2)?, cell(1)?, cell(3)?);
    let wanted = |at: u32| if at.is_multiple_of(STEP) { usual } else { ' ' };
    let others = (0..).zip(row).filter(|&(at, &it)| it.into() != wanted(at));
    let (count, at) = others.fold((0, 0), |(count, all), (at, _)| (count + 1, all | at));
    let symbol = cell(at / STEP)?.to_ascii_uppercase();
    let is_queen = count == 1 && (symbol == 'Q' || (symbol, usual) == ('1', '0'));
    (is_queen && free.chars().any(|it| it == usual)).then_some(((at / STEP) as usize, symbol))
}

/// Takes `gap` and the digits of a number below 10^9 off `text`, if those are next.
#[inline(always)]
pub(super) fn number_after(gap: &[u8], text: &mut &[u8]) -> Option<u32> {
    let rest = match (gap, *text) {
        ([sign], [first, rest @ ..]) if sign == first => rest,
        ([comma, space], [first, second, rest @ ..]) if (comma, space) == (first, second) => rest,
        _ => text.strip_prefix(gap)?,
    };
    let digit = |at: usize| Some(u32::from(rest.get(at)?.wrapping_sub(b'0')));
    // Numbers of one digit and of two are mixed at random, so no branch tells them apart.
    let (first, second) = (digit(0).filter(|&it| it < 10)?, digit(1)?);
    let mut value = select_unpredictable(second < 10, 10 * first + second, first);
    let mut length = 1 + usize::from(second < 10);
    if digit(length)? < 10 {
        (value, length) = atoi_simd::parse_prefix_pos::<u32, false>(rest).ok()?;
    }
    *text = (length < 10).then(|| &rest[length..])?;
    Some(value)
}

/// Takes `gap` and a row of `width` dots and queens off `text`, if those and a quote are next.
#[inline(always)]
pub(super) fn row_after<'a>(gap: &[u8], width: usize, text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (row, rest) = text.strip_prefix(gap)?.split_at_checked(width)?;
    let is_row = width > 1 && rest.starts_with(b"\"") && all(row, |it| matches!(it, b'.' | b'Q'));
    *text = is_row.then_some(rest)?;
    Some(row)
}
