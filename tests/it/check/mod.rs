//! The verifier: its rules, the forms that it reads, and its contract to account for all input.

#[cfg(feature = "cli")]
mod claims;
#[cfg(feature = "cli")]
mod command;
mod contract;
mod diagnosis;
mod forms;
mod fuzz;
#[cfg(feature = "cli")]
mod replies;
mod rules;
#[cfg(feature = "cli")]
mod samples;
mod scanners;
mod spell;
#[cfg(feature = "cli")]
mod strict;

/// Runs `queens check` with the flags of each case on its input. Fails, with every case that differs,
/// unless each gets its exit code and prints its words, on either stream.
#[cfg(feature = "cli")]
#[track_caller]
fn expect<'a, T: AsRef<str>>(cases: impl IntoIterator<Item = (&'a str, T, i32, &'a str)>) {
    let mut differences = String::new();
    for (flags, input, code, words) in cases {
        let run = crate::common::run(&format!("check {flags}"), input.as_ref());
        if run.code != Some(code) || !(run.out.contains(words) || run.err.contains(words)) {
            let input = input.as_ref();
            differences +=
                &format!("\n{flags} {input:?}\n  wanted {code} and {words:?}\n  found {run:?}");
        }
    }
    assert!(differences.is_empty(), "{differences}");
}
