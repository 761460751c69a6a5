//! `queens list`.

use queens::format::Format;
use queens::{Board, Error, Listed, Listing, Options, limits};

use super::count;
use crate::answers::each_board;
use crate::console::{answer, end_with_the_reader};
use crate::failure::{Failure, Outcome};
use crate::input::SizeLimit;
use crate::question::Question;
use crate::settled::{Output, Settled};

const LIMIT: SizeLimit = SizeLimit {
    most: limits::LIST_ROWS,
    instead: "use `queens find` for one solution of a larger board",
};
const TOTAL_LIMIT: SizeLimit = SizeLimit {
    most: count::LIMIT.most,
    instead: "leave out --total to list larger boards, or use `queens find` for one solution",
};
/// Past this many open rows, the first solution in order can take minutes or far longer.
const QUICK_ROWS: usize = 74;

#[derive(clap::Args)]
pub struct Args {
    /// The size of the board [default: read from standard input]
    #[arg(allow_negative_numbers = true)]
    n: Option<String>,
    /// Print at most K solutions
    #[arg(long, value_name = "K", value_parser = crate::flags::amount, allow_negative_numbers = true)]
    limit: Option<u128>,
    /// Leave out the first K solutions
    #[arg(long, value_name = "K", value_parser = crate::flags::amount, allow_negative_numbers = true)]
    skip: Option<u128>,
    /// End with a line that holds the number of all solutions (text formats only)
    #[arg(long)]
    total: bool,
    /// Print only the smallest solution of each class under rotation and reflection
    #[arg(long)]
    unique: bool,
    /// How to write the solutions
    #[arg(long, value_name = "F", value_parser = crate::flags::format(), default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    question: Question,
}

pub fn run(args: &Args) -> Outcome {
    let (console, format) = (args.question.console(), args.format);
    if args.total && !matches!(format, Format::Columns | Format::Board) {
        return Err(Failure::Usage("--total goes with the text formats, columns and board; use `queens count` beside the others".into()));
    }
    let limit = if args.total { TOTAL_LIMIT } else { LIMIT };
    let (boards, options) = args.question.open(args.n.as_deref(), limit)?;
    count::admit_unique(&boards, args.unique)?;
    end_with_the_reader();
    each_board(&boards, format, |board| {
        if board.size() as usize > board.queens().len() + QUICK_ROWS
            && board.attacking_pair().is_none()
        {
            console.note(format_args!(
                "with over {QUICK_ROWS} open rows the first solution in order may take very long; `queens find` gives one quickly"
            ));
        }
        let settled = Settled::new(board, args.question.board.base);
        let listed = settled.follow(console, &options, |options, out| {
            list(board, args, options, out)
        });
        let listed = listed.map_err(|error| match error {
            Error::Stopped => Failure::NoAnswer(format!(
                "the time ran out; any solutions printed are right, but they are not all{}",
                settled.words().map_or(String::new(), |words| format!(
                    "; the search stands at {words}"
                )),
            )),
            _ => Failure::with_advice(error, limit.instead),
        })?;
        if let (Some(skip), 0, 1..) = (args.skip, listed.written, listed.skipped)
            && args.limit != Some(0)
        {
            console.note(format_args!(
                "--skip {skip} is past the end, as the list has only {}",
                listed.skipped
            ));
        }
        if args.total {
            answer(count::count(board, args.unique, &options, console)?)?;
        }
        Ok(())
    })
}

fn list(board: &Board, args: &Args, options: &Options, out: Output) -> Result<Listed, Error> {
    Listing::new(board)
        .unique(args.unique)
        .skip(args.skip.unwrap_or(0))
        .limit(args.limit.unwrap_or(u128::MAX))
        .say_none(!args.total)
        .write(out, args.format, args.question.board.base, options)
}
