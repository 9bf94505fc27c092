//! Where a list's levels come from: a book, or sweeps that go in step.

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
    origin: Origin,
    verdicts: Option<Strip>,
    grundy: Option<Strip>,
    pub(super) settings: Settings,
}

#[derive(Debug)]
enum Origin {
    Book(Box<Book>),
    Sweeps { verdicts: Box<Sweep>, grundy: Option<Box<Sweep>> },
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
        let origin = if let Some(book) = solver.book() {
            settings.allow(beside)?;
            Origin::Book(book.clone().into())
        } else {
            let (plan, grundy) = match detail {
                Detail::Values if ending == Ending::Normal => {
                    request.plan_with_grundy(&settings)?
                }
                Detail::Values => (request.plan(&settings)?, None),
                Detail::Outcomes => (request.only(Cell::Outcome).plan(&settings)?, None),
            };
            // The two keep pace, so one reports for both.
            let quiet = settings.clone().on_progress(|_| ());
            let grundy = grundy.map(|plan| Sweep::new(&plan, &quiet).map(Box::new)).transpose()?;
            Origin::Sweeps { verdicts: Sweep::new(&plan, &settings)?.into(), grundy }
        };
        Ok(Self { region, level: 0, ending, origin, verdicts: None, grundy: None, settings })
    }

    /// Goes up to a level. Short of the top, no result may go out before a [`check`](Self::check).
    pub(super) fn reach(&mut self, level: u8) -> Result<(), Error> {
        if level != self.level {
            (self.level, self.verdicts, self.grundy) = (level, None, None);
        }
        if let Origin::Sweeps { verdicts, grundy } = &mut self.origin {
            for _ in verdicts.finished()..=level {
                verdicts.advance()?;
                grundy.as_deref_mut().map(Sweep::advance).transpose()?;
            }
        }
        Ok(())
    }

    /// Vouches for every level that has been reached.
    pub(super) fn check(&mut self) -> Result<(), Error> {
        let Origin::Sweeps { verdicts, grundy } = &mut self.origin else { return Ok(()) };
        grundy.iter_mut().chain([verdicts]).try_for_each(|sweep| sweep.check())
    }

    /// The level that was last reached, if it was swept.
    pub(super) fn swept(&self) -> Option<&Level> {
        let Origin::Sweeps { verdicts, .. } = &self.origin else { return None };
        verdicts.newest()
    }

    /// Puts the values of a row at hand, and gives its verdicts.
    pub(super) fn strip(&mut self, row: u64) -> Result<&Strip, Error> {
        self.settings.proceed()?;
        let has_row = |strip: &Strip| strip.rows.contains(&row);
        let read = |sweep: &Sweep| {
            Strip::of(sweep.newest().expect("a level was reached"), self.ending, row)
        };
        if let Origin::Sweeps { grundy: Some(sweep), .. } = &self.origin {
            self.grundy = Some(self.grundy.take().filter(has_row).map_or_else(|| read(sweep), Ok)?);
        }
        let strip = match (self.verdicts.take().filter(has_row), &self.origin) {
            (Some(strip), _) => strip,
            (None, Origin::Book(book)) => book.strip(self.level, row)?,
            (None, Origin::Sweeps { verdicts, .. }) => read(verdicts)?,
        };
        Ok(self.verdicts.insert(strip))
    }

    /// The verdict and the Grundy value of a cell in the row at hand.
    pub(super) fn values(&self, row: u64, column: u64) -> (Verdict, Option<u8>) {
        let verdicts = self.verdicts.as_ref().expect("a row is at hand");
        let grundy = self.grundy.as_ref().map(|strip| strip.grundy(row, column));
        (verdicts.verdict(row, column), grundy)
    }
}
