//! What a sweep will cost, worked out before it starts.

use pegnim_core::Ending;

use super::{cell::Cell, region::Region, shapes::Shapes};
use crate::Bytes;

/// Which levels stay in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    All,
    /// Only those within one move of the newest.
    Window,
}

/// A sweep that has not begun.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) region: Region,
    pub(crate) ending: Ending,
    pub(crate) cell: Cell,
    pub(crate) keep: Keep,
}

impl Plan {
    /// The lowest level in memory while `level` is being filled, and after.
    pub(crate) fn floor(&self, level: u8) -> u8 {
        match self.keep {
            Keep::All => 0,
            Keep::Window => level.saturating_sub(self.region.reach()),
        }
    }

    pub(crate) fn bytes_at(&self, level: u8) -> u128 {
        self.region.layout(level, self.cell).bytes()
    }

    /// The size of all levels together.
    pub(crate) fn bytes(&self) -> u128 {
        (0..=self.region.top).map(|level| self.bytes_at(level)).sum()
    }

    /// The size of the levels in memory once `level` is filled.
    pub(crate) fn held(&self, level: u8) -> u128 {
        (self.floor(level)..=level).map(|level| self.bytes_at(level)).sum()
    }

    /// An upper bound on the memory that the sweep takes at once.
    pub(crate) fn peak(&self) -> Bytes {
        let Region { balls, frame, top } = &self.region;
        let sides = if self.region.is_symmetric() { &[balls][..] } else { &[balls, frame] };
        let threads = rayon::current_num_threads() as u128;
        let at = |level| {
            let panels = self.region.layout(level, self.cell).panels() as u128;
            let scratch = threads * (1 + panels) * self.cell.tile_bytes() as u128;
            let moves: u128 = sides.iter().map(|side| self.move_tables(side, level)).sum();
            // Each tile being filled has a lock.
            let locks = self.bytes_at(level) / self.cell.tile_bytes() as u128 * 32;
            self.held(level) + scratch + moves + locks
        };
        Bytes((0..=*top).map(at).max().unwrap_or(0))
    }

    /// The size of one side's steps and links.
    fn move_tables(&self, side: &Shapes, level: u8) -> u128 {
        let count = |level| u128::from(side.count(level));
        let window = level.saturating_sub(self.region.reach())..=level;
        let steps = window.map(count).sum::<u128>() * u128::from(side.largest());
        let total = u128::from(side.spare() + level);
        let sizes = (side.bounds().len() as u128).min((2 * total).isqrt());
        let stacks = total.min(sizes * u128::from(self.region.tallest()));
        4 * steps + 8 * count(level) * (stacks + sizes * (sizes + 1) / 2)
    }
}
