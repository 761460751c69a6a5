//! Telling a board file's kind from the shape of its first data, and reading it.

use super::InputFormat::{self, Columns, Counts, Essence, Holes, Json, Pairs};
use super::collect::Collector;
use super::grid::{Grid, is_row};
use super::items::{Item, Items, Kind};
use super::{Base, NOT_DATA, Reader, Result, statements, within_a_board};
use crate::board::Board;
use crate::wording::counted;

pub(super) fn read(items: &mut Items, reader: &Reader) -> Result<Vec<Board>> {
    if !items.has_more()? {
        items.refuse_title(NOT_DATA)?;
        refuse!(None => "it holds no board");
    }
    let format = reader.format.map_or_else(|| format(items, reader), Ok)?;
    let mut found = Collector::default();
    (found.size, found.base) = (reader.size, reader.base);
    found.is_base_chosen = matches!(format, Pairs | Holes | Json);
    match format {
        InputFormat::Grid => grids(items, &mut found),
        Columns => columns(items, &mut found),
        Pairs => pairs(items, &mut found),
        Holes => holes(items, &mut found),
        Counts => refuse!(None => "counts are an answer, not a board"),
        _ => statements::read(items, format, &mut found),
    }?;
    Ok(found.boards)
}

/// The number that is next, if it is a size or a count, and not a row such as `0100`.
fn number_above(items: &mut Items) -> Result<Option<u32>> {
    let item = items.peek(0)?;
    let (is_lone, number) = (item.is_lone(), within_a_board(item.last, item.line));
    match (is_lone && item.digits > 2).then(|| Grid::ahead(items, 0, 2)) {
        _ if !is_lone => Ok(None),
        Some(Ok(Some(_))) => Ok(None),
        other => number.and_then(|number| other.transpose().map(|_| Some(number))),
    }
}

fn format(items: &mut Items, reader: &Reader) -> Result<InputFormat> {
    let (line, is_labelled) = items.peek(0).map(|it| (it.line, it.is_labelled))?;
    let (count, is_from_one) = (number_above(items)?, reader.base == Base::One);
    let below = usize::from(count.is_some());
    if let Some(Grid { size, .. }) = Grid::ahead(items, below, 2)? {
        // With n given, n lines of 0s and 1s are the columns of n boards too.
        let is_bits = (items.peek(below)).map(|it| it.numbers.len() == size && is_row(it))?;
        return match is_bits && is_from_one && reader.size == Some(size as u32) {
            true if items.run(below..below + size + 1, is_row)?.len() != size => Ok(Columns),
            true => refuse!(Ambiguous at line => "the numbers can be read as a grid or as columns"),
            false => Ok(InputFormat::Grid),
        };
    }
    let pairs = [0, 1, 2].map(|at| items.peek(below + at).ok()?.pair());
    // Below a 2, a second line of two numbers can be another board: of size 1, or of N.
    let is_board = |[n, column]: [u32; 2]| reader.size.map_or(n == 1 && column < 2, |n| n == 2);
    Ok(match (&items.peek(below)?.kind, count, pairs) {
        (Kind::Statement(format), ..) => *format,
        (Kind::End, ..) if is_labelled => Essence,
        (_, Some(2), [Some(_), Some(second), None]) if is_from_one && is_board(second) => {
            refuse!(Ambiguous at line => "the numbers can be read as columns or as pairs")
        }
        (Kind::End, Some(0), _) | (_, Some(2), [Some(_), Some(_), None]) => Pairs,
        (_, Some(2), _) if reader.size.is_none_or(|n| n == 2) => Columns,
        (_, _, [Some(_), ..]) if count.is_some() || reader.size > Some(2) => Pairs,
        _ => Columns,
    })
}

/// The next data, if there is any. Below the first, words may be data gone wrong.
fn next(items: &mut Items, is_first: bool) -> Result<Option<Item>> {
    let has_more = items.has_more()?;
    if !is_first {
        items.refuse_title(NOT_DATA)?;
    }
    has_more.then(|| items.next()).transpose()
}

