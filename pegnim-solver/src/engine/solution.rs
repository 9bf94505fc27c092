//! A finished sweep, held in memory.

use pegnim_core::Position;

use super::{
    planner::{Request, Scope},
    sweep::{Plan, Store, Sweep, level_of},
};
use crate::base::{Error, Settings, Verdict};

/// The levels that a plan kept.
#[derive(Debug)]
pub(crate) struct Solution {
    pub(crate) plan: Plan,
    store: Store,
}

impl Solution {
    pub(crate) fn new(plan: Plan, settings: &Settings) -> Result<Self, Error> {
        let store = Sweep::new(&plan, settings)?.finish()?;
        Ok(Self { plan, store })
    }

    /// The memory that it takes.
    pub(crate) fn bytes(&self) -> u128 {
        self.store.resident()
    }

    /// Whether it holds a position and all that are one move from it.
    pub(crate) fn covers(&self, position: &Position) -> bool {
        let Plan { region, kinds, .. } = &self.plan;
        let reach = || kinds.within(position.balls.parts(), position.frame.parts()).reach();
        let floor = self.plan.floor(region.top);
        region.contains(position) && (floor == 0 || level_of(position) >= floor + reach())
    }

    /// Whether it holds all that a request will read.
    pub(crate) fn answers(&self, request: &Request) -> bool {
        let Plan { region, .. } = &self.plan;
        let lowest = match request.scope {
            Scope::Top => {
                request.region.top.saturating_sub(request.region.kinds(&request.rules).reach())
            }
            Scope::Whole | Scope::EachLevel => 0,
        };
        region.holds(&request.region) && lowest >= self.plan.floor(region.top)
    }

    pub(crate) fn verdict(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        let Plan { cell, ending, .. } = self.plan;
        Ok(self.find(position).transpose()?.map(|(byte, bit)| cell.verdict(ending, &[byte], bit)))
    }

    /// For a sweep of Grundy values.
    pub(crate) fn grundy(&self, position: &Position) -> Result<Option<u8>, Error> {
        Ok(self.find(position).transpose()?.map(|(byte, _)| byte))
    }

    /// The byte that holds a position's cell, and the cell's first bit in it. A scratch file may be
    /// damaged long after its sweep, so each look-up in one is checked.
    fn find(&self, position: &Position) -> Option<Result<(u8, usize), Error>> {
        let Plan { region, cell, .. } = &self.plan;
        let (level, bit) = region.contains(position).then(|| region.locate(position, *cell))?;
        Some(self.store.byte(level, bit)?.map(|byte| (byte, (bit % 8) as usize)))
    }
}
