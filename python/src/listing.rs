//! Listing: as the iterator `pyqueens.Solutions`, and as the bytes of an array.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::thread::{self, ThreadId};
use std::time::Instant;

use pyo3::exceptions::{PyRuntimeError, PyStopIteration, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use queens::format::{Base, Format};
use queens::{Error, Solution as Columns};

use crate::board::Board;
use crate::call::{BATCH_TIME, Call, lock};
use crate::error::exception;
use crate::picture::with_own_ids;
use crate::solution::Solution;

/// The most columns, of all its solutions, in a batch. They then stay in the processor's cache.
const BATCH_COLUMNS: usize = 1 << 14;
/// The most solutions in a notebook's picture, the largest board, and how long they are waited for.
const SHOWN: u128 = 12;
const SHOWN_SIZE: u32 = 32;
const SHOWN_SECONDS: f64 = 1.0;

/// Which solutions to list.
#[pyclass(frozen, module = "pyqueens._native")]
#[derive(Clone)]
pub struct Listing {
    board: Arc<queens::Board>,
    unique: bool,
    skip: u128,
    limit: u128,
}

#[pymethods]
impl Listing {
    #[new]
    fn new(board: &Board, unique: bool, skip: u128, limit: u128) -> Self {
        let board = Arc::clone(&board.0);
        Self {
            board,
            unique,
            skip,
            limit,
        }
    }

    fn solutions(&self, py: Python<'_>, owner: Py<Call>) -> PyResult<Solutions> {
        let call = owner.get();
        let batch_end = Arc::new(Mutex::new(None));
        let end = Arc::clone(&batch_end);
        let is_batch_due = move || lock(&end).is_some_and(|end| Instant::now() >= end);
        let options = call.options().with_stop(is_batch_due);
        let search = call.run_part(py, || self.window().solutions(&options))?;
        Ok(Solutions {
            listing: self.clone(),
            call: owner,
            batch_end,
            searcher: Mutex::new(None),
            state: Mutex::new(State {
                search: Some(search),
                batch: VecDeque::new(),
                given: 0,
            }),
        })
    }

    /// Writes each column as a little-endian number of `width` bytes, and counts the solutions.
    fn write_array(&self, write: &Bound<'_, PyAny>, width: usize, call: &Call) -> PyResult<u128> {
        call.write(write, |out, _| {
            let mut search = self.window().solutions(&call.options())?;
            let (mut count, mut bytes) = (0, Vec::new());
            while let Some(columns) = search.advance()? {
                count += 1;
                if width == 1 {
                    bytes.extend(columns.iter().map(|&column| column as u8));
                } else {
                    let number = |column: &u32| column.to_le_bytes().into_iter().take(width);
                    bytes.extend(columns.iter().flat_map(number));
                }
                if bytes.len() >= BATCH_COLUMNS {
                    call.report(self.share_done(count, columns));
                    out.write_all(&bytes).map_err(Error::Write)?;
                    bytes.clear();
                }
            }
            out.write_all(&bytes).map_err(Error::Write)?;
            Ok(count)
        })
    }
}

impl Listing {
    fn window(&self) -> queens::Listing<'_> {
        let all = queens::Listing::new(&self.board).unique(self.unique);
        all.skip(self.skip).limit(self.limit)
    }

    /// A rough share, after `count` solutions: by the limit, or by how far right the top queens of
    /// the `last` one stand.
    fn share_done(&self, count: u128, last: &[u32]) -> f64 {
        const TOP: usize = 8;
        let is_open =
            |&(row, _): &(u32, _)| !self.board.queens().take(TOP).any(|queen| queen.row == row);
        let top = (0..)
            .zip(last)
            .take(TOP)
            .filter(is_open)
            .map(|(_, &column)| column);
        let n = last.len() as f64;
        let place = |(digit, column)| f64::from(column) / n.powi(digit);
        let by_place: f64 = (1..).zip(top).map(place).sum();
        by_place.max(count as f64 / self.limit as f64)
    }
}

/// An iterator over solutions, in order. It searches as it is asked.
///
/// After Ctrl-C it can go on from where it was, and threads may share it. A notebook shows the next
/// few solutions, and does not use them up.
#[pyclass(frozen, module = "pyqueens")]
pub struct Solutions {
    listing: Listing,
    call: Py<Call>,
    /// When to break off the search and hand the batch over. Its first solution is waited for.
    batch_end: Arc<Mutex<Option<Instant>>>,
    /// The thread that is searching, and so holds the state without the GIL.
    searcher: Mutex<Option<ThreadId>>,
    state: Mutex<State>,
}

struct State {
    /// `None` after the last solution.
    search: Option<queens::Solutions>,
    /// Solutions are found in batches, because to release the GIL for each would be slow.
    batch: VecDeque<Columns>,
    given: u128,
}

