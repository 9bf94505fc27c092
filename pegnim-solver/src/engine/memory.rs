//! Getting memory in a way that can be refused, and mapping files. All `unsafe` code is here.

use std::{
    fs::File,
    io,
    ops::{Deref, DerefMut},
};

use memmap2::Mmap;

use crate::base::{Error, platform::MmapMut};

const PAGE: u128 = 4 << 10;
const HUGE_PAGE: u128 = 2 << 20;

/// From this size up, rounding to huge pages wastes at most an eighth.
const LARGE: u128 = 8 * HUGE_PAGE;

/// A large block of zeros. Mapped pages are aligned, can be refused, and go back to the system when
/// dropped.
pub(crate) fn zeros(bytes: usize) -> Result<MmapMut, Error> {
    let map = MmapMut::map_anon(bytes).map_err(Error::OutOfMemory)?;
    // Only a hint: nothing depends on huge pages but speed.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// A run of bytes whose memory can serve again at another length.
#[derive(Debug)]
pub(crate) struct Pages {
    map: MmapMut,
    length: usize,
}

impl Pages {
    /// The memory that this many bytes take. Linux keeps whole huge pages aligned when it moves them.
    pub(crate) fn cost(length: u128) -> u128 {
        length.next_multiple_of(if length >= LARGE { HUGE_PAGE } else { PAGE })
    }

    pub(super) fn zeros(length: usize) -> Result<Self, Error> {
        Ok(Self { map: zeros(Self::cost(length as u128) as usize)?, length })
    }

    /// Bytes of any value. Using `spent` again saves the system from clearing fresh pages.
    pub(super) fn reuse(spent: Option<Self>, length: usize) -> Result<Self, Error> {
        #[cfg(target_os = "linux")]
        if let Some(Self { mut map, .. }) = spent {
            let anywhere = memmap2::RemapOptions::new().may_move(true);
            #[expect(
                unsafe_code,
                reason = "fresh pages cost a large sweep up to a tenth of its time"
            )]
            // SAFETY: only a file's map can be made to reach past its end, and this one has no file.
            let resized = unsafe { map.remap(Self::cost(length as u128) as usize, anywhere) };
            return resized.map(|()| Self { map, length }).map_err(Error::OutOfMemory);
        }
        drop(spent);
        Self::zeros(length)
    }
}

impl Deref for Pages {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map[..self.length]
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[..self.length]
    }
}

/// Maps a file that has no name, for reading only: on a full disk, a write to a map would be fatal.
pub(super) fn map(nameless: File) -> io::Result<Mmap> {
    #[expect(
        unsafe_code,
        reason = "a sweep reads a tile dozens of times, and a few lines each time"
    )]
    // SAFETY: the file has no name and its one handle ends here, so nothing can change it.
    unsafe {
        Mmap::map(&nameless)
    }
}
