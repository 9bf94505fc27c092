//! Who plays.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two sides. It displays as `first` or `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The side that makes the first move.
    First,
    /// The side that answers it.
    Second,
}

impl Player {
    /// Who is to move after this many moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Seat::from(*self).fmt(f)
    }
}

/// The sides that people play, where a computer plays the rest. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// A person moves first.
    First,
    /// The computer moves first.
    Second,
    /// Two people play.
    Both,
    /// The computer plays itself.
    None,
}

impl Seat {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Both, Self::None];

    /// Whether a person plays this side.
    pub fn includes(self, player: Player) -> bool {
        self == Self::Both || self == player.into()
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        match player {
            Player::First => Self::First,
            Player::Second => Self::Second,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Both => "both",
            Self::None => "none",
        })
    }
}
