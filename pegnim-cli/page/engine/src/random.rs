//! The chance behind puzzles and worksheets. A link or a printed number must give the same ones for
//! ever, so nothing here may change, nor the order in which sheets and puzzles draw on it.

/// A counter, scrambled.
pub(crate) struct Random(u32);

impl Random {
    pub(crate) fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x2c1b_3c6d))
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let bits = (self.0 ^ self.0 >> 16).wrapping_mul(0x85eb_ca6b);
        let bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
        bits ^ bits >> 16
    }

    /// A number below `end`, as the marble sheets of release 2 drew it.
    pub(crate) fn below(&mut self, end: u64) -> u64 {
        (u64::from(self.next()) * end) >> u32::BITS
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().map(Some).collect();
        let mut order: Vec<_> = (0..items.len()).map(|at| (self.next(), at)).collect();
        order.sort_unstable();
        order.into_iter().filter_map(|(_, at)| items[at].take()).collect()
    }
}
