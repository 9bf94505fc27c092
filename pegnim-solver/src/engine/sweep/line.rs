//! The values that a sweep can compute, packed side by side in lines.
//!
//! A cell holds what its position offers to a player who moves there. A position's own cell
//! follows from the join of the cells that its moves reach, with zero as the join of none.

use std::array;

use bytemuck::{Pod, Zeroable};
use fearless_simd::Level as Simd;

use super::transpose;

/// A run of `LANES` cells in one row. `LANES` lines make a square tile.
pub(crate) trait Line: Pod + Send + Sync {
    const LANES: usize;

    /// Keeps the better offer in each lane. Order and repeats must not matter.
    fn join(&mut self, other: &Self);

    /// Turns the joined offers to a position into its own cell.
    fn settle(&mut self);

    fn transpose(simd: Simd, tile: &mut [Self]);
}

/// Outcomes: a set bit is a loss.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Bits([u64; 8]);

impl Line for Bits {
    const LANES: usize = 512;

    #[inline(always)]
    fn join(&mut self, other: &Self) {
        self.0 = array::from_fn(|at| self.0[at] | other.0[at]);
    }

    #[inline(always)]
    fn settle(&mut self) {
        self.0.iter_mut().for_each(|word| *word = !*word);
    }

    fn transpose(simd: Simd, tile: &mut [Self]) {
        transpose::bits(simd, bytemuck::cast_slice_mut(tile));
    }
}

/// Plies. With `w` the number of moves that the winner has still to make, a win is stored as `w`
/// and a loss as `255 - w`, so the largest byte is the best offer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Scores([u8; 64]);

impl Line for Scores {
    const LANES: usize = 64;

    #[inline(always)]
    fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(score, other)| *score = other.max(*score));
    }

    #[inline(always)]
    fn settle(&mut self) {
        self.0.iter_mut().for_each(|score| *score = !*score + (*score >> 7));
    }

    fn transpose(simd: Simd, tile: &mut [Self]) {
        transpose::bytes(simd, bytemuck::cast_slice_mut(tile));
    }
}

/// Grundy values, each as a set of `64 * WORDS` bits with that one member.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Sets<const WORDS: usize>([[u64; WORDS]; 32]);

impl<const WORDS: usize> Line for Sets<WORDS> {
    const LANES: usize = 32;

    #[inline(always)]
    fn join(&mut self, other: &Self) {
        let words = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        words.for_each(|(word, other)| *word |= other);
    }

    /// Keeps the least value that is not in the set.
    #[inline(always)]
    fn settle(&mut self) {
        for set in &mut self.0 {
            let mut carry = true;
            for word in set {
                let sum;
                (sum, carry) = word.overflowing_add(carry.into());
                *word = sum & !*word;
            }
        }
    }

    fn transpose(_: Simd, tile: &mut [Self]) {
        for row in 0..Self::LANES {
            for lane in 0..row {
                (tile[row].0[lane], tile[lane].0[row]) = (tile[lane].0[row], tile[row].0[lane]);
            }
        }
    }
}
