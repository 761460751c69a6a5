//! Computing a sample of the stored records again, by different work.

use super::deal::Dealt;
use super::merge::{Merge, Stored};
use crate::count::audit_engine;
use crate::error::{Error, Flaw, Place};
use crate::options::Options;
use crate::part::Part;
use crate::random::Random;
use crate::schedule::{self, Agenda, Engine, Job, Work};
use crate::scheme::Scheme;
use crate::units::Units;

/// Which records a recheck computes again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    percent: f64,
    seed: u64,
    share: Part,
}

impl Sample {
    /// This many per cent of the records, rounded up. `None` unless it is above 0 and at most 100.
    pub fn new(percent: f64) -> Option<Self> {
        (percent > 0.0 && percent <= 100.0).then_some(Self {
            percent,
            seed: 0,
            share: Part::WHOLE,
        })
    }

    /// Picks by `seed`, not by 0. The same records and seed give the same sample on any machine.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Keeps one share of the sample, so that several machines can do it together.
    #[must_use]
    pub fn with_share(self, share: Part) -> Self {
        Self { share, ..self }
    }

    /// Shuffles just enough of `records` to draw the sample.
    fn draw<T>(self, mut records: Vec<T>) -> Vec<T> {
        let len = records.len();
        let size = ((len as f64 * self.percent / 100.0).ceil() as usize).max(1);
        let mut random = Random::new(self.seed);
        for at in 0..size.min(len) {
            records.swap(at, at + random.below((len - at) as u64) as usize);
        }
        let sample = records.into_iter().take(size);
        let share = sample.skip(self.share.index() as usize - 1);
        share.step_by(self.share.parts() as usize).collect()
    }
}

/// What a recheck did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recheck {
    /// The number of different records in the files.
    pub records: u64,
    /// How many were computed again.
    pub checked: u64,
    /// How many of those disagreed.
    pub wrong: u64,
}

/// A stored record, and where it belongs.
struct Record<'a> {
    scheme: Scheme,
    dealt: Dealt,
    stored: &'a Stored,
}

/// Records of one scheme, for the audit's engine. A job's number is a record's place in the list.
struct Audited<'a> {
    units: &'a Units,
    records: &'a [Record<'a>],
}

impl Work for Audited<'_> {
    fn engine<'a>(&'a self, options: &'a Options) -> Box<dyn Engine + 'a> {
        audit_engine(self.units, options)
    }

    fn unit(&self, number: u64, bit: u32) -> u64 {
        let Record { dealt, stored, .. } = self.records[number as usize];
        dealt.unit(self.units, stored.entry.record, bit)
    }
}

impl Merge {
    /// Computes a sample of the records again by different work: a plain scalar search, with the
    /// colours' roles swapped. `found` hears of each record that disagrees, as soon as it is known.
    pub fn recheck(
        &self,
        sample: Sample,
        options: &Options,
        mut found: impl FnMut(Flaw),
    ) -> Result<Recheck, Error> {
        let all: Vec<_> = self.records().collect();
        let (records, mut drawn) = (all.len() as u64, sample.draw(all));
        drawn.sort_by_key(|record| record.scheme);
        let (mut checked, mut wrong) = (0, 0);
        for records in drawn.chunk_by(|a, b| a.scheme == b.scheme) {
            let jobs = (0..).zip(records).map(|(number, record)| Job {
                number,
                ..Job::among(record.dealt.len(), record.stored.entry.record)
            });
            let all = jobs
                .clone()
                .map(|job| u64::from(job.units.count_ones()))
                .sum();
            let agenda = Agenda {
                batches: jobs.map(|job| vec![job]),
                left: all,
                all,
            };
            let units = &self.schemes[&records[0].scheme].units;
            schedule::run(&Audited { units, records }, agenda, options, |moved| {
                for job in moved.iter().filter(|job| job.left() == 0) {
                    checked += 1;
                    if let Some(fault) =
                        self.disagreement(&records[job.number as usize], job.tally.sum)
                    {
                        wrong += 1;
                        found(fault);
                    }
                }
                Ok(())
            })?;
        }
        Ok(Recheck {
            records,
            checked,
            wrong,
        })
    }

    /// Every stored record, in an order that does not depend on the files.
    fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.schemes.iter().flat_map(|(&scheme, work)| {
            work.parts.iter().flat_map(move |(&part, done)| {
                let dealt = work.dealt(part);
                done.records.values().map(move |stored| Record {
                    scheme,
                    dealt,
                    stored,
                })
            })
        })
    }

    fn disagreement(&self, record: &Record, found: u128) -> Option<Flaw> {
        let Stored { file, entry } = record.stored;
        (found != entry.tally.sum).then(|| Flaw::Recheck {
            part: record.dealt.part,
            record: entry.record,
            place: Place::new(&self.files[*file], entry.line),
            stored: entry.tally.sum,
            found,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_make_up_the_sample_of_their_seed() {
        let draw = |sample: Sample| sample.draw((0..1000).collect::<Vec<u32>>());
        let sample = Sample::new(2.55).unwrap().with_seed(7);
        let shares = (1..=4).flat_map(|i| draw(sample.with_share(Part::new(i, 4).unwrap())));
        let (mut whole, mut shares) = (draw(sample), shares.collect::<Vec<_>>());
        assert_ne!(whole, draw(sample.with_seed(8)));
        whole.sort_unstable();
        whole.dedup();
        shares.sort_unstable();
        assert_eq!((whole.len(), &whole), (26, &shares));
        assert_eq!(draw(Sample::new(1e-9).unwrap()).len(), 1);
    }
}
