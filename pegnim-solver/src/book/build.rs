//! Writing a book, so that a build can be stopped at any moment and resumed.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use rayon::prelude::*;

use super::{
    Book, Contents, Fault,
    blocks::{Blocks, Source},
    format::{self, BLOCK, Entry, MAGIC, Outline, Preamble},
};
use crate::{
    Error, Progress, Settings,
    engine::planner,
    engine::sweep::{Region, Sweep},
};

impl Book {
    /// Solves a game and writes its book to `path`.
    ///
    /// The work goes to `path` with `.partial` added, which takes the place of `path` once it is
    /// whole. A build that finds its own partial file goes on from the last finished level. A file
    /// at `path` is replaced only if it is empty or a book, sound or not.
    pub fn build(
        contents: &Contents,
        path: impl AsRef<Path>,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let (path, region) = (path.as_ref(), Region::of(&contents.start));
        let plan = planner::level_by_level(region, contents.ending, contents.cell(), settings)?;
        let mut sweep = Sweep::new(&plan, settings)?;
        if path.file_name().is_none() || path.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(Fault::NotAFile.at(path));
        }
        if let Err(Error::Book(error)) = Self::open(path)
            && matches!(*error.fault, Fault::Foreign)
        {
            return Err(Fault::InTheWay.at(path));
        }
        let partial = path.with_added_extension("partial");
        let failed = |fault: Fault| fault.at(&partial);
        let mut draft = Draft::open(&partial, contents).map_err(failed)?;
        if draft.levels > 0 {
            (settings.report)(Progress::Resumed { done: draft.levels, total: plan.region.top + 1 });
        }
        for level in (0..draft.levels).filter(|_| draft.levels <= plan.region.top) {
            let is_needed = level >= plan.floor(draft.levels);
            sweep.restore(
                is_needed.then_some(|bytes: &mut [u8]| draft.load(level, bytes).map_err(failed)),
            )?;
        }
        while draft.levels <= plan.region.top
            && let Some(level) = sweep.advance()?
        {
            draft.append(&level.bytes).map_err(Fault::Write).map_err(failed)?;
        }
        draft.finish(&partial, path).map_err(Fault::Write).map_err(failed)?;
        Self::open(path)
    }
}

/// An unfinished book, locked against other builds.
struct Draft {
    file: File,
    blocks: Blocks,
    /// The number of levels that are whole.
    levels: u8,
    /// Where their blocks end.
    end: u64,
}

impl Draft {
    fn open(path: &Path, contents: &Contents) -> Result<Self, Fault> {
        let mut options = File::options();
        let mut file =
            options.read(true).write(true).create(true).open(path).map_err(Fault::Open)?;
        // Where the file system has no locks, the build goes on without one.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Fault::Busy);
        }
        let (front, mut found) = (format::front(contents)?, Vec::new());
        (&file).take(front.len() as u64).read_to_end(&mut found).map_err(Fault::Read)?;
        // A build may have stopped within the front, or between marking the book whole and renaming it.
        let is_marked = found.strip_prefix(&MAGIC) == Some(&front[MAGIC.len()..]);
        if !is_marked && !front.starts_with(&found) {
            return Err(Fault::OtherBuild);
        }
        write_at(&mut file, 0, &front).map_err(Fault::Write)?;

        let source = Source::File(file.try_clone().map_err(Fault::Read)?.into());
        let blocks = Blocks { source, outline: Outline::new(contents, &front[Preamble::SIZE..]) };
        let outline = &blocks.outline;
        let is_whole =
            |&level: &u8| outline.blocks_of(level).all(|block| blocks.packed(block).is_ok());
        let levels = (0..=outline.region.top).take_while(is_whole).count() as u8;
        let end = match levels.checked_sub(1) {
            Some(last) => blocks.entry(outline.blocks_of(last).end - 1)?.end(),
            None => outline.entry(outline.blocks()),
        };
        file.set_len(end).map_err(Fault::Write)?;
        Ok(Self { file, blocks, levels, end })
    }

    fn load(&self, level: u8, bytes: &mut [u8]) -> Result<(), Fault> {
        let first = self.blocks.outline.blocks_of(level).start;
        bytes.par_chunks_mut(BLOCK).enumerate().try_for_each(|(at, bytes)| {
            bytes.copy_from_slice(&self.blocks.unpacked(first + at as u64)?);
            Ok(())
        })
    }

    /// Adds the next level. Its checksums tell a later build whether all of it reached the disk.
    fn append(&mut self, level: &[u8]) -> io::Result<()> {
        let outline = &self.blocks.outline;
        let mut numbers = outline.blocks_of(self.levels);
        let (index, mut entries) = (outline.entry(numbers.start), Vec::new());
        for batch in level.chunks(128 * BLOCK) {
            let packed: Vec<_> =
                batch.par_chunks(BLOCK).map(format::pack).collect::<io::Result<_>>()?;
            write_at(&mut self.file, self.end, &packed.concat())?;
            for (packed, block) in packed.iter().zip(&mut numbers) {
                let checksum = outline.checksum(block, packed);
                let entry = Entry { offset: self.end, length: packed.len() as u32, checksum };
                entries.extend(entry.encode());
                self.end = entry.end();
            }
        }
        self.levels += 1;
        write_at(&mut self.file, index, &entries)
    }

    fn finish(mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        write_at(&mut self.file, 0, &MAGIC)?;
        self.file.sync_all()?;
        fs::rename(from, to)
    }
}

fn write_at(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)
}
