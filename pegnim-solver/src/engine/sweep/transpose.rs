//! Transposing a square tile of 64-byte lines in place.
//!
//! A transpose swaps each bit of a cell's row number with the same bit of its lane number, in any
//! order. Shuffles swap the six that name a byte, and shifts the three that name a bit within it.
//! The loops are plain `for` loops: a closure that is not inlined loses the CPU's features.

use bytemuck::cast_slice_mut;
use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16, u8x64, u64x4, u64x8};

/// Transposes 512 lines of 512 bits.
pub(super) fn bits(level: Level, tile: &mut [[u64; 8]]) {
    dispatch!(level, simd => {
        if is_wide(simd) {
            swap_lines::<_, 1, true>(simd, &mut tile[..512]);
            swap_lines::<_, 64, false>(simd, &mut tile[..512]);
            return swap_lines::<_, 8, false>(simd, &mut tile[..512]);
        }
        for eight in cast_slice_mut(tile) {
            swap_bits(simd, eight);
        }
        swap_bytes::<_, 8>(simd, tile);
    });
}

/// Transposes 64 lines of 64 bytes.
pub(super) fn bytes(level: Level, tile: &mut [[u64; 8]]) {
    dispatch!(level, simd => {
        if is_wide(simd) {
            swap_lines::<_, 8, false>(simd, &mut tile[..64]);
            return swap_lines::<_, 1, false>(simd, &mut tile[..64]);
        }
        swap_bytes::<_, 1>(simd, tile);
    });
}

/// Whether a whole line fits in one register. If not, shuffles of 16 bytes are quicker.
#[inline(always)]
fn is_wide<S: Simd>(_: S) -> bool {
    S::u8s::LEN == 64
}

/// Swaps three bits of the row number, among every 8 lines that are `STEP` apart: with the bits
/// that name a bit in its byte, or else with the top three that name a byte, which moves the other
/// three up.
#[inline(always)]
fn swap_lines<S: Simd, const STEP: usize, const IN_BYTES: bool>(simd: S, tile: &mut [[u64; 8]]) {
    for lines in tile.chunks_exact_mut(8 * STEP) {
        for first in 0..STEP {
            let mut v = [u64x8::splat(simd, 0); 8];
            for (at, v) in v.iter_mut().enumerate() {
                *v = lines[first + at * STEP].simd_into(simd);
            }
            for (gap, lows) in BUTTERFLIES {
                for low in lows {
                    let (a, b) = (v[low], v[low + gap]);
                    (v[low], v[low + gap]) = if IN_BYTES {
                        let difference = ((a >> gap as u32) ^ b)
                            & u64x8::splat(simd, u64::MAX / ((1 << gap) + 1));
                        (a ^ difference << gap as u32, b ^ difference)
                    } else {
                        let (a, b) = a.bitcast::<u8x64<S>>().interleave(b.bitcast::<u8x64<S>>());
                        (a.bitcast(), b.bitcast())
                    };
                }
            }
            for (at, v) in v.into_iter().enumerate() {
                lines[first + at * STEP] = v.into();
            }
        }
    }
}

/// For each bit of a number below 8, from the top: its value, and the numbers that lack it.
const BUTTERFLIES: [(usize, [usize; 4]); 3] =
    [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])];

/// Transposes each 8 by 8 block of bits in 8 lines.
#[inline(always)]
fn swap_bits<S: Simd>(simd: S, lines: &mut [[[u64; 4]; 2]; 8]) {
    for half in [0, 1] {
        let mut v = [u64x4::splat(simd, 0); 8];
        for (v, line) in v.iter_mut().zip(&*lines) {
            *v = line[half].simd_into(simd);
        }
        for (gap, lows) in BUTTERFLIES {
            let low_bits = u64x4::splat(simd, u64::MAX / ((1 << gap) + 1));
            for low in lows {
                let difference = ((v[low] >> gap as u32) ^ v[low + gap]) & low_bits;
                v[low + gap] ^= difference;
                v[low] ^= difference << gap as u32;
            }
        }
        for (v, line) in v.into_iter().zip(&mut *lines) {
            line[half] = v.into();
        }
    }
}

/// Among every 64 lines that are `STEP` apart, transposes the bytes, 16 by 16 at a time.
#[inline(always)]
fn swap_bytes<S: Simd, const STEP: usize>(simd: S, tile: &mut [[u64; 8]]) {
    let lines: &mut [[[u8; 16]; 4]] = &mut cast_slice_mut(tile)[..64 * STEP];
    let mut copy = [[[0; 16]; 4]; 64];
    for first in 0..STEP {
        for (at, line) in copy.iter_mut().enumerate() {
            *line = lines[first + at * STEP];
        }
        for column in 0..4 {
            for (row, block) in copy.chunks_exact(16).enumerate() {
                let mut v = [u8x16::splat(simd, 0); 16];
                for (v, line) in v.iter_mut().zip(block) {
                    *v = line[column].simd_into(simd);
                }
                for (at, v) in shuffle(shuffle(shuffle(shuffle(v)))).into_iter().enumerate() {
                    lines[first + (column * 16 + at) * STEP][row] = v.into();
                }
            }
        }
    }
}

/// A perfect shuffle of 256 bytes, which rotates the bits of each byte's number by one.
#[inline(always)]
fn shuffle<S: Simd>(v: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    let mut shuffled = v;
    for at in 0..8 {
        (shuffled[2 * at], shuffled[2 * at + 1]) = v[at].interleave(v[at + 8]);
    }
    shuffled
}
