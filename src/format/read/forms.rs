//! The table of the forms of a solution. Each takes a whole solution off the parts, or leaves them.
//!
//! The form follows from the shape and from n, and never from which reading would be right.

use super::grid::{self, Expectation, Grid, Subject};
use super::part::{Body, Part, Setting};
use super::parts::Parts;
use super::symbols::Marks;
use super::{Base, InputFormat, MAX_VALUES, Placement, Queen, Queens, Result, push};

/// What is known when a solution is read.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub base: Base,
    pub size: Option<u32>,
    /// The format that was asked for.
    pub format: Option<InputFormat>,
    pub has_total: bool,
    pub wants_final: bool,
    /// Whether a header has put the column of each pair before its row.
    pub is_column_first: bool,
    /// Whether the last solution had this form too.
    pub is_settled: bool,
    /// Whether the last solution was a list of columns.
    pub follows_lists: bool,
}

pub(super) struct Form {
    /// What a note calls it. Plain columns and grids need none.
    pub name: Option<&'static str>,
    pub format: InputFormat,
    /// Whether a strict check of its format takes it.
    pub is_plain: bool,
    /// Whether a wrong solution in another form could look like it, so that it must be the form of
    /// the first solution, and then of all.
    pub stands_alone: bool,
    pub take: Take,
}

type Take = fn(&mut Parts, Known) -> Result<Option<Placement>>;

const fn plain(format: InputFormat, name: Option<&'static str>, take: Take) -> Form {
    Form {
        name,
        format,
        is_plain: true,
        stands_alone: false,
        take,
    }
}

const fn other(format: InputFormat, name: &'static str, take: Take) -> Form {
    Form {
        is_plain: false,
        ..plain(format, Some(name), take)
    }
}

const fn alone(name: &'static str, take: Take) -> Form {
    Form {
        stands_alone: true,
        ..other(InputFormat::Columns, name, take)
    }
}

/// The first form that takes a solution is its form.
pub(super) static FORMS: [Form; 10] = [
    other(InputFormat::Grid, "a grid on each line", flat_grid),
    plain(InputFormat::Grid, None, rows),
    other(InputFormat::Pairs, "a SAT model", model),
    other(InputFormat::Pairs, "chess squares", chess_squares),
    plain(
        InputFormat::Pairs,
        Some("pairs of a row and a column"),
        pairs,
    ),
    other(
        InputFormat::Pairs,
        "a list of rows and one of columns",
        rows_and_columns,
    ),
    alone("columns without spaces", packed_columns),
    alone(ONE_TO_A_LINE, one_column_to_a_line),
    alone("columns after a serial number", numbered_columns),
    plain(InputFormat::Columns, None, columns),
];

pub(super) const ONE_TO_A_LINE: &str = "one column to a line";

impl Known {
    /// The row or column from 0. One below the base wraps round, and so is off the board.
    fn index(self, number: i32) -> u32 {
        number.cast_unsigned().wrapping_sub(self.base.first())
    }

    fn columns(self, numbers: Vec<i32>) -> Option<Placement> {
        Some(Placement::columns(
            numbers.into_iter().map(|it| self.index(it)).collect(),
        ))
    }

    /// Queens whose number is the size of their board, unless that is known.
    fn squares(self, queens: Vec<Queen>) -> Option<Placement> {
        Some(Placement::squares(
            self.size.unwrap_or(queens.len() as u32),
            queens,
        ))
    }
}

fn drawn(marks: Marks) -> Result<Placement> {
    let (size, picture) = (marks.size as u32, marks.picture(Subject::Solution)?);
    Ok(Placement {
        size,
        queens: Queens::Squares(picture.queens),
        queen_symbol: Some(picture.queen_symbol),
        blocks: picture.blocks,
    })
}

fn flat_grid(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    grid::read_flat(parts, known.size)?.map(drawn).transpose()
}

