//! The boards behind `pyqueens.generate` and `pyqueens.puzzles`.

use pyo3::prelude::*;
use queens::{Generation, Solvability};

use crate::board::Board;
use crate::call::Call;
use crate::names::choose;

#[pyclass(module = "pyqueens._native")]
pub struct Boards {
    boards: queens::Boards,
    call: Call,
}

#[pymethods]
impl Boards {
    /// `amounts` are those of the queens, the blocked squares and the diagonals.
    #[new]
    fn new(
        n: u32,
        amounts: [Option<u32>; 3],
        solutions: Option<Bound<'_, PyAny>>,
        seed: u64,
        unique: bool,
        call: &Call,
    ) -> PyResult<Self> {
        let solutions = solutions.map(|name| choose("solutions", &name, Solvability::ALL));
        let [queens, blocks, diagonals] = amounts;
        let generation = Generation::new(n)
            .seed(seed)
            .unique(unique)
            .solutions(solutions.transpose()?)
            .queens(queens)
            .blocks(blocks)
            .diagonals(diagonals);
        let boards = generation.boards(&call.options());
        Ok(Self {
            boards,
            call: call.clone(),
        })
    }

    /// The next `count` boards, or fewer if there are no more.
    fn take(&mut self, py: Python<'_>, count: u32) -> PyResult<Vec<Board>> {
        let Self { boards, call } = self;
        call.run(py, |_| {
            let made = (1..=count).zip(boards);
            let told = made.inspect(|&(done, _)| call.report(f64::from(done) / f64::from(count)));
            told.map(|(_, board)| board.map(Board::from)).collect()
        })
    }
}
