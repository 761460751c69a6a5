//! The kinds of board file that are made of the same parts as answers: grids, columns, pairs and holes.

use super::collect::Collector;
use crate::board::Board;
use crate::format::read::forms::{as_chess_square, as_pair};
use crate::format::read::grid::{self, Expectation, Grid, Subject};
use crate::format::read::part::{Body, Part, Setting};
use crate::format::read::parts::Parts;
use crate::format::read::{Claim, Result};
use crate::format::{Base, InputFormat};
use crate::wording::counted;

/// Steps over titles, borders and brackets to the next data, and gives any size that a title states.
pub(super) fn skip_to_data(parts: &mut Parts) -> Result<Option<(i128, u64)>> {
    let mut stated = None;
    loop {
        let is_border = grid::is_border_next(parts, Subject::Board, None)?;
        match parts.peek(0)? {
            Part {
                body: Body::Said(Claim::Size(n)),
                line,
                ..
            } => stated = Some((*n, *line)),
            Part {
                body: Body::Said(_) | Body::Close,
                ..
            } => {}
            _ if is_border => {}
            _ => return Ok(stated),
        }
        parts.next()?;
    }
}

/// The next data, if there is any. Below the first, words may be data gone wrong, and are refused.
fn next(parts: &mut Parts, is_first: bool) -> Result<Option<Part>> {
    loop {
        let is_border = grid::is_border_next(parts, Subject::Board, None)?;
        let part = parts.next()?;
        if part.follows_words && !is_first || matches!(part.body, Body::Said(_)) {
            let line = parts
                .tree
                .reading
                .last_skipped()
                .filter(|_| part.follows_words)
                .unwrap_or(part.line);
            refuse!(line => "words stand among the numbers of a board");
        }
        match part.body {
            Body::End => return Ok(None),
            Body::Close => {}
            _ if is_border => {}
            _ => return Ok(Some(part)),
        }
    }
}

/// Refuses anything after the line that ends the boards.
fn end(parts: &mut Parts, line: u64) -> Result<()> {
    let rest = next(parts, false)?;
    rest.map_or(Ok(()), |it| {
        it.unexpected(&format!(
            "nothing after the 0 on line {line}, which ends the boards"
        ))
    })
}

/// The number that is next, if it is a size or a count, and not a row such as `0100`.
fn number_above(parts: &mut Parts) -> Result<Option<i128>> {
    let number = parts.peek(0)?.lone_number();
    Ok(number.filter(|_| !matches!(Grid::ahead(parts, 0, Expectation::Nothing), Ok(Some(_)))))
}

/// The kind of file that the first data shows, for boards of `size` if that is known.
pub(super) fn format(parts: &mut Parts, size: Option<u32>, base: Base) -> Result<InputFormat> {
    let (line, count) = (parts.peek(0)?.line, number_above(parts)?);
    let below = usize::from(count.is_some());
    if let Some(grid) = Grid::ahead(parts, below, Expectation::Nothing)? {
        // With n given, n lines of 0s and 1s are the columns of n boards too.
        let is_numbers = |it: &Part| it.numbers().is_some_and(|it| it.len() == grid.size);
        let may_be_columns = base == Base::One && size == Some(grid.size as u32);
        return match parts.count(
            below,
            (grid.size + 1) * usize::from(may_be_columns),
            is_numbers,
        )? {
            0 => Ok(InputFormat::Grid),
            lines if lines != grid.size => Ok(InputFormat::Columns),
            _ => refuse!(Ambiguous at line => "the numbers can be read as a grid or as columns"),
        };
    }
    let is_pair = |it: &Part| matches!(it.body, Body::Pair(..) | Body::Square(..));
    let pairs = parts.count(below, 3, is_pair)?;
    // Below a 2, a second line of two numbers can be another board: of size 1, or of N.
    let second = as_pair(&parts.peek(below + 1)?.body);
    let is_board = second.is_some_and(|(n, column)| size.map_or(n == 1 && column < 2, |n| n == 2));
    Ok(match (count, pairs) {
        (Some(2), 2) if base == Base::One && is_board => {
            refuse!(Ambiguous at line => "the numbers can be read as columns or as pairs")
        }
        (Some(2), 2) => InputFormat::Pairs,
        (Some(0), _) if matches!(parts.peek(1)?.body, Body::End) => InputFormat::Pairs,
        (Some(2), _) if size.is_none_or(|n| n == 2) => InputFormat::Columns,
        (_, 1..) if count.is_some() || size > Some(2) => InputFormat::Pairs,
        _ => InputFormat::Columns,
    })
}

