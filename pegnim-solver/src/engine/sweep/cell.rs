//! Reading single cells out of a level's bytes.

use pegnim_core::Ending;

use super::line::{Bits, Line, Scores, Sets};
use crate::base::{Outcome, Verdict};

/// What a sweep computes for each position: the run-time name of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Outcome,
    Plies,
    Grundy,
}

/// A set of Grundy values, as a narrow sweep holds it.
pub(super) type Set = [u128; 2];

impl Cell {
    /// The side of a tile.
    pub(crate) fn lanes(self) -> usize {
        match self {
            Self::Outcome => Bits::LANES,
            Self::Plies => Scores::LANES,
            Self::Grundy => Sets::LANES,
        }
    }

    pub(crate) fn bits(self) -> usize {
        if self == Self::Outcome { 1 } else { 8 }
    }

    pub(crate) fn tile_bytes(self) -> usize {
        self.lanes() * self.lanes() * self.bits() / 8
    }

    /// The bytes in one run of a narrow sweep.
    pub(super) fn run_bytes(self) -> usize {
        if self == Self::Grundy { size_of::<Set>() } else { size_of::<u8>() }
    }

    /// The verdict in the cell that starts at this bit.
    pub(crate) fn verdict(self, ending: Ending, bytes: &[u8], bit: usize) -> Verdict {
        let byte = bytes[bit / 8];
        match self {
            Self::Outcome => return Outcome::win_if(byte >> (bit % 8) & 1 == 0).into(),
            Self::Grundy => return Outcome::win_if(byte != 0).into(),
            Self::Plies => {}
        }
        let (outcome, by_winner) = (Outcome::win_if(byte < 128), byte.min(!byte));
        let plies = match (ending, outcome) {
            (Ending::Misere, Outcome::Loss) => 2 * by_winner + 1,
            (Ending::Normal, Outcome::Win) => (2 * by_winner).saturating_sub(1),
            _ => 2 * by_winner,
        };
        Verdict::new(outcome, plies)
    }
}
