//! A finished sweep, held in memory.

use pegnim_core::Position;

use super::{
    planner::{Request, Scope},
    sweep::{Level, Plan, Sweep, level_of},
};
use crate::base::{error::Error, settings::Settings, verdict::Verdict};

/// The levels that a plan kept.
#[derive(Debug)]
pub(crate) struct Solution {
    pub(crate) plan: Plan,
    levels: Vec<Option<Level>>,
}

impl Solution {
    pub(crate) fn new(plan: Plan, settings: &Settings) -> Result<Self, Error> {
        let levels = Sweep::new(&plan, settings)?.finish()?;
        Ok(Self { plan, levels })
    }

    pub(crate) fn bytes(&self) -> u128 {
        self.plan.held(self.plan.region.top)
    }

    /// Whether it holds a position and all that are one move from it.
    pub(crate) fn covers(&self, position: &Position) -> bool {
        let Plan { region, .. } = &self.plan;
        let tallest = position.balls.largest().min(position.frame.largest());
        let lowest = level_of(position).saturating_sub(tallest.max(2));
        region.contains(position) && lowest >= self.plan.floor(region.top)
    }

    /// Whether it holds all that a request will read.
    pub(crate) fn answers(&self, request: &Request) -> bool {
        let Plan { region, .. } = &self.plan;
        let lowest = match request.scope {
            Scope::Top => request.region.top.saturating_sub(request.region.reach()),
            Scope::Whole | Scope::EachLevel => 0,
        };
        region.holds(&request.region) && lowest >= self.plan.floor(region.top)
    }

    pub(crate) fn verdict(&self, position: &Position) -> Option<Verdict> {
        let (bytes, bit) = self.find(position)?;
        Some(self.plan.cell.verdict(self.plan.ending, bytes, bit))
    }

    /// For a sweep of Grundy values.
    pub(crate) fn grundy(&self, position: &Position) -> Option<u8> {
        let (bytes, bit) = self.find(position)?;
        self.plan.cell.grundy(bytes, bit)
    }

    fn find(&self, position: &Position) -> Option<(&[u8], usize)> {
        let Plan { region, cell, .. } = &self.plan;
        let (level, bit) = region.contains(position).then(|| region.locate(position, *cell))?;
        Some((&self.levels[usize::from(level)].as_ref()?.bytes, bit as usize))
    }
}
