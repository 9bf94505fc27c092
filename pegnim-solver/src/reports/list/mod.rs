//! Listing any part of a solution, level by level.

mod counts;
mod feed;
mod scan;
mod selection;
mod survey;

use std::{iter, ops::RangeInclusive};

use pegnim_core::{Position, Shape};
use serde::Serialize;

pub use self::{
    counts::{Counts, LevelCount},
    selection::Selection,
    survey::{Period, Survey},
};
use self::{
    feed::{Detail, Feed},
    scan::Scan,
};
use crate::{
    base::{Error, Outcome, Progress, Verdict},
    engine::sweep::{Region, Shapes},
    solver::Solver,
};

/// The memory allowed for the name of one frame, in [`ListedLevel::try_for_each`].
const NAME_BYTES: u128 = 128;

/// A position with its values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its balls and frame.
    #[serde(flatten)]
    pub position: Position,
    /// Its value for the player to move.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Its Grundy value, if the last to move wins and these were computed.
    pub grundy: Option<u8>,
}

/// The positions of a [`Selection`] with their values, from the fewest balls up, and within a level
/// in the order of a [`Table`](crate::Table). A level is solved when its turn comes, and no
/// position is kept. The first error is the last item.
///
/// ```
/// use pegnim_core::Rules;
/// use pegnim_solver::{Listing, Outcome, Selection, Settings, Solver};
///
/// let solver = Solver::new(Rules::default(), Settings::default());
/// let losses = Selection::frame("3".parse()?).with_outcome(Outcome::Loss);
/// let found: Vec<_> = Listing::new(&solver, &losses)?.collect::<Result<_, _>>()?;
/// assert_eq!(found[0].position.to_string(), "(1,1,1) [3]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Listing {
    feed: Feed,
    wanted: Region,
    levels_to_do: RangeInclusive<u8>,
    outcome: Option<Outcome>,
    scan: Option<Scan>,
}

/// As [`Selection::extent`], if the solver can answer for it.
fn extent(solver: &Solver, selection: &Selection) -> Result<(Region, RangeInclusive<u8>), Error> {
    Error::unless_position_decides(solver.rules())?;
    let (wanted, levels) = selection.extent()?;
    feed::check_book(solver, &wanted, selection.start.as_ref())?;
    Ok((wanted, levels))
}

impl Listing {
    /// Plans a listing under the solver's rules and settings, from its book if it has one. One that
    /// would not fit in memory is refused here, before any work.
    pub fn new(solver: &Solver, selection: &Selection) -> Result<Self, Error> {
        let (wanted, levels) = extent(solver, selection)?;
        Ok(Self {
            feed: Feed::new(solver, &wanted, Detail::Values, NAME_BYTES)?,
            levels_to_do: *levels.start()..=wanted.top,
            wanted,
            outcome: selection.outcome,
            scan: None,
        })
    }

    /// Solves or reads the next level, passing over what is left of this one. For millions of
    /// positions this is faster than the iterator, which makes a [`Position`] for each.
    pub fn next_level(&mut self) -> Result<Option<ListedLevel<'_>>, Error> {
        self.scan = None;
        let Some(level) = self.levels_to_do.next() else { return Ok(None) };
        let reached = self.feed.reach(level).and_then(|()| self.feed.check());
        // The caller may show the level where progress is shown.
        (self.feed.settings.report)(Progress::Done);
        reached.inspect_err(|_| self.stop())?;
        let scan = self.scan.insert(Scan::new(&self.feed, &self.wanted, self.outcome));
        Ok(Some(ListedLevel { feed: &mut self.feed, scan }))
    }

    fn next_entry(&mut self) -> Result<Option<Entry>, Error> {
        loop {
            if let Some(scan) = &mut self.scan
                && let Some((row, column)) = scan.next(&mut self.feed)?
            {
                let Feed { region: Region { balls, frame, .. }, level, .. } = &self.feed;
                let (balls, frame) = (balls.shape(*level, row), frame.shape(*level, column));
                let (verdict, grundy) = self.feed.values(row, column);
                return Ok(Some(Entry { position: Position { balls, frame }, verdict, grundy }));
            } else if self.next_level()?.is_none() {
                return Ok(None);
            }
        }
    }

    fn stop(&mut self) {
        self.scan = None;
        self.levels_to_do.by_ref().for_each(drop);
    }
}

impl Iterator for Listing {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().inspect_err(|_| self.stop()).transpose()
    }
}

/// The positions of a [`Listing`] that have one number of balls left.
#[derive(Debug)]
pub struct ListedLevel<'a> {
    feed: &'a mut Feed,
    scan: &'a mut Scan,
}

impl ListedLevel<'_> {
    /// Visits each position as its balls, its frame, its verdict and its Grundy value. The shapes
    /// come as `name` made them, which sees each shape of each side at most once.
    pub fn try_for_each<T, E: From<Error>>(
        self,
        mut name: impl FnMut(Shape) -> T,
        mut visit: impl FnMut(&T, &T, Verdict, Option<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (Self { feed, scan }, mut named_row) = (self, None);
        let columns = feed.region.frame.count(feed.level) as usize;
        let mut frames: Vec<_> = iter::repeat_with(|| None).take(columns).collect();
        while let Some((row, column)) = scan.next(feed)? {
            let mut name = |side: &Shapes, rank| name(side.shape(feed.level, rank));
            named_row.take_if(|(named, _)| *named != row);
            let (_, balls) = named_row.get_or_insert_with(|| (row, name(&feed.region.balls, row)));
            let frame =
                frames[column as usize].get_or_insert_with(|| name(&feed.region.frame, column));
            let (verdict, grundy) = feed.values(row, column);
            visit(balls, frame, verdict, grundy)?;
        }
        Ok(())
    }
}
