//! What a position or a move is worth.

use std::{cmp::Reverse, fmt};

use pegnim_core::Ending;
use serde::Serialize;

/// How the game ends for one player when both play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// They can force a win.
    Win,
    /// Their opponent can.
    Loss,
}

impl Outcome {
    /// The other player's outcome.
    #[must_use]
    pub fn reverse(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Loss => "loss",
        })
    }
}

/// The number of moves left, by both players, when the winner hurries and the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Plies(pub u8);

impl fmt::Display for Plies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The value of a position for the player to move, or of a move for the player who makes it.
/// It displays as `win in 10`, or as `win` where the plies are not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Who wins.
    pub outcome: Outcome,
    /// How soon, unless only outcomes were computed. A move counts itself.
    pub plies: Option<Plies>,
}

impl Verdict {
    pub(crate) fn new(outcome: Outcome, plies: u8) -> Self {
        Self { outcome, plies: Some(Plies(plies)) }
    }

    /// The verdict for a player with no legal move.
    pub(crate) fn at_end(ending: Ending) -> Self {
        Self::new(if ending == Ending::Misere { Outcome::Win } else { Outcome::Loss }, 0)
    }

    /// The verdict on a move that leaves a position with this verdict.
    pub(crate) fn for_mover(self) -> Self {
        let plies = self.plies.map(|plies| Plies(plies.0.saturating_add(1)));
        Self { outcome: self.outcome.reverse(), plies }
    }

    /// A key that is least for the best move: the quickest win, or else the longest defence.
    pub(crate) fn preference(self) -> impl Ord + use<> {
        match self.outcome {
            Outcome::Win => Ok(self.plies),
            Outcome::Loss => Err(Reverse(self.plies)),
        }
    }

    /// Whether the outcome is a win.
    pub fn wins(self) -> bool {
        self.outcome == Outcome::Win
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, plies: None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies {
            Some(plies) => f.pad(&format!("{} in {plies}", self.outcome)),
            None => self.outcome.fmt(f),
        }
    }
}
