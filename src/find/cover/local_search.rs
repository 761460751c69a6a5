//! Local search for tight boards: put a queen on an empty line, and evict those that attack her.

use super::{Budget, Cover};
use crate::error::Error;
use crate::memory::filled;
use crate::random::Random;

const NOBODY: u32 = u32::MAX;
const FIRST_WEIGHT: i64 = 1000;
/// Gains closer than this are ranked by chance. Undoing the last eviction is held back as much.
const NOISE: i64 = 100;
/// A move that costs a queen is made only one time in this many.
const SETBACK_ODDS: u64 = 16;

/// Queens that never attack each other, but may be too few.
pub(super) struct LocalSearch<'a> {
    cover: &'a Cover,
    /// The queen on each line.
    holders: Vec<u32>,
    /// For each line, the sum of the weights of its queen's lines.
    costs: Vec<i64>,
    /// Grows while a required line stays empty, so that hard lines come to keep their queens.
    weights: Vec<i64>,
    /// The required lines without a queen.
    empty: Vec<usize>,
    /// Where each line is in `empty`, while it is.
    places: Vec<usize>,
    /// The queen that each required line lost last.
    lost: Vec<u32>,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(cover: &'a Cover) -> Result<Self, Error> {
        let mut weights = filled(cover.lines().len(), 0)?;
        weights[..cover.required].fill(FIRST_WEIGHT);
        Ok(Self {
            cover,
            holders: filled(cover.lines().len(), NOBODY)?,
            costs: filled(cover.lines().len(), 0)?,
            weights,
            empty: (0..cover.required).collect(),
            places: (0..cover.required).collect(),
            lost: filled(cover.required, NOBODY)?,
        })
    }

    /// LocalSearch over the `free` squares, until every required line has a queen or the budget is
    /// spent.
    pub(super) fn search(
        mut self,
        free: &[bool],
        mut budget: Budget,
        random: &mut Random,
    ) -> Result<Option<Vec<u32>>, Error> {
        while !self.empty.is_empty() {
            let line = self.empty[random.below(self.empty.len() as u64) as usize];
            let squares = self.cover.squares_of(line);
            if !budget.spend(squares.len() + 8)? {
                return Ok(None);
            }
            self.weights[line] += 1;
            let choices = squares.iter().filter(|&&square| free[square as usize]);
            let rated = choices.map(|&square| {
                let is_back = square == self.lost[line];
                let luck = random.below(NOISE as u64) as i64 - NOISE * i64::from(is_back);
                (self.gain(square) + luck, square)
            });
            if let Some((gain, square)) = rated.max()
                && (gain >= -FIRST_WEIGHT / 2 || random.below(SETBACK_ODDS) == 0)
            {
                self.place(square);
            }
        }
        let mut queens = self.holders[..self.cover.required].to_vec();
        queens.sort_unstable();
        queens.dedup();
        Ok(Some(queens))
    }

    /// The weight of the lines that a queen on `square` would fill, less that of those emptied.
    fn gain(&self, square: u32) -> i64 {
        // Two squares share at most one line, so no queen is counted twice.
        let lines = self.cover.lines_of(square);
        lines
            .iter()
            .map(|&line| self.weights[line] - self.costs[line])
            .sum()
    }

    fn place(&mut self, queen: u32) {
        let lines = self.cover.lines_of(queen);
        let cost = lines.iter().map(|&line| self.weights[line]).sum();
        for line in lines {
            if self.holders[line] != NOBODY {
                self.evict(self.holders[line]);
            }
            (self.holders[line], self.costs[line]) = (queen, cost);
            if line < self.cover.required {
                let place = self.places[line];
                self.empty.swap_remove(place);
                if let Some(&moved) = self.empty.get(place) {
                    self.places[moved] = place;
                }
            }
        }
    }

    fn evict(&mut self, queen: u32) {
        for line in self.cover.lines_of(queen) {
            (self.holders[line], self.costs[line]) = (NOBODY, 0);
            if line < self.cover.required {
                self.lost[line] = queen;
                self.places[line] = self.empty.len();
                self.empty.push(line);
            }
        }
    }
}
