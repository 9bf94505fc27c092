//! Where a list's levels come from: a book, or sweeps that go in step.

use std::mem;

use pegnim_core::{Ending, Position};

use crate::{
    base::{BookFault, Error, Settings, Verdict},
    book::{Book, strip::Strip},
    engine::{
        planner::{self, Scope},
        sweep::{Cell, Level, Region, Sweep},
    },
    solver::Solver,
};

/// The memory for each column of a level: a line in each of two strips, and a scan's bits.
const COLUMN_BYTES: u128 = 2 * 64 + 1;

/// What a feed must compute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Outcomes,
    /// Plies and Grundy values too, as the solver's settings have them.
    Values,
}

/// Levels one at a time, from the lowest up, and of each a few rows at a time.
#[derive(Debug)]
pub(super) struct Feed {
    /// The region that the levels are laid out for, which holds the one that was asked for.
    pub(super) region: Region,
    /// The level that was last reached.
    pub(super) level: u8,
    ending: Ending,
    book: Option<Book>,
    /// Without a book, the sweep of verdicts, and then any of Grundy values.
    sweeps: Vec<Sweep>,
    /// The rows at hand, from the book or from each sweep.
    strips: Vec<Strip>,
    pub(super) settings: Settings,
}

/// Refuses a region that the solver's book, if it has one, does not hold.
pub(super) fn check_book(
    solver: &Solver,
    wanted: &Region,
    start: Option<&Position>,
) -> Result<(), Error> {
    let Some(book) = solver.book().filter(|book| !book.region().holds(wanted)) else {
        return Ok(());
    };
    let last = || wanted.position(wanted.top, wanted.positions_at(wanted.top) - 1);
    let position = start.cloned().unwrap_or_else(last);
    Err(book.error(BookFault::OtherGame { start: book.contents().start.clone(), position }))
}

impl Feed {
    /// Refuses at once what would not fit in memory with `frame_bytes` for each frame of a level.
    pub(super) fn new(
        solver: &Solver,
        wanted: &Region,
        detail: Detail,
        frame_bytes: u128,
    ) -> Result<Self, Error> {
        let (ending, settings) = (solver.rules().ending(), solver.settings.clone());
        let region = match solver.book() {
            Some(book) => book.region().clone(),
            None => planner::cheapest(wanted, solver.rules()),
        };
        let columns = (0..=wanted.top).map(|level| region.frame.count(level)).max().unwrap_or(0);
        let padded = columns.next_multiple_of(Cell::Outcome.lanes() as u64);
        let beside = u128::from(padded) * COLUMN_BYTES + u128::from(columns) * frame_bytes;
        let request = solver.request(region.clone(), Scope::EachLevel, beside);
        let (book, mut sweeps) = (solver.book().cloned(), Vec::new());
        if book.is_some() {
            settings.allow(beside)?;
        } else {
            let (plan, grundy) = match detail {
                Detail::Values if ending == Ending::Normal => {
                    request.plan_with_grundy(&settings)?
                }
                Detail::Values => (request.plan(&settings)?, None),
                Detail::Outcomes => (request.only(Cell::Outcome).plan(&settings)?, None),
            };
            sweeps.push(Sweep::new(&plan, &settings)?);
            // The two keep pace, so one reports for both.
            let quiet = settings.clone().on_progress(|_| ());
            sweeps.extend(grundy.map(|plan| Sweep::new(&plan, &quiet)).transpose()?);
        }
        Ok(Self { region, level: 0, ending, book, sweeps, strips: Vec::new(), settings })
    }

    /// Goes up to a level. Short of the top, no result may go out before a [`check`](Self::check).
    pub(super) fn reach(&mut self, level: u8) -> Result<(), Error> {
        if mem::replace(&mut self.level, level) != level {
            self.strips.clear();
        }
        while self.sweeps.first().is_some_and(|sweep| sweep.finished() <= level) {
            self.sweeps.iter_mut().try_for_each(|sweep| sweep.advance().map(drop))?;
        }
        Ok(())
    }

    /// Vouches for every level that has been reached.
    pub(super) fn check(&mut self) -> Result<(), Error> {
        self.sweeps.iter_mut().try_for_each(Sweep::check)
    }

    /// The level that was last reached, if it was swept.
    pub(super) fn swept(&self) -> Option<&Level> {
        self.sweeps.first()?.newest()
    }

    /// Puts the values of a row at hand, and gives its verdicts.
    pub(super) fn strip(&mut self, row: u64) -> Result<&Strip, Error> {
        self.settings.proceed()?;
        if self.strips.is_empty() || self.strips.iter().any(|strip| !strip.rows.contains(&row)) {
            self.strips.clear();
            let read = self.book.iter().map(|book| book.strip(self.level, row));
            let swept = self.sweeps.iter().filter_map(Sweep::newest);
            let swept = swept.map(|level| Strip::of(level, self.ending, row));
            self.strips = read.chain(swept).collect::<Result<_, _>>()?;
        }
        Ok(&self.strips[0])
    }

    /// The verdict and the Grundy value of a cell in the row at hand.
    pub(super) fn values(&self, row: u64, column: u64) -> (Verdict, Option<u8>) {
        let grundy = self.strips.get(1).map(|strip| strip.grundy(row, column));
        (self.strips[0].verdict(row, column), grundy)
    }
}
