//! Old, damaged and foreign files, through the library.

use std::time::Instant;

use queens::ledger::{Checkpoint, Conclusion, Merge, Note, Part, Sample, Scheme};
use queens::{Board, Error, Kernel, Options, Square};

use super::{Folder, plant, reseal, some_entries};
use crate::common::{naive, random_board};

/// Written by the first release, and never to be written again: n = 16, stopped half way.
const HALF_FINISHED: &str = include_str!("../../data/half-finished-16.ckpt");
/// Likewise for `colour-rotation-1`, with n = 18.
const HALF_WALKED: &str = include_str!("../../data/half-finished-rotation-18.ckpt");

fn open(folder: &Folder, n: u32) -> Result<Checkpoint, Error> {
    let (board, scheme) = (Board::new(n).unwrap(), Scheme::ColourProduct1);
    Checkpoint::open(folder.path("f"), &board, Part::WHOLE, scheme)
}

/// Opens the file and lets it go again, as on Windows nobody else can read it while it is locked.
fn notes_of_opening(folder: &Folder, n: u32) -> Vec<Note> {
    open(folder, n).unwrap().notes().to_vec()
}

fn total(folder: &Folder, n: u32) -> u128 {
    open(folder, n).unwrap().run(&Options::new()).unwrap()
}

fn finished(folder: &Folder, n: u32) -> String {
    total(folder, n);
    folder.read("f")
}

fn merge(folder: &Folder) -> Merge {
    Merge::read([folder.path("")], &Options::new()).unwrap()
}

#[test]
fn the_committed_files_resume_on_any_kernel() {
    for (text, n, total) in [
        (HALF_FINISHED, 16, 14_772_512),
        (HALF_WALKED, 18, 666_090_624),
    ] {
        assert!(text.contains("\ncursor ") && text.contains("\nrecord "));
        for (kernel, threads) in Kernel::available().into_iter().zip([1, 3, 2]) {
            let folder = Folder::new();
            folder.write("f", text);
            let board = Board::new(n).unwrap();
            let checkpoint = Checkpoint::open(folder.path("f"), &board, Part::WHOLE, None).unwrap();
            assert_eq!(checkpoint.notes(), []);
            assert!((0.3..0.7).contains(&checkpoint.progress()));
            let options = Options::new().with_threads(threads.try_into().unwrap());
            assert_eq!(checkpoint.run(&options.with_kernel(kernel)).unwrap(), total);
            assert!(!folder.read("f").contains("cursor"));
        }
    }
}

#[test]
fn committed_parts_merge_with_new_ones() {
    let files = [
        include_str!("../../data/ranked-14.ckpt"),
        include_str!("../../data/conditions-12.ckpt"),
        include_str!("../../data/prefixes-40.ckpt"),
    ];
    for text in files {
        let (folder, options) = (Folder::new(), Options::new());
        folder.write("old", text);
        let board = merge(&folder).board().clone();
        let other = Checkpoint::open(folder.path("new"), &board, Part::new(1, 2).unwrap(), None);
        other.unwrap().run(&options).unwrap();
        let total = queens::count_board(&board, &options).unwrap();
        assert!(total > 0);
        let verdict = merge(&folder).verdict(&options).unwrap();
        assert_eq!(verdict, Conclusion::Total(total));
    }
}

#[test]
fn parts_of_random_boards_add_up_and_pass_the_recheck() {
    let (mut rng, options) = (fastrand::Rng::with_seed(5), Options::new());
    for _ in 0..40 {
        let (folder, parts) = (Folder::new(), rng.u32(1..4));
        let board = random_board(rng.u32(..10), &mut rng);
        for index in 1..=parts {
            let (path, part) = (folder.path(&index.to_string()), Part::new(index, parts));
            let checkpoint = Checkpoint::open(path, &board, part.unwrap(), None).unwrap();
            checkpoint.run(&options).unwrap();
        }
        let (merge, total) = (merge(&folder), naive(&board).len() as u128);
        assert_eq!(merge.board(), &board);
        assert_eq!(merge.verdict(&options).unwrap(), Conclusion::Total(total));
        let all = Sample::new(100.0).unwrap();
        let recheck = merge.recheck(all, &options, |fault| panic!("{fault}"));
        assert!(recheck.is_ok_and(|done| done.checked == done.records));
    }
}

