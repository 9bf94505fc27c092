//! Keeping solutions, so that many questions share one sweep.

use pegnim_core::Position;
use rustc_hash::FxHashMap;

use crate::{
    Error, Settings,
    engine::solution::Solution,
    engine::sweep::{Cell, Keep, Plan},
};

/// The most that a sweep may hold just in case later questions fall within it.
const MOST_SHARED: u128 = 2 << 30;

/// The solutions at hand.
///
/// A question that none of them answers gets a sweep of its own, until those sweeps have cost as
/// much as one sweep for all of them would. Then that one is made. So a run of questions costs at
/// most about twice what the better of the two ways costs.
#[derive(Debug, Default)]
pub(crate) struct Shelf {
    solutions: Vec<Solution>,
    /// By surplus and cell, the sweep that would have answered the recent questions, and what
    /// their own sweeps cost.
    wishes: FxHashMap<(i16, Cell), (Plan, u128)>,
}

impl Shelf {
    /// A solution with this cell that covers the position.
    pub(crate) fn find(&self, position: &Position, cell: Cell) -> Option<&Solution> {
        self.solutions.iter().find(|held| held.plan.cell == cell && held.covers(position))
    }

    /// Whether a plan fits in memory without putting any solution away.
    pub(crate) fn has_room(&self, plan: &Plan, settings: &Settings) -> bool {
        self.solutions.iter().map(Solution::bytes).sum::<u128>() + plan.peak().0
            <= settings.limit().0
    }

    /// Carries out the plan, or a wider one, and keeps the solution.
    pub(crate) fn solve(&mut self, own: Plan, settings: &Settings) -> Result<&Solution, Error> {
        settings.allow(own.peak())?;
        let key = |plan: &Plan| (plan.region.surplus(), plan.cell);
        let widened = self.wishes.remove(&key(&own)).map(|(wish, spent)| {
            (Plan { region: wish.region.union(&own.region), ..wish }, spent + own.bytes())
        });
        let is_modest = |plan: &Plan| plan.peak().0 <= MOST_SHARED.min(settings.limit().0);
        let (wish, spent) = (widened.filter(|(wish, _)| is_modest(wish)))
            .unwrap_or_else(|| (Plan { keep: Keep::All, ..own.clone() }, 0));
        let is_due = spent >= wish.bytes();
        let plan = if is_due { wish.clone() } else { own };
        self.wishes.insert(key(&plan), (wish, if is_due { 0 } else { spent }));

        // Of each key, the largest stays beside the new one, unless the new one holds it.
        let alike = self.solutions.extract_if(.., |held| key(&held.plan) == key(&plan));
        let largest = alike.max_by_key(Solution::bytes);
        self.solutions.extend(largest.filter(|held| held.bytes() > plan.bytes()));
        if !self.has_room(&plan, settings) {
            self.solutions.clear();
        }
        Ok(self.solutions.push_mut(Solution::new(plan, settings)?))
    }
}
