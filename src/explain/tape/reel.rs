//! A stretch of steps as text, which the pages read.
//!
//! A row or column is one digit in base 36, and a capital letter gives the kind of step:
//!
//! | step | backtracking | brute force |
//! |---|---|---|
//! | try | its column | the row and column of each queen |
//! | attack along a row, a column, `/` or `\` | `H`, `C`, `R` or `F`, and the attacker's row | the letter, then the attacker and the attacked |
//! | blocked square | `X` | `X`, and the square |
//! | given queen left out | | `G`, and the square |
//! | place, take back | `P`, `B` | |
//! | solution | `S` | `S` |

use super::place::Place;
use crate::explain::Method;
use crate::explain::step::{Line, Step};
use crate::square::Square;

/// The pages read it as JSON.
#[derive(Debug, serde::Serialize)]
pub struct Reel {
    /// The steps, tries, placements and solutions before it, and the columns of the queens then.
    first: u64,
    tried: u64,
    placements: u64,
    solutions: u64,
    path: Vec<u32>,
    /// Whether the run ends where the reel does.
    pub(super) complete: bool,
    pub(super) steps: String,
    /// Backtracking needs to name few squares, as its steps follow from each other.
    #[serde(skip)]
    is_brief: bool,
}

impl Reel {
    pub(super) fn new(start: &Place, method: Method) -> Self {
        Self {
            first: start.steps,
            tried: start.tried,
            placements: start.placements,
            solutions: start.solutions,
            path: start.queens.iter().map(|queen| queen.column).collect(),
            complete: true,
            steps: String::new(),
            is_brief: method == Method::Backtracking,
        }
    }

    pub(super) fn push(&mut self, step: Step<'_>) {
        self.steps.extend(letter(step));
        match (step, self.is_brief) {
            (Step::Try(squares), true) => self.digit(squares[0].column),
            (Step::Reject(clash), true) => self.digit(clash.by.row),
            (Step::Try(squares), false) => self.squares(squares),
            (Step::Reject(clash), false) => self.squares(&[clash.by, clash.square]),
            (Step::Blocked(square) | Step::LeftOut(square), false) => self.squares(&[square]),
            _ => {}
        }
    }

    fn squares(&mut self, squares: &[Square]) {
        for square in squares {
            self.digit(square.row);
            self.digit(square.column);
        }
    }

    fn digit(&mut self, number: u32) {
        let digit = char::from_digit(number, 36).expect("a lesson has at most 32 lines");
        self.steps.push(digit);
    }
}

fn letter(step: Step<'_>) -> Option<char> {
    Some(match step {
        Step::Try(_) => return None,
        Step::Reject(clash) => match clash.line {
            Line::Row => 'H',
            Line::Column => 'C',
            Line::Rising => 'R',
            Line::Falling => 'F',
        },
        Step::Blocked(_) => 'X',
        Step::LeftOut(_) => 'G',
        Step::Place(_) => 'P',
        Step::Solution(_) => 'S',
        Step::TakeBack(_) => 'B',
    })
}