#[test]
fn a_huge_board_fits_in_the_header() {
    let (folder, options, n) = (Folder::new(), Options::new(), 20_000);
    let solution = queens::find_board(&Board::new(n).unwrap(), &options);
    let mut board = Board::new(n).unwrap();
    for (row, &column) in (0..).zip(solution.unwrap().unwrap().columns()).skip(6) {
        board.place(Square::new(row, column)).unwrap();
    }
    let total = queens::count_board(&board, &options).unwrap();
    for done in [0.0, 1.0] {
        let checkpoint = Checkpoint::open(folder.path("f"), &board, Part::WHOLE, None).unwrap();
        assert_eq!(checkpoint.progress(), done);
        assert_eq!(checkpoint.run(&options).unwrap(), total);
    }
}

#[test]
fn a_spoilt_byte_anywhere_costs_its_own_line_at_most_and_is_told() {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(1));
    let clean = finished(&folder, 12);
    for at in 0..clean.len() {
        let mut bytes = clean.clone().into_bytes();
        let choices = [bytes[at] ^ 1 << rng.u32(..8), b'\n', 0, !bytes[at]];
        bytes[at] = choices[rng.usize(..4)];
        // Spacing is not part of what a file says.
        let as_text = String::from_iter(bytes.iter().copied().map(char::from));
        if as_text.split_whitespace().eq(clean.split_whitespace()) {
            continue;
        }
        folder.write("f", &bytes);
        let told = matches!(notes_of_opening(&folder, 12)[..], [Note::Damaged { .. }]);
        assert!(told || bytes[at] == 0x1a, "{as_text}");
        let (repaired, spoilt) = (folder.read("f"), clean[..at].matches('\n').count());
        for (number, line) in clean.lines().enumerate() {
            let may_go = number == spoilt && clean.as_bytes()[at] != b'\n';
            assert!(may_go || repaired.contains(line), "{as_text}");
        }
        assert_eq!(total(&folder, 12), 14_200);
    }
}

#[test]
fn a_file_cut_anywhere_keeps_its_whole_records() {
    let folder = Folder::new();
    let clean = finished(&folder, 10);
    for len in 0..clean.len() {
        folder.write("f", &clean[..len]);
        let between_lines = len == 0 || clean[len - 1..=len].contains('\n');
        assert_eq!(
            notes_of_opening(&folder, 10).is_empty(),
            between_lines,
            "{len}"
        );
        let whole = clean[..=len].rfind('\n').unwrap_or(0);
        assert!(folder.read("f").starts_with(&clean[..whole]));
        assert_eq!(total(&folder, 10), 724);
    }
    folder.write("f", [0; 100]);
    assert_eq!(finished(&folder, 10).len(), clean.len());
}

#[test]
fn the_order_of_lines_does_not_matter() {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(3));
    let mut lines: Vec<_> = HALF_FINISHED.split_inclusive('\n').rev().collect();
    folder.write("f", HALF_FINISHED);
    let done = open(&folder, 16).unwrap().progress();
    let tidy = folder.read("f");
    for _ in 0..10 {
        folder.write("f", lines.concat());
        let merge = merge(&folder);
        assert_eq!(merge.notes(), []);
        assert!((merge.splits().unwrap()[0].progress - done).abs() < 1e-9);
        let checkpoint = open(&folder, 16).unwrap();
        assert_eq!((checkpoint.progress(), checkpoint.notes()), (done, &[][..]));
        drop(checkpoint);
        assert_eq!(folder.read("f").len(), tidy.len());
        rng.shuffle(&mut lines);
    }
}

#[test]
fn a_file_that_lost_its_beginning_keeps_its_other_records() {
    let folder = Folder::new();
    for lost in 500..540 {
        let rest = &HALF_FINISHED[lost..];
        for text in [rest.to_owned(), "\0".repeat(lost) + rest] {
            folder.write("f", &text);
            assert!(
                open(&folder, 15)
                    .unwrap_err()
                    .to_string()
                    .contains("to mend the file")
            );
            let refusal = Merge::read([folder.path("f")], &Options::new()).unwrap_err();
            assert!(
                refusal.to_string().contains("resume its count"),
                "{refusal}"
            );
            assert_eq!(folder.read("f"), text);
            assert!(
                notes_of_opening(&folder, 16).contains(&Note::HeaderRestored(folder.path("f")))
            );
            let mended = folder.read("f");
            assert!(rest.lines().skip(1).all(|line| mended.contains(line)));
        }
    }
    assert_eq!(
        open(&folder, 16).unwrap().run(&Options::new()).unwrap(),
        14_772_512
    );
}

