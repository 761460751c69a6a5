//! Signals, kills and a full disk, on the real binary.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::Folder;
use crate::common::Run;

fn send(signal: &str, child: &Child) {
    let script = format!("kill -{signal} {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

/// The file's text, or nothing before it is made.
fn text(folder: &Folder) -> String {
    std::fs::read_to_string(folder.path("f")).unwrap_or_default()
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed().as_secs() < 120, "waited in vain");
        sleep(Duration::from_millis(1));
    }
}

#[test]
fn kills_at_random_moments_end_in_the_exact_total() {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(9));
    let (mut kills, mut resumes) = (0, 0);
    while kills < 40 || resumes < 10 {
        let before = text(&folder);
        let mut child = folder.start(&format!(
            "count 17 --checkpoint f --threads {}",
            rng.u32(1..6)
        ));
        match rng.u32(..3) {
            0 => {}
            // These two aim at the moments when the file is being written.
            1 => wait_until(|| text(&folder) != before || child.try_wait().unwrap().is_some()),
            _ => {
                sleep(Duration::from_millis(rng.u64(..80)));
                send("TERM", &child);
            }
        }
        sleep(Duration::from_micros(rng.u64(..5000)));
        child.kill().unwrap();
        let (run, after) = (Run::of(child), text(&folder));
        let records = before.lines().filter(|line| line.starts_with("record"));
        for record in
            records.filter(|line| line.split_once("crc=").is_some_and(|it| it.1.len() == 8))
        {
            assert!(after.contains(record), "{record} was lost");
        }
        resumes += u32::from(run.err.contains("resuming"));
        match run.code {
            None => kills += 1,
            Some(3) => assert_eq!(run.out, ""),
            _ => {
                assert_eq!(run.ok(), "95815104\n");
                folder.write("f", "");
            }
        }
    }
    assert_eq!(folder.run("count 17 --checkpoint f").ok(), "95815104\n");
}

#[test]
fn signals_save_and_are_no_success() {
    let folder = Folder::new();
    for signal in ["INT", "TERM"] {
        folder.write("f", "");
        let child = folder.start("count 23 --checkpoint f --threads 1");
        wait_until(|| text(&folder).lines().count() > 2);
        send(signal, &child);
        let run = Run::of(child);
        assert_eq!((run.code, run.out.as_str()), (Some(3), ""));
        assert!(run.err.contains("interrupted"), "{run:?}");
        assert!(text(&folder).matches("cursor").count() <= 1);
        let again = folder.run("count 23 --checkpoint f --timeout 0.001");
        assert!(again.err.starts_with("queens: resuming f"), "{again:?}");
    }
}

/// A limit on the size of files fails a write half way, just as a full disk does.
#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    let folder = Folder::new();
    // Bash counts in 1,024 bytes on every system, where `sh` may count in 512.
    for blocks in 0..2 {
        let script = format!(
            "ulimit -f {blocks} && exec \"$0\" count 16 --checkpoint f --scheme colour-product-1"
        );
        let mut shell = Command::new("bash");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_queens")]);
        let shell = shell.stdout(Stdio::piped()).stderr(Stdio::piped());
        let run = Run::of(shell.current_dir(folder.path("")).spawn().unwrap());
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{run:?}");
        assert!(run.err.contains("f: cannot write it"), "{run:?}");
    }
    let run = folder.run("count 16 --checkpoint f");
    assert!(run.err.contains("resuming"), "{run:?}");
    assert_eq!(run.ok(), "14772512\n");
}
