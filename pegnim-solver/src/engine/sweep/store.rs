//! The finished levels of a sweep, and making room among them for the next.

use super::{
    kept::Kept,
    level::Level,
    plan::{Plan, Storage},
};
use crate::{
    base::{Error, Settings},
    engine::memory::Pages,
};

/// The finished levels that are still wanted.
#[derive(Debug, Default)]
pub(crate) struct Store {
    /// By level, with `None` for those that are not.
    levels: Vec<Option<Kept>>,
}

impl Store {
    /// The number of levels that are finished.
    pub(super) fn len(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn push(&mut self, level: Option<Level>) {
        self.levels.push(level.map(Kept::new));
    }

    pub(super) fn get(&self, level: u8) -> Option<&Kept> {
        self.levels.get(usize::from(level))?.as_ref()
    }

    /// The byte that holds a bit of a level.
    pub(crate) fn byte(&self, level: u8, bit: u64) -> Option<Result<u8, Error>> {
        Some(self.get(level)?.byte((bit / 8) as usize))
    }

    pub(super) fn is_all_in_memory(&self) -> bool {
        self.levels.iter().flatten().all(Kept::is_in_memory)
    }

    /// Checks those of the lowest `count` levels that are on disk.
    pub(super) fn check(&self, count: usize, threads: usize) -> Result<(), Error> {
        self.levels[..count].iter().flatten().try_for_each(|level| level.check(threads))
    }

    /// The memory that the levels take.
    pub(crate) fn resident(&self) -> u128 {
        self.levels.iter().flatten().map(Kept::resident).sum()
    }

    /// Checks and drops what the next level does not need, and shrinks the oldest levels, which have
    /// the fewest links, until it fits. Gives pages that are no longer in use.
    pub(super) fn make_room(
        &mut self,
        plan: &Plan,
        settings: &Settings,
    ) -> Result<Option<Pages>, Error> {
        let next = self.len() as u8;
        let floor = plan.floor(next).into();
        self.check(floor, plan.threads)?;
        let unwanted = self.levels[..floor].iter_mut();
        let mut spent = unwanted.filter_map(|level| level.take()?.into_pages()).last();
        let allowed = plan.room_for_finished(next);
        loop {
            let resident = self.resident();
            let room = match plan.storage {
                Storage::Disk => 0,
                _ => plan.room_to_pack(next).saturating_sub(resident),
            };
            let is_short = plan.storage != Storage::Plain && resident > allowed.start;
            let is_over = is_short && resident > allowed.end;
            let is_due = |level: &Kept| {
                !level.is_packed()
                    && (is_short || level.is_worth_packing(room, plan, settings.simd))
            };
            // Packed levels go to disk only when they have outgrown their estimate.
            let Some(level) = self.oldest(is_due).or(self.oldest(|_| is_over)) else {
                let full = Error::SweepFull { limit: settings.limit() };
                return if is_over { Err(full) } else { Ok(spent) };
            };
            drop(spent);
            let shrunk =
                self.levels[level].as_mut().map(|level| level.shrink(room, plan, settings));
            spent = shrunk.transpose()?.flatten();
        }
    }

    /// The oldest level in memory that passes a test.
    fn oldest(&self, test: impl Fn(&Kept) -> bool) -> Option<usize> {
        let passes = |level: &Kept| level.is_in_memory() && test(level);
        self.levels.iter().position(|level| level.as_ref().is_some_and(passes))
    }
}
