//! Counts, solutions and puzzles.

use queens::format::{Base, Format};
use queens::{Board, Generation, Listing, Solution, Solvability};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::options;
use crate::values::{Conditions, Outcome, squares};

pub fn count(board: &Board) -> Outcome {
    Ok(json!(queens::count_board(board, &options())?.to_string()))
}

pub fn classes(n: u32) -> Outcome {
    Ok(json!(queens::count_unique(n, &options())?.to_string()))
}

pub fn find(board: &Board) -> Outcome {
    let solution = queens::find_board(board, &options())?;
    Ok(json!(solution.map(|found| squares(found.squares()))))
}

pub fn heatmap(board: &Board) -> Outcome {
    let heatmap = queens::heatmap(board, &options())?;
    Ok(heatmap
        .rows()
        .flatten()
        .map(|count| count.to_string())
        .collect())
}

pub fn puzzle(n: u32, seed: u64) -> Outcome {
    let generation = Generation::new(n).seed(seed).solutions(Solvability::One);
    Ok(squares(generation.board(&options())?.queens()))
}

/// A run of neighbours in a board's listing.
#[derive(Deserialize)]
pub struct Excerpt {
    board: Conditions,
    unique: bool,
    skip: String,
    limit: u64,
}

impl Excerpt {
    /// The eight images of each solution: four quarter turns, and then those of its mirror image.
    pub fn list(&self) -> Outcome {
        let images = |solution: Solution| -> Value {
            let turns = |first| {
                std::iter::successors(Some(first), |it: &Solution| Some(it.rotated())).take(4)
            };
            let mirrored = solution.mirrored();
            turns(solution)
                .chain(turns(mirrored))
                .map(Vec::from)
                .collect()
        };
        let board = self.board.board()?;
        let solutions = self.listing(&board)?.solutions(&options())?;
        Ok(solutions
            .map(|found| found.map(images))
            .collect::<Result<_, _>>()?)
    }

    /// Just what `queens list` prints.
    pub fn write(&self, picture: bool) -> Outcome {
        let (board, mut text) = (self.board.board()?, Vec::new());
        let format = if picture {
            Format::Svg
        } else {
            Format::Columns
        };
        self.listing(&board)?
            .write(&mut text, format, Base::One, &options())?;
        Ok(Value::String(String::from_utf8(text)?))
    }

    fn listing<'a>(&self, board: &'a Board) -> Outcome<Listing<'a>> {
        let listing = Listing::new(board).unique(self.unique);
        Ok(listing.skip(self.skip.parse()?).limit(self.limit.into()))
    }
}
