//! Trying every board, where there are few. That finds the rarest, or proves that there is no other.

use super::condition::{Amounts, Condition, Kind};
use super::proof;
use super::request::{Request, Solvability};
use crate::board::Board;
use crate::error::Error;
use crate::find::find_board;
use crate::options::Options;
use crate::square::Square;

/// Whether the boards with these `amounts` are so few that trying them all takes a moment.
pub(super) fn are_few(size: u32, amounts: Amounts) -> bool {
    /// The most boards, times their rows and conditions.
    const MOST_WORK: u64 = 1_000_000;
    let each = u64::from(size) + amounts.iter().sum::<u64>();
    let ways = Kind::ALL.map(|kind| ways(kind.choices(size), amounts[kind as usize]));
    ways.into_iter().fold(each, u64::saturating_mul) <= MOST_WORK
}

/// All the boards that meet `request`, or `None` if that takes more than so many `tries`.
pub(super) fn every_board(
    request: &Request,
    tries: u64,
    options: &Options,
) -> Result<Option<Vec<Board>>, Error> {
    let mut census = Census {
        request,
        options,
        tries_left: Some(tries),
        found: Vec::new(),
    };
    census.add_queens(&mut Board::new(request.size)?, 0)?;
    Ok(census.tries_left.map(|_| census.found))
}

struct Census<'a> {
    request: &'a Request,
    options: &'a Options,
    /// `None` once the census has run out of tries.
    tries_left: Option<u64>,
    found: Vec<Board>,
}

impl Census<'_> {
    fn can_afford(&mut self, tries: u64) -> bool {
        self.tries_left = self.tries_left.and_then(|left| left.checked_sub(tries));
        self.tries_left.is_some()
    }

    /// Tries `board`, and all that come of it by more given queens from `first_row` down.
    fn add_queens(&mut self, board: &mut Board, first_row: u32) -> Result<(), Error> {
        self.options.proceed()?;
        let (n, wanted) = (self.request.size, self.request.solutions);
        let placed = Kind::Queen.amount(board);
        let needs_solution = matches!(wanted, Solvability::Some | Solvability::One);
        if !self.can_afford(1) || needs_solution && find_board(board, self.options)?.is_none() {
            return Ok(());
        }
        let still_to_place = match self.request.amounts {
            Some(amounts @ [queens, ..]) if queens == placed => {
                return self.add_others(board, amounts);
            }
            Some([queens, ..]) => (queens - placed) as u32,
            // Any further queen could be spared.
            None if proof::has(wanted, board, self.options)? => return self.keep_if_minimal(board),
            None => 1,
        };
        let rows = first_row..=n - still_to_place;
        for square in rows.flat_map(|row| (0..n).map(move |column| Square::new(row, column))) {
            if self.tries_left.is_none() {
                break;
            } else if !board.queens().any(|queen| queen.attacks(square)) {
                board.place(square)?;
                self.add_queens(board, square.row + 1)?;
                board.remove_queen(square);
            }
        }
        Ok(())
    }

    /// Keeps `board`, which has the solutions that are wanted, unless it can spare a queen.
    fn keep_if_minimal(&mut self, board: &Board) -> Result<(), Error> {
        for queen in board.queens() {
            let mut without = board.clone();
            without.remove_queen(queen);
            if proof::has(self.request.solutions, &without, self.options)? {
                return Ok(());
            }
        }
        self.found.push(board.clone());
        Ok(())
    }

    /// Tries every choice of blocked squares and forbidden diagonals beside these `queens`.
    fn add_others(&mut self, queens: &Board, amounts: Amounts) -> Result<(), Error> {
        let n = self.request.size;
        let ways = |kind: Kind| ways(kind.choices(n), amounts[kind as usize]);
        if !self.can_afford(ways(Kind::Block).saturating_mul(ways(Kind::Diagonal))) {
            return Ok(());
        }
        let sets = |kind: Kind| {
            let condition = move |index| kind.choice(n, index);
            subsets(kind.choices(n), amounts[kind as usize])
                .map(move |set| set.into_iter().map(condition).collect::<Vec<Condition>>())
        };
        for blocks in sets(Kind::Block) {
            for diagonals in sets(Kind::Diagonal) {
                self.options.proceed()?;
                let mut board = queens.clone();
                (blocks.iter().chain(&diagonals)).try_for_each(|it| it.add_to(&mut board))?;
                if !board.is_contradictory()
                    && proof::has(self.request.solutions, &board, self.options)?
                {
                    self.found.push(board);
                }
            }
        }
        Ok(())
    }
}

/// The number of [`subsets`], or `u64::MAX` if it is anywhere near that.
fn ways(len: u64, size: u64) -> u64 {
    let grow = |ways: u64, taken| Some(ways.checked_mul(len - taken)? / (taken + 1));
    (0..size.min(len - size))
        .try_fold(1, grow)
        .unwrap_or(u64::MAX)
}

/// Every ascending list of `size` numbers below `len`.
fn subsets(len: u64, size: u64) -> impl Iterator<Item = Vec<u64>> {
    std::iter::successors(Some(Vec::from_iter(0..size)), move |set| {
        // The last number that is not yet as high as it can be goes up, and the rest follow it.
        let place = (0..size).rfind(|&place| set[place as usize] < len - size + place)?;
        let (kept, from) = (&set[..place as usize], set[place as usize] + 1);
        Some(
            kept.iter()
                .copied()
                .chain(from..from + size - place)
                .collect(),
        )
    })
}
