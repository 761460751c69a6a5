//! An input that asks whether to go on, so that a check stops soon even within one long line.

use std::cell::Cell;
use std::io::{self, Read};

use crate::options::Options;

pub(super) struct Polled<'a, R> {
    pub(super) input: R,
    pub(super) options: &'a Options,
    /// Set when reading fails because the work should stop.
    pub(super) was_stopped: &'a Cell<bool>,
}

impl<R: Read> Read for Polled<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_stopped.set(self.options.proceed().is_err());
        match self.was_stopped.get() {
            true => Err(io::Error::other("stopped")),
            false => self.input.read(buffer),
        }
    }
}
