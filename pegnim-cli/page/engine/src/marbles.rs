//! The marble game.

use std::ops::RangeInclusive;

use marbles::{Opponent, Outcome, Parity, Position, Rules, Solution, TakeSet};
use pegnim_core::Player;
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

    /// The takes that win with each of these piles, in a game with an odd total.
    pub(crate) fn pattern(&self, piles: RangeInclusive<u64>) -> Result<Pattern> {
        let solution = self.solve()?;
        let takes = |position| solution.winning_takes(position).collect();
        let pile = |left| {
            let hands = [0, 1].map(|mine| Position::new(left, mine, (left + mine + 1) % 2));
            hands.map(|position| takes(position.expect("the counts are small")))
        };
        Ok(Pattern { period: solution.period(), piles: piles.map(pile).collect() })
    }
}

#[derive(Serialize)]
pub(crate) struct Pattern {
    period: u64,
    /// Holding even, and holding odd.
    piles: Vec<[Vec<u64>; 2]>,
}

/// A game under [`MarbleRules`], and the takes that have been made.
#[derive(Deserialize)]
pub(crate) struct Marbles {
    most: u8,
    odd: bool,
    total: u8,
    moves: Vec<u8>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Standing {
    left: u64,
    /// The first player's and the second's.
    hands: [u64; 2],
    is_over: bool,
    /// Who has won, or can force a win: 0 for the first player.
    leader: Option<u8>,
    /// Who could at the start.
    favourite: Option<u8>,
    hint: Option<String>,
    /// The last take that gave a win away.
    slip: Option<Slip>,
}

#[derive(Serialize)]
struct Slip {
    left: u64,
    take: u64,
    better: u64,
}

impl Marbles {
    /// The solution, where the takes lead, and the last slip among them.
    fn replay(&self) -> Result<(Solution, Position, Option<Slip>)> {
        let solution = MarbleRules { most: self.most, odd: self.odd }.solve()?;
        let (mut position, mut slip) = (Position::start(self.total.into()), None);
        for take in self.moves.iter().copied().map(u64::from) {
            let wins: Vec<_> = solution.winning_takes(position).collect();
            if !wins.is_empty() && !wins.contains(&take) {
                slip = Some(Slip { left: position.left(), take, better: wins[0] });
            }
            position = solution.rules().play(position, take).map_err(Sentence::new)?;
        }
        Ok((solution, position, slip))
    }

    pub(crate) fn describe(&self) -> Result<Standing> {
        let (solution, now, slip) = self.replay()?;
        let leader = |position, mover: Player| match solution.outcome(position) {
            Outcome::Win => Some(mover as u8),
            Outcome::Draw => None,
            Outcome::Loss => Some(mover.other() as u8),
        };
        let (mover, mut hands) = (Player::after(self.moves.len()), [now.mine(), now.theirs()]);
        hands.swap(0, mover as usize);
        Ok(Standing {
            left: now.left(),
            hands,
            is_over: solution.rules().result(now).is_some(),
            leader: leader(now, mover),
            favourite: leader(Position::start(now.total()), Player::First),
            hint: solution.hint(now).map(|hint| hint.to_string()),
            slip,
        })
    }

    /// The computer's take, which is that of `pegnim marbles play --seed`.
    pub(crate) fn opponent(&self, level: &str, seed: u32) -> Result<Option<u64>> {
        let (solution, position, _) = self.replay()?;
        let skill = level.parse().map_err(Sentence::new)?;
        Ok(Opponent::new(skill, seed.into()).choose(&solution, position))
    }
}
