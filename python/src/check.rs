//! The verifier, for text and for the values that `_answers.py` has printed.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use queens::format::{Base, InputFormat};
use queens::{Check, Square};

use crate::board::Board;
use crate::call::Call;
use crate::error::exception;
use crate::names::{self, choose};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Flags {
    all: bool,
    any_order: bool,
    unique: bool,
    total: bool,
    one: bool,
    #[pyo3(item("final"))]
    final_only: bool,
    repeats: bool,
    strict: bool,
    is_value: bool,
    is_lazy: bool,
}

/// The verdict, as JSON.
#[pyfunction]
pub fn check(
    py: Python<'_>,
    chunks: Py<PyIterator>,
    board: Option<&Board>,
    format: Option<Bound<'_, PyAny>>,
    #[pyo3(from_py_with = names::base)] base: Base,
    flags: Flags,
    call: &Call,
) -> PyResult<String> {
    let forms = &InputFormat::FOR_ANSWERS;
    let check = Check::new()
        .boards(board.map(|board| queens::Board::clone(&board.0)))
        .format(
            format
                .map(|name| choose("format", &name, forms))
                .transpose()?,
        )
        .base(base)
        .all(flags.all || flags.any_order)
        .any_order(flags.any_order)
        .unique(flags.unique)
        .total(flags.total)
        .one(flags.one)
        .final_only(flags.final_only)
        .repeats(flags.repeats)
        .strict(flags.strict)
        .printed_value(flags.is_value)
        .stop_early(flags.is_lazy);
    let verdict = call.run(py, |options| {
        check.run(call.reader(chunks), options, |_| Ok(()))
    })?;
    serde_json::to_string(&verdict).map_err(|error| PyValueError::new_err(error.to_string()))
}

/// `columns` are the bytes of an `array("i")`. They may be numbered from anywhere.
#[pyfunction]
pub fn attacking_pairs(py: Python<'_>, columns: &[u8]) -> PyResult<u64> {
    let columns = numbers(columns);
    let first = columns.iter().copied().min().unwrap_or(0);
    let queens = (0..)
        .zip(columns)
        .map(|(row, column)| Square::new(row, column.abs_diff(first)));
    py.detach(|| queens::attacking_pairs(queens))
        .map_err(exception)
}

/// The numbers in the bytes of an `array("i")`.
pub fn numbers(bytes: &[u8]) -> Vec<i32> {
    let (numbers, _) = bytes.as_chunks();
    numbers.iter().copied().map(i32::from_ne_bytes).collect()
}
