//! One part of a count, kept in a file as it goes.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::audit;
use super::deal::Dealt;
use super::header::Header;
use super::progress::Progress;
use super::read::MAX_BYTES;
use super::report::Note;
use super::resume::{Start, Wanted};
use super::store::{Locked, Store};
use crate::board::Board;
use crate::error::{Error, Refusal};
use crate::options::Options;
use crate::part::Part;
use crate::schedule::{self, Engine, Work};
use crate::scheme::Scheme;
use crate::units::Units;

/// The longest gap between saves. The first gaps are shorter, so that even a process that never
/// lives this long gets on.
const SAVE_EVERY: Duration = Duration::from_secs(2);

/// A count, or one part of it, that keeps its finished work in a file and resumes from there.
///
/// The file is locked for as long as this value lives.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    board: Board,
    scheme: Scheme,
    units: Units,
    progress: Progress,
    /// None for a finished file that may only be read.
    store: Option<Store<Locked>>,
    notes: Vec<Note>,
}

impl Checkpoint {
    /// Opens the checkpoint at `path`, or starts one if there is no such file or it is empty.
    ///
    /// Damaged lines are dropped, with a [`Note`]. A file that holds anything but this `part` of
    /// this `board` is left untouched, and is an [`Error::Checkpoint`].
    ///
    /// An existing file keeps its [`Scheme`]. A new one takes this `scheme`, or without one that of the
    /// other parts of its count in the same folder, or else the quickest.
    pub fn open(
        path: impl AsRef<Path>,
        board: &Board,
        part: Part,
        scheme: impl Into<Option<Scheme>>,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        let wanted = Wanted::new(Some(path), board, part, scheme.into())?;
        let length = Header::new(board, Scheme::RowPrefix1, 0, part).text().len() as u64;
        Error::at_most("the header's size", length, MAX_BYTES / 4, "a checkpoint")?;
        let mut notes = Vec::new();
        let (start, store) = load(path, &wanted, &mut notes).map_err(|why| why.at(path))?;
        Ok(Self {
            path: path.into(),
            board: board.clone(),
            scheme: start.scheme,
            units: start.units,
            progress: start.progress,
            store,
            notes,
        })
    }

    /// What was amiss with the file when it was opened.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The scheme of the file.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The share of the part's work that the file holds, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.share_done()
    }

    /// Does the rest of the part, saving every two seconds, and gives the part's subtotal. For
    /// [`Part::WHOLE`] that is the number of solutions.
    ///
    /// When `options` stop the work, all that is finished is saved before [`Error::Stopped`].
    pub fn run(mut self, options: &Options) -> Result<u128, Error> {
        self.finish(options)?;
        let sum = self.progress.sum()?;
        if self.progress.dealt().part == Part::WHOLE
            && let Some(fault) = audit::against_published(&self.board, sum)
        {
            return Err(Refusal::Faulty(fault.into()).at(&self.path));
        }
        Ok(sum)
    }

    fn finish(&mut self, options: &Options) -> Result<(), Error> {
        let (progress, path) = (&mut self.progress, &self.path);
        let Some(store) = self.store.as_mut().filter(|_| progress.units_left() > 0) else {
            return Ok(());
        };
        let mut save = |progress: &mut Progress, tidy| {
            let saved = store.save(&progress.take_new_records(), &progress.cursors(), tidy);
            saved.map_err(|why| why.at(path))
        };
        let (work, agenda) = (
            PartWork(&self.units, progress.dealt()),
            progress.agenda(options),
        );
        let started = Instant::now();
        let (mut due, mut saved_left) = (Duration::ZERO, progress.units_left());
        let outcome = schedule::run(&work, agenda, options, |moved| {
            for job in moved {
                progress.enter(job.number, job.tally);
            }
            let now = started.elapsed();
            if progress.units_left() < saved_left && now >= due {
                (due, saved_left) = (now + now.min(SAVE_EVERY), progress.units_left());
                save(progress, false)?;
            }
            Ok(())
        });
        match outcome {
            Err(unsaved @ Error::Checkpoint { .. }) => Err(unsaved),
            outcome => save(progress, true).and(outcome),
        }
    }
}

/// The units of one part. A job's number is that of its record.
struct PartWork<'a>(&'a Units, Dealt);

impl Work for PartWork<'_> {
    fn engine<'a>(&'a self, options: &'a Options) -> Box<dyn Engine + 'a> {
        self.0.engine(options)
    }

    fn unit(&self, record: u64, bit: u32) -> u64 {
        self.1.unit(self.0, record, bit)
    }
}

/// Reads the file, and leaves it in order and ready for more.
fn load(
    path: &Path,
    wanted: &Wanted,
    notes: &mut Vec<Note>,
) -> Result<(Start, Option<Store<Locked>>), Refusal> {
    refuse_special_file(path)?;
    let mut disk = match Locked::open(path, notes) {
        Err(Refusal::Write(cause)) if cause.kind() != ErrorKind::NotFound => {
            let Ok(file) = File::open(path) else {
                return Err(Refusal::Write(cause));
            };
            let start = wanted.start(Some(&file), notes)?;
            let finished = start.progress.units_left() == 0;
            return (finished.then_some((start, None))).ok_or(Refusal::Write(cause));
        }
        other => other?,
    };
    let mut start = wanted.start(Some(&disk.file), notes)?;
    let lasting = start.header.text() + &start.progress.take_new_records();
    let cursors = start.progress.cursors();
    let (old, len) = (disk.start(lasting.len() + cursors.len())?, disk.len()?);
    let store = Store::new(disk, (&old, len), &lasting, &cursors)?;
    Ok((start, Some(store)))
}

/// Opening a pipe would wait for ever, and a device keeps nothing.
fn refuse_special_file(path: &Path) -> Result<(), Refusal> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(Refusal::NotACheckpoint);
    }
    Ok(())
}

/// The scheme that [`Checkpoint::open`] would use. No file is made or changed.
///
/// Without a `path`, it is the scheme of a new checkpoint in an empty folder.
pub fn scheme_for(
    path: Option<&Path>,
    board: &Board,
    part: Part,
    scheme: Option<Scheme>,
) -> Result<Scheme, Error> {
    let wanted = Wanted::new(path, board, part, scheme)?;
    let Some(path) = path else {
        return Ok(wanted.new_scheme());
    };
    refuse_special_file(path).map_err(|why| why.at(path))?;
    let file = match File::open(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        file => Some(file.map_err(|cause| Refusal::Read(cause).at(path))?),
    };
    let start = wanted.start(file.as_ref(), &mut Vec::new());
    Ok(start.map_err(|why| why.at(path))?.scheme)
}
