//! Sizes, one to a line.

use std::io::Read;

use super::ReadErrorKind::{Invalid, NotASize, TooLarge};
use super::items::{Items, Kind};
use super::{Limit, MAX_BOARDS, ReadError, Result, push};

const MAX_MEBIBYTES: usize = 4;
const SIZE_LIMIT: Limit = (MAX_BOARDS, "sizes");
/// Enough to see a line of columns for what it is.
const MAX_NUMBERS: usize = 1 << 16;

/// Reads from one to 100,000 sizes, one to a line and each at most `most`.
///
/// A 0 after other sizes ends the input, as it does on many judges.
///
/// ```
/// let sizes = queens::format::read_sizes("8\r\n\r\n 12\r\n0\r\n".as_bytes(), 32)?;
/// assert_eq!(sizes, [8, 12]);
/// # Ok::<(), queens::format::ReadError>(())
/// ```
pub fn read_sizes(input: impl Read, most: u32) -> Result<Vec<u32>> {
    let mut items = Items::new(input, Some(MAX_MEBIBYTES), MAX_NUMBERS);
    let limit = format!("the limit of {most}");
    let too_large = |line, n: &str| TooLarge.at(line, format!("n is {n}, past {limit}"));
    let not_a_size = |error: ReadError| match error.kind() {
        Invalid => NotASize.at(error.line(), error.cause),
        TooLarge => too_large(error.line(), "a very long number"),
        _ => error,
    };
    let mut sizes = Vec::new();
    loop {
        let item = items.refuse_title("not a whole number from 0 up");
        let item = item.and_then(|()| items.next()).map_err(not_a_size)?;
        match item.numbers[..] {
            _ if item.kind == Kind::End && sizes.is_empty() => refuse!(None => "it is empty"),
            _ if item.kind == Kind::End => return Ok(sizes),
            [0] if !sizes.is_empty() => return Ok(sizes),
            [n] if item.last <= most.into() => push(&mut sizes, n, SIZE_LIMIT, item.line)?,
            [_] => return Err(too_large(Some(item.line), &item.last.to_string())),
            _ => return item.unexpected("one size").map_err(not_a_size),
        }
    }
}
