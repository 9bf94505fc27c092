//! Where a finished level's bytes are: in memory, or in a scratch file.

use std::{
    ops::{Deref, Range},
    path::Path,
    sync::Mutex,
};

use super::{
    crew,
    scratch::{Put, Scratch},
};
use crate::{
    base::{Error, platform::HAS_FILES},
    engine::memory::Pages,
};

#[derive(Debug)]
pub(crate) enum Home {
    Memory(Pages),
    Disk(Scratch),
}

impl Deref for Home {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Memory(pages) => pages,
            Self::Disk(file) => &file.map,
        }
    }
}

impl Home {
    /// Holds what `fill` puts, in the scratch folder if one is given.
    pub(crate) fn new(
        folder: Option<&Path>,
        length: usize,
        fill: impl FnOnce(&Put<'_>) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        if HAS_FILES && let Some(folder) = folder {
            return Scratch::new(folder, length, fill).map(Self::Disk);
        }
        let pages = Mutex::new(Pages::zeros(length)?);
        fill(&|at, bytes| {
            crew::lock(&pages)[at..][..bytes.len()].copy_from_slice(bytes);
            Ok(())
        })?;
        Ok(Self::Memory(crew::unlock(pages)))
    }

    /// Checks that these bytes are as they were put. Call it after reading them, not before.
    pub(super) fn check(&self, bytes: Range<usize>, threads: usize) -> Result<(), Error> {
        match self {
            Self::Disk(file) if HAS_FILES => file.check(bytes, threads),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_all(&self, threads: usize) -> Result<(), Error> {
        self.check(0..self.len(), threads)
    }
}
