//! The bytes of a book, which `docs/book-format.md` sets out. Only this module knows bincode and zstd.

use std::{io, ops::Range};

use bincode::config::{self, Config};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::header::{Contents, HeaderV1, HeaderV2};
use crate::{
    base::{BookFault, VERSION, platform},
    engine::sweep::{Cell, Region},
};

pub(super) const MAGIC: [u8; 8] = *b"PEGNIM\0B";
/// Stands in for [`MAGIC`] until the last block is safely on disk.
pub(super) const UNFINISHED: [u8; 8] = *b"PEGNIM\0u";

/// The most bytes of a level in one block.
pub(super) const BLOCK: usize = 32 << 10;
const MAX_HEADER: usize = 1 << 20;
const COMPRESSION: i32 = 3;

fn config() -> impl Config {
    config::legacy().with_limit::<MAX_HEADER>()
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config()).expect("plain data can be encoded")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, length) = bincode::serde::decode_from_slice(bytes, config()).ok()?;
    (length == bytes.len()).then_some(value)
}

/// All that comes before the index, in an unfinished book of the oldest version that can hold it.
pub(super) fn front(contents: &Contents) -> Result<Vec<u8>, BookFault> {
    let (version, header) = match contents.rules.move_rules() {
        [] => (1, encode(&HeaderV1::new(contents))),
        _ => (2, encode(&HeaderV2::new(contents))),
    };
    if header.len() > MAX_HEADER {
        return Err(BookFault::Header);
    }
    let (length, checksum) = (header.len() as u32, crc32fast::hash(&header));
    let preamble = Preamble { magic: UNFINISHED, version, length, checksum };
    Ok([encode(&preamble), header].concat())
}

/// The fixed start of every book.
#[derive(Serialize, Deserialize)]
pub(super) struct Preamble {
    magic: [u8; 8],
    pub(super) version: u32,
    pub(super) length: u32,
    checksum: u32,
}

impl Preamble {
    pub(super) const SIZE: usize = 20;

    /// Reads a file's first bytes, which may be too few.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, BookFault> {
        if bytes.is_empty() {
            return Err(BookFault::Empty);
        } else if bytes.starts_with(&UNFINISHED) {
            return Err(BookFault::Unfinished);
        } else if bytes.iter().zip(MAGIC).any(|(&found, expected)| found != expected) {
            return Err(BookFault::Foreign);
        }
        match decode::<Self>(bytes).ok_or(BookFault::Truncated)? {
            Self { version, .. } if version > VERSION => Err(BookFault::Newer { version }),
            Self { length, .. } if length as usize > MAX_HEADER => Err(BookFault::Header),
            preamble => Ok(preamble),
        }
    }

    pub(super) fn contents(&self, header: &[u8]) -> Result<Contents, BookFault> {
        match self.version {
            _ if crc32fast::hash(header) != self.checksum => Err(BookFault::Header),
            1 => decode(header).and_then(HeaderV1::contents).ok_or(BookFault::Header),
            2 => decode::<HeaderV2>(header).ok_or(BookFault::Header)?.contents(),
            _ => Err(BookFault::Header),
        }
    }
}

/// A block's place in the file and its checksum.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) offset: u64,
    pub(super) length: u32,
    pub(super) checksum: u32,
}

impl Entry {
    pub(super) const SIZE: usize = 16;

    pub(super) fn encode(self) -> Vec<u8> {
        encode(&self)
    }

    /// `None` if it claims a size that no block has.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        decode(bytes).filter(|entry: &Self| (1..2 * BLOCK).contains(&(entry.length as usize)))
    }

    pub(super) fn end(self) -> u64 {
        self.offset.saturating_add(self.length.into())
    }
}

/// What follows from a book's header: which blocks there are, and where their entries lie.
#[derive(Debug)]
pub(super) struct Outline {
    pub(super) region: Region,
    pub(super) cell: Cell,
    /// The first block of each level, and then the number of blocks.
    firsts: Vec<u64>,
    index: u64,
    header_checksum: u32,
}

impl Outline {
    pub(super) fn new(contents: &Contents, header: &[u8]) -> Self {
        let (region, cell) = (Region::of(&contents.start), contents.cell());
        let mut firsts = vec![0];
        for level in 0..=region.top {
            let blocks = region.layout(level, cell).bytes().div_ceil(BLOCK as u128);
            // No file is long enough for a game that reaches this cap, so it is refused unread.
            firsts.push(firsts[usize::from(level)] + blocks.min(1 << 48) as u64);
        }
        let index = (Preamble::SIZE + header.len()) as u64;
        Self { region, cell, firsts, index, header_checksum: crc32fast::hash(header) }
    }

    pub(super) fn blocks(&self) -> u64 {
        self.blocks_of(self.region.top).end
    }

    pub(super) fn blocks_of(&self, level: u8) -> Range<u64> {
        self.firsts[usize::from(level)]..self.firsts[usize::from(level) + 1]
    }

    /// A block's size before compression.
    pub(super) fn size_of(&self, block: u64) -> usize {
        let level = self.firsts.partition_point(|&first| first <= block) - 1;
        let before = u128::from(block - self.firsts[level]) * BLOCK as u128;
        (self.region.layout(level as u8, self.cell).bytes() - before).min(BLOCK as u128) as usize
    }

    /// The offset of a block's entry. The blocks themselves begin after the last entry.
    pub(super) fn entry(&self, block: u64) -> u64 {
        self.index + block * Entry::SIZE as u64
    }

    /// It covers the header and the block's number too, so a sound block in the wrong place fails.
    pub(super) fn checksum(&self, block: u64, packed: &[u8]) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.header_checksum);
        hasher.update(&block.to_le_bytes());
        hasher.update(packed);
        hasher.finalize()
    }
}

pub(super) fn pack(block: &[u8]) -> io::Result<Vec<u8>> {
    platform::compress(block, COMPRESSION)
}

pub(super) fn unpack(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    platform::decompress(packed, size).ok().filter(|block| block.len() == size)
}
