//! The pile and the two hands.

use serde::Serialize;

use crate::Parity;

/// The marbles left in the pile and held by each player, seen by the player to move.
///
/// The three counts together always fit in a `u64`. Positions sort by left, then mine, then theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Position {
    left: u64,
    mine: u64,
    theirs: u64,
}

/// Counts that make no [`Position`], because their total does not fit in a `u64`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pile and both hands come to more than {} marbles; use smaller counts", u64::MAX)]
#[non_exhaustive]
pub struct PositionError;

impl Position {
    /// The start of a game: `total` marbles in the pile and both hands empty.
    pub fn start(total: u64) -> Self {
        Self { left: total, mine: 0, theirs: 0 }
    }

    /// Any position, whether or not play from a start could reach it.
    ///
    /// # Errors
    ///
    /// If the counts come to more than `u64::MAX`.
    pub fn new(left: u64, mine: u64, theirs: u64) -> Result<Self, PositionError> {
        left.checked_add(mine).and_then(|sum| sum.checked_add(theirs)).ok_or(PositionError)?;
        Ok(Self { left, mine, theirs })
    }

    /// The marbles in the pile.
    pub fn left(self) -> u64 {
        self.left
    }

    /// The marbles held by the player to move.
    pub fn mine(self) -> u64 {
        self.mine
    }

    /// The marbles held by the opponent.
    pub fn theirs(self) -> u64 {
        self.theirs
    }

    /// All the marbles in the game.
    pub fn total(self) -> u64 {
        self.left + self.mine + self.theirs
    }

    pub(crate) fn counts(self) -> [u64; 3] {
        [self.left, self.mine, self.theirs]
    }

    /// What the opponent faces after a take, which must not be more than is left.
    pub(crate) fn after(self, take: u64) -> Self {
        Self { left: self.left - take, mine: self.theirs, theirs: self.mine + take }
    }

    /// Only the parities of the hands affect play, so the positions with one pile fall into four
    /// classes. This numbers them from 0 to 3.
    ///
    /// The total stands in for the opponent's hand because no take changes it: odd and even totals
    /// are separate games.
    pub(crate) fn class(self) -> usize {
        2 * Parity::of(self.total()) as usize + Parity::of(self.mine) as usize
    }

    /// A position of each class with this pile, in the order of their numbers.
    pub(crate) fn classes(left: u64) -> [Self; 4] {
        let [[a, b], [c, d]] = Parity::BOTH.map(|total| Self::holding_each(left, total));
        [a, b, c, d]
    }

    /// The two classes with this pile and parity of the total: holding even, then holding odd.
    pub(crate) fn holding_each(left: u64, total: Parity) -> [Self; 2] {
        [0, 1].map(|mine| {
            let theirs = u64::from(Parity::of(left + mine) != total);
            Self { left, mine, theirs }
        })
    }
}
