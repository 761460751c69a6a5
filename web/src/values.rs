//! The values that several requests and answers hold.

use queens::{Board, Error, Square};
use serde::Deserialize;
use serde_json::{Value, json};

pub type Outcome<T = Value> = Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
pub struct Conditions {
    n: u32,
    given: Vec<Cell>,
    blocked: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    row: u32,
    column: u32,
}

impl Conditions {
    pub fn board(&self) -> Result<Board, Error> {
        let mut board = Board::new(self.n)?;
        for cell in &self.given {
            board.place(Square::new(cell.row, cell.column))?;
        }
        for cell in &self.blocked {
            board.block(Square::new(cell.row, cell.column))?;
        }
        Ok(board)
    }
}

pub fn squares(squares: impl IntoIterator<Item = Square>) -> Value {
    let cell = |square: Square| json!({ "row": square.row, "column": square.column });
    squares.into_iter().map(cell).collect()
}
