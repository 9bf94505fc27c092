//! The values that a sweep can compute, packed side by side in lines.
//!
//! A cell holds what its position offers to a player who moves there. A position's own cell
//! follows from the join of the cells that its moves reach, with zero as the join of none.

use std::array;

use bytemuck::{Pod, Zeroable};
use fearless_simd::Level as Simd;

use super::transpose;

/// A run of `LANES` cells in one row, 64 bytes in all. `LANES` lines make a square tile.
pub(crate) trait Line: Pod + Send + Sync {
    const LANES: usize;

    /// What a line of a finished level offers. Only [`Sets`] has a use for `base`.
    #[inline(always)]
    fn offer(self, _base: u8) -> Self {
        self
    }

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
        self.0.iter_mut().for_each(|score| *score = settle_score(*score));
    }

    fn transpose(simd: Simd, tile: &mut [Self]) {
        transpose::bytes(simd, bytemuck::cast_slice_mut(tile));
    }
}

/// The best offer is a loss `255 - w` or a win `w` for the opponent. Flipping its bits gives `w`
/// or `255 - w`: the same winner, seen from this side. If that winner is the mover, this move is
/// one more of theirs, and the offer's top bit, set only for a loss, adds it.
#[inline(always)]
pub(super) fn settle_score(offer: u8) -> u8 {
    !offer + (offer >> 7)
}

/// Eight Grundy values, from some base up: a cell has a bit for each one that its moves reach.
/// Finished levels hold the values themselves, a byte each.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Sets([u8; 64]);

impl Sets {
    /// Raises each value that has got as far as `base` to the least that is not in its set. Says
    /// whether any has got past all eight.
    #[inline(always)]
    pub(super) fn raise(values: &mut [u8], sets: &[u8], base: u8) -> bool {
        let mut is_open = false;
        for (value, &set) in values.iter_mut().zip(sets) {
            let set = if *value == base { set } else { 0 };
            *value += set.trailing_ones() as u8;
            is_open |= set == u8::MAX;
        }
        is_open
    }
}

impl Line for Sets {
    const LANES: usize = 64;

    #[inline(always)]
    fn offer(mut self, base: u8) -> Self {
        for value in &mut self.0 {
            // Comparisons vectorise everywhere, as shifts of bytes do not.
            let above = value.wrapping_sub(base);
            *value = (0..8).fold(0, |set, bit| set | if above == bit { 1 << bit } else { 0 });
        }
        self
    }

    #[inline(always)]
    fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(set, other)| *set |= other);
    }

    fn settle(&mut self) {}

    fn transpose(simd: Simd, tile: &mut [Self]) {
        transpose::bytes(simd, bytemuck::cast_slice_mut(tile));
    }
}
