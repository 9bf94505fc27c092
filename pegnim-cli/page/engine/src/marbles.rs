//! The marble game.

use marbles::{Opponent, Outcome, Parity, Position, Rules, Skill, Solution, TakeSet};
use serde::{Deserialize, Serialize};

use crate::sentence::{Result, Sentence};

/// Takes are from 1 to `most`, and an odd hand wins, or else an even one.
#[derive(Deserialize)]
pub(crate) struct MarbleRules {
    pub(crate) most: u8,
    odd: bool,
}

impl MarbleRules {
    pub(crate) fn solve(&self) -> Result<Solution> {
        let takes = TakeSet::new(1..=self.most.into()).map_err(Sentence::new)?;
        let wins = if self.odd { Parity::Odd } else { Parity::Even };
        Solution::new(Rules { takes, wins }).map_err(Sentence::new)
    }
}

/// The rules, and a pile as the player to move sees it.
#[derive(Deserialize)]
pub(crate) struct Marbles {
    rules: MarbleRules,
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

impl Marbles {
    fn solve(&self) -> Result<(Solution, Position)> {
        let position = Position::new(self.left.into(), self.mine.into(), self.theirs.into());
        Ok((self.rules.solve()?, position.map_err(Sentence::new)?))
    }

    pub(crate) fn describe(&self) -> Result<Prospect> {
        let (solution, position) = self.solve()?;
        Ok(Prospect {
            outcome: solution.outcome(position),
            takes: solution.winning_takes(position).collect(),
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
            .ok_or(Sentence::new("no such level"))?;
        Ok(Opponent::new(skill, seed.into()).choose(&solution, position))
    }
}
