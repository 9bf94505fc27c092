//! What is known of each board's score, shared by all threads without a lock.

use std::{
    iter,
    sync::atomic::{
        AtomicU64, AtomicUsize,
        Ordering::{Acquire, Relaxed, Release},
    },
};

use zerocopy::FromBytes;

use super::{SCATTER, key, score::Bounds, workboard::Workboard};
use crate::{
    base::{Error, platform::MmapMut},
    engine::memory,
};

/// The bits of an entry's first word that hold its bounds.
const BOUNDS: u64 = (1 << Bounds::BITS) - 1;

/// The first word of a slot whose key is being written. No bounds have these bits.
const CLAIMED: u64 = 1;

pub(super) const FIRST_SLOTS: usize = 256;

/// A hash table with linear probing. It holds whole keys and drops none, so its answers are exact.
///
/// An entry is a key with its bounds in the bits that the key leaves zero. An empty slot is zeros.
///
/// ```text
/// | bounds | key ... | ... key |  ...
///  <- first word  --> <- word ->
/// ```
///
/// Threads read and write it through [`Entries`]. It grows only while none of them does.
#[derive(Debug)]
pub(super) struct Memo {
    /// The [sizes](Workboard::sizes) of the toy whose keys it holds.
    sizes: [Vec<u8>; 2],
    /// The words in a key.
    width: usize,
    /// A power of two.
    slots: usize,
    /// No fewer than the slots in use.
    taken: AtomicUsize,
    map: MmapMut,
}

/// A [`Memo`] must grow before it takes another key.
#[derive(Debug)]
pub(super) struct Crowded;

impl Memo {
    /// An empty memo for this board and all later ones.
    pub(super) fn new(board: &Workboard) -> Result<Self, Error> {
        Self::with_slots(board.sizes().map(Vec::from), key::width(board), FIRST_SLOTS)
    }

    fn with_slots(sizes: [Vec<u8>; 2], width: usize, slots: usize) -> Result<Self, Error> {
        let map = memory::zeros(8 * width * slots)?;
        Ok(Self { sizes, width, slots, taken: AtomicUsize::new(0), map })
    }

    /// Whether its keys mean the same on this board's toy, and are wide enough for it.
    pub(super) fn suits(&self, board: &Workboard) -> bool {
        self.sizes == board.sizes() && self.width >= key::width(board)
    }

    pub(super) fn bytes(&self) -> u128 {
        self.map.len() as u128
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.taken.load(Relaxed) >= capacity(self.slots)
    }

    /// Doubles the slots.
    pub(super) fn grow(&mut self) -> Result<(), Error> {
        let mut larger = Self::with_slots(self.sizes.clone(), self.width, 2 * self.slots)?;
        let (entries, words) = (larger.entries(), bytemuck::cast_slice::<_, u64>(&self.map));
        for entry in words.chunks_exact(self.width).filter(|entry| entry[0] != 0) {
            entries.learn(entry, Bounds::from_bits(entry[0])).expect("it has twice the room");
        }
        *self = larger;
        Ok(())
    }

    pub(super) fn entries(&mut self) -> Entries<'_> {
        let words = <[AtomicU64]>::mut_from_bytes(&mut self.map).expect("pages hold whole words");
        Entries { width: self.width, slots: self.slots, taken: &self.taken, words }
    }
}

/// The most keys in this many slots. Probes grow long beyond it.
fn capacity(slots: usize) -> usize {
    slots / 4 * 3
}

/// One thread's handle on a [`Memo`].
///
/// A writer claims an empty slot, writes the rest of the key, and then the first word. So whoever
/// sees a key's first word sees all of it, and from then on only its bounds change. Nobody waits
/// for a claimed slot: at worst a key gets two entries, both true, until the memo next grows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entries<'a> {
    width: usize,
    slots: usize,
    taken: &'a AtomicUsize,
    words: &'a [AtomicU64],
}

impl<'a> Entries<'a> {
    /// The words in a key.
    pub(super) fn width(self) -> usize {
        self.width
    }

    pub(super) fn get(self, key: &[u64]) -> Option<Bounds> {
        self.find(key).ok().map(|entry| Bounds::from_bits(entry[0].load(Relaxed)))
    }

