//! Sizes, one to a line.

use std::io::Read;

use super::comments::uncommented;
use super::text::Text;
use super::{MAX_BOARDS, Result, push};
use crate::wording::quoted;

const MAX_MEBIBYTES: usize = 4;

/// Reads from one to 100,000 sizes, one to a line and each at most `most`.
///
/// A 0 after other sizes marks the end of the input, as it does on many judges.
///
/// ```
/// let sizes = queens::format::read_sizes("8\r\n\r\n 12\r\n0\r\n".as_bytes(), 32)?;
/// assert_eq!(sizes, [8, 12]);
/// # Ok::<(), queens::format::ReadError>(())
/// ```
pub fn read_sizes(input: impl Read, most: u32) -> Result<Vec<u32>> {
    let (mut text, mut sizes, mut end) = (Text::new(input, MAX_MEBIBYTES), Vec::new(), None);
    while let (line, Some(piece)) = (text.line, text.piece()?) {
        let content = uncommented(&piece);
        // A label such as `n =` may stand before the size, and a spreadsheet's signs around it.
        let value = match content.rsplit_once([':', '=']) {
            Some((label, value))
                if !label.contains(|c: char| c.is_ascii_digit()) && !value.trim().is_empty() =>
            {
                value
            }
            _ => content,
        };
        let value = value.trim_matches(|c: char| c.is_whitespace() || ",;|\"'[]".contains(c));
        if value.is_empty() {
            continue;
        } else if let Some(end) = end {
            refuse!(line => "{} stands after the 0 on line {end}, which ends the sizes", quoted(value.as_bytes()));
        }
        refuse!(NotASize at line, if !value.bytes().all(|it| it.is_ascii_digit()) || !piece.ends_with('\n') =>
            "{} is not a whole number from 0 up", quoted(content.as_bytes()));
        match value.parse() {
            Ok(0) if !sizes.is_empty() => end = Some(line),
            Ok(n) if n <= most => push(&mut sizes, n, (MAX_BOARDS, "sizes"), line)?,
            Ok(n) => refuse!(TooLarge at line => "n is {n}, past the limit of {most}"),
            Err(_) => {
                refuse!(TooLarge at line => "n is a very long number, past the limit of {most}")
            }
        }
        text.idle = 0;
    }
    refuse!(None, if sizes.is_empty() => "it is empty");
    Ok(sizes)
}