impl Solutions {
    /// Waits for any other thread's search.
    fn state(&self, py: Python<'_>) -> PyResult<MutexGuard<'_, State>> {
        loop {
            match self.state.try_lock() {
                Ok(state) => return Ok(state),
                Err(TryLockError::Poisoned(state)) => return Ok(state.into_inner()),
                Err(TryLockError::WouldBlock) => {}
            }
            if *lock(&self.searcher) == Some(thread::current().id()) {
                let cause = "the iterator cannot be used from within its own search";
                return Err(PyValueError::new_err(cause));
            }
            py.detach(|| thread::sleep(BATCH_TIME / 4));
            py.check_signals()?;
        }
    }

    fn refill(&self, py: Python<'_>, state: &mut State) -> PyResult<()> {
        let (batch, most) = (
            &mut state.batch,
            BATCH_COLUMNS / (self.listing.board.size() as usize + 1),
        );
        let Some(search) = &mut state.search else {
            return Ok(());
        };
        let is_over = self.call.get().run_part(py, || {
            *lock(&self.batch_end) = None;
            search.resume();
            while batch.len() <= most {
                match search.next().transpose() {
                    Ok(Some(solution)) => batch.push_back(solution),
                    Err(Error::Stopped) if !batch.is_empty() => break,
                    end => return end.map(|_| batch.is_empty()),
                }
                if batch.len() == 1 {
                    *lock(&self.batch_end) = Some(Instant::now() + BATCH_TIME);
                }
            }
            Ok(false)
        })?;
        if let Some(next) = batch.front() {
            self.call
                .get()
                .report(self.listing.share_done(state.given, next.columns()));
        }
        if is_over {
            state.search = None;
            self.call.get().finish(py)?;
        }
        Ok(())
    }
}

#[pymethods]
impl Solutions {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.call)
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Solution>> {
        let mut state = self.state(py)?;
        if state.batch.is_empty() {
            *lock(&self.searcher) = Some(thread::current().id());
            let refilled = self.refill(py, &mut state);
            *lock(&self.searcher) = None;
            refilled.map_err(|error| not_as_the_end(py, error))?;
        }
        if self.call.get().is_late() && !state.batch.is_empty() {
            return Err(exception(Error::Stopped));
        }
        let board = &self.listing.board;
        Ok(state.batch.pop_front().map(|columns| {
            state.given += 1;
            let board = board.has_conditions().then(|| Arc::clone(board));
            Solution { columns, board }
        }))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (n, given) = (self.listing.board.size(), self.state(py)?.given);
        Ok(format!(
            "<Solutions for n = {n}: an iterator that has given {given}>"
        ))
    }

    fn _repr_html_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let (listing, given) = (&self.listing, self.state(py)?.given);
        if listing.board.size() > SHOWN_SIZE {
            return Ok(None);
        }
        let left = listing.limit - given;
        let rest = listing.window().skip(listing.skip.saturating_add(given));
        let drawn = Call::within(SHOWN_SECONDS).run(py, |options| {
            let mut svg = Vec::new();
            let shown = rest.clone().limit(left.min(SHOWN));
            shown.write(&mut svg, Format::Svg, Base::Zero, options)?;
            let one_more = rest.limit(left.min(SHOWN + 1)).solutions(options)?;
            Ok((svg, one_more.collect::<Result<Vec<_>, _>>()?))
        });
        let (svg, next) = match drawn {
            Err(error) if error.is_instance_of::<PyTimeoutError>(py) => return Ok(None),
            Ok((_, next)) if given > 0 && next.is_empty() => return Ok(None),
            drawn => drawn?,
        };
        // An untrusted notebook drops the picture, and keeps the plain text below it.
        let lines = next
            .iter()
            .take(SHOWN as usize)
            .map(|it| format!("{:?}\n", it.columns()));
        let mut html = with_own_ids(&String::from_utf8_lossy(&svg));
        html += &format!(
            "<details><summary>As columns</summary><pre>{}</pre></details>",
            if next.is_empty() {
                "none".into()
            } else {
                String::from_iter(lines)
            }
        );
        if next.len() as u128 > SHOWN {
            html += &format!("<p>These are the next {SHOWN} solutions, and there are more.</p>");
        }
        Ok(Some(format!(
            "<div style=\"overflow-x: auto\">{html}</div>"
        )))
    }
}

/// As in a generator, a callback's `StopIteration` must not pass for the end of the solutions.
fn not_as_the_end(py: Python<'_>, error: PyErr) -> PyErr {
    if !error.is_instance_of::<PyStopIteration>(py) {
        return error;
    }
    let outer = PyRuntimeError::new_err("the progress callback raised StopIteration");
    outer.set_cause(py, Some(error));
    outer
}
