//! Deciding what to sweep.

use pegnim_core::Ending;

use super::sweep::{Cell, Keep, Plan, Region};
use crate::base::{error::Error, settings::Settings};

/// Which positions of a region will be read, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Those of the top level and all that are one move from them, once the sweep is over.
    Top,
    /// Any, once the sweep is over.
    Whole,
    /// Each level as it is finished, laid out as in the region asked for.
    EachLevel,
}

/// A question for the planner.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) region: Region,
    pub(crate) scope: Scope,
    pub(crate) ending: Ending,
    /// The values without which there is no answer.
    pub(crate) required: Cell,
    /// Values to compute in their place, if the game is modest and they fit.
    pub(crate) welcome: Option<Cell>,
    /// The memory that the asker needs at the same time.
    pub(crate) beside: u128,
}

impl Request {
    /// Asks the planner, and reports what was left out or refused.
    pub(crate) fn plan(&self, settings: &Settings) -> Result<Plan, Error> {
        let keep = if self.scope == Scope::Whole { Keep::All } else { Keep::Window };
        let plan = |cell| Plan { region: self.region.clone(), ending: self.ending, cell, keep };
        let fits =
            |plan: Plan| settings.allow(crate::Bytes(plan.peak().0 + self.beside)).map(|()| plan);
        let welcome = self.welcome.filter(|_| is_modest(&self.region));
        welcome.and_then(|cell| fits(plan(cell)).ok()).map_or_else(|| fits(plan(self.required)), Ok)
    }
}

/// Whether a game is small enough for values that nobody asked for: no larger than 10 pegs.
pub(crate) fn is_modest(region: &Region) -> bool {
    region.positions() <= 128_000_000
}

/// The plan for a sweep whose levels are each read as they are finished.
pub(crate) fn level_by_level(
    region: Region,
    ending: Ending,
    cell: Cell,
    settings: &Settings,
) -> Result<Plan, Error> {
    let scope = Scope::EachLevel;
    Request { region, scope, ending, required: cell, welcome: None, beside: 0 }.plan(settings)
}
