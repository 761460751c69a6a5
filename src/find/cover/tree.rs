//! The complete search: place a queen, strike out what she attacks, and take back dead ends.

use super::{Budget, Cover, Outcome, numbers};
use crate::error::Error;
use crate::memory::{filled, reserved};
use crate::random::Random;

/// A queen is a free square that is alone on its four lines, so striking squares out is the only
/// change that ever has to be undone.
pub(super) struct Tree<'a> {
    cover: &'a Cover,
    free: Vec<bool>,
    /// The number of free squares on each line.
    rooms: Vec<u32>,
    /// One more than the dead ends of each required line. They outlast a turn, and so lead later
    /// turns to the hard part of the board.
    weights: Vec<u64>,
    /// The squares that are struck out, in order.
    trail: Vec<u32>,
    /// Required lines that are down to one free square or none, and not yet dealt with.
    urgent: Vec<usize>,
    /// Steps not yet counted against the budget.
    steps: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(cover: &'a Cover) -> Result<Self, Error> {
        let mut rooms = reserved(cover.lines().len())?;
        rooms.extend(
            cover
                .lines()
                .map(|line| cover.squares_of(line).len() as u32),
        );
        Ok(Self {
            cover,
            free: filled(cover.squares.len(), true)?,
            urgent: (0..cover.required)
                .filter(|&line| rooms[line] <= 1)
                .collect(),
            rooms,
            weights: filled(cover.required, 1)?,
            trail: reserved(cover.squares.len())?,
            steps: 0,
        })
    }

    /// Between turns, the squares that are not yet known to be in no solution.
    pub(super) fn free(&self) -> &[bool] {
        &self.free
    }

    /// Searches from the root until the budget is spent.
    pub(super) fn search(
        &mut self,
        mut budget: Budget,
        random: &mut Random,
    ) -> Result<Outcome, Error> {
        // Each guessed square, with the length of the trail before it.
        let mut guesses: Vec<(u32, usize)> = Vec::new();
        loop {
            let may_go_on = budget.spend(std::mem::take(&mut self.steps))?;
            if !self.place_forced() {
                let Some((square, mark)) = guesses.pop() else {
                    return Ok(Outcome::Impossible);
                };
                self.undo(mark);
                self.strike(square);
                continue;
            }
            let Some(line) = self.tightest() else {
                return Ok(Outcome::Solved(numbers(&self.free).collect()));
            };
            if !may_go_on {
                self.undo(guesses.first().map_or(self.trail.len(), |&(_, mark)| mark));
                return Ok(Outcome::Undecided);
            }
            let square = self.free_square(line, random.below(self.rooms[line].into()));
            guesses.push((square, self.trail.len()));
            self.place(square);
        }
    }

    /// Places every queen that has no choice. Gives false at a dead end.
    fn place_forced(&mut self) -> bool {
        while let Some(line) = self.urgent.pop() {
            if self.rooms[line] == 0 {
                self.weights[line] += 1;
                self.urgent.clear();
                return false;
            }
            self.place(self.free_square(line, 0));
        }
        true
    }

    /// The required line with the fewest free squares for its weight, if any still has a choice.
    fn tightest(&mut self) -> Option<usize> {
        self.steps += self.cover.required / 4;
        let (mut best, mut best_room, mut best_weight) = (None, 1, 0);
        for (line, (&room, &weight)) in self.rooms.iter().zip(&self.weights).enumerate() {
            let room = u64::from(room);
            if (room > 1) & (weight * best_room > best_weight * room) {
                (best, best_room, best_weight) = (Some(line), room, weight);
            }
        }
        best
    }

    fn free_square(&self, line: usize, index: u64) -> u32 {
        let squares = self.cover.squares_of(line).iter().copied();
        let found = squares
            .filter(|&square| self.free[square as usize])
            .nth(index as usize);
        found.expect("the index is below the line's room")
    }

    fn place(&mut self, queen: u32) {
        for line in self.cover.lines_of(queen) {
            if self.rooms[line] == 1 {
                continue;
            }
            let squares = self.cover.squares_of(line);
            self.steps += squares.len();
            for &square in squares {
                if square != queen && self.free[square as usize] {
                    self.strike(square);
                }
            }
        }
    }

    fn strike(&mut self, square: u32) {
        self.free[square as usize] = false;
        self.trail.push(square);
        for line in self.cover.lines_of(square) {
            self.rooms[line] -= 1;
            if self.rooms[line] <= 1 && line < self.cover.required {
                self.urgent.push(line);
            }
        }
    }

    fn undo(&mut self, mark: usize) {
        for square in self.trail.drain(mark..) {
            self.free[square as usize] = true;
            for line in self.cover.lines_of(square) {
                self.rooms[line] += 1;
            }
        }
    }
}
