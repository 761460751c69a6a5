//! Verifying answers.
//!
//! Solutions are judged by code that shares nothing with the engines. Only `NONE`, a total and
//! the completeness of a listing call on them.

mod answer;
mod any_order;
mod census;
mod claims;
mod diagnosis;
mod drawing;
mod echo;
mod evidence;
mod fault;
mod in_order;
mod json;
mod judge;
mod last;
mod pairs;
mod polled;
mod report;
mod run;
mod seen;
mod symmetry;
mod text;
mod totals;
mod value;
mod verdict;

use std::io::{self, Read};

use crate::board::Board;
use crate::error::Error;
use crate::format::read::{Claim, Entry, Found};
use crate::format::{Base, InputFormat, Reading};
use crate::options::Options;
use crate::square::Square;
pub use diagnosis::{Cause, Diagnosis};
pub use drawing::Drawing;
pub use fault::{Fault, FaultKind};
pub use pairs::attacking_pairs;
use report::Report;
use run::Run;
pub use value::AnswerValue;
pub use verdict::Verdict;

/// What to verify about an answer: solutions as programs print them, `NONE`, a total, or counts.
///
/// All of the input is accounted for: a line is skipped only if it cannot hold an answer, and every
/// claim in it is verified. It is streamed, and only the right solutions are kept, to find repeats.
///
/// ```
/// use queens::{Check, Options};
///
/// let mut faults = Vec::new();
/// let verdict = Check::new().all(true).run("2 4 1 3\n".as_bytes(), &Options::new(), |fault| {
///     faults.push(fault.to_string());
///     Ok(())
/// })?;
/// assert!(!verdict.is_right());
/// assert_eq!(faults, ["the solution 3 1 4 2 is missing at the end"]);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Check {
    boards: Vec<Board>,
    queens: Vec<Square>,
    blocks: Vec<Square>,
    base: Option<Base>,
    format: Option<InputFormat>,
    total: bool,
    all: bool,
    any_order: bool,
    skip: u128,
    limit: Option<u128>,
    unique: bool,
    one: bool,
    repeats: bool,
    is_strict: bool,
    final_only: bool,
    is_printed_value: bool,
    stops_early: bool,
}

impl Check {
    /// Judges each solution alone, on the empty board of the first one's size.
    pub fn new() -> Self {
        Self::default()
    }

    /// States the board. With several, their answers follow each other, set apart by a line
    /// `---` or each as one JSON value.
    #[must_use]
    pub fn boards(mut self, boards: impl IntoIterator<Item = Board>) -> Self {
        self.boards.extend(boards);
        self
    }

    /// Requires queens on `squares` of every board, whether or not its size is stated.
    #[must_use]
    pub fn queens(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.queens.extend(squares);
        self
    }

    /// Blocks `squares` of every board, whether or not its size is stated.
    #[must_use]
    pub fn blocked(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.blocks.extend(squares);
        self
    }

    /// Sets how rows and columns are numbered, in the input and in faults. By default, text is
    /// numbered from 1, and values from 0.
    #[must_use]
    pub fn base(mut self, base: Base) -> Self {
        self.base = Some(base);
        self
    }

