//! Keeping solutions, so that many questions share one sweep.

use rustc_hash::FxHashMap;

use super::{
    planner::{Request, Scope},
    solution::Solution,
    sweep::{Cell, Plan, Region},
};
use crate::base::{Error, Settings};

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
    /// By surplus and cell, the region that would have answered the recent questions, and what
    /// their own sweeps cost.
    wishes: FxHashMap<(i16, Cell), (Region, u128)>,
}

impl Shelf {
    /// A solution with this cell that passes a test.
    pub(crate) fn find(&self, cell: Cell, test: impl Fn(&Solution) -> bool) -> Option<usize> {
        self.solutions.iter().position(|held| held.plan.cell == cell && test(held))
    }

    /// The solution at a place that `find` or `answer` has just given.
    pub(crate) fn get(&self, place: usize) -> &Solution {
        &self.solutions[place]
    }

    /// Finds or makes a solution that answers the request and leaves the room that it asks for.
    pub(crate) fn answer(
        &mut self,
        request: &Request,
        settings: &Settings,
    ) -> Result<usize, Error> {
        if !self.has_room(request.beside, settings) {
            self.solutions.clear();
        }
        let held = |cell| self.find(cell, |held| held.answers(request));
        let at_hand = held(request.required);
        // Welcome values at hand are right whatever the size of the game.
        if let Some(place) = request.welcome.and_then(held) {
            return Ok(place);
        }
        if let Some(place) = at_hand.filter(|_| request.extra().is_none()) {
            return Ok(place);
        }
        let plan = request.plan(settings);
        // Welcome values are worth a sweep, but not the loss of a solution that would do.
        let is_gain =
            |plan: &Plan| plan.cell != request.required && self.has_room(plan.memory, settings);
        match at_hand {
            Some(place) if !plan.as_ref().is_ok_and(is_gain) => Ok(place),
            _ => {
                let plan = self.shared(plan?, request, settings);
                self.solve(plan, request.beside, settings)
            }
        }
    }

    /// Whether this many bytes fit beside the solutions at hand.
    pub(crate) fn has_room(&self, bytes: u128, settings: &Settings) -> bool {
        settings.fits(self.solutions.iter().map(Solution::bytes).sum::<u128>() + bytes)
    }

    /// The plan for all the recent questions if that is due, or else the question's own.
    fn shared(&mut self, own: Plan, request: &Request, settings: &Settings) -> Plan {
        let key = key(&own);
        let widened = self.wishes.remove(&key).and_then(|(wish, spent)| {
            let region = wish.union(&own.region);
            let request = Request { region, scope: Scope::Whole, ..request.clone() }.only(own.cell);
            let plan = request.fit(settings).filter(|plan| plan.memory <= MOST_SHARED)?;
            Some((plan, spent + own.bytes()))
        });
        let (wish, spent, plan) = match widened {
            Some((wide, spent)) if spent >= wide.bytes() => (wide.region.clone(), 0, wide),
            Some((wide, spent)) => (wide.region, spent, own),
            None => (own.region.clone(), 0, own),
        };
        self.wishes.insert(key, (wish, spent));
        plan
    }

    fn solve(&mut self, plan: Plan, beside: u128, settings: &Settings) -> Result<usize, Error> {
        // Of each key, the largest stays beside the new one, unless the new one holds it.
        let alike = self.solutions.extract_if(.., |held| key(&held.plan) == key(&plan));
        let largest = alike.max_by_key(Solution::bytes);
        self.solutions.extend(largest.filter(|held| held.bytes() > plan.bytes()));
        if !self.has_room(plan.memory + beside, settings) {
            self.solutions.clear();
        }
        self.solutions.push(Solution::new(plan, settings)?);
        Ok(self.solutions.len() - 1)
    }
}

fn key(plan: &Plan) -> (i16, Cell) {
    (plan.region.surplus(), plan.cell)
}
