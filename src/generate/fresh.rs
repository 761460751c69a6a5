//! Boards that never repeat: random ones while they keep being new, and then the rest by a census.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::search::Search;
use crate::board::Board;
use crate::error::Error;
use crate::options::Options;

/// After this many repeats in a row, few new boards are left, and a census is tried.
const REPEATS_IN_A_ROW: u64 = 64;
/// The boards that a census may try for each repeat that was drawn. A census that fails is tried
/// again after twice as many, so neither way of finding boards starves the other.
const TRIES_PER_REPEAT: u64 = 256;

#[derive(Debug)]
pub(super) struct Fresh {
    search: Search,
    /// Whether a rotation or reflection of a board counts as a repeat.
    unique: bool,
    /// The hash of each board so far.
    seen: HashSet<u64>,
    repeats: u64,
    /// The number of repeats at which the next census is due, once the first has failed.
    next_census: Option<u64>,
    /// The boards of a finished census that have not been looked at yet.
    rest: Option<Vec<Board>>,
}

impl Fresh {
    pub(super) fn new(search: Search, unique: bool) -> Self {
        Self {
            search,
            unique,
            seen: HashSet::new(),
            repeats: 0,
            next_census: None,
            rest: None,
        }
    }

    /// A new board, or `None` once it is proved that there is no other.
    pub(super) fn board(&mut self, options: &Options) -> Result<Option<Board>, Error> {
        let first_census = self.repeats + REPEATS_IN_A_ROW;
        loop {
            let board = match &mut self.rest {
                Some(rest) => rest.pop(),
                None => Some(self.search.board(options)?),
            };
            if board
                .as_ref()
                .is_none_or(|it| self.seen.insert(fingerprint(it, self.unique)))
            {
                return Ok(board);
            }
            self.repeats += 1;
            if self.rest.is_none() && self.repeats > self.next_census.unwrap_or(first_census) {
                self.rest = self
                    .search
                    .census(self.repeats * TRIES_PER_REPEAT, options)?;
                self.next_census = Some(2 * self.repeats);
            }
        }
    }
}

/// A hash of `board`. If `unique`, its rotations and reflections have the same one.
fn fingerprint(board: &Board, unique: bool) -> u64 {
    let hash = |board: &Board| BuildHasherDefault::<DefaultHasher>::default().hash_one(board);
    let others = board.other_images().take(if unique { 7 } else { 0 });
    others.map(|image| hash(&image)).fold(hash(board), u64::min)
}
