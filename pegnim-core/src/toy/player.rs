//! Who plays.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// One of the two sides. It displays as `first` or `second`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    /// The side that makes the first move.
    First,
    /// The side that answers it.
    Second,
}

impl Player {
    /// The first and the second.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Who is to move after this many moves, where the two alternate.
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

/// The sides that people play, where a computer plays the rest. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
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
