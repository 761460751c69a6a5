//! Listing on many threads, with the text in order and the buffers bounded.
//!
//! A worker takes the next subtree and, in the same step, queues a channel for its text. The
//! writer reads the channels in that order. Both the queue and the channels are short, so a slow
//! reader makes the workers wait.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::cursor::Cursor;
use super::solver::Solver;
use super::tree::{Node, Tree};
use crate::error::Error;
use crate::format::RowText;
use crate::options::Options;
use crate::schedule;

/// More threads than this outrun any reader.
const MOST_THREADS: usize = 32;
/// The most subtrees under way: enough that no worker waits while the writer has no core.
const QUEUED: usize = 48;
/// About the most bytes of text that wait to be written.
const TEXT: usize = 20 << 20;

type Text = Result<Vec<u8>, Error>;

/// Buffers that have been written, for the workers to fill again.
#[derive(Default)]
struct Spare(Mutex<Vec<Vec<u8>>>);

impl Spare {
    fn take(&self) -> Vec<u8> {
        let spare = self.0.lock().ok().and_then(|mut spare| spare.pop());
        spare.unwrap_or_default()
    }

    fn give(&self, text: Vec<u8>) {
        if let Ok(mut spare) = self.0.lock() {
            spare.push(text);
        }
    }
}

pub(super) struct Pipeline<'a> {
    pub(super) tree: &'a Tree,
    pub(super) row_text: &'a RowText,
    /// The most solutions that can be wanted.
    pub(super) wanted: u128,
}

impl Pipeline<'_> {
    /// Gives `write` the text of the solutions from `cursor` on, whole ones only, until it breaks.
    pub(super) fn run(
        &self,
        cursor: &mut Cursor,
        solver: &mut Solver,
        options: &Options,
        mut write: impl FnMut(&[u8]) -> Result<ControlFlow<()>, Error>,
    ) -> Result<(), Error> {
        let threads = options.threads().get().min(MOST_THREADS);
        let mut text = Vec::new();
        for listed in 0.. {
            if listed == self.tree.thresholds.alone
                && threads > 1
                && self.on_threads(threads, cursor, solver, options, &mut write)?
            {
                break;
            }
            let Some(subtree) = cursor.subtree(self.tree, options)? else {
                break;
            };
            solver.start(subtree);
            while self.format(solver, &mut text, TEXT / 128, options)? {
                if write(&text)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Makes `text` the next solutions of the solver's subtree, about `bytes` of them at most.
    /// Says whether there were any.
    fn format(
        &self,
        solver: &mut Solver,
        text: &mut Vec<u8>,
        bytes: usize,
        options: &Options,
    ) -> Result<bool, Error> {
        let most = self.wanted.min((bytes / self.row_text.len() + 1) as u128) as usize;
        solver.format(most, self.row_text, text, self.tree, options)
    }

    /// Lists the rest, unless the system will not start a thread. Says whether it did.
    fn on_threads(
        &self,
        threads: usize,
        cursor: &mut Cursor,
        solver: &Solver,
        options: &Options,
        write: &mut impl FnMut(&[u8]) -> Result<ControlFlow<()>, Error>,
    ) -> Result<bool, Error> {
        let (queue, channels) = sync_channel(QUEUED);
        // A channel holds one text, and each worker and the writer one more.
        let bytes = TEXT / (QUEUED + threads + 2);
        let source = Mutex::new(Source {
            cursor,
            queue: Some(queue),
        });
        let spare = Spare::default();
        let work = |options: &Options| {
            let solver = Solver::new(solver.columns().to_vec(), options);
            self.work(&source, &spare, solver, bytes, options);
        };
        let written =
            schedule::with_crew(threads, options, work, |_| drain(channels, &spare, write));
        Ok(written.transpose()?.is_some())
    }

    fn work(
        &self,
        source: &Mutex<Source>,
        spare: &Spare,
        mut solver: Solver,
        bytes: usize,
        options: &Options,
    ) {
        let take = || source.lock().ok()?.take(self.tree, options);
        let mut text = Vec::new();
        while let Some((subtree, channel)) = take() {
            solver.start(subtree);
            loop {
                let formatted = match self.format(&mut solver, &mut text, bytes, options) {
                    Ok(false) => break,
                    formatted => formatted.map(|_| std::mem::replace(&mut text, spare.take())),
                };
                let failed = formatted.is_err();
                if channel.send(formatted).is_err() || failed {
                    return;
                }
            }
        }
    }
}

/// What the workers share.
struct Source<'a> {
    cursor: &'a mut Cursor,
    /// It is dropped after the last subtree, which tells the writer that no more will come.
    queue: Option<SyncSender<Receiver<Text>>>,
}

impl Source<'_> {
    /// The next subtree, and the channel for its text.
    fn take(&mut self, tree: &Tree, options: &Options) -> Option<(Node, SyncSender<Text>)> {
        let queue = self.queue.take()?;
        let subtree = self.cursor.subtree(tree, options).transpose()?;
        let (sender, receiver) = sync_channel(1);
        queue.send(receiver).ok()?;
        let subtree = subtree.map_err(|error| sender.send(Err(error))).ok()?;
        self.queue = Some(queue);
        Some((subtree, sender))
    }
}

/// Dropping the channels, however this ends, frees any worker that waits on one.
fn drain(
    channels: Receiver<Receiver<Text>>,
    spare: &Spare,
    write: &mut impl FnMut(&[u8]) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    for text in channels.into_iter().flatten() {
        let text = text?;
        if write(&text)?.is_break() {
            break;
        }
        spare.give(text);
    }
    Ok(())
}
