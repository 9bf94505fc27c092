//! The values of a family of positions, and where they repeat.

use pegnim_core::{Family, Member};
use serde::Serialize;

use super::{
    Entry,
    feed::{self, Detail, Feed},
};
use crate::{
    base::{Error, Verdict},
    engine::sweep::{Region, level_of},
    solver::Solver,
};

/// The values of a [`Family`]. One sweep serves all members that have the same surplus.
///
/// ```
/// use pegnim_core::{Family, Rules};
/// use pegnim_solver::{Period, Settings, Solver, Survey};
///
/// let solver = Solver::new(Rules::default(), Settings::default());
/// let survey = Survey::new(&solver, &Family::new("(k,k) [k,k]", &[('k', 1..=20)])?)?;
/// assert_eq!(survey.entries[4].verdict.to_string(), "loss in 7");
/// assert_eq!(survey.period, Some(Period { length: 3, from: 1 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The values of each member, in the family's order.
    pub entries: Vec<Entry>,
    /// The period of the outcomes, in a family of one letter.
    pub period: Option<Period>,
    /// That of the Grundy values, if they were computed.
    pub grundy_period: Option<Period>,
}

/// A repeat that is observed, and not proved: it comes three times in full, and covers the last half
/// of a range. Of all such it is the shortest, from its earliest start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Period {
    /// How far apart the values repeat.
    pub length: usize,
    /// The letter's value where that starts.
    pub from: usize,
}

impl Survey {
    /// Solves the family, or reads it from the solver's book. Every sweep is planned before any starts.
    pub fn new(solver: &Solver, family: &Family) -> Result<Self, Error> {
        Error::unless_position_decides(solver.rules())?;
        let (members, verdict) = (family.members(), Verdict::at_end(solver.rules().ending()));
        let grundy = solver.has_grundy().then_some(0);
        let finished = |it: &Member| Entry { position: it.position.clone(), verdict, grundy };
        let mut entries = Vec::from_iter(members.iter().map(finished));
        let mut open = Vec::from_iter(entries.iter_mut().filter(|it| !it.position.is_over()));
        open.sort_by_key(|it| (it.position.surplus(), level_of(&it.position)));
        let alike =
            |one: &&mut Entry, next: &&mut Entry| one.position.surplus() == next.position.surplus();
        // Later plans are only tried here, since hundreds of them would take much memory to keep.
        open.chunk_by(alike).skip(1).try_for_each(|group| plan(solver, group).map(drop))?;
        for group in open.chunk_by_mut(alike) {
            let mut feed = plan(solver, group)?;
            for entry in group {
                feed.reach(level_of(&entry.position))?;
                let (row, column) = feed.region.ranks(&entry.position);
                feed.strip(row)?;
                (entry.verdict, entry.grundy) = feed.values(row, column);
            }
        }
        let first = members[0].at.values().next().filter(|_| members[0].at.len() == 1);
        let of = |value: fn(&Entry) -> Option<u8>| {
            Period::of(&entries.iter().map(value).collect::<Option<Vec<_>>>()?, *first? as usize)
        };
        let period = of(|it| Some(it.verdict.wins().into()));
        Ok(Self { period, grundy_period: of(|it| it.grundy), entries })
    }
}

/// The levels of the least region that holds some positions, which come from the lowest level up.
fn plan(solver: &Solver, group: &[&mut Entry]) -> Result<Feed, Error> {
    let own = |position| {
        let region = Region::of(position);
        feed::check_book(solver, &region, Some(position)).map(|()| region)
    };
    let mut region = own(&group[group.len() - 1].position)?;
    // A region takes long to make, and those of the highest positions hold most of the others.
    for Entry { position, .. } in group.iter().rev() {
        if !region.contains(position) {
            region = region.union(&own(position)?);
        }
    }
    Feed::new(solver, &region, Detail::Values, 0)
}

impl Period {
    /// The period of values at `first`, and at each number after it.
    fn of(values: &[u8], first: usize) -> Option<Self> {
        (1..=values.len() / 3).find_map(|length| {
            let misfit = values.iter().zip(&values[length..]).rposition(|(one, next)| one != next);
            let start = misfit.map_or(0, |at| at + 1);
            let is_seen = values.len() - start >= (3 * length).max(values.len().div_ceil(2));
            is_seen.then_some(Self { length, from: first + start })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_repeats_three_times_and_covers_half_the_range() {
        let period = |text: &str| Period::of(text.as_bytes(), 10).map(|it| (it.length, it.from));
        assert_eq!(period("abcabcabc"), Some((3, 10)));
        assert_eq!(period("abcabcab"), None);
        assert_eq!(period("xbababa"), Some((2, 11)));
        assert_eq!(period("wxyzaaaa"), Some((1, 14)));
        assert_eq!(period("vwxyzaaaa"), None);
        // The last run has the shorter period, but covers too little.
        assert_eq!(period("baaabaaabaaa"), Some((4, 10)));
        assert_eq!(period("aa"), None);
    }
}