/// Reads grids, of which the first has the size `stated` by its title.
pub(super) fn grids(
    parts: &mut Parts,
    mut stated: Option<(i128, u64)>,
    found: &mut Collector,
) -> Result<()> {
    while !matches!(parts.peek(0)?.body, Body::End) {
        if let Some(n) = number_above(parts)? {
            let line = parts.next()?.line;
            if n == 0 && !found.boards.is_empty() {
                return end(parts, line);
            }
            stated = Some((n, line));
            skip_to_data(parts)?;
        }
        let is_hash = matches!(&parts.peek(0)?.body, Body::Row(row) if row.cells == ['#']);
        refuse!(parts.peek(0)?.line, if is_hash && stated.is_none() && parts.peek(1)?.is_data() =>
            "a lone # is a row, and no comment; remove it");
        let marks = match (Grid::ahead(parts, 0, Expectation::Grid)?, stated) {
            (Some(grid), _) => grid.read(parts, Subject::Board)?,
            (None, Some((n, line))) if !parts.peek(0)?.is_data() => {
                refuse!(line => "the size {n} has no grid below it")
            }
            (None, _) => parts.next()?.unexpected("a grid")?,
        };
        let (size, line, last) = (marks.size as i128, marks.line, marks.last_line);
        if let Some((n, _)) = stated.filter(|it| it.0 != size) {
            refuse!(line => "the row has {}, but the size above it is {n}", counted(size, "cell"));
        }
        found.begin(Some(size), line)?;
        let picture = marks.picture(Subject::Board)?;
        for (add, marks) in [
            (Board::place as _, picture.queens),
            (Board::block as _, picture.blocks),
        ] {
            for mark in marks {
                found.add(
                    add,
                    (mark.square.row.into(), mark.square.column.into()),
                    Base::Zero,
                    mark.line,
                )?;
            }
        }
        let next = parts.peek(0)?;
        // A row of another width right below a grid is more likely a mistake than another grid.
        if let (Body::Row(row), true) = (
            &next.body,
            next.line == last + 1 && next.depth == 0 && stated.is_none(),
        ) {
            refuse!(next.line, if row.border_symbol().is_none() && row.cells.len() as i128 != size && row.cells.iter().all(|it| !it.is_ascii_digit()) =>
                "the grid is ragged: this row has {}, but the one on line {line} has {size}", counted(row.cells.len(), "cell"));
        }
        stated = skip_to_data(parts)?;
    }
    let end = parts.next()?;
    let words = parts
        .tree
        .reading
        .last_skipped()
        .filter(|_| end.follows_words);
    match words.or(stated.map(|it| it.1)) {
        Some(line) => refuse!(line => "these words have no grid below them"),
        None => Ok(()),
    }
}

/// The numbers of `part`, if it has nothing else.
fn numbers(part: &Part) -> Option<Vec<i128>> {
    match part.lone_number() {
        _ if part.setting == Setting::InProse => None,
        Some(number) => Some(vec![number]),
        None => Some(part.numbers()?.iter().map(|&it| it.into()).collect()),
    }
}

