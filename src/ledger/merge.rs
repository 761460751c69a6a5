//! Adding up the checkpoints of one count.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::deal::Dealt;
use super::header::Header;
use super::read::{Entry, Section};
use super::report::{Missing, Note, Split};
use super::{audit, folder};
use crate::board::Board;
use crate::error::{Error, Flaw, Refusal};
use crate::options::Options;
use crate::part::Part;
use crate::schedule::add;
use crate::scheme::Scheme;
use crate::units::Units;

/// What a set of checkpoints comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conclusion {
    /// All the work is covered, and this number of solutions passed every check.
    Total(u128),
    /// Parts are unfinished: one list for each of [`Merge::splits`].
    Incomplete(Vec<Missing>),
    /// Some stored work is wrong.
    Faulty(Vec<Flaw>),
}

/// A record, and the number of the file where it was first seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stored {
    pub(super) file: usize,
    pub(super) entry: Entry,
}

/// What the files hold of one part.
#[derive(Debug, Default)]
pub(super) struct PartWork {
    /// The finished records.
    pub(super) records: BTreeMap<u64, Stored>,
    /// The most units that any line has done of each record.
    units_done: BTreeMap<u64, u32>,
}

/// What the files hold under one scheme.
#[derive(Debug)]
pub(super) struct SchemeWork {
    pub(super) units: Units,
    /// Each part that has a file.
    pub(super) parts: BTreeMap<Part, PartWork>,
}

impl SchemeWork {
    pub(super) fn dealt(&self, part: Part) -> Dealt {
        let units = self.units.len();
        Dealt { part, units }
    }

    fn split(&self, scheme: Scheme, parts: u32) -> Result<Split, Error> {
        let is_finished = |index| {
            let stored = Part::checked(index, parts).and_then(|it| self.parts.get_key_value(&it));
            stored.is_some_and(|(&part, work)| {
                work.records.len() as u64 == self.dealt(part).records()
            })
        };
        let missing = Missing::new(parts, is_finished);
        let own = || {
            self.parts
                .iter()
                .filter(|(part, _)| part.parts() == parts)
                .map(|(_, work)| work)
        };
        let done = own().flat_map(|work| work.units_done.values());
        let done: u64 = done.map(|&units| u64::from(units)).sum();
        let mut sums = own()
            .flat_map(|work| work.records.values())
            .map(|stored| stored.entry.tally.sum);
        let is_complete = missing.indices().next().is_none();
        Ok(Split {
            scheme,
            progress: if is_complete {
                1.0
            } else {
                done as f64 / self.units.len().max(1) as f64
            },
            sum: is_complete.then(|| sums.try_fold(0, add)).transpose()?,
            missing,
        })
    }
}

/// The checkpoints of one board, read together. Work that several of them hold counts once.
///
/// Nothing is locked or written, so the parts may still be running.
#[derive(Debug)]
pub struct Merge {
    board: Board,
    pub(super) schemes: BTreeMap<Scheme, SchemeWork>,
    pub(super) files: Vec<PathBuf>,
    conflicts: Vec<Flaw>,
    notes: Vec<Note>,
}

impl Merge {
    /// Reads checkpoint files, and the checkpoints that lie directly in folders.
    ///
    /// Fails if there are none, or if they are not all for the same board.
    pub fn read(
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        options: &Options,
    ) -> Result<Self, Error> {
        let (mut merge, mut notes, mut last) = (None, Vec::new(), PathBuf::from("."));
        for path in paths {
            last = path.as_ref().into();
            folder::visit(&last, options, &mut notes, |file, section| {
                let merge = merge.get_or_insert_with(|| Self {
                    board: section.header.board.clone(),
                    schemes: BTreeMap::new(),
                    files: Vec::new(),
                    conflicts: Vec::new(),
                    notes: Vec::new(),
                });
                merge.add(file, section).map_err(|why| why.at(file))
            })?;
        }
        let merge = merge.ok_or_else(|| Refusal::NothingToMerge.at(&last))?;
        Ok(Self { notes, ..merge })
    }

