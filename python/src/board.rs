//! The value inside a `pyqueens.Board`.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyIterator;
use queens::format::{Base, BoardFormat, InputFormat, Reader, write_boards};
use queens::{Diagonal, Square};

use crate::call::Call;
use crate::error::exception;
use crate::names::{self, choose};

#[pyclass(frozen, eq, hash, module = "pyqueens._native")]
#[derive(PartialEq, Hash)]
pub struct Board(pub Arc<queens::Board>);

impl From<queens::Board> for Board {
    fn from(board: queens::Board) -> Self {
        Self(Arc::new(board))
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        n: u32,
        queens: Bound<'_, PyIterator>,
        blocked: Bound<'_, PyIterator>,
        rising: Bound<'_, PyIterator>,
        falling: Bound<'_, PyIterator>,
    ) -> PyResult<Self> {
        let mut board = queens::Board::new(n).map_err(exception)?;
        let square = |pair: PyResult<Bound<'_, PyAny>>| pair?.extract::<(u32, u32)>();
        for pair in queens {
            board.place(square(pair)?.into()).map_err(exception)?;
        }
        for pair in blocked {
            board.block(square(pair)?.into()).map_err(exception)?;
        }
        for number in rising {
            (board.forbid(Diagonal::Rising(number?.extract()?))).map_err(exception)?;
        }
        for number in falling {
            (board.forbid(Diagonal::Falling(number?.extract()?))).map_err(exception)?;
        }
        Ok(board.into())
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        chunks: Py<PyIterator>,
        n: Option<u32>,
        format: Option<Bound<'_, PyAny>>,
        #[pyo3(from_py_with = names::base)] base: Base,
    ) -> PyResult<Vec<Self>> {
        let format = format.map(|name| choose("format", &name, &InputFormat::FOR_BOARDS));
        let reader = Reader::new().size(n).base(base).format(format.transpose()?);
        let call = Call::default();
        let (boards, _) = call.run(py, |_| Ok(reader.read(call.reader(chunks))?))?;
        Ok(boards.into_iter().map(Self::from).collect())
    }

    fn format<'py>(
        &self,
        py: Python<'py>,
        name: Option<Bound<'_, PyAny>>,
        #[pyo3(from_py_with = names::base)] base: Base,
    ) -> PyResult<Bound<'py, PyAny>> {
        let boards = std::slice::from_ref(&*self.0);
        let format = match name {
            Some(name) => choose("format", &name, BoardFormat::ALL)?,
            None => BoardFormat::default_for(boards),
        };
        Call::default().text(py, |out, _| write_boards(out, boards, format, base))
    }

    fn size(&self) -> u32 {
        self.0.size()
    }

    fn has_conditions(&self) -> bool {
        self.0.has_conditions()
    }

    fn queens(&self) -> Vec<(u32, u32)> {
        self.0.queens().map(Square::into).collect()
    }

    fn blocked(&self) -> Vec<(u32, u32)> {
        self.0.blocked().map(Square::into).collect()
    }

    /// The numbers of the rising ones, and of the falling ones.
    fn diagonals(&self) -> (Vec<u32>, Vec<u32>) {
        let (mut rising, mut falling) = (Vec::new(), Vec::new());
        for diagonal in self.0.forbidden() {
            match diagonal {
                Diagonal::Rising(number) => rising.push(number),
                Diagonal::Falling(number) => falling.push(number),
            }
        }
        (rising, falling)
    }
}
