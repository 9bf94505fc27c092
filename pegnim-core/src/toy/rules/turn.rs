//! What house rules need to know besides the balls: who moves, what was last used, and the score.

use crate::toy::{Colour, Peg, Player};

/// Some colours and some pegs. Bit N of each set stands for the one numbered N.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spots {
    /// The colours.
    pub colours: u32,
    /// The pegs.
    pub pegs: u32,
}

impl Spots {
    pub(crate) const NONE: Self = Self { colours: 0, pegs: 0 };

    /// The colours and the pegs of these balls.
    pub(crate) fn of(balls: impl Iterator<Item = (Colour, Peg)>) -> Self {
        let one =
            |(colour, peg): (Colour, Peg)| Self { colours: 1 << colour.number(), pegs: 1 << peg.0 };
        balls.map(one).fold(Self::NONE, Self::union)
    }

    /// Those in either.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { colours: self.colours | other.colours, pegs: self.pegs | other.pegs }
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.colours & other.colours | self.pegs & other.pegs != 0
    }
}

/// Whose move it is, and how it came to be. [`Rules::after`](crate::Rules::after) gives the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The player to move.
    pub mover: Player,
    /// Whether that player also made the last move.
    pub is_extra: bool,
    /// What the last move used, under rules that look at it.
    pub last: Spots,
    /// The pegs that the first player and the second have filled, under rules that count them.
    pub filled: [u8; 2],
}

impl Turn {
    pub(crate) const FIRST: Self =
        Self { mover: Player::First, is_extra: false, last: Spots::NONE, filled: [0; 2] };

    /// Who made the last move. Before any, that counts as the player who is not to move.
    pub fn last_mover(self) -> Player {
        if self.is_extra { self.mover } else { self.mover.other() }
    }

    /// The pegs by which the player to move is ahead.
    pub fn lead(self) -> i8 {
        self.filled[self.mover as usize] as i8 - self.filled[self.mover.other() as usize] as i8
    }
}
