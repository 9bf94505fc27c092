//! Deciding what to sweep.

use pegnim_core::Ending;

use super::sweep::{Cell, Keep, Plan, Region};
use crate::{Error, Settings};

/// The plan for a sweep whose levels are each read as they are finished.
pub(crate) fn level_by_level(
    region: Region,
    ending: Ending,
    cell: Cell,
    settings: &Settings,
) -> Result<Plan, Error> {
    let plan = Plan { region, ending, cell, keep: Keep::Window };
    settings.allow(plan.peak()).map(|()| plan)
}
