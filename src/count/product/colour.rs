//! One colour's table of counts, by whichever of the join and the search is cheaper.

use super::cost::Workload;
use super::join::{Index, Join};
use super::lists::List;
use super::placer::{Form, Placer};
use super::plan::{Method, Plan};
use super::planner::Planner;
use super::quadrant::{Quadrant, is_too_crowded};
use super::search::{Search, Starts};
use super::table::Table;
use super::task::{Context, Rows, Shape, Task};
use crate::bits::low;
use crate::error::Error;

/// One colour's counts, and the work that lasts for as long as its column sets do.
pub(super) struct Colour {
    pub(super) table: Table,
    /// The plan of the last table that was computed.
    pub(super) plan: Plan,
    /// The colour's quadrant in the even rows, and its quadrant in the odd ones.
    pub(super) quadrants: [Quadrant; 2],
    /// 0 for dark and 1 for light.
    pub(super) number: usize,
    planner: Planner,
    /// The cells to compute, by the quadrant that runs down the table.
    shapes: [Shape; 2],
    /// The largest moment of their columns.
    moment: u32,
    /// For each quadrant, what lists its placements for an index or for starts.
    placers: [Placer; 2],
    list: List,
    join: Join,
    search: Search,
    kept: Vec<Kept>,
    /// The tables that a search has filled beside the one asked for, with their names.
    twins: Vec<(Option<[u32; 2]>, Table)>,
}

/// The placements of one quadrant, as an index or as starts.
#[derive(Default)]
struct Kept {
    /// The plan and the rows, if these are all their placements. Otherwise they were used a piece
    /// at a time.
    made_for: Option<(Plan, u32)>,
    index: Index,
    starts: Starts,
}

impl Kept {
    fn bytes(&self) -> usize {
        self.index.bytes() + self.starts.bytes()
    }
}

impl Colour {
    pub(super) fn new(number: usize, quadrants: [Quadrant; 2], workload: Workload) -> Self {
        Self {
            table: Table::default(),
            plan: Plan::default(),
            quadrants,
            number,
            planner: Planner::new(workload),
            shapes: Default::default(),
            moment: 0,
            placers: Default::default(),
            list: List::default(),
            join: Join::default(),
            search: Search::default(),
            kept: Vec::new(),
            twins: Vec::new(),
        }
    }

    /// This colour's lines among `width` of them, if those in `dark` hold dark queens.
    pub(super) fn own(&self, dark: u32, width: usize) -> u32 {
        if self.number == 0 {
            dark
        } else {
            dark ^ low(width)
        }
    }

    /// Prepares for tables of these `shapes`, and forgets the placements and twins that were kept.
    pub(super) fn take_shapes(&mut self, shapes: [Shape; 2]) {
        if self.shapes != shapes {
            let largest = |(quadrant, shape): (&Quadrant, &Shape)| {
                shape.down.iter().map(|&set| quadrant.moment(set)).max()
            };
            self.moment = self.quadrants.iter().zip(&shapes).filter_map(largest).sum();
            self.shapes = shapes;
            self.search.forget();
            self.planner.forget();
        }
        self.join.forget();
        self.kept.clear();
        self.twins.clear();
    }

    /// Makes the table that of `rows`, unless it would hold only zeros. Says whether it did.
    pub(super) fn fill(&mut self, rows: Rows, context: Context) -> Result<bool, Error> {
        let name = Some(self.name(rows.own));
        if let Some(twin) = self.twins.iter_mut().find(|it| it.0 == name) {
            twin.0 = None;
            std::mem::swap(&mut twin.1, &mut self.table);
        } else if is_too_crowded(&self.quadrants, rows.own, self.moment) {
            return Ok(false);
        } else {
            let task = |down| Task::new(&self.quadrants, &self.shapes, down, rows, context);
            self.plan = self.planner.choose(&[task(0), task(1)]);
            self.compute(rows, context)?;
        }
        Ok(!self.table.is_zero())
    }

    /// Fills the table by the plan.
    fn compute(&mut self, rows: Rows, context: Context) -> Result<(), Error> {
        let (plan, held) = (self.plan, self.plan.held());
        let made_for = Some((plan, rows.own[held]));
        let found = self.kept.iter().position(|it| it.made_for == made_for);
        let place = found.unwrap_or_else(|| self.place_to_keep(context));
        let twin = self.twin_of(rows, context);
        let task = Task::new(&self.quadrants, &self.shapes, plan.down, rows, context);
        let (kept, placer) = (&mut self.kept[place], &mut self.placers[held]);
        kept.made_for = None;
        if found.is_none() {
            let form = Form {
                kernel: context.kernel,
                width: self.quadrants[held].width(),
                entry_bytes: 0,
            };
            // Only the form that is in use holds any memory.
            match plan.method {
                Method::Join(_) => {
                    kept.starts = Starts::default();
                    placer.prepare(task.down.rows_inwards(), form)?
                }
                Method::Search => {
                    kept.index = Index::default();
                    placer.prepare_any_order(task.across.rows_by_constancy(0), form)?
                }
            }
        }
        let source = found.is_none().then_some((placer, &mut self.list));
        let mut tables = vec![&mut self.table];
        tables.extend(twin.map(|(place, _)| &mut self.twins[place].1));
        for table in &mut tables {
            table.transposed = plan.down != self.number;
        }
        let is_whole = match plan.method {
            Method::Join(_) => (self.join).run(&task, plan, source, &mut kept.index, tables[0])?,
            Method::Search => {
                (self.search).run(&task, plan, source, &mut kept.starts, &mut tables)?
            }
        };
        kept.made_for = made_for.filter(|_| is_whole);
        if let Some((place, name)) = twin {
            self.twins[place].0 = Some(name);
        }
        Ok(())
    }

    /// A place for the placements of new rows: a new one if the last will come again and the budget
    /// allows, or else the last. Only even rows come again.
    fn place_to_keep(&mut self, context: Context) -> usize {
        let bytes: usize = self.kept.iter().map(Kept::bytes).sum();
        let is_worth_keeping = |last: &Kept| {
            last.made_for.is_some_and(|(plan, _)| plan.held() == 0)
                && bytes + last.bytes() < context.budget.kept
        };
        if self.kept.last().is_none_or(is_worth_keeping) {
            self.kept.push(Kept::default());
        }
        self.kept.len() - 1
    }

    /// If the plan also fills a twin of `rows`: an empty place for its table, and its name.
    fn twin_of(&mut self, rows: Rows, context: Context) -> Option<(usize, [u32; 2])> {
        let (Plan { method, down }, mut twin) = (self.plan, rows.own);
        twin[down] = rows.twins[down].filter(|_| method == Method::Search)?;
        if self.twins.iter().all(|it| it.0.is_some()) && self.twins.len() < context.budget.twins {
            self.twins.push(Default::default());
        }
        let place = self.twins.iter().position(|it| it.0.is_none()).unwrap_or(0);
        self.twins[place].0 = None;
        Some((place, self.name(twin)))
    }

    /// The name of the table of these `rows`. In a walk, rows have the same table wherever they lie.
    fn name(&self, rows: [u32; 2]) -> [u32; 2] {
        match self.quadrants[0].board_middle {
            Some(_) => rows,
            None => rows.map(|set| set.unbounded_shr((rows[0] | rows[1]).trailing_zeros())),
        }
    }
}
