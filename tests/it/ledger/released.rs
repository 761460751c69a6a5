//! The checkpoints that release 0.1 stored. They are in `tests/data/released`, and never change.

use std::fs;
use std::path::PathBuf;

use super::{Folder, reseal};

/// Each count has a folder with its first part finished, and its second stopped within a record.
const COUNTS: [(&str, u128); 5] = [
    ("even", 666_090_624),
    ("odd", 95_815_104),
    ("queens-and-blocks", 5_602_809),
    ("diagonals", 6_445_126),
    ("large", 480),
];

fn stored(name: &str) -> String {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/data/released");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// A folder whose `parts` are those of the count `name`, with `change` made to the second.
/// The board is in the file `board`.
fn unfinished(name: &str, change: impl Fn(String) -> String) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("parts")).unwrap();
    folder.write("parts/1", stored(&format!("{name}/1.ckpt")));
    folder.write("parts/2", change(stored(&format!("{name}/2.ckpt"))));
    let merge = queens::ledger::Merge::read([folder.path("parts")], &queens::Options::new());
    folder.write("board", merge.unwrap().board().to_string());
    folder
}

fn resume(folder: &Folder) {
    let resumed = folder.run("count --board board --part 2/2 --checkpoint parts/2");
    assert_eq!(resumed.ok(), "");
}

/// `text` with 8 added to the subtotal of its first line of this `kind`.
fn forged(text: String, kind: &str) -> String {
    let line = text.lines().find(|it| it.starts_with(kind)).unwrap();
    let (body, _) = line.split_once(" crc=").unwrap();
    let (start, subtotal) = body.rsplit_once(' ').unwrap();
    let subtotal: u128 = subtotal.parse().unwrap();
    reseal(&text.replace(line, &format!("{start} {}", subtotal + 8)))
}

#[test]
fn a_stored_count_is_resumed_merged_and_rechecked() {
    for (name, total) in COUNTS {
        let folder = unfinished(name, |text| text);
        assert_eq!(folder.run("merge parts --missing").out, "2\n", "{name}");
        resume(&folder);
        let merged = folder.run("merge parts --recheck 5 --seed 1").ok();
        assert_eq!(merged, format!("{total}\n"), "{name}");
    }
}

/// Work that is quietly done again gives the right total too. Only a wrong line shows that the
/// stored work is used.
#[test]
fn stored_records_and_cursors_are_not_counted_again() {
    for (name, total) in COUNTS {
        for kind in ["record", "cursor"] {
            let folder = unfinished(name, |text| forged(text, kind));
            resume(&folder);
            // On an empty board, the total is named in the fault that the published value shows.
            let merged = folder.run("merge parts");
            let said = merged.out + &merged.err;
            assert!(said.contains(&(total + 8).to_string()), "{name}: {said}");
        }
    }
}

#[test]
fn a_part_of_a_long_count_comes_out_as_it_was_stored() {
    for (n, part, scheme) in [
        (24, "7000/20000", "colour-rotation-1"),
        (25, "2/100000", "colour-product-1"),
    ] {
        let folder = Folder::new();
        let count = format!("count {n} --part {part} --checkpoint today --scheme {scheme}");
        folder.run(&count).ok();
        let sorted = |text: &str| {
            let mut lines = Vec::from_iter(text.lines().map(String::from));
            lines.sort();
            lines
        };
        let released = stored(&format!("part-of-{n}.ckpt"));
        assert_eq!(sorted(&folder.read("today")), sorted(&released));
    }
}
