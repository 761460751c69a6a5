//! Choosing the plan for each table of one colour, from samples of the tables so far.

use super::cost::{Model, Workload};
use super::plan::Plan;
use super::quadrant::SIDE;
use super::search::Effort;
use super::task::Task;
use crate::random::Random;

/// Tables earn one sampled descent for each this many nanoseconds that they are expected to take.
/// So sampling stays a small share of the time, and a large table gets a sample of its own.
const TIME_PER_DESCENT: f64 = 3e4;
/// Before any time is known, they earn one for each this many cells.
const CELLS_PER_DESCENT: usize = 1000;
/// The fewest descents that are drawn at a time, and the most.
const DRAWN: (usize, usize) = (32, 20_000);
/// The latest descents that a plan rests on, unless more were drawn at once.
const REMEMBERED: usize = 1000;

pub(super) struct Planner {
    workload: Workload,
    /// What is known of the tables with each number of queens in the even rows.
    samples: [Sample; SIDE + 1],
    /// The plans for the tables at hand and their costs, by whether each quadrant has a twin.
    plans: [[Option<(Plan, f64)>; 2]; 2],
    random: Random,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    /// The searches through the even rows and through the odd ones.
    efforts: [Effort; 2],
    descents: usize,
    /// The descents that have been earned and not yet drawn.
    earned: f64,
}

impl Planner {
    pub(super) fn new(workload: Workload) -> Self {
        Self {
            workload,
            samples: Default::default(),
            plans: Default::default(),
            random: Random::new(0),
        }
    }

    /// Forgets the plans, because the tables have a new shape.
    pub(super) fn forget(&mut self) {
        self.plans = Default::default();
    }

    /// The plan for a table. Its `tasks` have the even quadrant down the table, and the odd one.
    pub(super) fn choose(&mut self, tasks: &[Task; 2]) -> Plan {
        let size = tasks[0].down.rows.count_ones() as usize;
        if self.samples[size].descents == 0 {
            let cells = tasks[0].down.columns.len() * tasks[0].across.columns.len();
            self.draw(size, tasks, cells / CELLS_PER_DESCENT);
        }
        let (_, cost) = self.cheapest(size, tasks);
        self.samples[size].earned += cost / TIME_PER_DESCENT;
        if self.samples[size].earned >= DRAWN.0 as f64 {
            self.draw(size, tasks, self.samples[size].earned as usize);
        }
        self.cheapest(size, tasks).0
    }

    fn draw(&mut self, size: usize, tasks: &[Task; 2], descents: usize) {
        let (sample, descents) = (&mut self.samples[size], descents.clamp(DRAWN.0, DRAWN.1));
        sample.descents = (sample.descents + descents).min(REMEMBERED).max(descents);
        sample.earned = 0.0;
        let share = descents as f64 / sample.descents as f64;
        for (effort, task) in sample.efforts.iter_mut().zip(tasks) {
            effort.sample(task, descents, share, &mut self.random);
        }
        self.forget();
    }

    fn cheapest(&mut self, size: usize, tasks: &[Task; 2]) -> (Plan, f64) {
        let [even, odd] = tasks
            .each_ref()
            .map(|task| usize::from(task.twin.is_some()));
        let model = Model {
            tasks,
            efforts: self.samples[size].efforts,
            workload: self.workload,
        };
        *self.plans[even][odd].get_or_insert_with(|| model.cheapest())
    }
}