fn rows(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let first = parts.peek(0)?;
    // Numbered from 0, `[[1]]` can only be the grid for n = 1. A total such as 101 is no row.
    let is_single =
        known.base == Base::Zero && first.depth > 0 && first.numbers().is_some_and(|it| *it == [1]);
    let is_expected =
        is_single || known.format == Some(InputFormat::Grid) && first.lone_number().is_none();
    let may_be_total = |it: &Part| matches!(it.body, Body::Number(value, digits) if value >= 10_i128.saturating_pow(u32::from(digits) - 1));
    if known.has_total && parts.count(0, 3, may_be_total)? == 3 {
        return Ok(None);
    }
    let expectation = match (is_expected, known.follows_lists) {
        (true, _) => Expectation::Grid,
        (false, true) => Expectation::Columns,
        (false, false) => Expectation::Nothing,
    };
    let grid = Grid::ahead(parts, 0, expectation)?;
    if grid.is_none() && !known.follows_lists {
        grid::refuse_other_digits(parts)?;
    }
    grid.map(|it| drawn(it.read(parts, Subject::Solution)?))
        .transpose()
}

/// The first n * n variables of a model are the squares, row by row. A 0 ends it.
fn model(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let Part { body, line, .. } = parts.peek(0)?;
    let names_each_variable = |it: &[i32]| (1..).zip(it).all(|(at, it)| it.unsigned_abs() == at);
    let is_model = match body {
        Body::Literals(_) => true,
        Body::List(list) => {
            matches!(&list[..], [all @ .., 0] if all.iter().any(|&it| it < 0) && names_each_variable(all))
        }
        _ => false,
    };
    let (line, mut queens) = (*line, Vec::new());
    let n = match known.size {
        _ if !is_model => return Ok(None),
        Some(n @ 1..) => n,
        _ => {
            parts.next()?;
            refuse!(SizeNeeded at line => "it seems to be a SAT model, which does not show n")
        }
    };
    while let Body::Literals(literals) | Body::List(literals) = parts.next()?.body {
        let end = literals.iter().position(|&it| it == 0);
        refuse!(line, if end.is_some_and(|end| end + 1 < literals.len()) => "the model goes on after its 0");
        let squares = literals
            .iter()
            .filter(|&&it| it > 0)
            .map(|&it| it as u32 - 1);
        for square in squares.filter(|square| square / n < n) {
            push(
                &mut queens,
                Queen::new(square / n, square % n, line),
                (MAX_VALUES, "pairs"),
                line,
            )?;
        }
        if end.is_some() || !matches!(parts.peek(0)?.body, Body::Literals(_)) {
            break;
        }
    }
    Ok(known.squares(queens))
}

/// Takes the parts that make up one solution, as `square` reads them, each with its line.
///
/// In a bracket, they run to its end. Otherwise they are those of one line, or else one to a line
/// until there are n, or until words or a wider gap set the next apart.
pub(super) fn squares<T>(
    parts: &mut Parts,
    size: Option<u32>,
    square: fn(&Body) -> Option<T>,
) -> Result<Vec<(T, u64)>> {
    let (depth, limit) = (parts.peek(0)?.depth, (parts.tree.longest, "pairs"));
    let mut found: Vec<(T, u64)> = Vec::new();
    while let next = parts.peek(0)?
        && let Some(square) = square(&next.body).filter(|_| next.depth == depth)
    {
        let is_apart = match &found[..] {
            _ if depth > 0 => false,
            [] => false,
            [.., (_, last)] if next.line == *last => false,
            [(_, first), (_, second), ..]
                if next.line - found[found.len() - 1].1 > second - first =>
            {
                true
            }
            _ => next.follows_words || size == Some(found.len() as u32),
        };
        if is_apart {
            break;
        }
        let line = parts.next()?.line;
        push(&mut found, (square, line), limit, line)?;
    }
    Ok(found)
}

pub(super) fn as_chess_square(body: &Body) -> Option<(u8, u8)> {
    match *body {
        Body::Square(file, rank) => Some((file, rank)),
        _ => None,
    }
}

pub(super) fn as_pair(body: &Body) -> Option<(i128, i128)> {
    match *body {
        Body::Pair(row, column) => Some((row, column)),
        _ => None,
    }
}

