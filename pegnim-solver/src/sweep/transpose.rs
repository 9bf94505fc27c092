//! Transposing a square tile of 64-byte lines in place.
//!
//! A transpose swaps each bit of a cell's row number with the same bit of its lane number, in any
//! order. Each pass here swaps three of them, so that it works on 8 lines held in registers.
//! The loops are plain `for` loops: a closure that is not inlined loses the CPU's features.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};

/// A line, as two vectors of four words.
type Halves = [[u64; 4]; 2];

/// Transposes 512 lines of 512 bits.
pub(super) fn bits(level: Level, tile: &mut [Halves]) {
    dispatch!(level, simd => {
        for lines in tile.chunks_exact_mut(64) {
            for eight in lines.chunks_exact_mut(8) {
                swap_fields::<_, 1, 1>(simd, eight);
            }
            swap_fields::<_, 8, 8>(simd, lines);
        }
        swap_words::<_, 64>(simd, tile);
    });
}

/// Transposes 64 lines of 64 bytes.
pub(super) fn bytes(level: Level, tile: &mut [Halves]) {
    dispatch!(level, simd => {
        for eight in tile.chunks_exact_mut(8) {
            swap_fields::<_, 8, 1>(simd, eight);
        }
        swap_words::<_, 8>(simd, tile);
    });
}

/// Among every 8 lines that are `STEP` apart, transposes each 8 by 8 block of `WIDTH`-bit fields.
#[inline(always)]
fn swap_fields<S: Simd, const WIDTH: u32, const STEP: usize>(simd: S, lines: &mut [Halves]) {
    let lines = &mut lines[..8 * STEP];
    for first in 0..STEP {
        for half in [0, 1] {
            let mut v = [u64x4::splat(simd, 0); 8];
            for (at, v) in v.iter_mut().enumerate() {
                *v = lines[first + at * STEP][half].simd_into(simd);
            }
            for (gap, lows) in [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])] {
                let shift = WIDTH * gap as u32;
                let low_fields = u64x4::splat(simd, u64::MAX / ((1 << shift) + 1));
                for low in lows {
                    let difference = ((v[low] >> shift) ^ v[low + gap]) & low_fields;
                    v[low + gap] ^= difference;
                    v[low] ^= difference << shift;
                }
            }
            for (at, v) in v.into_iter().enumerate() {
                lines[first + at * STEP][half] = v.into();
            }
        }
    }
}

/// Among every 8 lines that are `STEP` apart, transposes the 8 by 8 words.
#[inline(always)]
fn swap_words<S: Simd, const STEP: usize>(simd: S, lines: &mut [Halves]) {
    let lines = &mut lines[..8 * STEP];
    for first in 0..STEP {
        let mut quarters = [[[u64x4::splat(simd, 0); 4]; 2]; 2];
        for at in 0..8 {
            for half in 0..2 {
                quarters[half][at / 4][at % 4] = lines[first + at * STEP][half].simd_into(simd);
            }
        }
        for (lower, row) in quarters.into_iter().enumerate() {
            for (half, [a, b, c, d]) in row.into_iter().enumerate() {
                let ((ac, ca), (bd, db)) = (a.interleave(c), b.interleave(d));
                let ((a, b), (c, d)) = (ac.interleave(bd), ca.interleave(db));
                for (at, v) in [a, b, c, d].into_iter().enumerate() {
                    lines[first + (lower * 4 + at) * STEP][half] = v.into();
                }
            }
        }
    }
}
