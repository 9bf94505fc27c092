//! Reading a book's blocks by offset, trusting nothing.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    sync::{Mutex, PoisonError},
};

use super::{
    BookFault,
    format::{self, Entry, Outline},
};

/// Where a book's bytes are.
#[derive(Debug)]
pub(super) enum Medium {
    File(Mutex<File>),
    Embedded(&'static [u8]),
}

impl Medium {
    /// Callers bound `length`, so that a damaged file cannot ask for much memory.
    pub(super) fn read(&self, offset: u64, length: usize) -> Result<Vec<u8>, BookFault> {
        fn read(
            mut from: impl Read + Seek,
            offset: u64,
            length: usize,
        ) -> Result<Vec<u8>, BookFault> {
            let mut bytes = vec![0; length];
            from.seek(SeekFrom::Start(offset)).map_err(|_| BookFault::Truncated)?;
            match from.read_exact(&mut bytes) {
                Ok(()) => Ok(bytes),
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    Err(BookFault::Truncated)
                }
                Err(_) if offset > 1 << 60 => Err(BookFault::Truncated),
                Err(error) => Err(BookFault::Read(error)),
            }
        }
        match self {
            Self::File(file) => {
                read(&*file.lock().unwrap_or_else(PoisonError::into_inner), offset, length)
            }
            Self::Embedded(bytes) => read(io::Cursor::new(bytes), offset, length),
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
