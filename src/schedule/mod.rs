//! The one scheduler. `threads` starts and stops all of the library's threads, and `map` shares any
//! numbered tasks among them. This file does so for a count, whose units have subtotals to gather.
//!
//! Up to 64 units make a [`Job`], which is what a checkpoint stores. A thread takes a *batch* of
//! neighbouring jobs, because an engine is quickest on units that lie together. When no batch is
//! left, it helps with the one that has the most units untaken.
//!
//! With one thread, all of this happens on the calling thread, and no clock is read.

mod job;
mod map;
mod queue;
mod threads;

use std::ops::Range;
use std::sync::Mutex;

use crate::error::Error;
use crate::options::Options;
pub(crate) use job::{JOB_UNITS, Job, Tally, add};
pub(crate) use map::{map, share};
use queue::{Queue, lock};
pub(crate) use threads::with_crew;
use threads::{Tick, on_threads};

/// The most jobs in a batch.
const LONGEST_BATCH: u64 = 8;
/// The fewest batches for each thread, if there are jobs enough.
const BATCHES_PER_THREAD: u64 = 4;
/// Progress is reported in about this many steps, and in finer ones at the start.
const REPORTS: u64 = 4096;

/// A way to compute subtotals. Each thread has its own, which holds that thread's memory.
pub(crate) trait Engine {
    /// The subtotal of one unit. What it prepares is kept, in case the next unit can use it.
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error>;
}

impl dyn Engine + '_ {
    /// The subtotal of each unit of `batch`, beside its label. A unit is drawn only when its turn
    /// comes, so several engines can draw from one batch.
    pub(crate) fn subtotals<L>(
        &mut self,
        batch: impl Iterator<Item = (L, u64)>,
    ) -> impl Iterator<Item = Result<(L, u128), Error>> {
        batch.map(|(label, unit)| Ok((label, self.subtotal(unit)?)))
    }
}

impl<F: FnMut(u64) -> Result<u128, Error>> Engine for F {
    fn subtotal(&mut self, unit: u64) -> Result<u128, Error> {
        self(unit)
    }
}

/// What there is to do.
pub(crate) trait Work: Sync {
    /// An engine for one thread, which obeys `options`.
    fn engine<'a>(&'a self, options: &'a Options) -> Box<dyn Engine + 'a>;

    /// The unit that this `bit` of the job with this `number` stands for.
    fn unit(&self, number: u64, bit: u32) -> u64 {
        number * JOB_UNITS + u64::from(bit)
    }
}

/// The jobs to do, and the figures for reporting progress.
pub(crate) struct Agenda<I> {
    pub(crate) batches: I,
    /// The units that the batches have left to do.
    pub(crate) left: u64,
    /// Those, and the units that were done before.
    pub(crate) all: u64,
}

/// The sum of the subtotals of the units `0..len`.
pub(crate) fn sum(work: &impl Work, len: u64, options: &Options) -> Result<u128, Error> {
    let jobs = move |numbers: Range<u64>| numbers.map(|number| Job::among(len, number)).collect();
    let agenda = Agenda {
        batches: batches(len.div_ceil(JOB_UNITS), options).map(jobs),
        left: len,
        all: len,
    };
    let mut total = 0;
    run(work, agenda, options, |moved| {
        let finished = moved.iter().filter(|job| job.left() == 0);
        total = finished.map(|job| job.tally.sum).try_fold(total, add)?;
        Ok(())
    })?;
    Ok(total)
}

/// Cuts `0..jobs` into batches, in a [`scattered`] order.
pub(crate) fn batches(jobs: u64, options: &Options) -> impl Iterator<Item = Range<u64>> + use<> {
    let length = jobs / options.threads().get() as u64 / BATCHES_PER_THREAD;
    let length = length.clamp(1, LONGEST_BATCH);
    let len = jobs.div_ceil(length);
    (0..len)
        .map(scattered(len))
        .map(move |batch| batch * length..jobs.min((batch + 1) * length))
}

/// A permutation of `0..len`, by steps of `len` over the golden ratio. If tasks are done in that
/// order, the share done tells the time left.
pub(crate) fn scattered(len: u64) -> impl Fn(u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let golden = (len as f64 * 0.618_033_988_749_895) as u64;
    let step = (golden..len).find(|&step| gcd(len, step) == 1).unwrap_or(1);
    move |position| position * step % len
}

