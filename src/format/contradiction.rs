//! Saying why a board has no solution, where that is plain at a glance.

use std::collections::BTreeMap;

use super::Base;
use crate::board::Board;
use crate::square::Square;

impl Board {
    /// Why the board has no solution, in words that number from `base`, if given queens clash or stand
    /// where none may, or if a row or a column is blocked whole. Other boards may have none too.
    ///
    /// ```
    /// use queens::Board;
    /// use queens::format::Base;
    ///
    /// let board: Board = "....\n****\n....\n....".parse()?;
    /// assert!(board.contradiction(Base::One).unwrap().starts_with("row 2 has no free square"));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn contradiction(&self, base: Base) -> Option<String> {
        let name = |it: Square| {
            format!(
                "row {}, column {}",
                it.row + base.first(),
                it.column + base.first()
            )
        };
        if let Some((first, second)) = self.attacking_pair() {
            let (first, second) = (name(first), name(second));
            return Some(format!(
                "the given queens at {first} and at {second} attack each other"
            ));
        }
        if let Some(queen) = self.queens().find(|&queen| !self.allows(queen)) {
            let is_blocked = self.blocked().any(|square| square == queen);
            let place = if is_blocked {
                "a blocked square"
            } else {
                "a forbidden diagonal"
            };
            return Some(format!(
                "the given queen at {} stands on {place}",
                name(queen)
            ));
        }
        let (line, index) = self.blocked_line()?;
        Some(format!(
            "{line} {} has no free square; in a grid, * # and X are blocked, and . is free",
            index + base.first()
        ))
    }

    /// The first row, or else column, whose squares are all blocked.
    fn blocked_line(&self) -> Option<(&'static str, u32)> {
        let full = |line: fn(Square) -> u32| {
            let mut counts = BTreeMap::new();
            self.blocked()
                .for_each(|it| *counts.entry(line(it)).or_insert(0) += 1);
            counts
                .into_iter()
                .find(|it| it.1 == self.size())
                .map(|it| it.0)
        };
        let row = full(|it| it.row).map(|index| ("row", index));
        row.or_else(|| full(|it| it.column).map(|index| ("column", index)))
    }
}
