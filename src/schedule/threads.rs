//! The only place where the library starts threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::Error;
use crate::memory;
use crate::options::Options;

/// How often the calling thread looks at the work of the others.
const TICK: Duration = Duration::from_millis(50);

/// What the calling thread does now and then, such as reporting progress.
pub(super) type Tick<'a> = dyn FnMut() -> Result<(), Error> + 'a;

/// Threads at work. Dropping this tells them to stop.
pub(crate) struct Crew<T> {
    /// What each thread returns.
    results: Receiver<T>,
    halt: Arc<AtomicBool>,
}

impl<T> Crew<T> {
    fn halt(&self) {
        self.halt.store(true, Relaxed);
    }
}

impl<T> Drop for Crew<T> {
    fn drop(&mut self) {
        self.halt();
    }
}

/// Runs `work` on up to so many new `threads`, and `lead` on this one meanwhile. When `lead` ends,
/// by a panic too, the options that `work` has been given stop it.
///
/// If the system has fewer threads to give, those do the work. If it has none, so is the result.
pub(crate) fn with_crew<T: Send, R>(
    threads: usize,
    options: &Options,
    work: impl Fn(&Options) -> T + Sync,
    lead: impl FnOnce(&Crew<T>) -> R,
) -> Option<R> {
    let halt = Arc::new(AtomicBool::new(false));
    let is_halted = Arc::clone(&halt);
    let options = options
        .without_progress()
        .with_stop(move || is_halted.load(Relaxed));
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let crew = Crew { results, halt };
        let spawn = |_| {
            let (sender, work, options) = (sender.clone(), &work, &options);
            let job = move || drop(sender.send(work(options)));
            thread::Builder::new().spawn_scoped(scope, job).ok()
        };
        let started = (0..memory::threads_with_room(threads))
            .map_while(spawn)
            .count();
        drop(sender);
        (started > 0).then(|| lead(&crew))
    })
}

/// Runs `work` once on each of up to so many `threads`, and gives the results. The first error stops all.
///
/// `tick` is called on this thread: at short intervals, and after the work has ended for whatever
/// reason. If it fails, the work stops and it is not called again. With one thread, no other is
/// started and no clock is read, so `work` is handed `tick` to call between its tasks.
pub(super) fn on_threads<T: Send>(
    threads: u64,
    options: &Options,
    work: impl Fn(&Options, &mut Tick) -> Result<T, Error> + Sync,
    tick: &mut Tick,
) -> Result<Vec<T>, Error> {
    let supervise = |crew: &Crew<Result<T, Error>>| {
        let mut outcome = Ok(Vec::new());
        loop {
            match (crew.results.recv_timeout(TICK), &mut outcome) {
                (Ok(Ok(result)), Ok(results)) => results.push(result),
                (Ok(Err(error)), Ok(_)) => outcome = Err(error),
                (Ok(_), Err(_)) => {}
                (Err(RecvTimeoutError::Timeout), _) => tick()?,
                (Err(RecvTimeoutError::Disconnected), _) => return tick().and(outcome),
            }
            if outcome.is_err() || options.proceed().is_err() {
                crew.halt();
            }
        }
    };
    let threads = threads.min(options.threads().get() as u64) as usize;
    let helper = |options: &Options| work(options, &mut || Ok(()));
    match (threads > 1).then(|| with_crew(threads, options, helper, supervise)) {
        Some(Some(outcome)) => outcome,
        _ => Ok(vec![work(&options.without_progress(), tick)?]),
    }
}
