//! What is asked for, and the requests that arithmetic alone rules out.

use super::condition::{Amounts, Kind};
use crate::error::Error;
use crate::limits::FILE_CONDITIONS;
use crate::named::named_enum;
use crate::wording::counted;

pub(super) const MAX_SIZE: u32 = 1_000_000;
/// Each queen that stays takes a search to show that it cannot be spared.
const MAX_SIZE_WITHOUT_SPARES: u32 = 1000;

named_enum! {
    /// How many solutions a generated board has.
    pub enum Solvability as "the number of solutions" {
        /// As many as chance gives it, perhaps none.
        Any = "any",
        /// At least one.
        Some = "some",
        /// Exactly one.
        One = "one",
        /// None at all.
        None = "none",
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) size: u32,
    /// `None` asks for given queens of which none can be spared.
    pub(super) amounts: Option<Amounts>,
    pub(super) solutions: Solvability,
}

impl Request {
    pub(super) fn new(
        size: u32,
        amounts: [Option<u32>; 3],
        solutions: Option<Solvability>,
    ) -> Result<Self, Error> {
        let is_stated = amounts.iter().any(Option::is_some);
        let stated = amounts.map(|amount| amount.map_or(0, u64::from));
        let (amounts, solutions) = match solutions {
            _ if is_stated => (Some(stated), solutions.unwrap_or(Solvability::Any)),
            Some(loose @ (Solvability::Any | Solvability::Some)) => {
                (Some([size.div_ceil(4).into(), 0, 0]), loose)
            }
            _ => (None, solutions.unwrap_or(Solvability::One)),
        };
        let request = Self {
            size,
            amounts,
            solutions,
        };
        Error::at_most("n", size, MAX_SIZE, "generating")?;
        if let Some(reason) = request.obstacle() {
            return Err(Error::Impossible { reason });
        }
        let conditions: u64 = stated.iter().sum();
        Error::at_most(
            "the number of conditions",
            conditions,
            FILE_CONDITIONS,
            "generating",
        )?;
        if amounts.is_none() {
            Error::at_most(
                "n",
                size,
                MAX_SIZE_WITHOUT_SPARES,
                "a board with no spare queen",
            )?;
        }
        Ok(request)
    }

    /// The most queens that fit on the board without attacking each other.
    pub(super) fn most_queens(&self) -> u64 {
        u64::from(self.size) - u64::from(matches!(self.size, 2 | 3))
    }

    /// The most conditions of each kind that leave this many queens their squares and diagonals.
    pub(super) fn room(&self, queens: u64) -> Amounts {
        let choices = |kind: Kind| kind.choices(self.size);
        let diagonals = choices(Kind::Diagonal) - 2 * queens;
        [queens, choices(Kind::Block) - queens, diagonals]
    }

    /// Why no board can meet the request, if that is plain.
    fn obstacle(&self) -> Option<String> {
        let (n, amounts) = (u64::from(self.size), self.amounts.unwrap_or_default());
        let [queens, blocks, diagonals] = amounts;
        let (most, board) = (self.most_queens(), format!("a {n} x {n} board"));
        let is_solvable = matches!(self.solutions, Solvability::Some | Solvability::One);
        if is_solvable && most < n {
            return Some(format!("n = {n} has no solution"));
        } else if queens > n {
            let (queens, rows) = (counted(queens, "queen"), counted(n, "row"));
            return Some(format!("{queens} cannot stand in {rows}"));
        } else if queens > most {
            return Some(format!("any {queens} queens on {board} attack each other"));
        }
        let (beside, [_, most_blocks, most_diagonals]) = match queens {
            _ if is_solvable => (" beside a solution".to_owned(), self.room(n)),
            0 => (String::new(), self.room(0)),
            _ => (
                format!(" beside {}", counted(queens, "queen")),
                self.room(queens),
            ),
        };
        let is_empty = self.amounts == Some([0; 3]);
        match self.solutions {
            _ if blocks > most_blocks => Some(format!(
                "{board} has room for {}{beside}, not {blocks}",
                counted(most_blocks, "blocked square")
            )),
            _ if diagonals > most_diagonals => Some(format!(
                "{board} has room for {}{beside}, not {diagonals}",
                counted(most_diagonals, "forbidden diagonal")
            )),
            Solvability::One if is_empty && n > 1 => Some(format!(
                "without conditions, n = {n} has more than one solution"
            )),
            Solvability::None if most == n && (is_empty || n == 0) => {
                Some(format!("without conditions, n = {n} has a solution"))
            }
            Solvability::None if queens == n || n == 1 && self.amounts.is_none() => Some(format!(
                "on {board}, a safe queen in each row is itself a solution"
            )),
            _ => None,
        }
    }
}
