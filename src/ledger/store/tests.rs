//! A crash or a full disk at every byte of a run of saves.

use super::super::header::{Header, MAGIC};
use super::super::read::Contents;
use super::*;
use crate::board::Board;
use crate::part::Part;
use crate::schedule::Tally;
use crate::scheme::Scheme;

/// A file that takes only so many more bytes and cuts.
struct Failing<'a> {
    bytes: &'a mut Vec<u8>,
    budget: usize,
}

impl Failing<'_> {
    fn spend(&mut self) -> io::Result<()> {
        let left = self.budget.checked_sub(1);
        self.budget = left.ok_or(io::ErrorKind::StorageFull)?;
        Ok(())
    }
}

impl Disk for Failing<'_> {
    fn put(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        for (at, &byte) in (offset as usize..).zip(bytes) {
            // Disks write whole sectors, so the first word at least is never half overwritten.
            if !(1..MAGIC.len()).contains(&at) {
                self.spend()?;
            }
            self.bytes.resize(self.bytes.len().max(at + 1), 0);
            self.bytes[at] = byte;
        }
        Ok(())
    }

    fn cut(&mut self, len: u64) -> io::Result<()> {
        self.spend().map(|()| self.bytes.truncate(len as usize))
    }

    fn has_len(&self, len: u64) -> bool {
        self.bytes.len() as u64 == len
    }
}

fn header() -> Header {
    let board = Board::new(16).unwrap();
    Header::new(&board, Scheme::ColourProduct1, 3299, Part::WHOLE)
}

/// The first `units` units of a record, each worth 1000.
fn tally(units: u64) -> Tally {
    Tally {
        done: u64::MAX >> (64 - units),
        sum: 1000 * u128::from(units),
    }
}

/// The units that `bytes` proves done. Each entry must be one that was written.
fn units_in(bytes: &[u8]) -> u64 {
    let mut best = [0; 8];
    for entry in &Contents::read(bytes, Vec::new).unwrap().sections[0].entries {
        let units = entry.tally.done.count_ones().into();
        assert_eq!(entry.tally, tally(units));
        best[entry.record as usize] = best[entry.record as usize].max(units);
    }
    best.iter().sum()
}

#[test]
fn no_crash_loses_what_was_saved() {
    let (header, step) = (header(), 24);
    let codec = header.entries();
    let lasting = header.text() + &codec.write(0, tally(64));
    let cursor = |units: u64| codec.write(units / 64, tally(units % 64));
    let clean = lasting.clone() + &cursor(65);
    let starts = [
        clean.clone().into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        (clean.replacen("n=16", "n=17", 1) + "recor").into_bytes(),
        clean.split_once('\n').unwrap().1.trim_end().into(),
        clean.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ];
    for start in starts {
        let finishes = |budget| {
            let (mut file, mut saved) = (start.clone(), 65);
            let bytes = &mut file;
            let old = (&start[..], start.len() as u64);
            let store = Store::new(Failing { bytes, budget }, old, &lasting, &cursor(65));
            let finished = store.and_then(|mut store| {
                (1..=6).try_for_each(|save| {
                    let ended =
                        (saved / 64..(saved + step) / 64).map(|r| codec.write(r, tally(64)));
                    let records: String = ended.collect();
                    store.save(&records, &cursor(saved + step), save % 3 == 0)?;
                    saved += step;
                    Ok(())
                })
            });
            assert!(units_in(&file) >= saved, "crash after {budget} bytes");
            finished.is_ok().then_some(file)
        };
        let file = (0..).find_map(finishes).unwrap();
        let records = codec.write(1, tally(64)) + &codec.write(2, tally(64));
        assert_eq!(file, (lasting.clone() + &records + &cursor(209)).as_bytes());
    }
}

#[test]
fn old_cursors_do_not_pile_up() {
    let (header, mut file) = (header(), Vec::new());
    let disk = Failing {
        bytes: &mut file,
        budget: usize::MAX,
    };
    let mut store = Store::new(disk, (&[], 0), &header.text(), "").unwrap();
    let cursor = header.entries().write(0, tally(5));
    for _ in 0..2000 {
        store.save("", &cursor, false).unwrap();
        assert!(store.end < MAX_STALE + 400);
    }
    assert_eq!(units_in(&file), 5);
}

#[cfg(unix)]
#[test]
fn a_refused_sync_gives_way_to_the_next_but_a_failed_one_is_an_error() {
    use rustix::io::Errno;
    let (refused, failed) = (|| Err(Errno::NOTSUP.into()), || Err(Errno::IO.into()));
    assert!(first_supported(&[&refused, &refused]).is_ok());
    assert!(first_supported(&[&refused, &failed]).is_err());
    assert!(first_supported(&[&failed, &|| Ok(())]).is_err());
    assert!(first_supported(&[&|| Ok(()), &failed]).is_ok());
}
