//! Where a finished level's bytes are: in memory, or in a scratch file.

use std::{
    io::{Seek, SeekFrom, Write},
    ops::Deref,
    path::Path,
    sync::Mutex,
};

use memmap2::Mmap;

use super::crew;
use crate::{
    base::error::Error,
    engine::memory::{self, Pages},
};

/// Takes a run of bytes and its offset, from any thread.
pub(super) type Put<'a> = dyn Fn(usize, &[u8]) -> Result<(), Error> + Sync + 'a;

#[derive(Debug)]
pub(super) enum Home {
    Memory(Pages),
    Disk(Mmap),
}

impl Deref for Home {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Memory(pages) => pages,
            Self::Disk(map) => map,
        }
    }
}

impl Home {
    pub(super) fn in_memory(
        length: usize,
        fill: impl FnOnce(&Put<'_>) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let pages = Mutex::new(Pages::zeros(length)?);
        fill(&|at, bytes| {
            crew::lock(&pages)[at..][..bytes.len()].copy_from_slice(bytes);
            Ok(())
        })?;
        Ok(Self::Memory(crew::unlock(pages)))
    }

    /// The file has no name, so the system frees it however the process ends.
    pub(super) fn on_disk(
        folder: &Path,
        length: usize,
        fill: impl FnOnce(&Put<'_>) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let file = Mutex::new(tempfile::tempfile_in(folder).map_err(Error::Scratch)?);
        fill(&|at, bytes| {
            let mut file = crew::lock(&file);
            file.seek(SeekFrom::Start(at as u64)).map_err(Error::Scratch)?;
            file.write_all(bytes).map_err(Error::Scratch)
        })?;
        let file = crew::unlock(file);
        file.set_len(length as u64).map_err(Error::Scratch)?;
        memory::map(file).map(Self::Disk).map_err(Error::Scratch)
    }
}