    /// Adds bounds to what is known of a key, which another thread may just have added to.
    pub(super) fn learn(self, key: &[u64], bounds: Bounds) -> Result<(), Crowded> {
        let first_word = |bounds: Bounds| key[0] & !BOUNDS | bounds.to_bits();
        loop {
            match self.find(key) {
                Ok(entry) => {
                    let both = |word| first_word(bounds.intersect(Bounds::from_bits(word)));
                    entry[0].update(Relaxed, Relaxed, both);
                    return Ok(());
                }
                Err(_) if self.taken.fetch_add(1, Relaxed) >= capacity(self.slots) => {
                    return Err(Crowded);
                }
                Err(slot) if slot[0].compare_exchange(0, CLAIMED, Relaxed, Relaxed).is_ok() => {
                    iter::zip(slot, key).skip(1).for_each(|(to, &word)| to.store(word, Relaxed));
                    slot[0].store(first_word(bounds), Release);
                    return Ok(());
                }
                Err(_) => {} // Another thread took the slot, perhaps for this very key.
            }
        }
    }

    /// The entry of a key, or else the empty slot where it belongs.
    #[inline(always)]
    fn find(self, key: &[u64]) -> Result<&'a [AtomicU64], &'a [AtomicU64]> {
        // The usual widths get copies of the code with no loops over words.
        match *key {
            [one] => self.probe(&[one]),
            [one, two] => self.probe(&[one, two]),
            _ => self.probe(key),
        }
    }

    #[inline(always)]
    fn probe(self, key: &[u64]) -> Result<&'a [AtomicU64], &'a [AtomicU64]> {
        let (first, rest) = (key[0] & !BOUNDS, &key[1..]);
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(SCATTER);
        let hash = rest.iter().copied().fold(mix(0, first ^ first >> 32), mix);
        // By the top bits, keys keep their order as the memo doubles, so growing misses no cache.
        let mut index = (hash >> (u64::BITS - self.slots.ilog2())) as usize;
        loop {
            let slot = &self.words[(index & (self.slots - 1)) * key.len()..][..key.len()];
            let has_rest = || iter::zip(&slot[1..], rest).all(|(a, &b)| a.load(Relaxed) == b);
            match slot[0].load(Acquire) {
                0 => return Err(slot),
                word if word & !BOUNDS == first && word != CLAIMED && has_rest() => {
                    return Ok(slot);
                }
                _ => index = index.wrapping_add(1),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::engine::search::score::Score;

    /// Keys of two words, many of which share the first. Some have a first word of zeros.
    fn keys(count: u64) -> impl Iterator<Item = [u64; 2]> {
        (0..count).map(|number| [(number % 7) << Bounds::BITS, number])
    }

    const WON: Bounds = Bounds { least: Score::EVEN, most: Score::BEST };
    const NOT_WON: Bounds = Bounds { least: Score::WORST, most: Score::EVEN };

    #[test]
    fn bounds_are_intersected() {
        let mut memo = Memo::with_slots(Default::default(), 2, 4).unwrap();
        let (entries, key) = (memo.entries(), [0, 0]);
        assert_eq!(entries.get(&key), None);
        let even = Bounds::exactly(Score::EVEN);
        for (learned, known) in [(WON, WON), (Bounds::ANY, WON), (NOT_WON, even), (WON, even)] {
            entries.learn(&key, learned).unwrap();
            assert_eq!(entries.get(&key), Some(known));
        }
    }

    #[test]
    fn threads_that_race_for_the_same_keys_lose_nothing() {
        let mut memo = Memo::with_slots(Default::default(), 2, 1 << 18).unwrap();
        let entries = memo.entries();
        thread::scope(|scope| {
            for bounds in [WON, NOT_WON, Bounds::ANY] {
                scope.spawn(move || {
                    keys(50_000).for_each(|key| entries.learn(&key, bounds).unwrap())
                });
            }
        });
        memo.grow().unwrap();
        assert_eq!(*memo.taken.get_mut(), 50_000);
        let entries = memo.entries();
        assert!(keys(50_000).all(|key| entries.get(&key) == Some(Bounds::exactly(Score::EVEN))));
    }

    #[test]
    fn a_crowded_memo_takes_no_new_key_until_it_grows() {
        let mut memo = Memo::with_slots(Default::default(), 2, 8).unwrap();
        let taken =
            |memo: &mut Memo| keys(20).filter(|key| memo.entries().learn(key, WON).is_ok()).count();
        assert_eq!((taken(&mut memo), taken(&mut memo), memo.is_crowded()), (6, 6, true));
        memo.grow().unwrap();
        assert_eq!((memo.is_crowded(), taken(&mut memo)), (false, 12));
    }
}