    fn add(&mut self, path: &Path, section: Section) -> Result<(), Refusal> {
        use std::collections::btree_map::Entry::{Occupied, Vacant};
        let Section { header, codec, .. } = &section;
        let (scheme, part) = (header.scheme_for(&self.board)?, header.dealt.part);
        let work = match self.schemes.entry(scheme) {
            Occupied(work) => work.into_mut(),
            Vacant(place) => place.insert(SchemeWork {
                units: Units::new(scheme, &self.board).map_err(|_| Refusal::BadHeader)?,
                parts: BTreeMap::new(),
            }),
        };
        header.same_count(&Header::new(&self.board, scheme, work.units.len(), part))?;
        let (file, work) = (self.files.len(), work.parts.entry(part).or_default());
        self.files.push(path.into());
        for &entry in &section.entries {
            let done = work.units_done.entry(entry.record).or_default();
            *done = entry.tally.done.count_ones().max(*done);
            if codec.is_whole(entry.record, entry.tally) {
                let first = work
                    .records
                    .entry(entry.record)
                    .or_insert(Stored { file, entry });
                let both = [(&*self.files[first.file], &first.entry), (path, &entry)];
                self.conflicts.extend(audit::conflict(part, both));
            }
        }
        Ok(())
    }

    /// The board that the checkpoints count.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What was amiss with the files, or was passed over.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The separate counts among the files, by scheme and then by number of parts. Mostly there is
    /// just one.
    pub fn splits(&self) -> Result<Vec<Split>, Error> {
        let of_scheme = self.schemes.iter().flat_map(|(&scheme, work)| {
            let mut numbers: Vec<u32> = work.parts.keys().map(|part| part.parts()).collect();
            numbers.dedup();
            numbers
                .into_iter()
                .map(move |parts| work.split(scheme, parts))
        });
        of_scheme.collect()
    }

    /// The total, if all the parts of some split are finished and nothing speaks against it.
    ///
    /// For an empty board the total is compared with the published value, and mod 8 with the
    /// number of solutions that a half turn fixes. See [`Merge::has_slow_verdict`].
    pub fn verdict(&self, options: &Options) -> Result<Conclusion, Error> {
        self.judge(|total| audit::against_half_turn(self.board(), total, options))
    }

    /// Whether [`Merge::verdict`] must compute the half-turn count, as none is published. That can
    /// take hours of core time.
    pub fn has_slow_verdict(&self) -> bool {
        audit::must_count_half_turn(&self.board)
    }

    /// Like [`Merge::verdict`], but at once: it leaves out the comparison mod 8.
    pub fn quick_verdict(&self) -> Result<Conclusion, Error> {
        self.judge(|_| Ok(None))
    }

    fn judge(
        &self,
        last_check: impl FnOnce(u128) -> Result<Option<Flaw>, Error>,
    ) -> Result<Conclusion, Error> {
        if !self.conflicts.is_empty() {
            return Ok(Conclusion::Faulty(self.conflicts.clone()));
        }
        let splits = self.splits()?;
        let mut complete = splits.iter().filter_map(|split| Some((split, split.sum?)));
        let Some((first, total)) = complete.next() else {
            let missing = splits.iter().map(|split| split.missing.clone());
            return Ok(Conclusion::Incomplete(missing.collect()));
        };
        let dissent = complete.filter(|&(_, sum)| sum != total);
        let mut faults = Vec::from_iter(dissent.map(|(other, sum)| Flaw::Totals {
            parts: [first, other].map(|split| split.missing.parts()),
            schemes: [first.scheme, other.scheme],
            totals: [total, sum],
        }));
        if faults.is_empty() {
            faults.extend(audit::against_published(self.board(), total));
            faults.extend(last_check(total)?);
        }
        Ok(if faults.is_empty() {
            Conclusion::Total(total)
        } else {
            Conclusion::Faulty(faults)
        })
    }
}
