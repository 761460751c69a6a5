//! Boards as JSON objects, one after another.

use serde::Deserialize;

use super::collect::Collector;
use crate::board::Board;
use crate::error::ReadErrorKind::Invalid;
use crate::format::Base;
use crate::format::read::Result;
use crate::square::Diagonal;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Object {
    n: Option<i64>,
    base: Option<i64>,
    queens: Vec<(i32, i32)>,
    blocks: Vec<(i32, i32)>,
    rising: Vec<i64>,
    falling: Vec<i64>,
}

/// An object without a base of its own has this `base`.
pub(super) fn read(text: &str, base: Base, found: &mut Collector) -> Result<()> {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Object>();
    let (mut line, mut counted) = (1, 0);
    loop {
        let start = text.len() - text[objects.byte_offset()..].trim_start().len();
        line += text[counted..start].matches('\n').count() as u64;
        counted = start;
        // Serde would take an array for the fields of an object too.
        refuse!(line, if text[start..].starts_with(|c| c != '{') => "expected a JSON object");
        let Some(object) = objects.next() else {
            return Ok(());
        };
        let object = object.map_err(|error| {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |it| it.0);
            Invalid.at(
                error.line() as u64,
                format!("{cause}, at column {}", error.column()),
            )
        })?;
        found.is_base_chosen = object.base.is_none();
        let base = match object.base {
            None => base,
            Some(0) => Base::Zero,
            Some(1) => Base::One,
            Some(other) => refuse!(line => "base is {other}, but must be 0 or 1"),
        };
        found.begin(object.n.map(i128::from), line)?;
        for (add, squares) in [
            (Board::place as _, object.queens),
            (Board::block as _, object.blocks),
        ] {
            (squares.into_iter()).try_for_each(|(row, column)| {
                found.add(add, (row.into(), column.into()), base, line)
            })?;
        }
        for (direction, numbers) in [
            (Diagonal::Rising as _, object.rising),
            (Diagonal::Falling as _, object.falling),
        ] {
            (numbers.into_iter()).try_for_each(|it| found.forbid(direction, it.into(), line))?;
        }
    }
}
