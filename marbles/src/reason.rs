//! Why a position is lost.

use crate::{Outcome, Parity, Position, Solution};

impl Solution {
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
