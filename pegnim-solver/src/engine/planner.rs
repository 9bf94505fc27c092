//! Deciding what to sweep. Everything that sweeps asks here, before it does any work.

use bytesize::ByteSize;
use pegnim_core::Rules;

use super::sweep::{Cell, Keep, Plan, Region, Storage, is_narrow};
use crate::base::{Budget, Error, Estimate, Progress, Settings, need};

/// Values that nobody asked for are computed for at most this many positions, as 10 pegs have.
const MOST_MODEST: u128 = 128_000_000;

/// A sweep this small keeps all its levels, for the questions that may follow.
const SMALL_SWEEP: u128 = 128 << 20;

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
    /// The ending and the moves. A sweep knows nothing of colour rules.
    pub(crate) rules: Rules,
    /// The values without which there is no answer.
    pub(crate) required: Cell,
    /// Values to compute in their place, if the game is modest and they fit.
    pub(crate) welcome: Option<Cell>,
    /// The memory that the asker needs at the same time.
    pub(crate) beside: u128,
}

impl Request {
    /// A request for just these values.
    pub(crate) fn new(
        region: Region,
        scope: Scope,
        rules: &Rules,
        cell: Cell,
        beside: u128,
    ) -> Self {
        Self { region, scope, rules: rules.clone(), required: cell, welcome: None, beside }
    }

    /// A request for each level's outcomes as it is finished.
    pub(crate) fn outcomes(region: Region, rules: &Rules, beside: u128) -> Self {
        Self::new(region, Scope::EachLevel, rules, Cell::Outcome, beside)
    }

    /// The same request, for these values and no others.
    pub(crate) fn only(self, required: Cell) -> Self {
        Self { required, welcome: None, ..self }
    }

    /// The welcome values, if the game is small enough to try for them.
    pub(crate) fn extra(&self) -> Option<Cell> {
        self.welcome.filter(|_| is_modest(&self.region))
    }

    /// The planner, a pure function. It prefers welcome values to speed, plain levels to packed
    /// ones and those to disk, and then the most threads that the work and the memory allow.
    pub(crate) fn decide(&self, budget: &Budget) -> Result<Plan, Error> {
        match self.extra().map(|cell| self.fit_cell(cell, budget)) {
            Some(Ok(plan)) => Ok(plan),
            _ => self.fit_cell(self.required, budget),
        }
    }

    /// Asks the planner, and reports what was left out.
    pub(crate) fn plan(&self, settings: &Settings) -> Result<Plan, Error> {
        let plan = self.decide(&settings.budget()?)?;
        if let Some(welcome) = self.extra().filter(|&welcome| plan.cell != welcome) {
            (settings.report)(Progress::NoPlies { needed: self.estimate(welcome).least_memory });
        }
        Ok(plan)
    }

    /// The plan, and one for Grundy values to run in step with it. Those are required if plies are,
    /// and otherwise as welcome as plies.
    pub(crate) fn plan_with_grundy(
        &self,
        settings: &Settings,
    ) -> Result<(Plan, Option<Plan>), Error> {
        let beside = |more| Self { beside: self.beside + more, ..self.clone() };
        let grundy = |own: &Plan| beside(own.memory).only(Cell::Grundy);
        if self.required == Cell::Plies {
            let Estimate { memory, scratch_memory, .. } =
                Self { beside: 0, ..self.clone() }.estimate(Cell::Grundy);
            let has_disk = settings.scratch_folder().is_some();
            let own = match beside(memory.0.into()).fit(settings) {
                Some(own) => own,
                None => beside(if has_disk { scratch_memory } else { memory }.0.into())
                    .plan(settings)?,
            };
            let second = grundy(&own).plan(settings)?;
            return Ok((own, Some(second)));
        }
        let own = self.plan(settings)?;
        let second = match own.cell {
            Cell::Plies => grundy(&own).plan_welcome_grundy(settings)?,
            _ => None,
        };
        Ok((own, second))
    }

    /// The plan for Grundy values that nobody asked for, or else a report that they do not fit.
    pub(crate) fn plan_welcome_grundy(&self, settings: &Settings) -> Result<Option<Plan>, Error> {
        let plan = self.decide(&settings.budget()?).ok();
        if plan.is_none() {
            let needed = self.estimate(Cell::Grundy).least_memory;
            (settings.report)(Progress::NoGrundy { needed });
        }
        Ok(plan)
    }

