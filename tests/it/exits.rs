//! Exit codes when the surroundings fail: a closed pipe, too little memory or too little time.

use crate::common::{command, run};

#[test]
fn a_closed_pipe_hides_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    for (args, code) in [
        ("count 12 --part 1/2 --checkpoint f", 0),
        ("merge f --missing", 3),
        ("merge f --json", 3),
        ("count 12 --part 2/2 --checkpoint g", 0),
        ("merge f g", 0),
        ("list 20", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = command(&args.split(' ').collect::<Vec<_>>());
        let status = command.current_dir(&folder).stdout(writer).status();
        assert_eq!(status.unwrap().code(), Some(code), "{args}");
    }
}

/// Large allocations fail in the library, and small ones in Rust's own handler.
#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_no_answer_and_no_crash() {
    use crate::common::Run;
    use std::process::{Command, Stdio};

    let blocks = "awk 'BEGIN { for (r = 0; r < 4000; r++) { for (c = 0; c < 400; c++) \
                  printf \"*********.\"; print \"\" } }' |";
    for (feed, args) in [
        ("", "count 30"),
        ("", "count 29 --threads 8"),
        ("", "find 100000000 --seed 1"),
        (blocks, "find --board -"),
    ] {
        let script = format!("{feed} (ulimit -v 60000 && exec \"$0\" {args} --timeout 100)");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_queens")]);
        let run = Run::of(
            shell
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        assert!(matches!(run.code, Some(2 | 3)), "{args}: {run:?}");
        assert!(
            run.out.is_empty() && run.err.contains("memory"),
            "{args}: {run:?}"
        );
    }
}

#[test]
fn a_listing_that_runs_out_of_time_is_right_as_far_as_it_goes() {
    let cut = run("list 26 --timeout 0.3", "");
    assert_eq!(cut.code, Some(3));
    assert!(cut.err.contains("they are not all"), "{}", cut.err);
    let lines = cut.out.lines().count();
    assert_eq!(cut.out, run(&format!("list 26 --limit {lines}"), "").ok());
    assert_eq!(run("list 4 --timeout 1000", "").ok(), "2 4 1 3\n3 1 4 2\n");
}

#[cfg(unix)]
#[test]
fn a_crash_is_not_taken_for_a_count_to_resume() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;

    let folder = tempfile::tempdir().unwrap();
    let mut child = command(&["count", "1..30", "--timeout", "20"])
        .current_dir(&folder)
        .spawn()
        .unwrap();
    // By its first line, the handler is in place.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "1 1");
    let mut kill = std::process::Command::new("kill");
    assert!(
        kill.args(["-ABRT", &child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(child.wait().unwrap().signal(), Some(6));
}

#[test]
fn an_answer_that_falls_short_says_so() {
    for (args, code, lines, words) in [
        (
            "count 28 --timeout 0.1",
            3,
            0,
            "% of the work done; `queens count --estimate`",
        ),
        (
            "heatmap 24 --timeout 0.1",
            3,
            0,
            "% of the work done; `queens count --estimate`",
        ),
        (
            "8 --skip 92",
            0,
            0,
            "--skip 92 is past the end, as the list has only 92",
        ),
        ("14 --skip 999999999", 0, 0, "the list has only 365596"),
        ("8 --unique --skip 20", 0, 0, "the list has only 12"),
        ("count 1..5 --queen 3,3", 0, 3, "the range starts at n = 3"),
        ("count 1..2 --block 3,3", 2, 0, "--block 3,3 is off"),
        (
            "generate 6 --boards 200 --seed 1 --format json",
            2,
            24,
            "only 24 of the 200 boards are written: that is all there are",
        ),
        (
            "generate 6 --boards 200 --unique --format json",
            2,
            3,
            "apart from rotations",
        ),
        // There are 92 of these, among billions of ways to block so many squares.
        (
            "generate 8 --blocks 56 --solutions some --boards 99 --seed 1 --timeout 1 --format json",
            3,
            92,
            "the time ran out before another",
        ),
    ] {
        let run = run(args, "");
        // A slow machine may have found fewer by its timeout.
        let found = run.out.lines().count();
        assert!(
            found == lines || code == 3 && found < lines,
            "{args}: {run:?}"
        );
        assert!(
            run.code == Some(code) && run.err.contains(words),
            "{args}: {run:?}"
        );
    }
    assert_eq!(run("8 --skip 91", "").err, "");
}

/// One sample for n = 32 takes minutes.
#[test]
fn an_estimate_keeps_to_its_time_and_says_what_that_cost() {
    let run = run("count 32 --estimate=0.1", "");
    assert!(run.err.contains("samples were cut off"), "{run:?}");
    assert!(run.out.contains("core time  at least about"), "{run:?}");
}
