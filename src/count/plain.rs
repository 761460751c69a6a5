//! A plain search over the open rows, for boards that have few of them or few free squares.
//! It asks the exact search before it enters a large subtree, and hands those of a middling size to
//! the vector search.

use std::time::Instant;

use crate::bits::{low, ones};
use crate::board::OpenBoard;
use crate::error::Error;
use crate::find::{Completion, WORTH_ASKING};
use crate::options::Options;
use crate::random::Random;
use crate::schedule::Engine;
use crate::simd::search::ROWS;
use crate::tail::Tail;
use crate::units::Problem;

/// The free squares of each open row.
type Free = [u32; 32];

/// Below this many rows, a search is too short to need a look at the options.
const SHORT: u32 = 9;
/// The share of the time that the vector search takes for the positions that it gets.
const VECTOR_SHARE: f64 = 0.1;

/// Some queens, by what they leave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    free: Free,
    /// The rows without a queen, and the columns.
    rows: u32,
    columns: u32,
}

impl Position {
    /// `None` if no row is left.
    fn survey(&self) -> Option<Survey> {
        let (mut least, mut free) = (u32::MAX, 0);
        for row in ones(self.rows) {
            let squares = self.free[row].count_ones();
            (least, free) = (least.min(squares << 8 | row as u32), free + squares);
            if squares == 0 {
                free = 0;
                break;
            }
        }
        (self.rows != 0).then(|| Survey {
            tightest: least as usize % 256,
            rows: self.rows.count_ones(),
            free,
        })
    }
}

/// How much room a position has.
#[derive(Clone, Copy)]
struct Survey {
    /// The row with the fewest free squares.
    tightest: usize,
    rows: u32,
    /// The free squares, or 0 if some row has none.
    free: u32,
}

impl Survey {
    /// Whether the vector search should finish it. With fewer free squares, its vectors stay empty.
    /// With more, it pays to go on choosing the tightest row.
    fn is_for_vectors(self) -> bool {
        self.rows as usize <= ROWS && (22..100).contains(&self.free.saturating_sub(3 * self.rows))
    }

    /// Whether it is so large that the exact search should first say if it has a solution.
    fn is_worth_asking(self) -> bool {
        self.rows as usize >= WORTH_ASKING && self.free >= 6 * self.rows
    }
}

/// One thread's working memory for the searches that the plain one calls on.
pub(super) struct Helpers {
    tail: Tail,
    completion: Completion,
}

impl Helpers {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            tail: Tail::new(options.kernel()),
            completion: Completion::for_verdicts(),
        }
    }
}

/// Which row the search fills next.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// The one with the fewest free squares, which is quickest.
    Tightest,
    /// From the bottom up, and without vectors. The audit uses this, as it walks a different tree.
    Upwards,
}

/// The engine for `row-prefix-1`.
pub(super) struct PrefixSearch<'a> {
    plain: Plain,
    prefixes: &'a [Vec<u8>],
    order: Order,
    helpers: Helpers,
    options: &'a Options,
}

impl<'a> PrefixSearch<'a> {
    pub(super) fn new(
        problem: &Problem,
        prefixes: &'a [Vec<u8>],
        order: Order,
        options: &'a Options,
    ) -> Self {
        let plain = Plain::new(&problem.open);
        Self {
            plain,
            prefixes,
            order,
            helpers: Helpers::new(options),
            options,
        }
    }
}

