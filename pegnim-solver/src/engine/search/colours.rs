//! Sets of colours as bits.

use std::iter;

use pegnim_core::Board;

/// The most pegs, and the most colours.
pub(super) const MOST: usize = Board::MAX_PEGS as usize;

/// The length of an array by colour or by peg: room for a border each side, and a power of two.
pub(super) const ROOM: usize = (MOST + 2).next_power_of_two();

/// The tallest peg: its rows and the border below them fit in [`ROOM`], and a run's count in 5 bits.
pub(crate) const TALLEST: u8 = ROOM as u8 - 1;

/// A set of colours: bit `n` stands for the colour numbered `n`.
pub(super) type Colours = u32;

/// The numbers of the colours in a set.
pub(super) fn each(mut colours: Colours) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (colours != 0).then(|| colours.trailing_zeros() as usize)?;
        colours &= colours - 1;
        Some(lowest)
    })
}

/// Some colours, and in the high half some pegs.
pub(super) fn spots(colours: Colours, pegs: u32) -> u64 {
    u64::from(pegs) << 32 | u64::from(colours)
}

/// The colours that a ball keeps away. An empty space keeps none away.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bans {
    pub(super) above: Colours,
    pub(super) beside: Colours,
}
