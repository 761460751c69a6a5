//! Squares as the user numbers them.

use std::fmt;
use std::str::FromStr;

use queens::Square;
use queens::format::Base;

use crate::failure::{Failure, Outcome};

/// `R,C`, before `--base` is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Typed(u32, u32);

impl Typed {
    pub(super) fn of(square: Square, base: Base) -> Self {
        Self(square.row + base.first(), square.column + base.first())
    }

    pub(super) fn square(self, base: Base, flag: &str) -> Outcome<Square> {
        match [self.0, self.1].map(|line| line.checked_sub(base.first())) {
            [Some(row), Some(column)] => Ok(Square::new(row, column)),
            _ => Err(Failure::Usage(format!(
                "{flag} {self} is off the board, numbered from 1; to number from 0, add --base 0"
            ))),
        }
    }
}

impl FromStr for Typed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok();
        let pair = text.split_once(',');
        pair.and_then(|(row, column)| Some(Self(number(row)?, number(column)?)))
            .ok_or("a square is a row and a column on the board, as in 2,5")
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}
