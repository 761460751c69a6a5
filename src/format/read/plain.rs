//! The tight scanners for the text that `list` writes. They give just the parts that tokens would.

use std::hint::select_unpredictable;

use super::part::{Body, Setting};
use super::parts::Parts;
use super::token::{Gap, Kind, Token};
use super::{Result, push};

/// No narrower row is read here, as its cells could be something else.
const NARROWEST: usize = 4;

/// Reads a list, a row, a bracket or an empty line, if one is next, and says whether it has.
#[inline]
pub(super) fn read(parts: &mut Parts) -> Result<bool> {
    let (line, depth) = (parts.text.line, parts.tree.depth());
    let starts_line = depth == 0 && !parts.is_mid_line;
    let takes_json = parts.strict.is_none() && (starts_line || depth > 0);
    let text = parts.text.ahead()?;
    let comma = match text {
        [b',', b' ', ..] if depth > 0 => 2,
        [b',', ..] if depth > 0 => 1,
        _ => 0,
    };
    let (body, length) = match &text[comma..] {
        [b'0'..=b'9', ..] if starts_line => return list(parts, 0),
        [b'[', b'0'..=b'9', ..] if takes_json => return list(parts, comma + 1),
        [b'.' | b'Q', ..] if starts_line => match row(text, b'\n') {
            Some((row, width)) => (Some(row), width + 1),
            None => return Ok(false),
        },
        [b'\n', ..] if starts_line => {
            parts.has_empty_line = true;
            parts.text.advance(1);
            return Ok(true);
        }
        [b'[', b'[', ..] if is_heading_of_r(text) => return Ok(false),
        [b'[', b'"', b'.' | b'Q', ..] | [b'[', b'[', b'0'..=b'9' | b'"', ..] if takes_json => {
            parts.tree.open(line)?;
            (None, comma + 1)
        }
        [b'"', rest @ ..] if depth > 0 => match row(rest, b'"') {
            Some((row, width)) if matches!(rest.get(width + 1), Some(b',' | b']')) => {
                (Some(row), comma + width + 2)
            }
            _ => return Ok(false),
        },
        [b']', b',' | b']', ..] if comma == 0 && depth > 1 && parts.tree.has_parts() => {
            parts.tree.leave(line);
            (None, 1)
        }
        _ => return Ok(false),
    };
    if let Some(body) = body {
        parts.tree.add(body, line, Setting::Bare, false);
    }
    parts.text.advance(length);
    (parts.is_mid_line, parts.text.idle) = (parts.tree.depth() > 0, 0);
    parts.gap = Gap::default();
    Ok(true)
}

/// Whether `text` starts as R prints an item of a list: `[[2]]`, and `[1]` before the values below.
pub(super) fn is_heading_of_r(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"[[") else {
        return false;
    };
    let digits = rest.iter().take_while(|it| it.is_ascii_digit()).count();
    let below = rest[digits..].strip_prefix(b"]]\n");
    below.is_some_and(|it| it.trim_ascii_start().starts_with(b"[1] "))
}

/// The row of dots and one `Q` that `text` starts with, and its width, if `end` follows it.
#[inline]
fn row(text: &[u8], end: u8) -> Option<(Body, usize)> {
    let width = memchr::memchr(end, text).filter(|&width| width >= NARROWEST)?;
    // The queen's place is unpredictable, so it is gathered from all cells, which takes no branch.
    let others = (0..).zip(&text[..width]).filter(|&(_, &cell)| cell != b'.');
    let (count, column) = others.fold((0_u32, 0_u32), |(count, all), (at, _)| {
        (count + 1, all | at)
    });
    let row = Body::PlainRow {
        width: width as u32,
        column,
    };
    (count == 1 && text[column as usize] == b'Q').then_some((row, width))
}

/// Reads a line of numbers, or with an `opening` of this length, a bracket of them.
#[inline]
fn list(parts: &mut Parts, opening: usize) -> Result<bool> {
    let (line, limit) = (parts.text.line, (parts.longest_list, "numbers in one list"));
    let is_strict = parts.strict.is_some();
    let mut text = parts.text.ahead()?;
    let mut rest = &text[opening..];
    let Some(first) = number_after(b"", &mut rest) else {
        return Ok(false);
    };
    let gap: &[u8] = match rest {
        [b',', b' ', ..] if !is_strict => b", ",
        [b',', ..] if !is_strict => b",",
        _ => b" ",
    };
    let (mut numbers, mut is_long) = (Vec::with_capacity(32), false);
    numbers.push(first);
    loop {
        while let Some(number) = number_after(gap, &mut rest) {
            push(&mut numbers, number, limit, line)?;
        }
        // A list that is longer than the text in hand is taken, whatever follows it.
        if rest.len() > 16 || rest.contains(&b'\n') {
            break;
        }
        let length = text.len() - rest.len();
        parts.text.advance(length);
        (parts.text.idle, is_long) = (0, true);
        text = parts.text.ahead()?;
        rest = text;
    }
    let rest = rest.strip_prefix(b" ").unwrap_or(rest);
    let end = match (rest, opening, parts.tree.depth()) {
        ([b'\n', ..], 0, _) => Some(1),
        ([b']', b'\n', ..], 1.., _) => Some(2),
        ([b']', b',' | b']', ..], 1.., 1..) => Some(1),
        _ => None,
    };
    // Short lists, and those without a small number, are read in other ways.
    let end = end.filter(|_| numbers.len() > 2 && numbers.iter().any(|&it| it < 100));
    if let Some(end) = end {
        let length = text.len() - rest.len() + end;
        parts.text.advance(length);
        parts
            .tree
            .add(Body::List(numbers), line, Setting::Bare, opening > 0);
        (parts.is_mid_line, parts.text.idle) = (parts.tree.depth() > 0, 0);
        parts.gap = Gap::default();
    } else if is_long {
        let length =
            text.len() - rest.len() - usize::from(text[..text.len() - rest.len()].ends_with(b" "));
        if length > 0 {
            parts.text.advance(length);
        }
        hand_over(parts, &numbers, opening > 0, Gap::of(gap[0]))?;
    }
    Ok(end.is_some() || is_long)
}

/// Gives the tree the tokens of a long list that does not end plainly.
#[cold]
fn hand_over(parts: &mut Parts, numbers: &[i32], is_bracketed: bool, gap: Gap) -> Result<()> {
    let (line, mut before) = (parts.text.line, Gap::default());
    let digits = |number: i32| number.checked_ilog10().unwrap_or(0) as u8 + 1;
    if is_bracketed {
        parts.tree.take(Token {
            kind: Kind::Open('['),
            gap: before,
            line,
        })?;
    }
    for &number in numbers {
        let kind = Kind::Number(number.into(), digits(number));
        parts.tree.take(Token {
            kind,
            gap: std::mem::replace(&mut before, gap),
            line,
        })?;
    }
    (parts.is_mid_line, parts.gap) = (true, Gap::default());
    Ok(())
}

/// Takes `gap` and a number below 10^9 off `text`, if those are next, and a gap or an end follows.
#[inline(always)]
fn number_after(gap: &[u8], text: &mut &[u8]) -> Option<i32> {
    let rest = match (gap, *text) {
        ([sign], [first, rest @ ..]) if sign == first => rest,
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
    let has_leading_zero = (first == 0) & (length > 1);
    let is_ended = matches!(rest.get(length), Some(b' ' | b',' | b']' | b'\n'));
    *text = (length < 10 && is_ended && !has_leading_zero).then(|| &rest[length..])?;
    Some(value as i32)
}
