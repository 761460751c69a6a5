//! A board as the parameters of an Essence Prime model, as in CSPLib's problems 079 and 080.

use std::collections::BTreeMap;

use super::collect::Collector;
use super::cursor::Cursor;
use crate::board::Board;
use crate::format::Base;
use crate::format::read::{MAX_VALUES, Result, push};
use crate::square::Diagonal::{Falling, Rising};

pub(super) const NAMES: [&str; 9] = [
    "n",
    "blocks",
    "init",
    "diags",
    "numdiags",
    "sumdiags",
    "numsum",
    "diffdiags",
    "numdiff",
];

/// A number with a 0 behind it, or a pair of numbers, and its line.
type Item = (i32, i32, u64);

pub(super) fn read(text: &str, found: &mut Collector) -> Result<()> {
    let values = parse(&mut Cursor::new(text))?;
    let all = |name| values.get(name).map_or(&[][..], Vec::as_slice);
    let stated = all("n").first();
    let n = i128::from(found.begin(stated.map(|it| it.0.into()), stated.map_or(1, |it| it.2))?);
    for (count, list) in [
        ("numdiags", "diags"),
        ("numsum", "sumdiags"),
        ("numdiff", "diffdiags"),
    ] {
        for &(stated, _, line) in all(count) {
            let listed = all(list).len();
            refuse!(line, if usize::try_from(stated) != Ok(listed) => "{count} is {stated}, but {list} lists {listed}");
        }
    }
    for (&name, items) in &values {
        for &(first, second, line) in items {
            let (first, second) = (i128::from(first), i128::from(second));
            match (name, second) {
                ("init", _) => found.add(Board::place, (first, second), Base::Zero, line)?,
                ("blocks", _) => found.add(Board::block, (first, second), Base::One, line)?,
                ("diags", 0) => found.forbid(Falling, first, line)?,
                ("diags", 1) | ("sumdiags", _) => found.forbid(Rising, first, line)?,
                ("diags", _) => refuse!(line => "a diagonal's direction is 0 or 1, not {second}"),
                ("diffdiags", _) if first.abs() >= n => {
                    refuse!(line => "diffdiags has {first}, but there is no such diagonal")
                }
                // The model subtracts the row from the column.
                ("diffdiags", _) => found.forbid(Falling, n - 1 - first, line)?,
                _ => {}
            }
        }
    }
    Ok(())
}

fn parse(cursor: &mut Cursor) -> Result<BTreeMap<&'static str, Vec<Item>>> {
    if cursor.takes("language") {
        cursor.expect("essence")?;
        cursor.takes("'");
        cursor.number()?;
        cursor.expect(".")?;
        cursor.number()?;
    }
    let mut values = BTreeMap::new();
    while !cursor.is_at_end() {
        cursor.takes("letting");
        let (line, name, mut items) = (cursor.line, cursor.name(&NAMES)?, Vec::new());
        if !cursor.takes("be") {
            cursor.expect("=")?;
        }
        let mut item = |cursor: &mut Cursor| {
            let (line, mut numbers) = (cursor.line, Vec::new());
            if ["blocks", "init", "diags"].contains(&name) {
                list(cursor, &mut |cursor| {
                    push(
                        &mut numbers,
                        cursor.number()?,
                        (2, "numbers in a pair"),
                        line,
                    )
                })?;
                refuse!(line, if numbers.len() < 2 => "{name} lists pairs of numbers");
            } else {
                numbers = vec![cursor.number()?, 0];
            }
            push(
                &mut items,
                (numbers[0], numbers[1], line),
                (MAX_VALUES, "conditions"),
                line,
            )
        };
        match name == "n" || name.starts_with("num") {
            true => item(cursor)?,
            false => list(cursor, &mut item)?,
        }
        refuse!(line, if values.insert(name, items).is_some() => "{name} is given twice");
    }
    Ok(values)
}

/// `[a, b, c]`. A comma may follow the last item, and so may the range of the indices: `; int(1..3)`.
fn list(cursor: &mut Cursor, item: &mut dyn FnMut(&mut Cursor) -> Result<()>) -> Result<()> {
    cursor.expect("[")?;
    while !cursor.takes("]") {
        if cursor.takes(";") {
            cursor.expect("int")?;
            cursor.expect("(")?;
            cursor.number()?;
            cursor.expect("..")?;
            cursor.number()?;
            cursor.expect(")")?;
            return cursor.expect("]");
        }
        item(cursor)?;
        if !cursor.takes(",") && !cursor.is_before([';', ']']) {
            cursor.expect(",")?;
        }
    }
    Ok(())
}
