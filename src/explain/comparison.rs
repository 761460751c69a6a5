//! One method's figures, for the playground to set side by side. This is no part of the stable API.

use super::candidates::Amount;
use super::figures::Figures;
use super::table::describe;
use super::{Lesson, Method};
use crate::board::Board;
use crate::error::Error;
use crate::options::Options;

/// What is known about a method on one board without running it.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// What it calls a candidate.
    pub candidate: &'static str,
    /// The number of candidates, if it is known exactly.
    pub exact: Option<u128>,
    /// The same, rounded, or else an estimate that is good to two digits.
    pub magnitude: f64,
    /// Whether [`measure`] ends within seconds.
    pub is_within_reach: bool,
}

/// What a whole run of a method did.
#[derive(Clone, Debug)]
pub struct Measurement {
    /// The candidates that it tested.
    pub candidates: u64,
    /// Those up to the first solution, if there is one.
    pub to_first: Option<u64>,
    /// The solutions that it found.
    pub solutions: u64,
}

/// Fails past [`Lesson::MAX_SIZE`].
pub fn forecast(method: Method, board: &Board) -> Result<Forecast, Error> {
    Lesson::new(board.size())?;
    let ((_, candidate), amount) = (describe(method), Amount::of(method, board));
    Ok(Forecast {
        candidate,
        exact: match amount {
            Amount::Exact(number) => Some(number),
            Amount::About(_) => None,
        },
        magnitude: amount.value(),
        is_within_reach: amount.is_within_reach(),
    })
}

/// Runs the method to its end. Fails past [`Lesson::MAX_SIZE`].
pub fn measure(method: Method, board: &Board, options: &Options) -> Result<Measurement, Error> {
    Lesson::new(board.size())?;
    let figures = Figures::measure(method, board, options)?;
    Ok(Measurement {
        candidates: figures.candidates,
        to_first: figures.to_first.map(|(candidates, _)| candidates),
        solutions: figures.solutions,
    })
}
