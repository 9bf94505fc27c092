//! Solutions on disk.

mod audit;
mod blocks;
mod build;
pub(crate) mod card;
mod format;
pub(crate) mod header;
mod partial;
pub(crate) mod strip;
mod verify;

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use pegnim_core::Position;
use rustc_hash::FxHashMap;

use self::{
    blocks::{Blocks, Medium},
    format::{BLOCK, Outline, Preamble},
};
pub use self::{header::Contents, verify::Verified};
use crate::{
    base::{BookFault, Error, Verdict, platform::HAS_FILES},
    engine::{
        memory,
        sweep::{Cell, Layout, Region},
    },
};

const OPENING: Option<&[u8]> = cfg_select! {
    feature = "opening-book" => Some(include_bytes!("../../opening.book")),
    _ => None,
};

/// A file this small has all its checksums checked on opening, as that takes no noticeable time.
const SMALL_FILE: u64 = 1 << 20;

/// The most blocks that stay unpacked in memory: 16 MiB.
const MOST_CACHED: usize = 512;

/// The cache also gives way unless the system could still spare this many bytes.
const SPARE: usize = 2 << 20;

/// A game's solution in one file. A look-up reads and checks one block.
#[derive(Clone, Debug)]
pub struct Book {
    path: PathBuf,
    size: u64,
    version: u32,
    contents: Contents,
    blocks: Arc<Blocks>,
    cache: FxHashMap<u64, Vec<u8>>,
    displaced: Option<PathBuf>,
}

impl Book {
    /// Opens a book, checking its header and its length.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Ok(Self::from_file(path).map_err(|fault| fault.at(path))?)
    }

    fn from_file(path: &Path) -> Result<Self, BookFault> {
        let about = path.metadata().map_err(BookFault::Open)?;
        if !about.is_file() {
            return Err(BookFault::NotAFile);
        }
        Self::read(path, Medium::new(File::open(path).map_err(BookFault::Open)?), about.len())
    }

    /// The standard game with plies and its smallest card, from within the program.
    pub(crate) fn opening() -> Option<Self> {
        if !HAS_FILES {
            return None;
        }
        let bytes = OPENING?;
        Self::read("opening.book".as_ref(), Medium::new(Cursor::new(bytes)), bytes.len() as u64)
            .ok()
    }

    fn read(path: &Path, medium: Medium, size: u64) -> Result<Self, BookFault> {
        let preamble = Preamble::parse(&medium.read(0, size.min(Preamble::SIZE as u64) as usize)?)?;
        let header = medium.read(Preamble::SIZE as u64, preamble.length as usize)?;
        let contents = preamble.contents(&header)?;
        let blocks = Blocks { medium, outline: Outline::new(&contents, &header) };
        let count = blocks.outline.blocks();
        match blocks.entry(count - 1)?.end() {
            expected if expected > size => return Err(BookFault::Truncated),
            expected if expected < size => return Err(BookFault::Length { expected, found: size }),
            _ if size <= SMALL_FILE => {
                (0..count).try_for_each(|block| blocks.packed(block).map(drop))?
            }
            _ => {}
        }
        Ok(Self {
            path: path.into(),
            size,
            version: preamble.version,
            contents,
            blocks: blocks.into(),
            cache: FxHashMap::default(),
            displaced: None,
        })
    }

    /// What it holds.
    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// The version of the format that its file has.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The size of its file, in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The number of positions in it, the finished ones included.
    pub fn positions(&self) -> u64 {
        self.region().positions() as u64
    }

    /// The value of a position for the player to move.
    pub fn verdict(&mut self, position: &Position) -> Result<Verdict, Error> {
        if !self.region().contains(position) {
            let (start, position) = (self.contents.start.clone(), position.clone());
            return Err(self.error(BookFault::OtherGame { start, position }));
        }
        let cell = self.cell();
        let (level, bit) = self.region().locate(position, cell);
        let block = self.blocks.outline.blocks_of(level).start + bit / (8 * BLOCK as u64);
        if !self.cache.contains_key(&block) {
            if self.cache.len() == MOST_CACHED || memory::zeros(SPARE).is_err() {
                self.cache.clear();
            }
            self.cache.insert(block, self.block(block)?);
        }
        let ending = self.contents.rules.ending();
        Ok(cell.verdict(ending, &self.cache[&block], bit as usize % (8 * BLOCK)))
    }

    /// The positions that it holds.
    pub(crate) fn region(&self) -> &Region {
        &self.blocks.outline.region
    }

    /// What it holds for each.
    fn cell(&self) -> Cell {
        self.blocks.outline.cell
    }

    fn layout(&self, level: u8) -> Layout {
        self.region().layout(level, self.cell())
    }

    /// A block, checked and unpacked.
    fn block(&self, block: u64) -> Result<Vec<u8>, Error> {
        self.blocks.unpacked(block).map_err(|fault| self.error(fault))
    }

    pub(crate) fn error(&self, fault: BookFault) -> Error {
        fault.at(&self.path).into()
    }
}
