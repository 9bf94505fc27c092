//! Tiles of outcomes with their zero bytes left out. Losses are rare, so most bytes are zero.
//!
//! ```text
//!  | 512 offsets, u16 | 0 (u64) | mask (u64), bytes | mask, bytes | ...
//!     one for each line    ^ shared by      ^ a line: which of its 64 bytes are not zero,
//!                            empty lines      then those bytes
//! ```

use fearless_simd::{Level as Simd, dispatch, mask8x64, prelude::*, u8x64};

use super::{
    cell::Cell,
    line::{Bits, Line},
};

const MASK: usize = 8;
const EMPTY_LINE: usize = 2 * Bits::LANES;

/// A line is read as its mask and 64 bytes, so this many must follow the last tile.
pub(super) const OVERHANG: usize = 64;

/// This many follow it on disk, so that a damaged offset is left for a checksum to find.
const DISK_OVERHANG: usize = u16::MAX as usize + MASK + OVERHANG;

/// The size of a tile that has no zero byte.
pub(super) const LARGEST: usize = EMPTY_LINE + MASK + Bits::LANES * (MASK + 64);

/// The tiles that a worker packs at a time.
pub(super) const BATCH: usize = 8;

/// The buffer that each worker packs its tiles in.
pub(super) const PACKING_BUFFER: usize = BATCH * LARGEST + OVERHANG;

/// The zeros that end a level's scratch file. Only outcomes are packed, and so need any.
pub(super) fn overhang(cell: Cell) -> usize {
    if cell == Cell::Outcome { DISK_OVERHANG } else { 0 }
}

/// Whether one instruction unpacks a line.
pub(super) fn is_quick(_simd: Simd) -> bool {
    cfg_select! {
        target_arch = "x86_64" => _simd.as_avx512().is_some(),
        _ => false,
    }
}

/// The bytes that a tile takes when packed.
pub(super) fn size(simd: Simd, tile: &[u8]) -> usize {
    dispatch!(simd, simd => {
        let mut size = EMPTY_LINE + MASK;
        for &line in tile.as_chunks().0 {
            let bytes = nonzero(simd, line).to_bitmask().count_ones() as usize;
            size += bytes + MASK * usize::from(bytes > 0);
        }
        size
    })
}

/// Packs a tile at the start of `buffer`, which needs `LARGEST + OVERHANG` bytes.
pub(super) fn pack<'a>(simd: Simd, tile: &[u8], buffer: &'a mut [u8]) -> &'a [u8] {
    let mut end = EMPTY_LINE + MASK;
    buffer[EMPTY_LINE..end].fill(0);
    dispatch!(simd, simd => for (at, &line) in tile.as_chunks().0.iter().enumerate() {
        let (mask, line) = (nonzero(simd, line), u8x64::simd_from(simd, line));
        let bytes = mask.to_bitmask().count_ones() as usize;
        let offset = if bytes > 0 { end } else { EMPTY_LINE };
        buffer[2 * at..][..2].copy_from_slice(&(offset as u16).to_le_bytes());
        buffer[end..][..MASK].copy_from_slice(&mask.to_bitmask().to_le_bytes());
        buffer[end + MASK..][..64].copy_from_slice(&<[u8; 64]>::from(line.compress(mask)));
        end += bytes + MASK * usize::from(bytes > 0);
    });
    &buffer[..end]
}

#[inline(always)]
pub(super) fn nonzero<S: fearless_simd::Simd>(simd: S, line: [u8; 64]) -> mask8x64<S> {
    u8x64::simd_from(simd, line).simd_ne(0)
}

/// A packed tile.
#[derive(Clone, Copy)]
pub(super) struct Packed<'a> {
    /// Its own bytes, and those that follow.
    pub(super) bytes: &'a [u8],
    pub(super) length: usize,
}

impl Packed<'_> {
    #[inline(always)]
    pub(super) fn offset(self, line: usize) -> usize {
        u16::from_le_bytes(self.bytes[..EMPTY_LINE].as_chunks().0[line]).into()
    }

    #[inline(always)]
    pub(super) fn is_empty(self, line: usize) -> bool {
        self.offset(line) == EMPTY_LINE
    }

    #[inline(always)]
    pub(super) fn line<S: fearless_simd::Simd>(self, simd: S, line: usize) -> [u8; 64] {
        let stored = &self.bytes[self.offset(line)..][..MASK + 64];
        let mask = mask8x64::from_bitmask(simd, bytemuck::pod_read_unaligned(&stored[..MASK]));
        u8x64::from_slice(simd, &stored[MASK..]).expand(mask).into()
    }
}
