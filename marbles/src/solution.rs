//! Solving every pile at once, by finding where the outcomes repeat.

use crate::{Outcome, Position, Rules, TakeSet};

/// The outcomes of one pile, by [`Position::class`].
type Pile = [Outcome; 4];

/// Perfect play under one set of rules, for every position. A look-up costs the same at any total.
///
/// Once a pile allows every take, its outcomes follow from its parity and the *window* of piles
/// just below it, as many as the largest take. So a window that occurs twice, an even distance
/// apart, proves that the outcomes repeat for ever:
///
/// ```text
/// piles   0 1 2 …   [ window ] … … … [ window ] … … … [ window ] …
///         lead-in   |<--- repeat --->|
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    rules: Rules,
    lead_in: Vec<Pile>,
    cycle: Vec<Pile>,
}

/// Takes whose period and lead-in together pass [`Solution::MAX_PERIOD`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the outcomes for takes {0} do not repeat within {limit} marbles, \
     the limit on period plus lead-in; use smaller takes",
    limit = Solution::MAX_PERIOD
)]
pub struct PeriodError(TakeSet);

impl Solution {
    /// The limit on the period and the lead-in together. An odd period counts twice.
    pub const MAX_PERIOD: u64 = 100_000;

    /// Solves the game.
    ///
    /// # Errors
    ///
    /// If the period and the lead-in come to more than [`MAX_PERIOD`](Self::MAX_PERIOD).
    pub fn new(rules: Rules) -> Result<Self, PeriodError> {
        let width = rules.takes.largest() as usize;
        let limit = Self::MAX_PERIOD as usize;
        let mut piles = Vec::new();
        // Doubling keeps all the searches for a repeat within twice the cost of the last.
        let mut start = 2;
        let repeat = loop {
            while piles.len() < start + width {
                piles.push(next_pile(&rules, &piles));
            }
            let last = &piles[start..];
            match (2..=start).step_by(2).find(|back| piles[start - back..].starts_with(last)) {
                Some(repeat) => break repeat,
                None if start == limit => return Err(PeriodError(rules.takes)),
                None => start = limit.min(2 * start),
            }
        };
        let last_misfit = (0..start - repeat).rfind(|&left| piles[left] != piles[left + repeat]);
        let lead_in = last_misfit.map_or(0, |left| left + 1);
        // The nearest repeat is the least even period, so the least of all is that or its half.
        let (first, second) = piles[lead_in..][..repeat].split_at(repeat / 2);
        let cycle = if first == second { first.to_vec() } else { [first, second].concat() };
        piles.truncate(lead_in);
        Ok(Self { rules, lead_in: piles, cycle })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The least number of marbles that can be added to any pile past the lead-in without changing
    /// an outcome, given the parities of the mover's hand and of the total.
    pub fn period(&self) -> u64 {
        self.cycle.len() as u64
    }

    /// The least pile from which the outcomes repeat.
    pub fn lead_in(&self) -> u64 {
        self.lead_in.len() as u64
    }

    /// The outcome for the player to move when both play perfectly.
    pub fn outcome(&self, position: Position) -> Outcome {
        let pile = match position.left().checked_sub(self.lead_in()) {
            Some(beyond) => self.cycle[(beyond % self.period()) as usize],
            None => self.lead_in[position.left() as usize],
        };
        pile[position.class()]
    }

    /// The takes that keep the win or the draw, ascending. A loss or a finished game has none.
    pub fn best_takes(&self, position: Position) -> impl Iterator<Item = u64> {
        let outcome = self.outcome(position);
        self.rules.legal_takes(position).filter(move |&take| {
            outcome != Outcome::Loss && self.outcome(position.after(take)) == outcome.reverse()
        })
    }

    /// What a perfect opponent takes, or `None` once the game is over: the smallest of the best
    /// takes or, in a loss, the smallest legal one, which leaves the most room for a mistake.
    pub fn perfect_take(&self, position: Position) -> Option<u64> {
        self.best_takes(position).chain(self.rules.legal_takes(position)).next()
    }

    /// The best takes of a won position, ascending, and none of any other.
    pub fn winning_takes(&self, position: Position) -> impl Iterator<Item = u64> {
        self.rules.legal_takes(position).filter(move |&take| self.wins_with(position, take))
    }

    /// Whether a legal take wins.
    pub(crate) fn wins_with(&self, position: Position, take: u64) -> bool {
        self.outcome(position.after(take)) == Outcome::Loss
    }
}

/// The outcomes of the next pile, from those of all the smaller ones.
fn next_pile(rules: &Rules, smaller: &[Pile]) -> Pile {
    Position::classes(smaller.len() as u64).map(|position| {
        rules.result(position).unwrap_or_else(|| {
            let replies = rules.successors(position);
            let outcomes = replies.map(|next| smaller[next.left() as usize][next.class()]);
            outcomes.fold(Outcome::Win, Outcome::min).reverse()
        })
    })
}
