//! What is known of each board's score.

use std::{hash::Hasher, iter};

use memmap2::MmapMut;
use rustc_hash::FxHasher;

use super::score::Bounds;
use crate::{Error, engine::memory};

/// The bits of an entry's first word that hold its bounds.
const BOUNDS: u64 = (1 << Bounds::BITS) - 1;

const FIRST_SLOTS: usize = 256;

/// A hash table with linear probing. It holds whole keys and drops none, so its answers are exact.
///
/// An entry is a key with its bounds in the bits that the key leaves zero. An empty slot is zeros.
///
/// ```text
/// | bounds | key ... | ... key |  ...
///  <- first word  --> <- word ->
/// ```
#[derive(Debug)]
pub(super) struct Table {
    /// The words in a key.
    width: usize,
    /// A power of two.
    slots: usize,
    entries: usize,
    map: MmapMut,
}

impl Table {
    pub(super) fn new(width: usize) -> Result<Self, Error> {
        Self::with_slots(width, FIRST_SLOTS)
    }

    fn with_slots(width: usize, slots: usize) -> Result<Self, Error> {
        Ok(Self { width, slots, entries: 0, map: memory::zeros(8 * width * slots)? })
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn bytes(&self) -> u128 {
        self.map.len() as u128
    }

    pub(super) fn get(&self, key: &[u64]) -> Option<Bounds> {
        let first = self.words()[self.find(key)];
        (first != 0).then(|| Bounds::from_bits(first))
    }

    /// Records bounds. To grow, it asks `allow` for the bytes of the old slots and the new.
    pub(super) fn set(
        &mut self,
        key: &[u64],
        bounds: Bounds,
        allow: impl FnOnce(u128) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.entries >= self.slots / 4 * 3 {
            allow(3 * self.bytes())?;
            let mut larger = Self::with_slots(self.width, 2 * self.slots)?;
            for entry in self.words().chunks_exact(self.width).filter(|entry| entry[0] != 0) {
                larger.put(entry, Bounds::from_bits(entry[0]));
            }
            *self = larger;
        }
        self.put(key, bounds);
        Ok(())
    }

    fn put(&mut self, key: &[u64], bounds: Bounds) {
        let at = self.find(key);
        let entry = &mut bytemuck::cast_slice_mut(&mut self.map)[at..][..key.len()];
        self.entries += usize::from(entry[0] == 0);
        entry.copy_from_slice(key);
        entry[0] = key[0] & !BOUNDS | bounds.to_bits();
    }

    fn words(&self) -> &[u64] {
        bytemuck::cast_slice(&self.map)
    }

    /// The first word of the slot that holds a key, or of the empty one where it belongs.
    fn find(&self, key: &[u64]) -> usize {
        let (first, rest) = (key[0] & !BOUNDS, &key[1..]);
        let mut hasher = FxHasher::default();
        iter::once(&first).chain(rest).for_each(|&word| hasher.write_u64(word ^ word >> 32));
        let (words, mut slot) = (self.words(), hasher.finish() as usize);
        loop {
            let at = (slot & (self.slots - 1)) * self.width;
            let is_key = || {
                words[at] & !BOUNDS == first
                    && words[at + 1..].iter().zip(rest).all(|(a, b)| a == b)
            };
            if words[at] == 0 || is_key() {
                return at;
            }
            slot = slot.wrapping_add(1);
        }
    }
}