#[test]
fn a_trip_through_windows_changes_nothing() {
    let folder = Folder::new();
    let clean = finished(&folder, 12);
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let spaced = format!("\n{}", clean.replace(' ', " \t").replace('\n', " \n\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| clean.encode_utf16().flat_map(bytes).collect());
    let old_systems = (clean.replace('\n', "\r") + "\x1a").into_bytes();
    for bytes in
        unmarked
            .into_iter()
            .chain([old_systems, wide, windows.into_bytes(), spaced.into_bytes()])
    {
        folder.write("f", bytes);
        assert_eq!(merge(&folder).notes(), []);
        assert_eq!(open(&folder, 12).unwrap().notes(), []);
        assert_eq!(folder.read("f"), clean);
    }
}

#[test]
fn mangled_files_give_the_exact_total_or_are_left_alone() {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(2));
    let clean = finished(&folder, 11);
    for _ in 0..200 {
        let bytes = crate::common::mangle(&clean, &mut rng);
        folder.write("f", &bytes);
        match open(&folder, 11) {
            Ok(checkpoint) => assert_eq!(checkpoint.run(&Options::new()).unwrap(), 2680),
            Err(_) => assert_eq!(std::fs::read(folder.path("f")).unwrap(), bytes),
        }
    }
}

#[test]
fn foreign_files_are_refused_and_left_untouched() {
    let (folder, other) = (Folder::new(), Folder::new());
    let (clean, eleven) = (finished(&folder, 12), finished(&other, 11));
    let with = |from, to| reseal(&clean.replace(from, to));
    let cases = [
        (eleven.clone(), "another board"),
        (clean.clone() + &eleven, "another board"),
        (
            with("units=252", "units=252 block=1,1"),
            "12 with a blocked square at row 1, column 1, and the count has n = 12 with no blocked",
        ),
        (with("part=1/1", "part=2/3"), "part 2/3, not 1/1"),
        (with("product-1", "product-2"), "scheme colour-product-2"),
        (with("units=252", "units=253"), "253 units"),
        (with("version=1", "version=2"), "newer release"),
        ("queens-checkpoint version=7\n".into(), "newer release"),
        (with("units=252", "units=252 torus=1"), "does not follow"),
        (eleven.replace("n=11", "n=12"), "both copies"),
        (clean.clone() + &plant(&clean, 1, 8), "conflict in record 1"),
        (
            format!("My notes on this run\n{clean}"),
            "from line 2 it looks like one",
        ),
        ("12\n".into(), "not a checkpoint"),
        ("\0".repeat(5000), "not a checkpoint"),
    ];
    for (text, cause) in cases {
        folder.write("f", &text);
        let message = open(&folder, 12).unwrap_err().to_string();
        assert!(message.contains(cause), "no {cause:?} in {message:?}");
        assert_eq!(folder.read("f"), text);
    }
}

#[test]
fn lines_of_other_files_and_of_no_work_are_not_believed() {
    let (folder, other) = (Folder::new(), Folder::new());
    let header = some_entries(&finished(&folder, 12), |_| false);
    let eleven = finished(&other, 11);
    let impossible = "record 4 8\nrecord 18446744073709551615 8\ncursor 3 ffffffffffffffff 8\n";
    let foreign = &eleven[eleven.find("record").unwrap()..];
    for text in [header.clone() + foreign, reseal(&(header + impossible))] {
        folder.write("f", text);
        let checkpoint = open(&folder, 12).unwrap();
        assert_eq!((checkpoint.progress(), checkpoint.notes().len()), (0.0, 1));
    }
}

#[test]
fn a_finished_file_needs_no_time_but_must_be_right() {
    let folder = Folder::new();
    let clean = finished(&folder, 12);
    let no_time = Options::new().with_deadline(Instant::now());
    assert_eq!(open(&folder, 12).unwrap().run(&no_time).unwrap(), 14_200);
    folder.write("f", plant(&clean, 2, 8));
    let error = open(&folder, 12).unwrap().run(&no_time).unwrap_err();
    assert!(error.to_string().contains("published value is 14200"));
    folder.write("f", plant(&clean, 2, u128::MAX - 14_000));
    let total = open(&folder, 12).unwrap().run(&no_time);
    assert!(matches!(total, Err(Error::Overflow)));
}

/// On Windows, no writer can.
#[cfg(unix)]
#[test]
fn a_writer_that_ignores_the_lock_is_noticed() {
    let folder = Folder::new();
    let checkpoint = open(&folder, 12).unwrap();
    std::fs::write(folder.path("f"), "something else").unwrap();
    let error = checkpoint.run(&Options::new()).unwrap_err();
    assert!(error.to_string().contains("changed or removed"));
    assert_eq!(folder.read("f"), "something else");
}
