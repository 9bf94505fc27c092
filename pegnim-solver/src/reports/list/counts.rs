//! Counting a selection without listing it.

use serde::Serialize;

use super::{
    feed::{Detail, Feed},
    scan::Scan,
    selection::Selection,
};
use crate::{
    base::{Error, Outcome},
    engine::sweep::Region,
    solver::Solver,
};

/// How many positions a [`Selection`] has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// In all.
    pub count: u128,
    /// At each level selected, from the fewest balls up, even where there are none.
    pub levels: Vec<LevelCount>,
}

/// How many positions a [`Selection`] has at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelCount {
    /// The balls left.
    pub level: u8,
    /// The positions.
    pub count: u128,
}

impl Counts {
    /// Counts them, from the solver's book if it has one. This solves only for outcomes, and not
    /// at all unless an outcome is selected.
    pub fn new(solver: &Solver, selection: &Selection) -> Result<Self, Error> {
        let (wanted, levels) = super::extent(solver, selection)?;
        let feed = |_| Feed::new(solver, &wanted, Detail::Outcomes, 0);
        let mut feed = selection.outcome.map(feed).transpose()?;
        let count = |level| {
            let count = match &mut feed {
                Some(feed) if level <= wanted.top => {
                    feed.reach(level)?;
                    count_reached(feed, &wanted, selection.outcome)?
                }
                _ => wanted.positions_at(level),
            };
            Ok(LevelCount { level: wanted.balls.spare() + level, count })
        };
        let levels: Vec<_> = levels.map(count).collect::<Result<_, Error>>()?;
        Ok(Self { count: levels.iter().map(|level| level.count).sum(), levels })
    }
}

/// A whole level is counted as it lies, and a part of one row by row.
fn count_reached(
    feed: &mut Feed,
    wanted: &Region,
    outcome: Option<Outcome>,
) -> Result<u128, Error> {
    let all = wanted.positions_at(feed.level);
    let Some(level) = feed.swept().filter(|_| all == feed.region.positions_at(feed.level)) else {
        return Ok(Scan::new(feed, wanted, outcome).count(feed)?.into());
    };
    let losses = level.count_losses(&feed.settings).into();
    Ok(if outcome == Some(Outcome::Loss) { losses } else { all - losses })
}