/// Does the `agenda`.
///
/// `gather` is called on this thread with the jobs that have moved on: at short intervals, and
/// after the work has ended for whatever reason. It sees a finished job once. If it fails, the work
/// stops and it is not called again.
pub(crate) fn run(
    work: &impl Work,
    agenda: Agenda<impl Iterator<Item = Vec<Job>> + Send>,
    options: &Options,
    mut gather: impl FnMut(&[Job]) -> Result<(), Error>,
) -> Result<(), Error> {
    let Agenda { mut left, all, .. } = agenda;
    let share = |left: u64| 1.0 - left as f64 / all.max(1) as f64;
    let (at_start, mut reported) = (left, left);
    options.report(share(left));
    let queue = Mutex::new(Queue::new(agenda.batches.fuse()));
    let mut gather = || {
        let (moved, units) = lock(&queue).take_moved();
        left -= units;
        gather(&moved)?;
        if reported - left > (all / REPORTS).min((at_start - left) / 16) {
            reported = left;
            options.report(share(left));
        }
        Ok(())
    };
    let drain = |options: &Options, tick: &mut Tick| drain(work, &queue, options, tick);
    on_threads(at_start, options, drain, &mut gather).map(drop)
}

/// One thread's work: batch after batch, with a call of `after_unit` for each finished unit.
fn drain(
    work: &impl Work,
    queue: &Mutex<Queue<impl Iterator<Item = Vec<Job>>>>,
    options: &Options,
    after_unit: &mut Tick,
) -> Result<(), Error> {
    let mut engine = None;
    let next_batch = || lock(queue).next_batch();
    while let Some(batch) = next_batch() {
        options.proceed()?;
        let units = batch.iter().flat_map(|shared| {
            let bits = std::iter::from_fn(|| shared.take_unit());
            bits.map(move |bit| ((shared, bit), work.unit(shared.number, bit)))
        });
        let engine = engine.get_or_insert_with(|| work.engine(options));
        for finished in engine.subtotals(units) {
            let ((shared, bit), subtotal) = finished?;
            shared.finish_unit(bit, subtotal)?;
            after_unit()?;
            options.proceed()?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::thread;

    use super::*;

    /// Work whose subtotals come from a function.
    struct Plainly<F>(F);

    impl<F: Fn(u64) -> u128 + Sync> Work for Plainly<F> {
        fn engine<'a>(&'a self, _: &'a Options) -> Box<dyn Engine + 'a> {
            Box::new(|unit| Ok(self.0(unit)))
        }
    }

    fn on(threads: usize) -> Options {
        Options::new().with_threads(threads.try_into().unwrap())
    }

    #[test]
    fn every_unit_is_done_once() {
        let cubes = Plainly(|unit| u128::from(unit + 1).pow(3));
        for (len, threads) in [(0, 2), (1, 2), (7, 128), (1000, 1), (1000, 3), (100_000, 2)] {
            let total = sum(&cubes, len, &on(threads)).unwrap();
            assert_eq!(total, u128::from(len * (len + 1) / 2).pow(2));
        }
    }

    #[test]
    fn a_sum_past_128_bits_is_an_error() {
        // Within one job, and across two.
        for (step, threads) in [(1, 1), (1, 2), (64, 1), (64, 2)] {
            let work = Plainly(|unit| u128::from(unit % step == 0) << 127);
            let total = sum(&work, step + 1, &on(threads));
            assert!(matches!(total, Err(Error::Overflow)));
        }
    }

    /// Each unit waits for seven others, so this ends only if all the threads share the one job.
    #[test]
    fn all_threads_work_on_a_single_job() {
        let together = Barrier::new(8);
        let work = Plainly(|unit| {
            together.wait();
            u128::from(unit)
        });
        assert_eq!(sum(&work, 64, &on(8)).unwrap(), 63 * 64 / 2);
    }

    #[test]
    fn one_thread_is_the_calling_one() {
        let caller = thread::current().id();
        let work = Plainly(|_| u128::from(thread::current().id() == caller));
        assert_eq!(sum(&work, 1000, &on(1)).unwrap(), 1000);
        assert_eq!(sum(&work, 1000, &on(2)).unwrap(), 0);
    }
}
