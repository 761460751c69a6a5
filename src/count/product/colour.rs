//! One colour's table of counts, by whichever of the join and the search is cheaper.

use super::join::{Index, Join, STRIP};
use super::lists::List;
use super::placer::{Form, Placer};
use super::plan::{Method, Model, Plan, Sizes, Workload};
use super::search::{self, Search, Starts};
use super::table::Table;
use super::task::{Context, Side, Task};
use crate::error::Error;

/// One colour's counts, and the work that lasts for as long as its column sets do.
#[derive(Default)]
pub(super) struct Colour {
    pub(super) table: Table,
    pub(super) plan: Plan,
    /// What a typical table is expected to take, in nanoseconds.
    cost: f64,
    /// Lists the placements of the *held* quadrant: the one that is indexed, or that starts the search.
    placer: Placer,
    list: List,
    join: Join,
    search: Search,
    /// What was made of the held quadrant, for each set of its rows that is kept.
    kept: Vec<Held>,
}

/// The placements of the held quadrant, in the form that the plan needs.
#[derive(Default)]
struct Held {
    /// The rows, if these are all their placements. Otherwise they were used a piece at a time.
    rows: Option<u32>,
    index: Index,
    starts: Starts,
}

impl Held {
    fn bytes(&self) -> usize {
        self.index.bytes() + self.starts.bytes()
    }
}

impl Colour {
    /// Chooses the plan for the even and the odd quadrant of `sides`, and forgets all that was kept.
    /// Until the next call, every task must have the same column sets.
    pub(super) fn choose_plan(
        &mut self,
        sides: [Side; 2],
        workload: Workload,
        context: Context,
    ) -> Result<(), Error> {
        let model = self.model(sides, workload, context)?;
        let forced = context
            .budget
            .plan
            .filter(|&plan| model.plans().any(|it| it == plan));
        self.follow(forced.unwrap_or_else(|| model.cheapest()));
        self.cost = model.cost(self.plan);
        Ok(())
    }

    /// If tables are so large that it pays, chooses again for the very rows of `sides`. Says whether
    /// the plan has changed.
    pub(super) fn review_plan(
        &mut self,
        sides: [Side; 2],
        workload: Workload,
        context: Context,
    ) -> Result<bool, Error> {
        /// A table gets one sampled descent for each this many nanoseconds that it is expected to
        /// take, so that sampling stays a small share of the time.
        const PER_DESCENT: f64 = 1e5;
        if self.cost < context.budget.review_from || context.budget.plan.is_some() {
            return Ok(false);
        }
        let ([even, odd], mut model) = (sides, self.model(sides, workload, context)?);
        let descents = ((self.cost / PER_DESCENT) as usize).clamp(10, 100_000);
        model.sampled =
            Some([(even, odd), (odd, even)].map(|(a, b)| search::effort(a, b, descents)));
        let cheapest = model.cheapest();
        let is_new = cheapest != self.plan;
        if is_new {
            self.follow(cheapest);
        }
        Ok(is_new)
    }

    fn model(
        &mut self,
        [even, odd]: [Side; 2],
        workload: Workload,
        context: Context,
    ) -> Result<Model, Error> {
        Ok(Model {
            sides: [self.survey(even, context)?, self.survey(odd, context)?],
            workload,
            sampled: None,
            strip: STRIP as f64,
            block: context.kernel.width() as f64,
            lanes: context.kernel.lanes(),
        })
    }

    /// Takes up `plan`, and forgets all that was kept for the last one.
    fn follow(&mut self, plan: Plan) {
        self.plan = plan;
        self.kept.clear();
        // Of the join and the search, only the one in use holds any memory.
        match self.plan.method {
            Method::Join(depth) => {
                self.search = Search::default();
                self.join.reset(depth);
            }
            Method::Search => {
                self.join = Join::default();
                self.search.reset();
            }
        }
    }

    /// Prepares the placer for `side`, and estimates how many placements it has.
    fn survey(&mut self, side: Side, context: Context) -> Result<Sizes, Error> {
        self.prepare_placer(side, true, context)?;
        Ok(Sizes {
            queens: side.rows.count_ones() as usize,
            width: side.quadrant.width().max(1) as f64,
            sets: side.columns.len() as f64,
            group: self.placer.group_size(side.columns, &mut self.list)?,
        })
    }

    fn prepare_placer(&mut self, side: Side, inwards: bool, context: Context) -> Result<(), Error> {
        let mut rows = Vec::new();
        if inwards {
            side.rows_inwards(&mut rows);
        } else {
            side.rows_downwards(0, &mut rows);
        }
        let form = Form {
            kernel: context.kernel,
            width: side.quadrant.width(),
            entry_bytes: 0,
        };
        self.placer.prepare(&rows, form)
    }

    /// Fills the table, and says whether it has any placement.
    pub(super) fn fill(&mut self, task: &Task) -> Result<bool, Error> {
        let rows = Some(task.held.rows);
        let found = self.kept.iter().position(|held| held.rows == rows);
        let place = found.unwrap_or_else(|| self.make_place(task));
        if found.is_none() {
            self.prepare_placer(task.held, self.plan.method != Method::Search, task.context)?;
        }
        let (held, table) = (&mut self.kept[place], &mut self.table);
        let source = found
            .is_none()
            .then_some((&mut self.placer, &mut self.list));
        held.rows = None;
        let is_whole = match self.plan.method {
            Method::Join(_) => self.join.run(task, source, &mut held.index, table)?,
            Method::Search => self.search.run(task, source, &mut held.starts, table)?,
        };
        held.rows = rows.filter(|_| is_whole);
        Ok(!table.is_zero())
    }

    /// A place for the placements of new rows: a new one if they will come again and the budget
    /// allows, or else the last.
    fn make_place(&mut self, task: &Task) -> usize {
        let bytes: usize = self.kept.iter().map(Held::bytes).sum();
        let is_worth_keeping = |last: &Held| {
            last.rows.is_some()
                && !self.plan.swapped
                && bytes + last.bytes() < task.context.budget.kept
        };
        if self.kept.last().is_none_or(is_worth_keeping) {
            self.kept.push(Held::default());
        }
        self.kept.len() - 1
    }
}
