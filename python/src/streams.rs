//! Reading from Python's iterators and writing to its functions, in the middle of a [`Call`].

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyIterator};
use queens::{Error, Options};

use crate::call::{BATCH_TIME, Call};

impl Call {
    /// A Python iterator of `bytes`, as a file, for work that runs without the GIL. A `str` among them
    /// says why the data is bad, and ends it.
    pub fn reader(&self, chunks: Py<PyIterator>) -> impl io::Read {
        Reader {
            call: self,
            chunks,
            batch: io::Cursor::default(),
            failure: None,
        }
    }

    /// Does `work`, and hands what it writes to the Python function `write`, as `bytes`.
    pub fn write<T: Send>(
        &self,
        write: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut dyn Write, &Options) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let writer = Writer(self, write.as_unbound());
        self.run(write.py(), |options| {
            let mut out = BufWriter::with_capacity(1 << 18, writer);
            let answer = work(&mut out, options)?;
            out.flush().map_err(Error::Write)?;
            Ok(answer)
        })
    }

    /// Does `work`, and gives what it writes as a `str`.
    pub fn text<'py>(
        &self,
        py: Python<'py>,
        work: impl FnOnce(&mut dyn Write, &Options) -> Result<(), Error> + Send,
    ) -> PyResult<Bound<'py, PyAny>> {
        let bytes = PyByteArray::new(py, &[]);
        self.write(&bytes.getattr("extend")?, work)?;
        bytes.call_method0("decode")
    }
}

struct Reader<'a> {
    call: &'a Call,
    chunks: Py<PyIterator>,
    batch: io::Cursor<Vec<u8>>,
    failure: Option<String>,
}

impl Reader<'_> {
    /// Takes chunks for a moment, as the GIL is slow to get.
    fn refill(&mut self, py: Python<'_>) -> PyResult<()> {
        let (mut batch, end) = (Vec::new(), Instant::now() + BATCH_TIME);
        for chunk in self.chunks.bind(py).clone() {
            let chunk = chunk?;
            match chunk.cast::<PyBytes>() {
                Ok(bytes) => batch.extend(bytes.as_bytes()),
                Err(_) => self.failure = Some(chunk.extract()?),
            }
            // The library can read on only once a line has ended, or is long.
            let is_readable = batch.ends_with(b"\n") || batch.len() >= 1 << 12;
            if is_readable && Instant::now() >= end {
                break;
            }
        }
        self.batch = io::Cursor::new(batch);
        Ok(())
    }
}

impl io::Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let call = self.call;
        if self.batch.position() == self.batch.get_ref().len() as u64 && self.failure.is_none() {
            call.with_python(|py| self.refill(py))
                .ok_or_else(interrupted)?;
        }
        match (self.batch.read(buffer)?, &self.failure) {
            (0, Some(failure)) => Err(io::Error::new(io::ErrorKind::InvalidData, failure.clone())),
            (read, _) => Ok(read),
        }
    }
}

struct Writer<'a>(&'a Call, &'a Py<PyAny>);

impl Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Self(call, write) = self;
        let written = call.with_python(|py| write.call1(py, (PyBytes::new(py, bytes),)).map(drop));
        written.map(|()| bytes.len()).ok_or_else(interrupted)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Ends a read or a write. Python's own exception is raised in its place.
fn interrupted() -> io::Error {
    io::Error::other("Python raised an exception")
}
