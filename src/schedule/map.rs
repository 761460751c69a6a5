//! Numbered tasks on many threads, with results of any type.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::REPORTS;
use super::threads::{Tick, on_threads};
use crate::error::Error;
use crate::options::Options;

/// One thread's way to the tasks that all of them share.
pub(crate) struct Tasks<'a, 'b> {
    /// The options that this thread must obey.
    pub(crate) options: &'a Options,
    next: &'a AtomicU64,
    len: u64,
    tick: &'a mut Tick<'b>,
}

impl Tasks<'_, '_> {
    /// The lowest number that no thread has taken yet.
    pub(crate) fn take(&mut self) -> Result<Option<u64>, Error> {
        (self.tick)()?;
        self.options.proceed()?;
        Ok(Some(self.next.fetch_add(1, Relaxed)).filter(|&number| number < self.len))
    }
}

/// Runs `work` on each thread, to take what it will of the tasks `0..len`. Gives each thread's result.
pub(crate) fn share<T: Send>(
    len: u64,
    options: &Options,
    work: impl Fn(Tasks) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let (next, mut reported) = (&AtomicU64::new(0), 0);
    options.report(0.0);
    let mut report = || {
        let taken = next.load(Relaxed).min(len);
        if taken - reported > len / REPORTS {
            reported = taken;
            options.report(taken as f64 / len as f64);
        }
        Ok(())
    };
    let work = |options: &Options, tick: &mut Tick| {
        work(Tasks {
            options,
            next,
            len,
            tick,
        })
    };
    on_threads(len, options, work, &mut report)
}

/// The results of the tasks `0..len`, in order. Each thread has a state of its own, such as a buffer.
pub(crate) fn map<S: Default, T: Send>(
    len: u64,
    options: &Options,
    task: impl Fn(&mut S, u64, &Options) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let by_thread = share(len, options, |mut tasks| {
        let (mut state, mut results) = (S::default(), Vec::new());
        while let Some(number) = tasks.take()? {
            results.push((number, task(&mut state, number, tasks.options)?));
        }
        Ok(results)
    })?;
    let mut results = Vec::from_iter(by_thread.into_iter().flatten());
    results.sort_by_key(|&(number, _)| number);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_an_error_ends_all() {
        for threads in [1, 2, 7] {
            let options = Options::new().with_threads(threads.try_into().unwrap());
            for len in [0, 1, 5000] {
                let texts = map(len, &options, |(), number, _| Ok(number.to_string()));
                assert_eq!(
                    texts.unwrap(),
                    Vec::from_iter((0..len).map(|it| it.to_string()))
                );
            }
            let fails = |(): &mut (), number, _: &Options| match number {
                3 => Err(Error::Overflow),
                _ => Ok(()),
            };
            assert!(matches!(
                map(u64::MAX / 2, &options, fails),
                Err(Error::Overflow)
            ));
        }
    }
}
