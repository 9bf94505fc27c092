//! A book that is being written, so that its build can be stopped at any moment and resumed.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    mem,
    path::Path,
};

use rayon::prelude::*;

use super::{
    blocks::{Blocks, Medium},
    format::{self, BLOCK, Entry, MAGIC, Outline, Preamble},
    header::Contents,
};
use crate::{
    base::{BookFault, destination},
    engine::sweep::{Cell, Region},
};

/// The most bytes of a level that are packed between two writes.
const BATCH: usize = 64 * BLOCK;

/// An unfinished book, locked against other builds.
pub(super) struct Partial {
    file: File,
    blocks: Blocks,
    /// The number of levels that are whole.
    pub(super) levels: u8,
    /// Where their blocks end.
    end: u64,
    /// The index's entries for the last blocks, which a later build does not see until they are
    /// committed.
    pending: Vec<u8>,
}

impl Partial {
    /// The most memory that writing a book takes: a batch's packed blocks, apart and then joined.
    pub(super) fn buffers(region: &Region, cell: Cell) -> u128 {
        let largest = (0..=region.top).map(|level| region.layout(level, cell).bytes()).max();
        2 * largest.unwrap_or(0).min(BATCH as u128)
    }

    /// Goes on with what a locked file has of this book, which may be nothing.
    pub(super) fn resume(mut file: File, contents: &Contents) -> Result<Self, BookFault> {
        let (front, mut found) = (format::front(contents)?, Vec::new());
        (&file).take(front.len() as u64).read_to_end(&mut found).map_err(BookFault::Read)?;
        // A build may have stopped within the front, or between marking the book whole and renaming it.
        let is_marked = found.strip_prefix(&MAGIC) == Some(&front[MAGIC.len()..]);
        if !is_marked && !front.starts_with(&found) {
            return Err(BookFault::OtherBuild);
        }
        write_at(&mut file, 0, &front).map_err(BookFault::Write)?;

        let medium = Medium::new(file.try_clone().map_err(BookFault::Read)?);
        let blocks = Blocks { medium, outline: Outline::new(contents, &front[Preamble::SIZE..]) };
        let outline = &blocks.outline;
        let is_whole =
            |&level: &u8| outline.blocks_of(level).all(|block| blocks.packed(block).is_ok());
        let levels = (0..=outline.region.top).take_while(is_whole).count() as u8;
        let end = match levels.checked_sub(1) {
            Some(last) => blocks.entry(outline.blocks_of(last).end - 1)?.end(),
            None => outline.entry(outline.blocks()),
        };
        file.set_len(end).map_err(BookFault::Write)?;
        Ok(Self { file, blocks, levels, end, pending: Vec::new() })
    }

    pub(super) fn load(&self, level: u8, bytes: &mut [u8]) -> Result<(), BookFault> {
        let first = self.blocks.outline.blocks_of(level).start;
        bytes.par_chunks_mut(BLOCK).enumerate().try_for_each(|(at, bytes)| {
            bytes.copy_from_slice(&self.blocks.unpacked(first + at as u64)?);
            Ok(())
        })
    }

    /// Adds the next level's blocks.
    pub(super) fn append(&mut self, level: &[u8]) -> io::Result<()> {
        let outline = &self.blocks.outline;
        let mut numbers = outline.blocks_of(self.levels);
        for batch in level.chunks(BATCH) {
            let packed: Vec<_> =
                batch.par_chunks(BLOCK).map(format::pack).collect::<io::Result<_>>()?;
            write_at(&mut self.file, self.end, &packed.concat())?;
            for (packed, block) in packed.iter().zip(&mut numbers) {
                let checksum = outline.checksum(block, packed);
                let entry = Entry { offset: self.end, length: packed.len() as u32, checksum };
                self.pending.extend(entry.encode());
                self.end = entry.end();
            }
        }
        self.levels += 1;
        Ok(())
    }

    /// Enters the new levels in the index. Their checksums tell a later build whether all of them
    /// reached the disk.
    pub(super) fn commit(&mut self) -> io::Result<()> {
        let outline = &self.blocks.outline;
        let end = outline.entry(outline.blocks_of(self.levels - 1).end);
        let entries = mem::take(&mut self.pending);
        write_at(&mut self.file, end - entries.len() as u64, &entries)
    }

    /// Marks the book as whole, once all else is on the disk. It must still be the file at `path`.
    pub(super) fn finish(mut self, path: &Path) -> io::Result<File> {
        destination::sync(&self.file)?;
        if path.metadata()?.len() != self.end {
            return Err(io::Error::other("another program has replaced it"));
        }
        write_at(&mut self.file, 0, &MAGIC)?;
        Ok(self.file)
    }
}

impl Contents {
    /// What the `.partial` file of a stopped build will hold once that build is finished. There is
    /// none if the file is anything else.
    pub fn of_partial(path: impl AsRef<Path>) -> Option<Self> {
        let path = path.as_ref();
        let medium = Medium::new(path.is_file().then(|| File::open(path))?.ok()?);
        let mut bytes = medium.read(0, Preamble::SIZE).ok()?;
        if bytes.starts_with(&format::UNFINISHED) {
            bytes[..MAGIC.len()].copy_from_slice(&MAGIC);
        }
        let preamble = Preamble::parse(&bytes).ok()?;
        preamble.contents(&medium.read(Preamble::SIZE as u64, preamble.length as usize).ok()?).ok()
    }
}

fn write_at(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)
}
