//! Choosing how to count a colour, by a model of what each way costs. No choice changes a count.

use super::placer::ENTRY_ROWS;

/// The most queens that the placements of a join's class share.
pub(super) const DEEPEST: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) method: Method,
    /// Whether the quadrant that is indexed, or that starts the search, is that of the odd rows.
    pub(super) swapped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Method {
    /// A join, whose classes share this many queens.
    Join(usize),
    /// A search. It cannot leave out column sets of the rows that it goes through.
    #[default]
    Search,
}

impl Plan {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let methods = (0..=DEEPEST).map(Method::Join).chain([Method::Search]);
        methods.flat_map(|method| [false, true].map(|swapped| Self { method, swapped }))
    }
}

/// The placements of one quadrant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sizes {
    pub(super) queens: usize,
    /// The columns of the quadrant.
    pub(super) width: f64,
    /// The number of column sets.
    pub(super) sets: f64,
    /// The placements of each.
    pub(super) group: f64,
}

/// What a search goes through.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    /// The placements that it starts from.
    pub(super) starts: f64,
    /// The queens that it tries, the last ones included.
    pub(super) states: f64,
    /// The finished placements.
    pub(super) leaves: f64,
}

/// How an engine will use a plan.
#[derive(Clone, Copy, Debug)]
pub(super) struct Workload {
    /// The tables that one index or list of starts serves: of the even rows, and of the odd ones.
    pub(super) tables_per_build: [f64; 2],
    /// The tables that one list of queries serves.
    pub(super) tables_per_list: f64,
    /// The share of the queries or of the starts that is needed.
    pub(super) listed: f64,
    /// The share of the cells that is needed.
    pub(super) met: f64,
}

impl Workload {
    /// Every cell of one row set after another. The even rows last through a long run of them, and
    /// the odd rows change each time.
    pub(super) const ROW_SETS: Self = Self {
        tables_per_build: [100.0, 1.0],
        tables_per_list: 1.0,
        listed: 1.0,
        met: 1.0,
    };
}

/// Costs in nanoseconds, fitted on one processor. Only their ratios matter.
struct Costs {
    /// Listing one placement.
    list: f64,
    /// Putting one placement into the index.
    index: f64,
    /// Testing one query against one queen.
    filter: f64,
    /// Filling one entry of a block's tables.
    entry: f64,
    /// One look-up or one count, as a query meets a block.
    step: f64,
    /// Adding a block's counts for one group of queries to the table.
    group: f64,
    /// A search whose effort comes from [`guess_effort`], and one whose effort is sampled.
    guessed: SearchCosts,
    sampled: SearchCosts,
}

/// The cost of one of each thing that an [`Effort`] counts.
struct SearchCosts {
    start: f64,
    state: f64,
    leaf: f64,
}

impl SearchCosts {
    fn total(&self, effort: Effort) -> f64 {
        self.start * effort.starts + self.state * effort.states + self.leaf * effort.leaves
    }
}

impl Costs {
    /// The costs with vectors of 16 words.
    const WIDE: Self = Self {
        list: 2.1,
        index: 17.0,
        filter: 0.08,
        entry: 3.0,
        step: 0.25,
        group: 16.0,
        guessed: SearchCosts {
            start: 0.7,
            state: 0.56,
            leaf: 3.4,
        },
        sampled: SearchCosts {
            start: 16.0,
            state: 0.5,
            leaf: 1.1,
        },
    };
    /// The costs with narrower vectors.
    const NARROW: Self = Self {
        list: 3.0,
        index: 22.0,
        filter: 0.08,
        entry: 2.6,
        step: 0.43,
        group: 16.0,
        guessed: SearchCosts {
            start: 1.2,
            state: 0.68,
            leaf: 4.1,
        },
        sampled: SearchCosts {
            start: 20.0,
            state: 0.58,
            leaf: 1.1,
        },
    };
}

/// What a plan is for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    /// The even rows, and the odd ones.
    pub(super) sides: [Sizes; 2],
    pub(super) workload: Workload,
    /// The searches that start in the even rows and in the odd ones, if they have been sampled.
    pub(super) sampled: Option<[Effort; 2]>,
    /// The most columns in a strip of the table.
    pub(super) strip: f64,
    /// The bytes in a block of the join.
    pub(super) block: f64,
    /// The words in a vector.
    pub(super) lanes: usize,
}

