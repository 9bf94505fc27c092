//! A finished level: plain in memory, packed, or on disk.

use std::mem;

use fearless_simd::{Level as Simd, dispatch};

use super::{
    cell::Cell,
    crew,
    home::Home,
    level::{Layout, Level},
    packed::{self, BATCH, PACKING_BUFFER, Packed},
    plan::{Keep, Plan},
    scratch::Put,
};
use crate::{
    base::{Error, Settings},
    engine::memory::Pages,
};

/// The bytes that a worker copies at a time, when they need no packing.
const RUN: usize = 1 << 20;

/// A level smaller than this stays in cache, and gains nothing by being packed.
const LEAST_SPARSE: usize = 2 << 20;

/// A level is sparse if more than this many lines in a hundred are empty.
const SPARSE_SHARE: usize = 70;

/// With AVX-512, a packed line is read as quickly as a plain one, in a level too large for the cache.
const LEAST_UNCACHED: usize = 8 << 20;

/// A prime, so that a sample takes lines from all parts of a tile.
const SAMPLE_STEP: usize = 251;

fn sample(bytes: &[u8]) -> impl ExactSizeIterator<Item = &[u8; 64]> {
    bytes.as_chunks().0.iter().step_by(SAMPLE_STEP)
}

/// A finished level.
#[derive(Debug)]
pub(super) struct Kept {
    pub(super) layout: Layout,
    home: Home,
    /// If it is packed, where each tile starts, and then where the last one ends.
    starts: Option<Vec<usize>>,
    /// Whether most lines are empty. Such a level is quicker to read packed, so it is packed at once.
    is_sparse: bool,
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
    pub(super) fn new(level: Level) -> Self {
        let is_sparse = level.layout.cell == Cell::Outcome
            && level.bytes.len() >= LEAST_SPARSE
            && 100 * sample(&level.bytes).filter(|&line| *line == [0; 64]).count()
                > SPARSE_SHARE * sample(&level.bytes).len();
        Self { layout: level.layout, home: Home::Memory(level.bytes), starts: None, is_sparse }
    }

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

    /// One byte of the level as it was laid out, if its tile is sound.
    pub(super) fn byte(&self, at: usize) -> Result<u8, Error> {
        let size = self.layout.cell.tile_bytes();
        let (number, at) = (at / size, at % size);
        let byte = match self.numbered(number) {
            Tile::Plain(tile) => tile[at],
            Tile::Packed(tile) | Tile::Sparse(tile) => {
                dispatch!(Simd::baseline(), simd => tile.line(simd, at / 64))[at % 64]
            }
        };
        let start = |tile| self.starts.as_ref().map_or(tile * size, |starts| starts[tile]);
        self.home.check(start(number)..start(number + 1), 1).map(|()| byte)
    }

    /// Checks that the level is as it was written, if it is on disk.
    pub(super) fn check(&self, threads: usize) -> Result<(), Error> {
        self.home.check_all(threads)
    }

    /// The memory that it takes.
    pub(super) fn resident(&self) -> u128 {
        let index = self.starts.as_deref().map_or(0, size_of_val) as u128;
        match &self.home {
            Home::Memory(pages) => index + Pages::cost(pages.len() as u128),
            Home::Disk(_) => index,
        }
    }

    pub(super) fn is_in_memory(&self) -> bool {
        matches!(self.home, Home::Memory(_))
    }

    pub(super) fn is_packed(&self) -> bool {
        self.starts.is_some()
    }

    /// Whether a sweep reads it no slower when it is packed, and it will surely fit in `room` then.
    pub(super) fn is_worth_packing(&self, room: u128, plan: &Plan, simd: Simd) -> bool {
        let fits = |fourths| Pages::cost(self.home.len() as u128 * fourths / 4) <= room;
        // A line with 24 bytes that are not zero packs to about a half.
        let filled = || sample(&self.home).flatten().filter(|&&byte| byte != 0).count();
        let is_free = (plan.cell, plan.keep) == (Cell::Outcome, Keep::Window)
            && self.home.len() >= LEAST_UNCACHED
            && packed::is_quick(simd);
        self.is_sparse && fits(3) || is_free && fits(5) && filled() < 24 * sample(&self.home).len()
    }

    /// The memory that it leaves behind.
    pub(super) fn into_pages(self) -> Option<Pages> {
        match self.home {
            Home::Memory(pages) => Some(pages),
            Home::Disk(_) => None,
        }
    }

    /// Packs the level if it holds outcomes. It stays in memory if that takes at most `room`, and
    /// otherwise goes to disk. Gives back the pages that it had.
    pub(super) fn shrink(
        &mut self,
        room: u128,
        plan: &Plan,
        settings: &Settings,
    ) -> Result<Option<Pages>, Error> {
        let can_pack = !self.is_packed() && self.layout.cell == Cell::Outcome;
        let starts = can_pack.then(|| self.measure(plan.threads, settings.simd)).transpose()?;
        let end = starts.iter().flatten().last();
        let length = end.map_or(self.home.len(), |end| end + packed::OVERHANG);
        let copy = |put: &Put<'_>| self.copy(starts.as_deref(), plan.threads, settings, put);
        let home = match settings.scratch_folder() {
            _ if can_pack && Pages::cost(length as u128) <= room => Home::new(None, length, copy)?,
            None => return Err(Error::SweepFull { limit: settings.limit() }),
            folder => Home::new(folder, length + packed::overhang(self.layout.cell), copy)?,
        };
        let starts = starts.or(self.starts.take());
        Ok(mem::replace(self, Self { home, starts, ..*self }).into_pages())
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
        put: &Put<'_>,
    ) -> Result<(), Error> {
        let Some(starts) = starts else {
            let runs = self.home.chunks(RUN).enumerate();
            return crew::share(&mut vec![(); threads], runs, |(), (at, run)| put(at * RUN, run));
        };
        let size = self.layout.cell.tile_bytes();
        let batches = self.home.chunks(BATCH * size).zip(starts.iter().step_by(BATCH));
        let mut buffers = vec![vec![0; PACKING_BUFFER]; threads];
        crew::share(&mut buffers, batches, |buffer, (tiles, &start)| {
            settings.proceed()?;
            let pack =
                |end, tile| end + packed::pack(settings.simd, tile, &mut buffer[end..]).len();
            let end = tiles.chunks(size).fold(0, pack);
            put(start, &buffer[..end])
        })
    }
}
