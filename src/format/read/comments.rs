//! Comments, which boards and sizes may have. An answer has none: all of it is read.

use super::lexer::is_hash_a_cell;

/// `line` up to any `//`, `%` or `$`, or a `#` that is no cell of a grid.
pub(super) fn uncommented(line: &str) -> &str {
    let mut signs = line.match_indices(['#', '/', '%', '$']).map(|(at, _)| at);
    let starts_comment = |&at: &usize| match line.as_bytes()[at] {
        b'#' => !line[..at].ends_with('#') && !is_hash_a_cell(&line[at..]),
        b'/' => line[at..].starts_with("//"),
        _ => true,
    };
    &line[..signs.find(starts_comment).unwrap_or(line.len())]
}
