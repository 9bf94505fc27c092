//! What a position or a move is worth.

use std::{cmp::Ordering, fmt};

use pegnim_core::{Ending, Player};
use serde::Serialize;

/// How the game ends for one player when both play perfectly. A win is greater than a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Their opponent can force a win.
    Loss,
    /// They can.
    Win,
}

impl Outcome {
    pub(crate) fn win_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }

    /// Who wins, where this is the outcome for `player`.
    pub fn winner(self, player: Player) -> Player {
        if self == Self::Win { player } else { player.other() }
    }

    /// The other player's outcome.
    #[must_use]
    pub fn reverse(self) -> Self {
        Self::win_if(self == Self::Loss)
    }
}

/// The number of moves left, by both players, when the winner hurries and the loser stalls.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, derive_more::Display,
)]
pub struct Plies(pub u8);

/// The value of a position for the player to move, or of a move for the player who makes it.
/// It displays as `win in 10`, or as `win` where the plies are not known.
///
/// The greater verdict is the better one for that player: any win over any loss, a quick win over a
/// slow one, and a slow loss over a quick one. Unknown plies count as the slowest.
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
        Self::new(Outcome::win_if(ending == Ending::Misere), 0)
    }

    /// The verdict on a move that leaves a position with this verdict.
    pub(crate) fn for_mover(self) -> Self {
        Self { outcome: self.outcome.reverse(), ..self.one_ply_longer() }
    }

    /// The same, where the mover then moves again.
    pub(crate) fn one_ply_longer(self) -> Self {
        Self { plies: self.plies.map(|plies| Plies(plies.0.saturating_add(1))), ..self }
    }

    /// Whether the outcome is a win.
    pub fn wins(self) -> bool {
        self.outcome == Outcome::Win
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        let length = |verdict: &Self| verdict.plies.map_or(u16::MAX, |plies| plies.0.into());
        let longer = length(self).cmp(&length(other));
        self.outcome.cmp(&other.outcome).then(if self.wins() { longer.reverse() } else { longer })
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn better_verdicts_are_greater() {
        let (win, loss) = (|n| Verdict::new(Outcome::Win, n), |n| Verdict::new(Outcome::Loss, n));
        let rising =
            [loss(1), loss(255), Outcome::Loss.into(), Outcome::Win.into(), win(255), win(2)];
        assert!(rising.is_sorted_by(|worse, better| worse < better));
    }
}
