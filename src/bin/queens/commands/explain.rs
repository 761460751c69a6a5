//! `queens explain`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use queens::explain::{Lesson, Method};
use queens::format::Base;
use queens::{Error, Options};

use crate::failure::{Failure, Outcome};
use crate::flags::{RunFlags, choice};
use crate::input::{self, SizeLimit};

const LIMIT: SizeLimit = SizeLimit {
    most: Lesson::MAX_SIZE,
    instead: "use `queens find` for one solution of a larger board",
};

#[derive(clap::Args)]
pub struct Args {
    /// The size of the board [default: read from standard input]
    #[arg(allow_negative_numbers = true)]
    n: Option<String>,
    /// Show this method alone [default: all in the table, backtracking in a trace]
    #[arg(long, value_name = "METHOD", value_parser = choice(Method::ALL, Method::name, Method::summary))]
    method: Option<Method>,
    /// Print each step, in place of the table
    #[arg(long)]
    trace: bool,
    /// Write a page that steps through backtracking, in place of the table; - is standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Number rows and columns from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = input::base)]
    base: Base,
    #[command(flatten)]
    run: RunFlags,
}

pub fn run(args: &Args) -> Outcome {
    refuse_conflicts(args)?;
    let n = input::one_size(args.n.as_deref(), LIMIT)?;
    let lesson = Lesson::new(n)
        .map_err(|error| Failure::with_advice(error, LIMIT.instead))?
        .base(args.base);
    let options = args.run.options();
    if let Some(path) = &args.html {
        write_page(&lesson, path, &options)?;
    }
    if args.trace {
        let method = args.method.unwrap_or(Method::Backtracking);
        lesson.write_trace(io::stdout().lock(), method, &options)?;
    } else if args.html.is_none() {
        // The table waits until the progress bar is gone.
        let mut table = Vec::new();
        args.run.console.with_bar(&options, |options| {
            lesson.write_table(&mut table, args.method, options)
        })?;
        io::stdout().write_all(&table).map_err(Error::Write)?;
    }
    Ok(())
}

fn refuse_conflicts(args: &Args) -> Outcome {
    match (&args.html, args.method) {
        (Some(_), Some(method)) if method != Method::Backtracking => Err(Failure::Usage(format!(
            "--html shows backtracking only; use --trace for the steps of {}",
            method.name()
        ))),
        (Some(path), _) if path == Path::new("-") && args.trace => Err(Failure::Usage(
            "--html - and --trace would share standard output; give --html a file".into(),
        )),
        _ => Ok(()),
    }
}

fn write_page(lesson: &Lesson, path: &Path, options: &Options) -> Outcome {
    if path == Path::new("-") {
        return Ok(lesson.write_page(io::stdout().lock(), options)?);
    }
    let mut page = Vec::new();
    lesson.write_page(&mut page, options)?;
    std::fs::write(path, page)
        .map_err(|cause| Failure::Usage(format!("cannot write {}: {cause}", path.display())))
}
