//! The marble game.

use marbles::{Opponent, Outcome, Parity, Position, Rules, Skill, Solution, TakeSet};
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};

/// A pile as the player to move sees it, where takes are from 1 to `most`.
#[derive(Deserialize)]
pub(crate) struct Pile {
    most: u8,
    odd: bool,
    left: u8,
    mine: u8,
    theirs: u8,
}

#[derive(Serialize)]
pub(crate) struct Prospect {
    outcome: Outcome,
    /// The takes that win.
    takes: Vec<u64>,
    /// The smallest of the best takes, unless the game is over.
    perfect: Option<u64>,
    period: u64,
}

impl Pile {
    fn solve(&self) -> Result<(Solution, Position)> {
        let takes = TakeSet::new(1..=self.most.into()).map_err(Fault::new)?;
        let wins = if self.odd { Parity::Odd } else { Parity::Even };
        let solution = Solution::new(Rules { takes, wins }).map_err(Fault::new)?;
        let position = Position::new(self.left.into(), self.mine.into(), self.theirs.into());
        Ok((solution, position.map_err(Fault::new)?))
    }

    pub(crate) fn describe(&self) -> Result<Prospect> {
        let (solution, position) = self.solve()?;
        let outcome = solution.outcome(position);
        Ok(Prospect {
            outcome,
            takes: solution.best_takes(position).filter(|_| outcome == Outcome::Win).collect(),
            perfect: solution.perfect_take(position),
            period: solution.period(),
        })
    }

    /// The computer's take, which is that of `pegnim marbles play --seed`.
    pub(crate) fn opponent(&self, level: &str, seed: u32) -> Result<Option<u64>> {
        let (solution, position) = self.solve()?;
        let skill = *Skill::ALL
            .iter()
            .find(|it| it.to_string() == level)
            .ok_or(Fault::new("no such level"))?;
        Ok(Opponent::new(skill, seed.into()).choose(&solution, position))
    }
}
