//! How much work a search would be, by Knuth's random descents.
//!
//! Two row sets of one size can differ tenfold, which no formula in the sizes can show.

use crate::bits::ones;
use crate::count::product::quadrant::Row;
use crate::count::product::task::Task;
use crate::random::Random;

/// What a search goes through for one column of its table.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::count::product) struct Effort {
    /// The placements that it starts from.
    pub(in crate::count::product) starts: f64,
    /// The queens that it tries.
    pub(in crate::count::product) states: f64,
    /// The placements whose last rows it counts.
    pub(in crate::count::product) additions: f64,
}

impl Effort {
    /// Adds `descents` through `task` to this mean, in which they get a `share` of the weight.
    pub(in crate::count::product) fn sample(
        &mut self,
        task: &Task,
        descents: usize,
        share: f64,
        random: &mut Random,
    ) {
        for mean in [&mut self.starts, &mut self.states, &mut self.additions] {
            *mean *= 1.0 - share;
        }
        let (sets, all_rows, first_rows) = (
            task.across.columns,
            super::rows(task),
            task.across.rows_inwards(),
        );
        let (last_rows, searched_rows) = all_rows.split_at(all_rows.len().min(2));
        for _ in 0..descents {
            let Some(&set) = sets.get(random.below(sets.len() as u64) as usize) else {
                break;
            };
            let mut path = Path {
                weight: share / descents as f64,
                positions: task.across.quadrant.positions(set),
                diagonals: [0; 2],
            };
            if !(first_rows.iter().rev()).all(|row| path.extend(row, random)) {
                continue;
            }
            self.starts += path.weight;
            path.positions = u32::MAX;
            // As in the search, a state is dropped as soon as it has no square for some queen.
            let mut rows = searched_rows;
            while rows.iter().all(|row| path.free(row) != 0)
                && last_rows.iter().any(|row| path.free(row) != 0)
            {
                let [rest @ .., next] = rows else {
                    self.additions += path.weight;
                    break;
                };
                path.extend(next, random);
                self.states += path.weight;
                rows = rest;
            }
        }
    }
}

/// One random descent.
struct Path {
    /// The paths that it stands for.
    weight: f64,
    /// The positions that are left.
    positions: u32,
    /// The rising and the falling diagonals that are taken.
    diagonals: [u32; 2],
}

impl Path {
    fn free(&self, row: &Row) -> u32 {
        let attacked = |way: usize| self.diagonals[way].rotate_right(row.first_diagonals[way]);
        row.positions & self.positions & !attacked(0) & !attacked(1)
    }

    /// Puts a queen on a random free square of `row`, and says whether it had one.
    fn extend(&mut self, row: &Row, random: &mut Random) -> bool {
        let free = self.free(row);
        let choice = random.below(free.count_ones().into());
        let Some(position) = ones(free).nth(choice as usize) else {
            return false;
        };
        self.weight *= f64::from(free.count_ones());
        self.positions ^= 1 << position;
        for (taken, first) in self.diagonals.iter_mut().zip(row.first_diagonals) {
            *taken |= (1u32 << position).rotate_left(first);
        }
        true
    }
}
