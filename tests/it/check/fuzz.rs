//! No input makes a reader panic or hang.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use fastrand::Rng;
use queens::format::{Base, Reader};
use queens::{Board, Check, Error, Options};

use super::spell::{in_any_form, pick};
use crate::common;

/// Damages answers and boards of every form, and reads them in every way.
fn fuzz(rounds: u64, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/files");
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    let mut samples = Vec::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    samples.push("letting n = 4\nsumdiags = [1;int(1..1)] diffdiags = [-2]\ninit = [[0,1]]".into());
    samples.push("%* a *% num(1..4). block(1,1).\n4 0 0 1 0\n2\n1 2\n3 1\nCase 1: 2".into());
    let replies = include_str!("../../data/replies.md").split("\n<!-- next -->\n");
    samples.extend(replies.map(String::from));
    samples.sort();
    // Damage can turn a table into a count that takes hours.
    let options = Options::new().with_threads(std::num::NonZeroUsize::MIN);
    let polls = Arc::new(AtomicU32::new(0));
    let asked = Arc::clone(&polls);
    let options = options.with_stop(move || asked.fetch_add(1, Relaxed) > 8);
    let mut accepted = 0;
    for _ in 0..rounds {
        let columns = Vec::from_iter((0..4).map(|_| rng.u32(..4)));
        let (sample, other) = (
            rng.choice(&samples).unwrap(),
            in_any_form(&columns, 1, &mut rng),
        );
        let text = [sample.clone(), other.clone(), other + sample];
        let bytes = common::mangle(&text[rng.usize(..3)], &mut rng);
        use queens::format::InputFormat::*;
        let format = pick(
            &mut rng,
            &[Grid, Columns, Pairs, Essence, Asp, Holes, Json, Counts],
        );
        let (format, size) = (
            (rng.u8(..4) == 0).then_some(format),
            rng.bool().then(|| rng.u32(..8)),
        );
        let base = pick(&mut rng, &[Base::Zero, Base::One]);
        let boards = (0..rng.u8(1..3)).filter_map(|_| Board::new(size?).ok());
        let check = Check::new().boards(boards).base(base).format(format);
        let check = check.total(rng.bool()).all(rng.u8(..8) == 0);
        let check = check.one(rng.u8(..8) == 0).repeats(rng.u8(..8) == 0);
        let check = check
            .final_only(rng.u8(..4) == 0)
            .printed_value(rng.u8(..8) == 0)
            .stop_early(rng.u8(..8) == 0);
        let is_strict = rng.u8(..8) == 0;
        let check = check.strict(is_strict);
        polls.store(0, Relaxed);
        let results = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let reader = Reader::new().size(size).base(base).format(format);
            [
                check.run(&bytes[..], &options, |_| Ok(())).map(drop),
                reader
                    .read(&bytes[..])
                    .map(|it| it.0)
                    .map(drop)
                    .map_err(Error::Read),
                queens::format::read_sizes(&bytes[..], 32)
                    .map(drop)
                    .map_err(Error::Read),
            ]
        }));
        let text = String::from_utf8_lossy(&bytes);
        let results = results.unwrap_or_else(|_| panic!("{check:?} on {text:?}"));
        assert!(
            !is_strict || !matches!(results[0], Err(Error::Read(_))),
            "{check:?} on {text:?}"
        );
        for result in results {
            accepted += u64::from(result.is_ok());
            assert!(
                !result.is_err_and(|error| error.to_string().contains('\n')),
                "{text:?}"
            );
        }
    }
    assert!(
        accepted > rounds / 20,
        "the damage is too heavy to reach the readers"
    );
}

#[test]
fn no_damage_makes_a_reader_panic() {
    fuzz(10_000, 13);
}

#[test]
#[ignore = "takes ten minutes"]
fn no_damage_in_a_long_run_makes_a_reader_panic() {
    let start = std::time::Instant::now();
    for seed in (100..).take_while(|_| start.elapsed().as_secs() < 600) {
        println!("seed {seed}");
        fuzz(100_000, seed);
    }
}
