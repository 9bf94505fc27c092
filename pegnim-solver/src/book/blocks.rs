//! Reading a book's blocks by offset, trusting nothing.

use std::{
    fmt::Debug,
    io::{self, Read, Seek, SeekFrom},
    sync::{Mutex, PoisonError},
};

use super::format::{self, Entry, Outline};
use crate::base::BookFault;

pub(super) trait Source: Read + Seek + Send + Debug {}

impl<T: Read + Seek + Send + Debug> Source for T {}

/// Where a book's bytes are: in a file, or within the program.
#[derive(Debug)]
pub(super) struct Medium(Mutex<Box<dyn Source>>);

impl Medium {
    pub(super) fn new(source: impl Source + 'static) -> Self {
        Self(Mutex::new(Box::new(source)))
    }

    /// Callers bound `length`, so that a damaged file cannot ask for much memory.
    pub(super) fn read(&self, offset: u64, length: usize) -> Result<Vec<u8>, BookFault> {
        let mut source = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; length];
        source.seek(SeekFrom::Start(offset)).map_err(|_| BookFault::Truncated)?;
        match source.read_exact(&mut bytes) {
            Ok(()) => Ok(bytes),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof || offset > 1 << 60 => {
                Err(BookFault::Truncated)
            }
            Err(error) => Err(BookFault::Read(error)),
        }
    }
}

/// The blocks of a finished or an unfinished book.
#[derive(Debug)]
pub(super) struct Blocks {
    pub(super) medium: Medium,
    pub(super) outline: Outline,
}

impl Blocks {
    pub(super) fn entry(&self, block: u64) -> Result<Entry, BookFault> {
        let bytes = self.medium.read(self.outline.entry(block), Entry::SIZE)?;
        Entry::parse(&bytes).ok_or(BookFault::Block { block })
    }

    /// A block as stored, if its checksum holds.
    pub(super) fn packed(&self, block: u64) -> Result<Vec<u8>, BookFault> {
        let Entry { offset, length, checksum: expected } = self.entry(block)?;
        let packed = self.medium.read(offset, length as usize)?;
        let found = self.outline.checksum(block, &packed);
        if found == expected {
            Ok(packed)
        } else {
            Err(BookFault::Checksum { block, expected, found })
        }
    }

    pub(super) fn unpacked(&self, block: u64) -> Result<Vec<u8>, BookFault> {
        format::unpack(&self.packed(block)?, self.outline.size_of(block))
            .ok_or(BookFault::Block { block })
    }
}
