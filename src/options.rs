//! How a long call runs: threads, kernel, progress and cancellation.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use crate::error::Error;
use crate::simd::Kernel;
use crate::square::Square;

type Settled = dyn Fn(&[Square]) + Send + Sync;

/// How a long call runs. No option changes an answer.
///
/// ```
/// use std::num::NonZeroUsize;
/// use std::time::{Duration, Instant};
/// use queens::{Board, Options};
///
/// let options = Options::new()
///     .with_threads(NonZeroUsize::MIN)
///     .with_deadline(Instant::now() + Duration::from_secs(600));
/// assert_eq!(queens::count_board(&Board::new(10)?, &options)?, 724);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Options {
    threads: Option<NonZeroUsize>,
    kernel: Option<Kernel>,
    stops: Vec<Arc<dyn Fn() -> bool + Send + Sync>>,
    deadline: Option<Instant>,
    progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
    settled: Option<Arc<Settled>>,
}

impl Options {
    /// All the cores that the process may use, the fastest kernel, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on at most this many threads. With one, all the work is done on the calling thread.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Uses this kernel instead of the fastest.
    #[must_use]
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        self.kernel = Some(kernel);
        self
    }

    /// Ends the call with [`Error::Stopped`] soon after `stop`, or one given earlier, returns true.
    ///
    /// Every long call asks it often, on the calling thread and on any others that it starts, so it
    /// should be quick. Once it has returned true, it should keep doing so until the call has ended.
    #[must_use]
    pub fn with_stop(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stops.push(Arc::new(stop));
        self
    }

    /// Ends the call with [`Error::Stopped`] soon after `deadline`.
    #[must_use]
    pub fn with_deadline(mut self, deadline: Instant) -> Self {
        self.deadline = Some(deadline);
        self
    }

    /// Calls `report` now and then with the share of the work that is done, from 0 to 1.
    ///
    /// Work whose length cannot be foreseen, such as a search for one solution, reports nothing.
    #[must_use]
    pub fn with_progress(mut self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(report));
        self
    }

    /// Has the listing of a large board call `report`, often, with how far its search has got.
    ///
    /// It gets a queen for each of the first rows without a given one. These are *settled*: some
    /// solution starts with them, and the search is past all that come earlier.
    #[must_use]
    pub fn with_settled(mut self, report: impl Fn(&[Square]) + Send + Sync + 'static) -> Self {
        self.settled = Some(Arc::new(report));
        self
    }

    /// The most threads that a call will work on.
    pub fn threads(&self) -> NonZeroUsize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }

    /// The kernel that a call will use.
    pub fn kernel(&self) -> Kernel {
        self.kernel.unwrap_or_else(Kernel::best)
    }

    /// Fails if the work should stop. It may read the clock, so keep it out of inner loops.
    pub(crate) fn proceed(&self) -> Result<(), Error> {
        let is_late = self.deadline.is_some_and(|end| Instant::now() >= end);
        if is_late || self.stops.iter().any(|stop| stop()) {
            return Err(Error::Stopped);
        }
        Ok(())
    }

    pub(crate) fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    /// For work that is a small part of a call, and must not move its progress.
    pub(crate) fn without_progress(&self) -> Self {
        Self {
            progress: None,
            ..self.clone()
        }
    }

    /// For work that is this `step`, from 0, of a call's equal `steps`.
    pub(crate) fn for_step(&self, step: usize, steps: usize) -> Self {
        let Some(report) = self.progress.clone() else {
            return self.clone();
        };
        (self.clone()).with_progress(move |share| report((step as f64 + share) / steps as f64))
    }

    pub(crate) fn report(&self, share: f64) {
        if let Some(report) = &self.progress {
            report(share);
        }
    }

    pub(crate) fn report_settled(&self, queens: impl Iterator<Item = Square>) {
        if let Some(report) = &self.settled {
            report(&Vec::from_iter(queens));
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("threads", &self.threads)
            .field("kernel", &self.kernel)
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}