/// Reads boards that are each n and then n columns, with 0 for an open row.
pub(super) fn columns(parts: &mut Parts, base: Base, found: &mut Collector) -> Result<()> {
    while let Some(mut part) = next(parts, found.boards.is_empty())? {
        let (mut list, is_single) = (numbers(&part).unwrap_or_default(), found.size == Some(1));
        let length = list.len() as i128;
        let start = match (&list[..], found.size) {
            ([0], _) if !found.boards.is_empty() && !is_single => return end(parts, part.line),
            (&[n], _) if n > 0 && (!is_single || parts.peek(0)?.lone_number().is_some()) => {
                let line = part.line;
                refuse!(TooLarge at line, if n > Board::MAX_SIZE.into() => "n is {n}, past the limit of {} for a board", Board::MAX_SIZE);
                let Some(below) = next(parts, false)? else {
                    refuse!(line => "the size {n} has no grid, columns or pairs below it");
                };
                (list, part) = (numbers(&below).unwrap_or_default(), below);
                if list.len() as i128 != n {
                    return part.unexpected(&counted(n, "column"));
                }
                0
            }
            ([_, ..], Some(n)) if length == n.into() => 0,
            (&[n, ..], _) if length - 1 == n => 1,
            (_, Some(n)) => return part.unexpected(&format!("{n} columns, as n is {n}")),
            ([_, _], None) => {
                refuse!(part.line => "this seems to be a queen, which needs n, or the format holes")
            }
            (_, None) => return part.unexpected("a size n and then n columns"),
        };
        let (columns, line) = (&list[start..], part.line);
        refuse!(line, if base == Base::Zero && !columns.is_empty() =>
            "a list of columns cannot be numbered from 0, as 0 is an open row");
        found.begin(Some(columns.len() as i128), line)?;
        for (row, &column) in (1..).zip(columns).filter(|(_, column)| **column != 0) {
            found.add(Board::place, (row, column), Base::One, line)?;
        }
    }
    Ok(())
}

/// Reads the queens of one board, perhaps below their number.
pub(super) fn pairs(parts: &mut Parts, base: Base, found: &mut Collector) -> Result<()> {
    let (line, stated, mut listed) = (parts.peek(0)?.line, number_above(parts)?, 0);
    match stated {
        Some(_) => drop(parts.next()?),
        None => parts.tree.reading.form("a list of given queens"),
    }
    let n = found.begin(found.size.map(i128::from).or(stated), line)?;
    let queens = counted(stated.unwrap_or(0), "queen");
    while let Some(part) = next(parts, stated.is_none() && listed == 0)? {
        match (as_pair(&part.body), as_chess_square(&part.body)) {
            _ if stated == Some(listed) => {
                return part.unexpected(&format!("the end after {queens}"));
            }
            (Some(square), _) => found.add(Board::place, square, base, part.line)?,
            (_, Some((file, rank))) => {
                let square = (i128::from(n) + 1 - i128::from(rank), file.into());
                found.add(Board::place, square, Base::One, part.line)?;
            }
            _ => return part.unexpected("a row and a column"),
        }
        listed += 1;
    }
    refuse!(line, if stated.is_some_and(|it| it != listed) => "it states {queens}, but lists {listed}");
    Ok(())
}

/// Reads lines `n m`, each followed by m blocked squares, up to `0 0`.
pub(super) fn holes(parts: &mut Parts, base: Base, found: &mut Collector) -> Result<()> {
    let pair = |part: Part, wanted| match as_pair(&part.body) {
        Some(pair) => Ok((pair, part.line)),
        None => part.unexpected(wanted),
    };
    while let Some(part) = next(parts, found.boards.is_empty())? {
        let ((n, count), line) = pair(part, "a size and a number of holes")?;
        if (n, count) == (0, 0) && !found.boards.is_empty() {
            return end(parts, line);
        }
        refuse!(line, if count < 0 => "{count} is no number of holes");
        found.begin(Some(n), line)?;
        for _ in 0..count {
            let hole = next(parts, false)?.map_or_else(|| parts.next(), Ok)?;
            let (square, line) = pair(hole, "a hole's row and column")?;
            found.add(Board::block, square, base, line)?;
        }
    }
    Ok(())
}