/// Rank 1 is the last row.
fn chess_squares(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let found = squares(parts, known.size, as_chess_square)?;
    let n = known.size.unwrap_or(found.len() as u32);
    let queen = |((file, rank), line): ((u8, u8), u64)| {
        refuse!(line, if u32::from(file.max(rank)) > n =>
            "{}{rank} seems to be a chess square, but the {n} x {n} board has no such square", char::from(b'a' + file - 1));
        Ok(Queen::new(n - u32::from(rank), u32::from(file) - 1, line))
    };
    let queens = found.into_iter().map(queen).collect::<Result<Vec<_>>>()?;
    Ok(if queens.is_empty() {
        None
    } else {
        known.squares(queens)
    })
}

fn pairs(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let first = parts.peek(0)?;
    let (line, is_bracketed, setting) = (first.line, first.is_bracketed, first.setting);
    let is_line = first.depth == 0 && !is_bracketed && known.format.is_none();
    if as_pair(&first.body).is_none() {
        return Ok(None);
    }
    // Two numbers that stand alone, or are asked for on a board of two, are its columns.
    let is_alone = first.depth == 0 && as_pair(&parts.peek(1)?.body).is_none();
    let is_two = is_alone && known.size.is_none() && is_bracketed
        || known.size == Some(2) && !known.is_settled && (is_line || is_alone);
    if is_two && known.format.is_none() {
        return Ok(None);
    }
    let found = squares(parts, known.size, as_pair)?;
    let (count, numbers) = (
        found.len() as i128,
        found.iter().flat_map(|it| [it.0.0, it.0.1]),
    );
    let fits = numbers.clone().max() < Some(count + i128::from(numbers.clone().all(|it| it != 0)));
    let is_table = is_line && found.is_sorted_by(|a, b| a.1 < b.1 && a.0.0 < b.0.0) && !fits;
    let is_whole = known.size.map(i128::from) == Some(count);
    refuse!(line, if count == 1 && !is_whole && !known.wants_final && !matches!(setting, Setting::Bare | Setting::Decorated) =>
        "these two numbers may be a queen, but no others go with them");
    if is_table
        && !is_whole
        && known
            .size
            .is_none_or(|n| count == 1 && found[0].0.0 == n.into())
    {
        refuse!(UnexpectedTotal at line, if count > 1 || numbers.clone().max() > Some(2) => "the numbers seem to be sizes and their counts");
        return Ok(known.columns(numbers.map(|it| it.max(-1) as i32).collect()));
    }
    let queen = |((first, second), line): ((i128, i128), u64)| {
        let (Ok(first), Ok(second)) = (i32::try_from(first), i32::try_from(second)) else {
            refuse!(TooLarge at line => "the square ({first}, {second}) is off any board");
        };
        let (row, column) = if known.is_column_first {
            (second, first)
        } else {
            (first, second)
        };
        Ok(Queen::new(known.index(row), known.index(column), line))
    };
    Ok(known.squares(found.into_iter().map(queen).collect::<Result<_>>()?))
}

/// `Rows: 1 2 3 4` next to `Columns: 2 4 1 3`.
fn rows_and_columns(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let first = parts.peek(0)?;
    let (other, Body::List(list)) = (
        if first.setting == Setting::Rows {
            Setting::Columns
        } else {
            Setting::Rows
        },
        &first.body,
    ) else {
        return Ok(None);
    };
    let length = list.len();
    if !matches!(first.setting, Setting::Rows | Setting::Columns) {
        return Ok(None);
    }
    let second = parts.peek(1)?;
    if second.setting != other || second.numbers().is_none_or(|it| it.len() != length) {
        return Ok(None);
    }
    let mut both = [parts.next()?, parts.next()?];
    both.sort_by_key(|it| it.setting != Setting::Rows);
    let [rows, columns] = both.each_ref().map(|it| it.numbers().unwrap_or_default());
    let queen = |(&row, &column)| Queen::new(known.index(row), known.index(column), both[1].line);
    Ok(known.squares(rows.iter().zip(columns.iter()).map(queen).collect()))
}