impl Engine for PrefixSearch<'_> {
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error> {
        let position = self.plain.after(&self.prefixes[unit as usize]);
        match self.order {
            Order::Tightest => self.plain.count(position, &mut self.helpers, self.options),
            Order::Upwards => self.plain.count_upwards(position, self.options),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Plain {
    /// For each square, the squares that a queen there leaves.
    spared: Vec<Vec<Free>>,
    root: Position,
    open: OpenBoard,
}

impl Plain {
    /// `open` has at most 32 rows.
    pub(super) fn new(open: &OpenBoard) -> Self {
        let len = open.len();
        let masks = |of: &dyn Fn(usize) -> u64| {
            std::array::from_fn(|row| if row < len { of(row) as u32 } else { 0 })
        };
        let spared = |row| {
            (0..len)
                .map(|column| masks(&|target| !open.attacked(row, column, target)))
                .collect()
        };
        Self {
            spared: (0..len).map(spared).collect(),
            root: Position {
                free: masks(&|row| open.free[row]),
                rows: low(len),
                columns: low(len),
            },
            open: open.clone(),
        }
    }

    fn place(&self, position: &Position, row: usize, column: usize) -> Position {
        let spared = &self.spared[row][column];
        Position {
            free: std::array::from_fn(|r| position.free[r] & spared[r]),
            rows: position.rows ^ 1 << row,
            columns: position.columns ^ 1 << column,
        }
    }

    fn children(&self, position: Position, row: usize) -> impl Iterator<Item = Position> {
        ones(position.free[row]).map(move |column| self.place(&position, row, column))
    }

    /// The position with queens in these columns of the first open rows.
    pub(super) fn after(&self, prefix: &[u8]) -> Position {
        let queens = prefix.iter().enumerate();
        queens.fold(self.root, |position, (row, &column)| {
            self.place(&position, row, column.into())
        })
    }

    /// The number of ways to finish `position`.
    pub(super) fn count(
        &self,
        position: Position,
        helpers: &mut Helpers,
        options: &Options,
    ) -> Result<u128, Error> {
        let Some(survey) = position.survey() else {
            return Ok(1);
        };
        if survey.is_for_vectors() {
            return helpers
                .tail
                .count(&self.rest(&position), options)
                .map(u128::from);
        }
        if survey.is_worth_asking()
            && !helpers
                .completion
                .is_possible(&self.rest(&position), options)?
        {
            return Ok(0);
        }
        if position.rows.count_ones() >= SHORT {
            options.proceed()?;
        }
        // Solutions are counted one by one, so no run could live to see this wrap.
        let children = self.children(position, survey.tightest);
        children
            .map(|child| self.count(child, helpers, options))
            .sum()
    }

    /// Like [`Plain::count`], in [`Order::Upwards`].
    pub(super) fn count_upwards(
        &self,
        position: Position,
        options: &Options,
    ) -> Result<u128, Error> {
        let Some(row) = position.rows.checked_ilog2() else {
            return Ok(1);
        };
        if position.rows.count_ones() >= SHORT {
            options.proceed()?;
        }
        let children = self.children(position, row as usize);
        children
            .map(|child| self.count_upwards(child, options))
            .sum()
    }

    /// What `position` leaves, as a board of its own with the tightest rows first.
    fn rest(&self, position: &Position) -> OpenBoard {
        let mut rows = Vec::from_iter(ones(position.rows));
        rows.sort_by_key(|&row| position.free[row].count_ones());
        let narrowed = |&row: &usize| {
            let rank = |column: usize| (position.columns & low(column)).count_ones();
            ones(position.free[row])
                .map(|column| 1 << rank(column))
                .sum::<u64>()
        };
        OpenBoard {
            rows: rows.iter().map(|&row| self.open.rows[row]).collect(),
            columns: ones(position.columns)
                .map(|column| self.open.columns[column])
                .collect(),
            free: rows.iter().map(narrowed).collect(),
        }
    }

    /// Roughly how many positions the search has, and the time of [`Plain::count`] in such positions.
    pub(super) fn size_and_time(&self) -> [f64; 2] {
        const DESCENTS: u32 = 200;
        let (mut random, mut sums) = (Random::new(0), [0.0; 2]);
        for _ in 0..DESCENTS {
            let top = self.descend(self.start(), &mut random, Survey::is_for_vectors);
            let whole = self.descend(top, &mut random, |_| false);
            sums[0] += whole.positions;
            sums[1] += top.positions + (whole.positions - top.positions) * VECTOR_SHARE;
        }
        sums.map(|sum| sum / f64::from(DESCENTS))
    }

    /// A guess at the number of solutions that is right on average, from one random path.
    pub(super) fn solutions(&self, random: &mut Random) -> f64 {
        self.descend(self.start(), random, |_| false).paths
    }

    /// A guess at the time of [`Plain::count`], from one random path and the subtree at its end.
    pub(super) fn seconds(
        &self,
        random: &mut Random,
        helpers: &mut Helpers,
        options: &Options,
    ) -> Result<f64, Error> {
        let started = Instant::now();
        let Guess {
            end,
            paths,
            positions,
        } = self.descend(self.start(), random, |it| {
            it.rows <= SHORT || it.is_for_vectors()
        });
        let steps = (self.root.rows ^ end.rows).count_ones() + 1;
        let (step, started) = (started.elapsed() / steps, Instant::now());
        self.count(end, helpers, options)?;
        Ok(positions * step.as_secs_f64() + paths * started.elapsed().as_secs_f64())
    }

    fn start(&self) -> Guess {
        Guess {
            end: self.root,
            paths: 1.0,
            positions: 0.0,
        }
    }

    /// Follows one random path on from `guess`, as if every other were like it (Knuth's estimator). It
    /// stops early at a position that `is_done`.
    fn descend(&self, mut guess: Guess, random: &mut Random, is_done: fn(Survey) -> bool) -> Guess {
        while let Some(Survey { tightest: row, .. }) = guess.end.survey().filter(|&it| !is_done(it))
        {
            let choices = guess.end.free[row].count_ones();
            guess.paths *= f64::from(choices);
            guess.positions += guess.paths;
            let Some(column) = ones(guess.end.free[row]).nth(random.below(choices.into()) as usize)
            else {
                break;
            };
            guess.end = self.place(&guess.end, row, column);
        }
        guess
    }
}

/// Where a random path ends, and the size of the tree down to there, which is right on average.
#[derive(Clone, Copy)]
struct Guess {
    end: Position,
    paths: f64,
    positions: f64,
}