impl Model {
    fn held_and_other(&self, plan: Plan) -> (Sizes, Sizes) {
        let held = usize::from(plan.swapped);
        (self.sides[held], self.sides[1 - held])
    }

    /// The plans that can do the job. A query has room for only so many rows, and a search needs one.
    pub(super) fn plans(&self) -> impl Iterator<Item = Plan> {
        Plan::all().filter(|&plan| {
            let (held, other) = self.held_and_other(plan);
            match plan.method {
                Method::Join(depth) => depth <= held.queens && other.queens <= ENTRY_ROWS,
                Method::Search => other.queens > 0,
            }
        })
    }

    pub(super) fn cheapest(&self) -> Plan {
        let cheapest = self
            .plans()
            .min_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)));
        cheapest.expect("with no row to search, a join is possible")
    }

    pub(super) fn cost(&self, plan: Plan) -> f64 {
        let costs = if self.lanes >= 16 {
            &Costs::WIDE
        } else {
            &Costs::NARROW
        };
        let (held, other) = self.held_and_other(plan);
        let built =
            held.sets * held.group / self.workload.tables_per_build[usize::from(plan.swapped)];
        match plan.method {
            Method::Join(depth) => {
                built * (costs.list + costs.index) + self.join_cost(held, other, depth, costs)
            }
            Method::Search => {
                let search = match self.sampled {
                    Some(efforts) => costs.sampled.total(efforts[usize::from(plan.swapped)]),
                    None => costs.guessed.total(guess_effort(held, other)),
                };
                self.workload.listed * (built * costs.list + search)
            }
        }
    }

    fn join_cost(&self, held: Sizes, other: Sizes, depth: usize, costs: &Costs) -> f64 {
        let Workload {
            listed,
            met,
            tables_per_list,
            ..
        } = self.workload;
        let mut queries = other.sets * other.group;
        let (mut classes, mut sets) = (1.0, held.sets);
        let mut total = listed * queries * costs.list / tables_per_list;
        for shared in (0..depth).map(|shared| shared as f64) {
            classes *= (held.width - 2.0 * shared).max(1.0);
            sets *= (held.queens as f64 - shared) / (held.width - shared).max(1.0);
            total += classes * listed * queries * costs.filter;
            queries *= survival(other);
        }
        // The last byte of a group and the last block of a class are half empty on average.
        let members = held.sets * held.group / classes;
        let blocks =
            ((members / 8.0 + 0.5 * sets).max(sets.min(members)) / self.block + 0.5).max(1.0);
        let strips = (met * other.sets / self.strip).ceil();
        let tables = strips * costs.entry * other.width.powi(2) * other.queens as f64 / 2.0;
        let steps = (other.queens.div_ceil(2).max(2) + 1) as f64;
        // The first block of a class meets every query that is listed.
        let meetings = listed + (blocks - 1.0) * met;
        total
            + classes
                * (blocks * tables
                    + meetings * (queries * steps * costs.step + other.sets * costs.group))
    }
}

/// The share of a quadrant's squares that the queens of `side` leave free.
fn survival(side: Sizes) -> f64 {
    (1.0 - (0.774 * side.queens as f64 / side.width).min(0.9)).powi(2)
}

/// The effort of a search through typical rows, from the sizes alone.
fn guess_effort(started: Sizes, searched: Sizes) -> Effort {
    let width = searched.width;
    // Each queen takes about three of the next row's squares, and more on a crowded board.
    let spared = (1.0 - (2.91 + 1.27 * searched.queens as f64 / width) / width).max(0.1);
    let mut choices = width * survival(started);
    let (mut states, mut total) = (1.0, 0.0);
    for _ in 0..searched.queens {
        states *= choices;
        total += states;
        choices *= spared;
    }
    // Rows that lie close together have fewer placements, whichever of the two quadrants has them.
    let bunching = if started.queens == searched.queens {
        searched.group / started.group.max(1.0)
    } else {
        1.0
    };
    let starts = started.sets * started.group * bunching.sqrt();
    Effort {
        starts,
        states: starts * total,
        leaves: starts * states,
    }
}
