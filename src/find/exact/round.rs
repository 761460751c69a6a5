//! Some independent tasks on many threads, with a result that does not depend on the threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::End;
use super::dive::Worker;
use super::frontier::Part;
use crate::options::Options;
use crate::schedule;

/// The work of a given number. It gives a solution, or the parts that it leaves open.
pub(super) type Task<'a> =
    dyn Fn(&mut Worker, usize, &Options) -> Result<Vec<Part>, End> + Sync + 'a;

/// What the tasks `0..len` leave open. If several find a solution, the first one's is given.
pub(super) fn run(
    len: usize,
    task: &Task,
    worker: &mut Worker,
    options: &Options,
) -> Result<Vec<Part>, End> {
    if len == 1 {
        return task(worker, 0, options);
    }
    let first_solved = AtomicUsize::new(usize::MAX);
    let results = schedule::map(len as u64, options, |worker, number, options| {
        let number = number as usize;
        if number > first_solved.load(Relaxed) {
            return Ok(Ok(Vec::new()));
        }
        match task(worker, number, options) {
            Err(End::Failed(error)) => Err(error),
            Err(solved) => {
                first_solved.fetch_min(number, Relaxed);
                Ok(Err(solved))
            }
            open => Ok(open),
        }
    })?;
    let open: Vec<Vec<Part>> = results.into_iter().collect::<Result<_, _>>()?;
    Ok(open.into_iter().flatten().collect())
}
