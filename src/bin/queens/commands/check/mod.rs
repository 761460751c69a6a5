//! `queens check`.

mod text;

use std::io::{self, BufWriter, ErrorKind, IsTerminal};
use std::path::PathBuf;

use clap::ArgGroup;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::format::{InputFormat, ReadErrorKind};
use queens::{Check, Error, Verdict};

use crate::console::answer_json;
use crate::failure::{Failure, Outcome, ignore_closed_pipe};
use crate::flags::{RunFlags, TimeoutFlag};
use crate::input::{self, BoardFlags, SizeLimit, Source};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("whole").args(["all", "total"]).multiple(true)))]
pub struct Args {
    /// The answer to check [default: standard input]
    #[arg(id = "answer", value_name = "FILE")]
    file: Option<PathBuf>,
    /// The size of the board [default: that of the first solution]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    /// The answer must be exactly one solution, or a true "no solution"
    #[arg(long, conflicts_with = "all")]
    one: bool,
    /// Judge only the final answer: the last one marked as such (by the word "answer", \boxed or ####), or else the last
    #[arg(long = "final", conflicts_with = "strict")]
    final_only: bool,
    /// The input must be this form and blank space; anything else is wrong, so that exit 2 is never the answer's doing [default: columns]
    #[arg(
        long,
        value_name = "FORM",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "columns",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(InputFormat::FOR_ANSWERS.map(InputFormat::name))
            .try_map(|name| name.parse::<InputFormat>())
    )]
    strict: Option<InputFormat>,
    /// A repeated solution is no fault
    #[arg(long)]
    repeats: bool,
    /// The number of all solutions must be there: alone on the last line, or in words. Counts need this
    #[arg(long)]
    total: bool,
    /// The solutions must be just those that `queens list` gives
    #[arg(long)]
    all: bool,
    /// With --all: in any order
    #[arg(long, requires = "all")]
    any_order: bool,
    /// With --all: at most K solutions
    #[arg(
        long,
        value_name = "K",
        requires = "all",
        value_parser = crate::flags::amount,
        allow_negative_numbers = true
    )]
    limit: Option<u128>,
    /// With --all: without the first K solutions
    #[arg(
        long,
        value_name = "K",
        requires = "all",
        value_parser = crate::flags::amount,
        allow_negative_numbers = true
    )]
    skip: Option<u128>,
    /// With --all or --total: the smallest solution of each class under rotation and reflection
    #[arg(long, requires = "whole")]
    unique: bool,
    /// Print one JSON object: the verdict, the figures and the faults
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    timeout: TimeoutFlag,
}

pub fn run(args: &Args) -> Outcome {
    args.timeout.watching(|| judge(args))
}

fn judge(args: &Args) -> Outcome {
    let options = args.timeout.apply(args.run.options());
    let source = source(args)?;
    let (check, input) = (check(args)?, source.open()?);
    let mut text = text::Text::new(BufWriter::new(io::stdout()), io::stdout().is_terminal());
    let verdict = args.run.console.with_bar(&options, |options| {
        check.run(input, options, |fault| {
            if args.json { Ok(()) } else { text.fault(fault) }
        })
    });
    let written = match &verdict {
        // Only a fault is written before the end, so the answer is known to be wrong.
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => {
            return Err(Failure::Silent(1));
        }
        Ok(verdict) if args.json => answer_json(verdict),
        _ => (text.finish(verdict.as_ref().ok())).map_err(|cause| Error::Write(cause).into()),
    };
    ignore_closed_pipe(written)?;
    conclude(
        &verdict.map_err(|error| failure(error, source, args))?,
        source,
        args,
    )
}

fn source(args: &Args) -> Outcome<Source<'_>> {
    let source = args
        .file
        .as_deref()
        .map_or(Source::StandardInput, Source::new);
    if source == Source::StandardInput && args.board.source() == Some(source) {
        return Err(Failure::Usage(
            "the board and the answer cannot both come from standard input".into(),
        ));
    }
    if args.file.is_none() && io::stdin().is_terminal() {
        return Err(Failure::NothingToRead);
    }
    Ok(source)
}

fn check(args: &Args) -> Outcome<Check> {
    // With --board, the format is that of the board's file.
    let format = args
        .board
        .input_format
        .filter(|_| args.board.source().is_none());
    if let (Some(format), Some(strict)) = (format, args.strict)
        && format != strict
    {
        return Err(Failure::Usage(format!(
            "--input-format is {format}, but --strict asks for {strict}; write --strict={format}"
        )));
    }
    if format.is_some_and(|it| !InputFormat::FOR_ANSWERS.contains(&it)) {
        return Err(Failure::Usage(
            "an answer is a grid, columns, pairs or counts, in brackets or not; essence, asp, holes \
             and json are formats for --board".into(),
        ));
    }
    let size = args
        .size
        .as_deref()
        .map(|text| input::size(text, SizeLimit::ANY_BOARD));
    let boards = args
        .board
        .with_conditions(size.transpose()?.as_slice(), args.run.console)?;
    if args.final_only && boards.len() > 1 {
        return Err(Failure::Usage(
            "--final picks the answer for one board, and --board holds several".into(),
        ));
    }
    let (queens, blocked) = args.board.squares()?;
    let check = Check::new().boards(boards).queens(queens).blocked(blocked);
    let check = check
        .base(args.board.base)
        .format(format.or(args.strict))
        .total(args.total);
    let check = check
        .one(args.one)
        .repeats(args.repeats)
        .strict(args.strict.is_some())
        .final_only(args.final_only);
    let check = check
        .all(args.all)
        .any_order(args.any_order)
        .unique(args.unique);
    let check = check.skip(args.skip.unwrap_or(0));
    Ok(match args.limit {
        Some(limit) => check.limit(limit),
        None => check,
    })
}

/// Prints the notes, and gives the exit code.
fn conclude(verdict: &Verdict, source: Source, args: &Args) -> Outcome {
    let console = args.run.console;
    source.notes(verdict.notes(), console);
    if let Some(diagnosis) = verdict.diagnosis() {
        console.note(diagnosis);
    }
    if verdict.is_right() {
        Ok(())
    } else {
        Err(Failure::Silent(1))
    }
}

fn failure(error: Error, source: Source, args: &Args) -> Failure {
    let is_sized = args.size.is_some() || args.board.source().is_some();
    match error {
        Error::Read(error) => source.failure(
            &error,
            match error.kind() {
                ReadErrorKind::SizeNeeded if error.line().is_some() => {
                    "give --size N, or --board FILE"
                }
                ReadErrorKind::RepeatsUnknown => "add --repeats, or --all --any-order",
                ReadErrorKind::UnexpectedTotal if is_sized => "to verify it, add --total",
                ReadErrorKind::UnexpectedTotal => {
                    "to verify it, add --total, with --size N if no solution shows n"
                }
                _ => "",
            },
        ),
        Error::TooLarge { .. } => Failure::with_advice(
            error,
            "only single solutions can be checked on such a board",
        ),
        _ => args.board.reword(error),
    }
}
