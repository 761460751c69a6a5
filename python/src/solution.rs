//! `pyqueens.Solution`. Its documentation is repeated in `_native.pyi`, for editors.

use std::sync::Arc;

use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyIterator, PyList, PyMemoryView, PyRange, PySlice, PyTuple, PyType};
use queens::format::{Base, Format};

use crate::call::Call;
use crate::check::numbers;
use crate::names::{self, choose};
use crate::picture::with_own_ids;

/// A larger solution is not drawn in a notebook, spelt out by `repr`, or copied to be iterated over.
const SMALL: usize = 200;
/// The columns of a large solution that are handed to Python at a time.
const PIECE: usize = 1 << 16;

static PACK_COLUMNS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

/// Takes the package's function that checks columns and packs them, so this need not import the package.
#[pyfunction]
pub fn pack_columns_with(py: Python<'_>, function: Py<PyAny>) {
    PACK_COLUMNS.get_or_init(py, || function);
}

/// The column, from 0, of the queen in each row, with no queen attacking another.
///
/// It is an immutable sequence that hashes and sorts as a tuple does, and equals the tuple or the
/// list of its columns. `Solution(columns)` raises `ValueError` unless they are a solution.
#[pyclass(frozen, sequence, module = "pyqueens")]
pub struct Solution {
    pub columns: queens::Solution,
    /// The board that it was found on, for its picture. This is no part of its value.
    pub board: Option<Arc<queens::Board>>,
}

impl From<queens::Solution> for Solution {
    fn from(columns: queens::Solution) -> Self {
        let board = None;
        Self { columns, board }
    }
}

impl Solution {
    fn tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.columns.columns().iter().copied())
    }

    fn changed(
        &self,
        py: Python<'_>,
        change: fn(&queens::Solution) -> queens::Solution,
    ) -> PyResult<Self> {
        Call::default().run(py, |_| Ok(change(&self.columns).into()))
    }

    fn text<'py>(
        &self,
        py: Python<'py>,
        format: Format,
        base: Base,
    ) -> PyResult<Bound<'py, PyAny>> {
        let board = self.board.as_deref();
        Call::default().text(py, |out, _| self.columns.write(out, board, format, base))
    }
}

#[pymethods]
impl Solution {
    #[new]
    fn new(py: Python<'_>, columns: &Bound<'_, PyAny>) -> PyResult<Self> {
        let pack = PACK_COLUMNS
            .get(py)
            .expect("the package sets it when it is imported");
        let packed = pack.bind(py).call1(("columns", columns))?;
        let numbers = numbers(packed.extract()?);
        if let Some(row) = numbers.iter().position(|&column| column < 0) {
            let (column, n) = (numbers[row], numbers.len());
            let cause = format!("row {row}, column {column} is off the {n} x {n} board");
            return Err(PyValueError::new_err(cause));
        }
        let columns = numbers.into_iter().map(i32::cast_unsigned).collect();
        Call::default().run(py, |_| Ok(queens::Solution::new(columns)?.into()))
    }

