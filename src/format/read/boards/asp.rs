//! A board as facts of answer set programming, as the competition on blocked queens has them.

use super::collect::{Collector, Condition};
use super::cursor::Cursor;
use crate::board::Board;
use crate::format::Base;
use crate::format::read::{MAX_VALUES, Result, push};

pub(super) const NAMES: [&str; 4] = ["board", "num", "block", "queen"];

pub(super) fn read(text: &str, found: &mut Collector) -> Result<()> {
    let mut cursor = Cursor::new(text);
    let (mut board, mut ranges, mut squares) = (None, Vec::new(), Vec::new());
    while !cursor.is_at_end() {
        let (line, name, limit) = (cursor.line, cursor.name(&NAMES)?, (MAX_VALUES, "facts"));
        cursor.expect("(")?;
        let first = cursor.number()?;
        match name {
            "board" => {
                refuse!(line, if board.replace((first, line)).is_some() => "board is given twice")
            }
            "num" => {
                let last = if cursor.takes("..") {
                    cursor.number()?
                } else {
                    first
                };
                push(&mut ranges, (first, last, line), limit, line)?;
            }
            _ => {
                let add: Condition = if name == "queen" {
                    Board::place
                } else {
                    Board::block
                };
                cursor.expect(",")?;
                push(
                    &mut squares,
                    (add, first, cursor.number()?, line),
                    limit,
                    line,
                )?;
            }
        }
        cursor.expect(")")?;
        cursor.expect(".")?;
    }
    ranges.sort_unstable();
    let mut last = None;
    for (from, to, line) in ranges {
        let next = last.unwrap_or(0_i32).saturating_add(1);
        refuse!(line, if from < 1 || from > next => "there is num({from}), but no num({next})");
        last = last.max(Some(to));
    }
    if let (Some((n, line)), Some(last)) = (board, last) {
        refuse!(line, if n != last => "there is board({n}), but num runs to {last}");
    }
    found.begin(
        board.map(|it| it.0).or(last).map(i128::from),
        board.map_or(1, |it| it.1),
    )?;
    (squares.into_iter()).try_for_each(|(add, row, column, line)| {
        found.add(add, (row.into(), column.into()), Base::One, line)
    })
}
