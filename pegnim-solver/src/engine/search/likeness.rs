//! Telling which placements leave boards with the same future, so that one can stand for them all.
//!
//! The one that stands is the least, by its pegs and then its colours in the order of its runs.

use super::{
    colours::{Colours, ROOM, each, spots},
    workboard::Workboard,
};

/// Smaller boards have too few placements to repay the work.
pub(super) const FEWEST_BALLS: u8 = 8;

/// What is alike on one board. By default, nothing is.
#[derive(Default)]
pub(super) struct Likeness {
    /// By colour and by peg, an earlier one that differs only in its name, if any does.
    colours: [Colours; ROOM],
    pegs: [u32; ROOM],
    /// By colour, the earlier ones that ban the same, and the pegs that allow it.
    peers: [Colours; ROOM],
    takers: [u32; ROOM],
}

impl Likeness {
    pub(super) fn of(board: &Workboard) -> Self {
        let (mut this, usable) = (Self::default(), board.stocked & !board.barred.colours);
        let (classes, is_loose) = (&board.twins.classes, !board.pegs_interact());
        for peg in board.places() {
            each(board.allows(peg)).for_each(|colour| this.takers[colour] |= 1 << peg);
            let start = |peg| (board.free[peg], board.allows(peg));
            let is_alike = |&other: &usize| {
                is_loose
                    && start(other) == start(peg)
                    && board.welcomes(other).eq(board.welcomes(peg))
            };
            this.pegs[peg] = (1..peg).rfind(is_alike).map_or(0, |other| 1 << other);
        }
        for (a, b) in each(usable).flat_map(|b| each(usable % (1 << b)).map(move |a| (a, b))) {
            let is_fair = |peg| board.welcomes(peg).all(|set| set >> a & 1 == set >> b & 1);
            if (classes[a], board.left[a]) == (classes[b], board.left[b])
                && board.places().all(is_fair)
            {
                this.colours[b] = 1 << a;
            }
            let (one, other) = (board.bans[a], board.bans[b]);
            let differ = (one.above ^ other.above) | (one.beside ^ other.beside);
            this.peers[b] |= Colours::from(differ & board.stocked == 0) << a;
        }
        this
    }

    /// The [`spots`] that a placement must have used before a run of this colour on this peg.
    pub(super) fn before(&self, colour: usize, peg: usize) -> u64 {
        spots(self.colours[colour], self.pegs[peg])
    }

    /// The [`spots`] where the ball after this single one might as well trade pegs with it.
    pub(super) fn trades(&self, board: &Workboard, colour: usize, peg: usize) -> u64 {
        spots(self.peers[colour] & board.allows(peg), self.takers[colour])
    }
}