    /// Reads the answer only as grids, as columns, as pairs or as counts.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<InputFormat>>) -> Self {
        self.format = format.into();
        self
    }

    /// Requires the number of all solutions: alone on the last line, or anywhere in words. Only
    /// with this is a count an answer.
    #[must_use]
    pub fn total(mut self, total: bool) -> Self {
        self.total = total;
        self
    }

    /// Requires the solutions to be just those of a [`Listing`](crate::Listing), in order.
    #[must_use]
    pub fn all(mut self, all: bool) -> Self {
        self.all = all;
        self
    }

    /// Lets [`Check::all`] take the solutions in any order.
    #[must_use]
    pub fn any_order(mut self, any_order: bool) -> Self {
        self.any_order = any_order;
        self
    }

    /// Leaves the first `count` solutions out of the listing of [`Check::all`].
    #[must_use]
    pub fn skip(mut self, count: u128) -> Self {
        self.skip = count;
        self
    }

    /// Ends the listing of [`Check::all`] after `count` solutions.
    #[must_use]
    pub fn limit(mut self, count: u128) -> Self {
        self.limit = Some(count);
        self
    }

    /// Makes [`Check::all`] and [`Check::total`] go by classes under rotation and reflection.
    #[must_use]
    pub fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Requires exactly one solution, or a true claim that there is none.
    #[must_use]
    pub fn one(mut self, one: bool) -> Self {
        self.one = one;
        self
    }

    /// Lets a solution be repeated.
    #[must_use]
    pub fn repeats(mut self, repeats: bool) -> Self {
        self.repeats = repeats;
        self
    }

    /// Requires the input to be blank space and the plain form of [`Check::format`], which is
    /// columns by default. Anything else is a fault, so that no input can make the check fail.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.is_strict = strict;
        self
    }

    /// Judges only the final answer of a text, for one board: the last that is marked by the word
    /// "answer", by `\boxed` or by `####`, or else the last.
    ///
    /// ```
    /// use queens::{Check, Options};
    ///
    /// let reply = "I try [1, 3, 2, 4].\n**Answer:** [2, 4, 1, 3]\nThe sums are 3, 6, 4, 7.";
    /// let verdict = Check::new().final_only(true).run(reply.as_bytes(), &Options::new(), |_| Ok(()))?;
    /// assert_eq!((verdict.is_right(), verdict.final_line()), (true, Some(2)));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn final_only(mut self, final_only: bool) -> Self {
        self.final_only = final_only;
        self
    }

    /// Takes the text for a program's value, printed as nested lists. This is how a language with
    /// no fixed types has its values read by the same rules as text. Faults then name a solution by
    /// its index, and a strict check allows the brackets.
    #[must_use]
    pub fn printed_value(mut self, printed_value: bool) -> Self {
        self.is_printed_value = printed_value;
        self
    }

    /// Gives the verdict on an input that may be endless, once it is certain to be wrong. To have
    /// something to diagnose, it reads on for up to 10,000 solutions or half a second.
    #[must_use]
    pub fn stop_early(mut self, stop_early: bool) -> Self {
        self.stops_early = stop_early;
        self
    }

    /// Reads `input` to its end, and calls `tell` with each fault as it is found.
    ///
    /// A wrong answer is a [`Verdict`]. Text that is no answer at all is [`Error::Read`], and an
    /// error from `tell` ends the check as [`Error::Write`].
    pub fn run(
        &self,
        input: impl Read,
        options: &Options,
        mut tell: impl FnMut(&Fault) -> io::Result<()>,
    ) -> Result<Verdict, Error> {
        text::check(self, input, options, &mut tell)
    }

    /// Like [`run`](Self::run), for the answer of one board as `values`. No value at all says that
    /// the board has no solution.
    ///
    /// A fault names its solution by a number from the base, and has no [`Fault::line`].
    ///
    /// ```
    /// use queens::{AnswerValue, Check, Options};
    ///
    /// let values = [vec![1, 3, 0, 2], vec![2, 0, 3, -1]].map(AnswerValue::Columns);
    /// let mut faults = Vec::new();
    /// Check::new().run_values(values, &Options::new(), |fault| {
    ///     faults.push(fault.to_string());
    ///     Ok(())
    /// })?;
    /// assert_eq!(faults, ["solution 1: row 3, column -1 is off the 4 x 4 board"]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn run_values(
        &self,
        values: impl IntoIterator<Item = AnswerValue>,
        options: &Options,
        mut tell: impl FnMut(&Fault) -> io::Result<()>,
    ) -> Result<Verdict, Error> {
        let base = self.base.unwrap_or(Base::Zero);
        let mut run = Run::new(self, Report::new(&mut tell, base, true), options)?;
        let mut values = (1..).zip(values).peekable();
        if values.peek().is_none() {
            run.take(Found::alone(Entry::Claim(Claim::EmptyList), 1))?;
        }
        while let Some((line, value)) = values.next() {
            options.proceed()?;
            let found = Found::alone(value.into_entry(line, run.size(), base)?, line);
            run.take(Found {
                is_item: values.peek().is_some(),
                ..found
            })?;
        }
        run.end()?;
        Ok(run.report.conclude(Reading::default(), self.repeats))
    }
}