/// `2413`.
fn packed_columns(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let Body::Number(value @ 0.., digits @ 3..=10) = parts.peek(0)?.body else {
        return Ok(None);
    };
    if known.size != Some(digits.into()) {
        return Ok(None);
    }
    parts.next()?;
    let text = format!("{value:0width$}", width = digits.into());
    Ok(known.columns(text.bytes().map(|it| (it - b'0').into()).collect()))
}

fn one_column_to_a_line(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let column =
        |it: &Part| i32::try_from(it.lone_number().filter(|_| it.setting == Setting::Bare)?).ok();
    let n = known.size.unwrap_or(0) as usize;
    if n < 3 || parts.count(0, 3, |it| column(it).is_some())? < 3 {
        return Ok(None);
    }
    let mut numbers = Vec::new();
    while numbers.len() < n
        && let Some(number) = column(parts.peek(0)?)
    {
        let line = parts.next()?.line;
        push(&mut numbers, number, (n, "columns"), line)?;
    }
    Ok(known.columns(numbers))
}

/// `1 2 4 1 3` and `2 3 1 4 2`. The first two lines show the form: they count up, and the rest of each
/// fits a board that is one smaller, as the rest of a solution never does.
fn numbered_columns(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let serial = |part: &Part| match &part.body {
        Body::List(list) if !part.is_bracketed && list.len() > 3 && known.format.is_none() => {
            let n = list.len() as u32 - 1;
            let fits = known.is_settled || list[1..].iter().all(|&it| known.index(it) < n);
            (fits && known.size.is_none_or(|size| size == n)).then_some(list[0])
        }
        _ => None,
    };
    // A table may have the numbers of the columns above it.
    let has_header =
        known.size.is_some() && grid::axis(parts.peek(0)?) == known.size.map(|n| n as usize);
    let start = usize::from(has_header);
    let first = parts.peek(start)?;
    let (line, Some(first)) = (first.line, serial(first)) else {
        return Ok(None);
    };
    if !known.is_settled || has_header {
        let second = if (0..2).contains(&first) {
            serial(parts.peek(start + 1)?)
        } else {
            return Ok(None);
        };
        match (second == Some(first + 1), known.size) {
            (true, None) => {
                parts.next()?;
                refuse!(SizeNeeded at line => "the lines seem to start with serial numbers")
            }
            (true, Some(_)) => {}
            (false, _) if has_header => {}
            (false, Some(_)) if first == 1 => {
                parts.next()?;
                refuse!(line => "the first number may be a serial number, or one column too many; if it is the former, write 1:")
            }
            (false, _) => return Ok(None),
        }
    }
    (0..start).try_for_each(|_| parts.skip())?;
    Ok(known.columns(parts.next()?.numbers().unwrap_or_default()[1..].to_vec()))
}

fn columns(parts: &mut Parts, known: Known) -> Result<Option<Placement>> {
    let first = parts.peek(0)?;
    let (line, is_in_prose, is_outermost) = (
        first.line,
        first.setting == Setting::InProse,
        first.depth == 0,
    );
    let Some(length) = first.numbers().map(|it| it.len()) else {
        return Ok(None);
    };
    let part = parts.next()?;
    match known.size {
        None if is_in_prose => {
            refuse!(SizeNeeded at line => "nothing sets these {length} numbers off from the words beside them")
        }
        Some(n) if is_in_prose && n as usize != length => {
            refuse!(line => "{length} numbers stand among words, and n is {n}")
        }
        _ => {}
    }
    if length == 1 && is_outermost && known.size != Some(1) {
        let next = parts.peek(0)?;
        refuse!(line, if next.is_data() && next.numbers().is_none_or(|it| it.len() > 1) =>
            "a number in brackets seems to head a solution; leave out the brackets");
    }
    Ok(known.columns(match part.body {
        Body::List(numbers) => numbers,
        _ => part.numbers().unwrap_or_default().into(),
    }))
}