    /// The plan, if there is one that needs no level shrunk. It reports nothing.
    pub(crate) fn fit(&self, settings: &Settings) -> Option<Plan> {
        self.decide(&settings.budget().ok()?).ok().filter(|plan| plan.storage == Storage::Plain)
    }

    /// The least limits under which the planner accepts these values.
    pub(crate) fn estimate(&self, cell: Cell) -> Estimate {
        let frugal = self.frugal(cell);
        let with = |storage| Plan { storage, ..frugal.clone() };
        let least = |storage| need(with(storage).least_memory() + self.beside);
        let memory = least(Storage::Plain);
        let least_memory =
            if cell == Cell::Outcome { memory.min(least(Storage::Packed)) } else { memory };
        Estimate {
            memory,
            least_memory,
            scratch_memory: least_memory.min(least(Storage::Disk)),
            scratch_disk: need(with(Storage::Disk).disk()),
        }
    }

    /// The plan on one thread that keeps only what it must, in the cheaper region.
    fn frugal(&self, cell: Cell) -> Plan {
        let keep = if self.scope == Scope::Whole { Keep::All } else { Keep::Window };
        let (ending, storage) = (self.rules.ending(), Storage::Plain);
        let plan = |region: Region| {
            let kinds = region.kinds(&self.rules);
            let is_narrow = is_narrow(&region, &kinds);
            Plan { region, ending, kinds, cell, keep, storage, is_narrow, threads: 1, memory: 0 }
        };
        // A region that also holds each position's mirror is larger, but only half of it is stored.
        let may_widen = self.scope != Scope::EachLevel && !self.region.is_symmetric();
        let triangle = may_widen.then(|| self.region.symmetric()).flatten().map(plan);
        let own = plan(self.region.clone());
        triangle.filter(|triangle| triangle.bytes() < own.bytes()).unwrap_or(own)
    }

    fn fit_cell(&self, cell: Cell, budget: &Budget) -> Result<Plan, Error> {
        let frugal = self.frugal(cell);
        let room = budget.memory.saturating_sub(self.beside);
        let keeps_all = self.scope == Scope::Top && frugal.bytes() <= SMALL_SWEEP.min(room / 2);
        let ways = [
            (keeps_all, Keep::All, Storage::Plain),
            (true, frugal.keep, Storage::Plain),
            (cell == Cell::Outcome, frugal.keep, Storage::Packed),
            (budget.disk.is_some(), frugal.keep, Storage::Disk),
        ];
        let most_threads = budget.threads_for(frugal.work());
        for (_, keep, storage) in ways.into_iter().filter(|&(is_open, ..)| is_open) {
            let mut plan = Plan { keep, storage, threads: most_threads, ..frugal.clone() };
            // Mapped files take addresses, though no memory.
            let room = room.min(budget.addresses.saturating_sub(self.beside + plan.disk()));
            let mut least = plan.least_memory();
            while least > room && plan.threads > 1 {
                plan.threads /= 2;
                least = plan.least_memory();
            }
            match budget.disk {
                _ if least > room => {}
                Some(free) if plan.disk() > free => {
                    let needed = need(plan.disk());
                    return Err(Error::DiskTooSmall { needed, free: ByteSize(free as u64) });
                }
                // Levels are shrunk only as they must be, so such a sweep uses what room it has.
                _ if storage != Storage::Plain => return Ok(Plan { memory: room, ..plan }),
                _ => return Ok(Plan { memory: least, ..plan }),
            }
        }
        Err(budget.refusal(self.estimate(cell)))
    }
}

/// The region to ask for in place of `wanted`, if its levels may be laid out in any way. A modest
/// one is not widened, as that might cost it its plies.
pub(crate) fn cheapest(wanted: &Region, rules: &Rules) -> Region {
    let request = Request::new(wanted.clone(), Scope::Top, rules, Cell::Outcome, 0);
    if is_modest(wanted) { request.region } else { request.frugal(Cell::Outcome).region }
}

/// Whether a game is small enough for values that nobody asked for.
pub(crate) fn is_modest(region: &Region) -> bool {
    region.positions() <= MOST_MODEST
}

#[cfg(test)]
mod tests;
