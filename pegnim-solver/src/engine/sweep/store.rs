//! The finished levels of a sweep: plain in memory, packed, or on disk.

use std::{
    io::{Seek, SeekFrom, Write},
    ops::{Deref, Range},
    sync::Mutex,
};

use fearless_simd::{Level as Simd, dispatch};
use memmap2::Mmap;

use super::{
    cell::Cell,
    crew,
    level::{Layout, Level},
    packed::{self, Packed},
    plan::{Plan, Storage},
};
use crate::{
    base::{error::Error, settings::Settings},
    engine::memory::{self, Pages},
};

/// The tiles that a worker packs at a time.
const BATCH: usize = 8;

/// The buffer that each worker packs them in.
pub(super) const PACKING_BUFFER: usize = BATCH * packed::LARGEST + packed::OVERHANG;

/// A level smaller than this stays in cache, and gains nothing by being packed.
const LEAST_SPARSE: usize = 2 << 20;

/// A level is sparse if more than this many lines in a hundred are empty.
const SPARSE_SHARE: usize = 70;

/// A prime, so that a sample takes lines from all parts of a tile.
const SAMPLE_STEP: usize = 251;

/// A finished level.
#[derive(Debug)]
pub(super) struct Kept {
    pub(super) layout: Layout,
    home: Home,
    /// If it is packed, where each tile starts, and then where the last one ends.
    starts: Option<Vec<usize>>,
    /// Whether most lines are empty. Such a level is quicker to read packed, so it is packed at once.
    pub(super) is_sparse: bool,
}

