//! Looking for a board that meets a request, by plain draws first and by more guided ways later.

use super::condition::{Amounts, Kind};
use super::draw::Draw;
use super::every::{are_few, every_board};
use super::proof;
use super::request::{Request, Solvability};
use super::thin::thin;
use crate::board::{Board, Solution};
use crate::error::Error;
use crate::options::Options;
use crate::random::Random;

/// The plain draws in a round. They give the most typical boards, so each round starts with them.
const DRAWS: u64 = 64;
/// A large board gets fewer, as only about this many rows and conditions are drawn in a round.
const DRAWN: u64 = 1 << 18;
/// The most conditions that are thinned out. Each takes a search.
const MOST_THINNED: u64 = 5000;
/// The rounds before a row is emptied on purpose, which makes a dull board.
const SUBTLE_ROUNDS: u32 = 3;

#[derive(Debug)]
pub(super) struct Search {
    request: Request,
    random: Random,
    /// All the boards that meet the request, once they are known.
    all: Option<Vec<Board>>,
}

impl Search {
    pub(super) fn new(request: Request, seed: u64) -> Self {
        Self {
            request,
            random: Random::new(seed),
            all: None,
        }
    }

    /// The next board. If there may be one, this goes on until `options` stop it.
    pub(super) fn board(&mut self, options: &Options) -> Result<Board, Error> {
        let mut round = 0;
        loop {
            options.proceed()?;
            let found = match (&self.all, self.request.amounts) {
                (Some(all), _) => Some(all[self.random.index(all.len())].clone()),
                (None, Some(amounts)) => self.round(round, amounts, options)?,
                (None, None) => self.thinned(options)?,
            };
            if let Some(board) = found {
                return Ok(board);
            }
            round = round.saturating_add(1);
        }
    }

    /// All the boards that meet the request, in random order, unless that takes more than so many `tries`.
    pub(super) fn census(
        &mut self,
        tries: u64,
        options: &Options,
    ) -> Result<Option<Vec<Board>>, Error> {
        let mut all = every_board(&self.request, tries, options)?;
        all.iter_mut().for_each(|all| self.random.shuffle(all));
        Ok(all)
    }

    fn round(
        &mut self,
        round: u32,
        amounts: Amounts,
        options: &Options,
    ) -> Result<Option<Board>, Error> {
        let each = u64::from(self.request.size) + amounts.iter().sum::<u64>();
        for _ in 0..(DRAWN / each.max(1)).clamp(1, DRAWS) {
            if let Some((board, _)) = self.drawn(amounts, options)? {
                return Ok(Some(board));
            }
        }
        if round >= SUBTLE_ROUNDS && self.request.solutions == Solvability::None {
            let board = self.draw(amounts, options).against_a_row()?;
            if proof::has(Solvability::None, &board, options)? {
                return Ok(Some(board));
            }
        }
        let thinned = self.thinned(options)?;
        if thinned.is_none() && round == SUBTLE_ROUNDS && are_few(self.request.size, amounts) {
            self.all = every_board(&self.request, u64::MAX, options)?;
        }
        if self.all.as_ref().is_some_and(Vec::is_empty) {
            let has = match self.request.solutions {
                Solvability::None => "has a solution",
                _ => "has no solution or several",
            };
            let reason = format!("every board with these numbers of conditions {has}");
            return Err(Error::Impossible { reason });
        }
        Ok(thinned)
    }

    fn draw<'a>(&'a mut self, amounts: Amounts, options: &'a Options) -> Draw<'a> {
        Draw {
            size: self.request.size,
            amounts,
            random: &mut self.random,
            options,
        }
    }

    /// One random board, if it has the solutions that are wanted, and any that it was drawn around.
    fn drawn(
        &mut self,
        amounts: Amounts,
        options: &Options,
    ) -> Result<Option<(Board, Option<Solution>)>, Error> {
        let wanted = self.request.solutions;
        let draw = self.draw(amounts, options);
        let (board, solution) = match wanted {
            Solvability::Any | Solvability::None => (draw.freely()?, None),
            _ => (draw.around_a_solution()).map(|(board, it)| (board, Some(it)))?,
        };
        let is_met = match (wanted, &solution) {
            (Solvability::Any, _) => true,
            (Solvability::Some, Some(solution)) => board.admits(solution),
            (_, Some(solution)) => proof::is_only(solution, &board, options)?,
            (_, None) => proof::has(wanted, &board, options)?,
        };
        Ok(is_met.then_some((board, solution)))
    }

    /// Draws a board with about as many conditions as fit, and thins them out.
    fn thinned(&mut self, options: &Options) -> Result<Option<Board>, Error> {
        let request = self.request;
        let asked = request.amounts.unwrap_or([1, 0, 0]);
        let n = u64::from(request.size);
        let queens = match (request.solutions, request.amounts) {
            (Solvability::One, _) => n,
            (_, Some([0, ..])) => 0,
            // With fewer open rows, the queens could hardly leave the solution that they start as.
            _ => (request.amounts.unwrap_or_default()[0]).max(n.saturating_sub(2)),
        };
        let room = request.room(queens);
        let full = Kind::ALL.map(|kind| room[kind as usize] * asked[kind as usize].min(1));
        if full.iter().sum::<u64>() > MOST_THINNED {
            return Ok(None);
        }
        let Some((board, only)) = self.drawn(full, options)? else {
            return Ok(None);
        };
        thin(
            board,
            only.as_ref(),
            request.amounts,
            &mut self.random,
            options,
        )
    }
}