fn grids(items: &mut Items, found: &mut Collector) -> Result<()> {
    found.base = Base::Zero;
    while items.has_more()? {
        let (line, stated) = (items.peek(0)?.line, number_above(items)?);
        if stated.is_some() && items.next()?.last == 0 && !found.boards.is_empty() {
            return Ok(());
        }
        items.has_more()?;
        let grid = match (Grid::ahead(items, 0, 0)?, stated) {
            (Some(grid), _) => grid.read(items, stated)?,
            (None, Some(n)) => refuse!(line => "the size {n} has no grid below it"),
            (None, None) => items.next()?.unexpected("a grid")?,
        };
        found.begin(Some(grid.size as u32), grid.line)?;
        // Where no usual symbol is free, the commonest other one is.
        let is_full = grid.marks.len() == grid.size.saturating_mul(grid.size);
        let is_other = |it: &(usize, char)| is_full && !"Q1T*#X".contains(it.1);
        let free = grid.symbols().into_iter().rfind(is_other);
        for (mark, symbol) in grid.marks {
            let (square, line) = ([mark.square.row, mark.square.column], mark.line);
            match symbol {
                'Q' | '1' | 'T' => found.add(Board::place, square, line)?,
                '*' | '#' | 'X' => found.add(Board::block, square, line)?,
                _ if free.is_some_and(|free| free.1 == symbol) => {}
                _ => refuse!(line => "\"{symbol}\" is neither a queen (Q) nor blocked (* # or X)"),
            }
        }
    }
    items.refuse_title(NOT_DATA)
}

fn columns(items: &mut Items, found: &mut Collector) -> Result<()> {
    const QUEEN: &str = "this seems to be a queen, which needs n, or the format holes";
    while let Some(mut item) = next(items, found.boards.is_empty())? {
        let (length, is_single) = (item.numbers.len() as u32, found.size == Some(1));
        let start = match (&item.numbers[..], found.size) {
            ([0], _) if !found.boards.is_empty() && !is_single => break,
            (&[n], _) if n > 0 && (!is_single || items.peek(0)?.is_lone()) => {
                let n = within_a_board(item.last, item.line)?;
                let Some(below) = next(items, false)? else {
                    refuse!(item.line => "the size {n} has no grid, columns or pairs below it");
                };
                item = below;
                if item.numbers.len() != n as usize {
                    return item.unexpected(&counted(n, "column"));
                }
                0
            }
            (_, Some(n)) if length == n && !matches!(item.kind, Kind::Statement(_)) => 0,
            (&[n, ..], _) if length - 1 == n => 1,
            (_, Some(n)) => item.unexpected(&format!("{n} columns, as n is {n}"))?,
            ([_, _], None) => refuse!(item.line => "{QUEEN}"),
            (_, None) => item.unexpected("a size n and then n columns")?,
        };
        let (columns, line) = (&item.numbers[start..], item.line);
        refuse!(line, if found.base == Base::Zero && !columns.is_empty() =>
            "a list of columns cannot be numbered from 0, as 0 is an open row");
        found.begin(Some(columns.len() as u32), line)?;
        for (row, &column) in (1..).zip(columns).filter(|(_, column)| **column != 0) {
            found.add(Board::place, [row, column], line)?;
        }
    }
    Ok(())
}

/// Reads the queens of one board, perhaps below their number.
fn pairs(items: &mut Items, found: &mut Collector) -> Result<()> {
    let (line, stated, mut listed) = (items.peek(0)?.line, number_above(items)?, 0);
    match stated {
        Some(_) => drop(items.next()?),
        None => items.note("a list of given queens"),
    }
    let (n, base) = (found.begin(found.size.or(stated), line)?, found.base);
    let queens = counted(stated.unwrap_or(0), "queen");
    while let Some(item) = next(items, stated.is_none() && listed == 0)? {
        let square;
        (square, found.base) = match (item.pair(), &item.kind) {
            _ if stated == Some(listed) => item.unexpected(&format!("the end after {queens}"))?,
            (Some([rank, file]), Kind::Chess) => ([(n + 1).saturating_sub(rank), file], Base::One),
            (Some(pair), _) => (pair, base),
            (None, _) => item.unexpected("a row and a column")?,
        };
        found.add(Board::place, square, item.line)?;
        listed += 1;
    }
    refuse!(line, if stated > Some(listed) => "it states {queens}, but lists {listed}");
    Ok(())
}

/// Reads lines `n m`, each followed by m blocked squares, up to `0 0`.
fn holes(items: &mut Items, found: &mut Collector) -> Result<()> {
    let pair = |item: &Item, wanted| item.pair().map_or_else(|| item.unexpected(wanted), Ok);
    while let Some(item) = next(items, found.boards.is_empty())? {
        match pair(&item, "a size and a number of holes")? {
            [0, 0] if !found.boards.is_empty() => break,
            [n, _] => found.begin(Some(n), item.line)?,
        };
        for _ in 0..item.last {
            let hole = items.refuse_title(NOT_DATA).and_then(|()| items.next())?;
            let square = pair(&hole, "a hole's row and column")?;
            found.add(Board::block, square, hole.line)?;
        }
    }
    Ok(())
}
