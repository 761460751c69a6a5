//! The local search of [`Cover`], which often fills a roomy board long before a tree would.

use super::End;
use super::position::Position;
use crate::error::Error;
use crate::find::cover::{Cover, Line};
use crate::options::Options;
use crate::random::Random;

pub(super) struct LocalSearch<'a> {
    position: &'a Position,
    cover: Cover,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(position: &'a Position, options: &Options) -> Result<Self, Error> {
        let free = Vec::from_iter(position.cells.iter().map(|&cell| position.square(cell)));
        let cover = Cover::new(free.iter().copied().flat_map(Line::through), &free, options)?;
        Ok(Self { position, cover })
    }

    /// Ends the search if a local search of so many `steps` comes upon a solution.
    pub(super) fn search_locally(
        &self,
        steps: u64,
        seed: u64,
        options: &Options,
    ) -> Result<(), End> {
        let (cells, mut random) = (&self.position.cells, Random::new(seed));
        let is_free = vec![true; cells.len()];
        let Some(chosen) = self
            .cover
            .search_locally(&is_free, steps, &mut random, options)?
        else {
            return Ok(());
        };
        let queens = chosen.iter().map(|&number| cells[number as usize]);
        Err(End::Solved(self.position.solution(queens)))
    }
}
