//! Loss, draw or win.

use serde::Serialize;

/// How a game ends for the player to move, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Only the opponent ends with the winning parity.
    Loss,
    /// Both players end with the winning parity, or neither does.
    Draw,
    /// Only the player to move ends with the winning parity.
    Win,
}

impl Outcome {
    /// The same ending, seen by the other player.
    #[must_use]
    pub fn reverse(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