    /// The solution as text: "board", "columns", "json", "json-boards" or "svg".
    ///
    /// As on the command line, its columns are numbered from 1 unless `base` is 0.
    #[pyo3(signature = (format = Format::Board, *, base = Base::One))]
    #[pyo3(text_signature = "($self, format='board', *, base=1)")]
    fn format<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = format_named)] format: Format,
        #[pyo3(from_py_with = names::base)] base: Base,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.text(py, format, base)
    }

    /// The solution after a quarter turn clockwise.
    fn rotated(&self, py: Python<'_>) -> PyResult<Self> {
        self.changed(py, queens::Solution::rotated)
    }

    /// The solution with left and right swapped.
    fn mirrored(&self, py: Python<'_>) -> PyResult<Self> {
        self.changed(py, queens::Solution::mirrored)
    }

    /// The smallest of its rotations and reflections, which `unique=True` lists for them all.
    fn canonical(&self, py: Python<'_>) -> PyResult<Self> {
        self.changed(py, queens::Solution::canonical)
    }

    /// The row of the queen in this column.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index<'py>(
        &self,
        value: &Bound<'py, PyAny>,
        start: isize,
        stop: isize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let columns = self.tuple(value.py())?;
        columns.call_method1("index", (value, start, stop))
    }

    /// The number of queens in this column.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.__contains__(value).map(usize::from)
    }

    /// Every column holds a queen.
    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        PyRange::new(value.py(), 0, self.__len__() as isize)?.contains(value)
    }

    fn __len__(&self) -> usize {
        self.columns.columns().len()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, columns) = (index.py(), self.columns.columns());
        let n = columns.len() as isize;
        if let Ok(slice) = index.cast::<PySlice>() {
            let rows = slice.indices(n)?;
            let column = |at| columns[(rows.start + at as isize * rows.step) as usize];
            return Ok(tuple(py, (0..rows.slicelength).map(column))?.into_any());
        }
        // `list(solution)` comes here for each row of a large one, and would not hear Ctrl-C.
        py.check_signals()?;
        match index.extract::<isize>() {
            Ok(row) if (-n..n).contains(&row) => {
                let column = columns[row.rem_euclid(n) as usize];
                Ok(column.into_pyobject(py)?.into_any())
            }
            Err(error) if error.is_instance_of::<PyTypeError>(py) => Err(error),
            _ => Err(PyIndexError::new_err(format!(
                "a solution for n = {n} has no row {index}"
            ))),
        }
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        let (py, n) = (this.py(), this.get().__len__());
        if n <= SMALL {
            return this.get().tuple(py)?.try_iter();
        }
        let arguments = (
            this.getattr("__getitem__")?,
            PyRange::new(py, 0, n as isize)?,
        );
        let columns = py.import("builtins")?.call_method1("map", arguments)?;
        columns.try_iter()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.tuple(py)?.hash()
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, how: CompareOp) -> PyResult<Py<PyAny>> {
        let py = other.py();
        let answer = if let Ok(other) = other.cast::<Self>() {
            let holds = how.matches(self.columns.cmp(&other.get().columns));
            holds.into_pyobject(py)?.to_owned().into_any()
        } else if other.is_instance_of::<PyTuple>() {
            self.tuple(py)?.rich_compare(other, how)?
        } else if other.is_instance_of::<PyList>() {
            (self.tuple(py)?.as_sequence().to_list()?).rich_compare(other, how)?
        } else {
            return Ok(py.NotImplemented());
        };
        Ok(answer.unbind())
    }

    /// Even the solution for n = 0 is true, so that `if find(n):` asks whether there is one.
    fn __bool__(&self) -> bool {
        true
    }

    fn __repr__(&self) -> String {
        match self.columns.columns() {
            all @ [a, b, c, .., z] if all.len() > SMALL => {
                format!("<Solution for n = {}: {a}, {b}, {c}, ..., {z}>", all.len())
            }
            all => format!("Solution({all:?})"),
        }
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, (Bound<'py, PyTuple>,))> {
        Ok((this.get_type(), (this.get().tuple(this.py())?,)))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        if self.__len__() > SMALL {
            return Ok(None);
        }
        let svg = self.text(py, Format::Svg, Base::Zero)?;
        Ok(Some(with_own_ids(svg.extract()?)))
    }
}

/// Where `PyTuple::new` would miss Ctrl-C, or panic for lack of memory, Python makes the numbers.
fn tuple<'py>(
    py: Python<'py>,
    mut columns: impl ExactSizeIterator<Item = u32>,
) -> PyResult<Bound<'py, PyTuple>> {
    if columns.len() <= SMALL {
        return PyTuple::new(py, columns);
    }
    let list = PyList::empty(py);
    while columns.len() > 0 {
        py.check_signals()?;
        let piece = PyBytes::new_with(py, columns.len().min(PIECE) * size_of::<u32>(), |bytes| {
            for (number, column) in bytes.as_chunks_mut().0.iter_mut().zip(&mut columns) {
                *number = column.to_ne_bytes();
            }
            Ok(())
        })?;
        let numbers = PyMemoryView::from(&piece)?.call_method1("cast", ("I",))?;
        list.call_method1("extend", (numbers,))?;
    }
    list.as_sequence().to_tuple()
}

fn format_named(name: &Bound<'_, PyAny>) -> PyResult<Format> {
    choose("format", name, Format::ALL)
}