#[derive(Debug)]
enum Home {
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

/// A level's bytes from the start of one tile on.
#[derive(Clone, Copy)]
pub(super) enum Tile<'a> {
    Plain(&'a [u8]),
    Packed(Packed<'a>),
    /// Packed, in a level where most lines are empty.
    Sparse(Packed<'a>),
}

impl Kept {
    /// A stored tile, or `None` above the diagonal of a triangle.
    pub(super) fn tile(&self, strip: usize, panel: usize) -> Option<Tile<'_>> {
        self.layout.strip(strip).nth(panel).map(|tile| self.numbered(tile))
    }

    fn numbered(&self, tile: usize) -> Tile<'_> {
        let Some(starts) = &self.starts else {
            return Tile::Plain(&self.home[tile * self.layout.cell.tile_bytes()..]);
        };
        let tile =
            Packed { bytes: &self.home[starts[tile]..], length: starts[tile + 1] - starts[tile] };
        if self.is_sparse { Tile::Sparse(tile) } else { Tile::Packed(tile) }
    }

    /// Whether a sample of the lines of a large level of outcomes shows most to be empty.
    fn looks_sparse(level: &Level) -> bool {
        let sample = level.bytes.as_chunks::<64>().0.iter().step_by(SAMPLE_STEP);
        level.layout.cell == Cell::Outcome
            && level.bytes.len() >= LEAST_SPARSE
            && 100 * sample.clone().filter(|&line| *line == [0; 64]).count()
                > SPARSE_SHARE * sample.len()
    }

    /// One byte of the level as it was laid out.
    fn byte(&self, at: usize) -> u8 {
        let size = self.layout.cell.tile_bytes();
        match (self.numbered(at / size), at % size) {
            (Tile::Plain(tile), at) => tile[at],
            (Tile::Packed(tile) | Tile::Sparse(tile), at) => {
                dispatch!(Simd::baseline(), simd => tile.line(simd, at / 64))[at % 64]
            }
        }
    }

    fn resident(&self) -> u128 {
        let index = self.starts.as_deref().map_or(0, size_of_val) as u128;
        match &self.home {
            Home::Memory(pages) => index + Pages::cost(pages.len() as u128),
            Home::Disk(_) => index,
        }
    }

    fn is_in_memory(&self) -> bool {
        matches!(self.home, Home::Memory(_))
    }

    /// Packs the level if it holds outcomes, in memory if that takes at most `room`, and otherwise
    /// moves it to disk. Gives back the pages that it had.
    fn shrink(
        &mut self,
        room: u128,
        plan: &Plan,
        settings: &Settings,
    ) -> Result<Option<Pages>, Error> {
        let can_pack = self.starts.is_none() && self.layout.cell == Cell::Outcome;
        let starts = can_pack.then(|| self.measure(plan.threads, settings.simd)).transpose()?;
        let length =
            starts.iter().flatten().last().map_or(self.home.len(), |end| end + packed::OVERHANG);
        let home =
            if can_pack && plan.storage != Storage::Disk && Pages::cost(length as u128) <= room {
                let pages = Mutex::new(Pages::zeros(length)?);
                self.copy(starts.as_deref(), plan.threads, settings, |at, bytes| {
                    crew::lock(&pages)[at..][..bytes.len()].copy_from_slice(bytes);
                    Ok(())
                })?;
                Home::Memory(crew::unlock(pages))
            } else {
                let folder = settings
                    .scratch_folder()
                    .ok_or(Error::SweepFull { limit: settings.limit() })?;
                let file = Mutex::new(tempfile::tempfile_in(folder).map_err(Error::Scratch)?);
                self.copy(starts.as_deref(), plan.threads, settings, |at, bytes| {
                    let mut file = crew::lock(&file);
                    file.seek(SeekFrom::Start(at as u64))
                        .and_then(|_| file.write_all(bytes))
                        .map_err(Error::Scratch)
                })?;
                let file = crew::unlock(file);
                Home::Disk(
                    file.set_len(length as u64)
                        .and_then(|()| memory::map(file))
                        .map_err(Error::Scratch)?,
                )
            };
        self.starts = starts.or(self.starts.take());
        Ok(match std::mem::replace(&mut self.home, home) {
            Home::Memory(pages) => Some(pages),
            Home::Disk(_) => None,
        })
    }

    /// Where each tile would start if the level were packed.
    fn measure(&self, threads: usize, simd: Simd) -> Result<Vec<usize>, Error> {
        let tiles = self.home.chunks(self.layout.cell.tile_bytes());
        let mut starts = vec![0; tiles.len() + 1];
        crew::share(&mut vec![(); threads], tiles.zip(&mut starts[1..]), |(), (tile, size)| {
            *size = packed::size(simd, tile);
            Ok(())
        })?;
        (1..starts.len()).for_each(|tile| starts[tile] += starts[tile - 1]);
        Ok(starts)
    }

    /// Gives `put` the level's bytes, each run with its offset: packed for `starts`, or as they are.
    fn copy(
        &self,
        starts: Option<&[usize]>,
        threads: usize,
        settings: &Settings,
        put: impl Fn(usize, &[u8]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let Some(starts) = starts else { return put(0, &self.home) };
        let size = self.layout.cell.tile_bytes();
        let batches = self.home.chunks(BATCH * size).zip(starts.iter().step_by(BATCH));
        crew::share(
            &mut vec![vec![0; PACKING_BUFFER]; threads],
            batches,
            |buffer, (tiles, &start)| {
                settings.proceed()?;
                let pack =
                    |end, tile| end + packed::pack(settings.simd, tile, &mut buffer[end..]).len();
                let end = tiles.chunks(size).fold(0, pack);
                put(start, &buffer[..end])
            },
        )
    }
}

/// The finished levels that are still wanted.
#[derive(Debug, Default)]
pub(crate) struct Store {
    /// By level, with `None` for those that are not.
    levels: Vec<Option<Kept>>,
}

impl Store {
    /// The number of levels that are finished.
    pub(super) fn len(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn push(&mut self, level: Option<Level>) {
        let keep = |level: Level| {
            let is_sparse = Kept::looks_sparse(&level);
            Kept { layout: level.layout, home: Home::Memory(level.bytes), starts: None, is_sparse }
        };
        self.levels.push(level.map(keep));
    }

    pub(super) fn get(&self, level: u8) -> Option<&Kept> {
        self.levels.get(usize::from(level))?.as_ref()
    }

    /// The byte that holds a bit of a level.
    pub(crate) fn byte(&self, level: u8, bit: u64) -> Option<u8> {
        Some(self.get(level)?.byte((bit / 8) as usize))
    }

    /// The memory that the levels take.
    pub(crate) fn resident(&self) -> u128 {
        self.levels.iter().flatten().map(Kept::resident).sum()
    }

    /// Drops what the next level does not need, and shrinks the oldest levels, which have the
    /// fewest links, until it fits. Gives pages that are no longer in use.
    pub(super) fn make_room(
        &mut self,
        plan: &Plan,
        settings: &Settings,
    ) -> Result<Option<Pages>, Error> {
        let next = self.len() as u8;
        let mut spent = None;
        for level in &mut self.levels[..plan.floor(next).into()] {
            if let Some(Kept { home: Home::Memory(pages), .. }) = level.take() {
                spent = Some(pages);
            }
        }
        let room = plan.room_to_pack(next).saturating_sub(self.resident());
        if let Some(Some(newest)) = self.levels.last_mut()
            && newest.is_sparse
            && plan.storage != Storage::Disk
            && room >= Pages::cost(newest.home.len() as u128 * 3 / 4)
        {
            drop(spent);
            spent = newest.shrink(room, plan, settings)?;
        }
        let Range { start: wanted, end: most } = plan.room_for_finished(next);
        while plan.storage != Storage::Plain && self.resident() > wanted {
            let (resident, mut in_memory) = (
                self.resident(),
                self.levels.iter_mut().flatten().filter(|level| level.is_in_memory()),
            );
            // Packed levels go to disk only when they have outgrown their estimate.
            let oldest = match in_memory.find(|level| level.starts.is_none()) {
                Some(plain) => plain,
                None if resident <= most => break,
                None => (self.levels.iter_mut().flatten().find(|level| level.is_in_memory()))
                    .ok_or(Error::SweepFull { limit: settings.limit() })?,
            };
            drop(spent);
            spent =
                oldest.shrink(plan.room_to_pack(next).saturating_sub(resident), plan, settings)?;
        }
        Ok(spent)
    }
}
