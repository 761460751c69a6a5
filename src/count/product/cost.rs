//! A model of what each plan costs.

use super::join::STRIP;
use super::placer::ENTRY_ROWS;
use super::plan::{Method, Plan};
use super::search::{Effort, SPARSE};
use super::task::Task;
use crate::bits::binomial;

/// How an engine will use a plan.
#[derive(Clone, Copy, Debug)]
pub(super) struct Workload {
    /// The tables that one index or list of starts serves: of the even rows, and of the odd ones.
    pub(super) tables_per_build: [f64; 2],
    /// The tables that one list of queries serves, likewise.
    pub(super) tables_per_list: [f64; 2],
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
    /// One of each thing that an [`Effort`] counts.
    start: f64,
    state: f64,
    addition: f64,
    /// Draining one line of the search's counters.
    line: f64,
}

impl Costs {
    /// The costs with vectors of 16 words.
    const WIDE: Self = Self {
        list: 3.2,
        index: 5.4,
        filter: 0.3,
        entry: 0.9,
        step: 0.137,
        group: 9.0,
        start: 1.5,
        state: 0.27,
        addition: 0.42,
        line: 0.8,
    };
    /// The costs with narrower vectors.
    const NARROW: Self = Self {
        list: 6.0,
        index: 5.0,
        filter: 0.2,
        entry: 1.2,
        step: 0.3,
        group: 10.0,
        start: 3.0,
        state: 0.52,
        addition: 0.55,
        line: 1.2,
    };
}

/// The table that a plan is for.
pub(super) struct Model<'a> {
    /// Its task with the even quadrant down the table, and with the odd one.
    pub(super) tasks: &'a [Task<'a>; 2],
    /// The effort of a search for each of those.
    pub(super) efforts: [Effort; 2],
    pub(super) workload: Workload,
}

impl Model<'_> {
    /// The cheapest plan and its cost, or else the one that the budget names, if that can do the job.
    pub(super) fn cheapest(&self) -> (Plan, f64) {
        let named = self.tasks[0].context.budget.plan;
        let priced = Plan::all().filter_map(|plan| Some((plan, self.cost(plan)?)));
        let price = |&(plan, cost): &(Plan, f64)| if Some(plan) == named { -1.0 } else { cost };
        let cheapest = priced.min_by(|a, b| price(a).total_cmp(&price(b)));
        cheapest.expect("a quadrant with too few rows to search can give the queries")
    }

    /// `None` if the plan cannot do the job. A query has room for only so many rows, and a search needs two.
    fn cost(&self, plan: Plan) -> Option<f64> {
        let task = &self.tasks[plan.down];
        let [down, across] = [task.down, task.across].map(|side| side.rows.count_ones() as usize);
        let costs = match task.context.kernel.lanes() {
            16.. => &Costs::WIDE,
            _ => &Costs::NARROW,
        };
        match plan.method {
            Method::Join(depth) if depth <= down && across <= ENTRY_ROWS => {
                Some(self.join(plan, costs))
            }
            Method::Search if down >= 2 => Some(self.search(plan, costs)),
            _ => None,
        }
    }

    fn search(&self, plan: Plan, costs: &Costs) -> f64 {
        let (task, effort) = (&self.tasks[plan.down], self.efforts[plan.down]);
        let lines = binomial(
            task.down.quadrant.width(),
            task.down.rows.count_ones() as usize - 1,
        );
        let listing = effort.starts * costs.list / self.workload.tables_per_build[plan.held()];
        let search = effort.starts * costs.start
            + effort.states * costs.state
            + effort.additions * costs.addition
            + (lines as f64).min(effort.additions / SPARSE) * costs.line;
        let tables = if task.twin.is_some() { 2.0 } else { 1.0 };
        task.across.columns.len() as f64 * (listing + search / tables)
    }

    fn join(&self, plan: Plan, costs: &Costs) -> f64 {
        let task = &self.tasks[plan.down];
        let [queens, query_queens] =
            [task.down, task.across].map(|it| f64::from(it.rows.count_ones()));
        let [width, query_width] =
            [task.down, task.across].map(|it| it.quadrant.width().max(1) as f64);
        let [mut sets, groups] = [task.down, task.across].map(|it| it.columns.len() as f64);
        let indexed = sets * self.efforts[1 - plan.down].starts;
        let mut queries = groups * self.efforts[plan.down].starts;
        let mut total = indexed * (costs.list + costs.index)
            / self.workload.tables_per_build[plan.held()]
            + queries * costs.list / self.workload.tables_per_list[1 - plan.down];
        // The share of the queries that leave a square of the other quadrant free.
        let survival = (1.0 - (0.774 * query_queens / query_width).min(0.9)).powi(2);
        let mut classes = 1.0;
        for shared in (0..plan.depth()).map(|shared| shared as f64) {
            classes *= (width - 2.0 * shared).max(1.0);
            sets *= (queens - shared) / (width - shared).max(1.0);
            total += classes * queries * costs.filter;
            queries *= survival;
        }
        // The last byte of a group and the last block of a class are half empty on average.
        let (members, block) = (indexed / classes, task.context.kernel.width() as f64);
        let blocks = ((members / 8.0 + 0.5 * sets).max(sets.min(members)) / block + 0.5).max(1.0);
        let strips = (task.share_wanted() * groups / STRIP as f64).ceil();
        let tables = strips * costs.entry * query_width.powi(2) * query_queens / 2.0;
        let steps = (query_queens / 2.0).ceil().max(2.0) + 1.0;
        // The first block of a class meets every query.
        let meetings = 1.0 + (blocks - 1.0) * task.share_wanted();
        let meeting = queries * steps * costs.step + groups * costs.group;
        total + classes * (blocks * tables + meetings * meeting)
    }
}
