//! Counting the losses of a whole game.

use pegnim_core::{Position, Rules};
use serde::Serialize;

use crate::{
    base::{Error, Outcome, Settings, Verdict},
    engine::{
        planner::Request,
        sweep::{Region, Sweep},
    },
};

/// How many positions a game has, and how many of them are lost for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// All positions, the finished ones included.
    pub positions: u64,
    /// The lost ones among them.
    pub losses: u64,
    /// The first player's outcome.
    pub outcome: Outcome,
    /// The unfinished positions, by balls left, from the fewest up.
    pub levels: Vec<LevelStats>,
}

/// The counts for one number of balls left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelStats {
    /// The balls left.
    pub balls: u8,
    /// The positions with that many.
    pub positions: u64,
    /// The lost ones among them.
    pub losses: u64,
}

impl LevelStats {
    /// The share of positions that are lost, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.losses as f64 / self.positions as f64
    }
}

impl Stats {
    /// Solves the game afresh, outcomes only. It can have no colour rule.
    pub fn new(start: &Position, rules: &Rules, settings: &Settings) -> Result<Self, Error> {
        Error::unless_position_decides(rules)?;
        let plan = Request::outcomes(Region::of(start), rules, 0).plan(settings)?;
        let mut sweep = Sweep::new(&plan, settings)?;
        let mut levels = Vec::new();
        while let Some(level) = sweep.advance()? {
            levels.push(LevelStats {
                balls: plan.region.balls.spare() + levels.len() as u8,
                positions: level.layout.rows * level.layout.columns,
                losses: level.count_losses(settings),
            });
        }
        let finished = &mut levels[0];
        finished.losses = if Verdict::at_end(plan.ending).wins() { 0 } else { finished.positions };
        let outcome = Outcome::win_if(levels.last().is_none_or(|top| top.losses == 0));
        let positions = levels.iter().map(|level| level.positions).sum();
        let losses = levels.iter().map(|level| level.losses).sum();
        Ok(Self { positions, losses, outcome, levels: levels.split_off(1) })
    }
}
