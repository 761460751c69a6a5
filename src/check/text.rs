//! Checking an answer that is text.

use std::cell::Cell;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::fault::{Fault, FaultKind};
use super::last::{self, Wanted};
use super::polled::Polled;
use super::report::{Place, Report};
use super::run::Run;
use super::{Check, Verdict};
use crate::board::Board;
use crate::clock;
use crate::error::{Error, ReadErrorKind};
use crate::format::read::{Answers, Entry, Question};
use crate::format::{Base, InputFormat};
use crate::options::Options;

/// How far a check that stops early reads on after its first fault.
const GRACE_ENTRIES: u32 = 10_000;
const GRACE_TIME: Duration = Duration::from_millis(500);
/// From this size on, it is worth looking whether a solution is the last, and need not be kept.
const LARGE_SIZE: u32 = 1 << 16;

pub(super) fn check(
    check: &Check,
    input: impl Read,
    options: &Options,
    tell: &mut dyn FnMut(&Fault) -> io::Result<()>,
) -> Result<Verdict, Error> {
    let check = &Check {
        // To name the form of counts is to ask for them.
        total: check.total || check.format == Some(InputFormat::Counts),
        format: check
            .format
            .or(check.is_strict.then_some(InputFormat::Columns)),
        ..check.clone()
    };
    if check.final_only {
        Error::at_most(
            "the number of boards",
            check.boards.len() as u64,
            1_u64,
            "a final answer",
        )?;
    }
    let default_base = if check.is_printed_value {
        Base::Zero
    } else {
        Base::One
    };
    let (base, was_stopped) = (check.base.unwrap_or(default_base), &Cell::new(false));
    let question = Question {
        base,
        format: check.format,
        is_strict: check.is_strict,
        allows_brackets: check.is_printed_value,
        has_total: check.total,
        has_several_boards: check.boards.len() > 1,
        largest_size: check.boards.iter().map(Board::size).max(),
        wants_final: check.final_only,
        stops_early: check.stops_early,
    };
    let mut answers = Answers::new(
        Polled {
            input,
            options,
            was_stopped,
        },
        question,
    );
    let mut run = Run::new(
        check,
        Report::new(tell, base, check.is_printed_value),
        options,
    )?;
    let read = if check.final_only {
        read_final(check, &mut answers, &mut run)
    } else {
        read_all(check, &mut answers, &mut run)
    };
    let read = read.map_err(|error| {
        if was_stopped.get() {
            Error::Stopped
        } else {
            error
        }
    });
    let is_whole = read.or_else(|error| as_fault(check, error, &mut run.report).map(|()| false))?;
    if !is_whole && check.stops_early {
        (run.report.verdict.notes)
            .push("the answer is certain to be wrong, so the rest of it was not read".into());
    }
    Ok(run
        .report
        .conclude(std::mem::take(answers.reading()), check.repeats))
}

/// Judges every entry, and says whether it has come to their end.
fn read_all(check: &Check, answers: &mut Answers, run: &mut Run) -> Result<bool, Error> {
    let mut grace: Option<(u32, Option<Instant>)> = None;
    loop {
        let found = answers.next(run.size())?;
        run.claims.has_empty_line |= answers.take_empty_line();
        match &found.entry {
            Entry::End => break,
            Entry::Solution(it) if it.size >= LARGE_SIZE && answers.is_at_end()? => {
                run.expect_no_more(it.size)?
            }
            _ => {}
        }
        run.take(found)?;
        if check.stops_early && !run.report.verdict.is_right() {
            let (entries, end) =
                grace.get_or_insert_with(|| (0, clock::now().map(|now| now + GRACE_TIME)));
            *entries += 1;
            if *entries > GRACE_ENTRIES || end.is_some() && clock::now() > *end {
                return Ok(false);
            }
        }
    }
    let is_counts = check.total && run.report.verdict.solutions == 0;
    let size = if run.report.verdict.boards == 0 {
        u32::MAX
    } else {
        run.largest_size
    };
    answers.refuse_doubts(size, is_counts)?;
    run.end().map(|()| true)
}

fn read_final(check: &Check, answers: &mut Answers, run: &mut Run) -> Result<bool, Error> {
    let wanted = Wanted {
        size: run.size(),
        is_count: check.total,
        is_listing: check.all,
        is_of_classes: check.unique,
    };
    let entries = last::final_answer(answers, wanted)?;
    *answers.reading() = Default::default();
    let first = entries
        .iter()
        .find(|it| matches!(it.entry, Entry::Solution(_)))
        .or(entries.last());
    run.report.verdict.final_line = first.map(|it| it.line).filter(|_| !check.is_printed_value);
    entries.into_iter().try_for_each(|found| run.take(found))?;
    run.end().map(|()| true)
}

/// Makes a fault of `error` if the answer is to blame for it, and the check is of a kind to say so.
fn as_fault(check: &Check, error: Error, report: &mut Report) -> Result<(), Error> {
    let is_sized = !check.boards.is_empty();
    let (kind, line, cause) = match error {
        Error::Stopped | Error::Read(_) if check.stops_early && !report.verdict.is_right() => {
            return Ok(());
        }
        Error::Read(error) if error.kind() == ReadErrorKind::Io => return Err(error.into()),
        Error::Read(error)
            if check.stops_early && is_sized && error.kind() == ReadErrorKind::TooLong =>
        {
            (FaultKind::WrongSize, error.line(), error.cause)
        }
        Error::Read(error) if check.is_strict => (FaultKind::Unreadable, error.line(), error.cause),
        // The size that the answer has chosen does not suit the check.
        Error::TooLarge { .. } | Error::OffBoard { .. } if check.is_strict && !is_sized => {
            (FaultKind::WrongSize, None, error.to_string())
        }
        Error::Read(error) if check.is_printed_value => {
            return Err(error.kind().at(None, error.cause).into());
        }
        _ => return Err(error),
    };
    report.fault(kind, line.map(Place::line), cause)
}
