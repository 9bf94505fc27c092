//! What to take, and why a position is lost.

use std::fmt;

use crate::{Outcome, Parity, Position, Solution};

/// A take to make. It displays as advice that gives nothing of the pattern away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The [perfect take](Solution::perfect_take).
    pub take: u64,
    /// What it leads to for the player who makes it.
    pub outcome: Outcome,
    /// A sentence that explains the outcome by the pattern.
    pub why: String,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { take, outcome, .. } = self;
        match outcome {
            Outcome::Loss => write!(f, "No take is sure to win. Take {take}, and hope for a slip."),
            _ => write!(f, "Take {take} to {outcome}."),
        }
    }
}

impl Solution {
    /// What to take and why, or `None` once the game is over.
    pub fn hint(&self, position: Position) -> Option<Hint> {
        let take = self.perfect_take(position)?;
        let why = match [position, position.after(take)].map(|at| self.why_lost(at)) {
            [Some(mine), _] => format!("No take forces a win: {mine}."),
            [_, Some(theirs)] => format!("It leaves them lost: {theirs}."),
            _ => "No take forces a win, but this one keeps the draw.".into(),
        };
        Some(Hint { take, outcome: self.outcome(position), why })
    }

    /// Why the player to move loses, as a clause to follow a colon. `None` if they do not.
    ///
    /// ```
    /// use marbles::{Position, Rules, Solution};
    ///
    /// assert_eq!(
    ///     Solution::new(Rules::default())?.why_lost(Position::start(11)).unwrap(),
    ///     "11 divided by 4 leaves 3, and with an odd total that loses for whoever is to move \
    ///      holding an even count"
    /// );
    /// # Ok::<(), marbles::PeriodError>(())
    /// ```
    pub fn why_lost(&self, position: Position) -> Option<String> {
        if self.outcome(position) != Outcome::Loss {
            return None;
        }
        let [left, mine, theirs] = position.counts();
        let (period, lead_in) = (self.period(), self.lead_in());
        let (total, hand) = (Parity::of(position.total()), Parity::of(mine));
        let loses = format!("loses for whoever is to move holding an {hand} count");
        Some(if self.rules().result(position).is_some() {
            format!("the game ends with {mine} against {theirs}, and {} wins", self.rules().wins)
        } else if left < lead_in {
            format!(
                "a pile of {left} is too small for the pattern, which starts at {lead_in}, \
                 and every take from it leaves the other player a win"
            )
        } else {
            let from =
                if lead_in == 0 { String::new() } else { format!("from a pile of {lead_in} up, ") };
            let pile = match period {
                1 => format!("with an {total} total any pile"),
                _ => format!(
                    "{left} divided by {period} leaves {}, and with an {total} total that",
                    left % period
                ),
            };
            format!("{from}{pile} {loses}")
        })
    }
}
