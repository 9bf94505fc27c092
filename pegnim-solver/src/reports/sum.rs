//! Several positions played side by side.

use pegnim_core::{Ending, Move, Position, Rules};
use rustc_hash::FxHashMap;

use super::grundy::GrundyValues;
use crate::{
    base::{Error, Outcome, Progress, Settings},
    engine::{
        planner::{Request, Scope},
        sweep::{Cell, Region, level_of},
        trees::{Tree, Trees},
    },
    solver::Solver,
};

/// The most balls to place in a sum that is searched, which bounds the depth of the search.
const MOST_BALLS: usize = 1000;

/// The value of a sum of positions, where a move is made in any one of them.
///
/// ```
/// use pegnim_core::{Position, Rules};
/// use pegnim_solver::{Outcome, Settings, Sum};
///
/// let part: Position = "(3,2) [2,2,1]".parse()?;
/// let sum = Sum::new(&[part.clone(), part], &Rules::default(), &Settings::default())?;
/// assert_eq!(sum.outcome, Outcome::Win);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum {
    /// Its outcome for the player to move.
    pub outcome: Outcome,
    /// Its Grundy value, if the last to move wins.
    pub grundy: Option<u8>,
    /// Each winning move: the index of its part, the move, and what it leaves of that part.
    pub winning: Vec<(usize, Move, Position)>,
}

impl Sum {
    /// Sweeps each part if the last to move wins, and otherwise searches the whole. The rules may
    /// have only move rules.
    pub fn new(parts: &[Position], rules: &Rules, settings: &Settings) -> Result<Self, Error> {
        let trees = Trees::new(rules, settings)?;
        if rules.ending() == Ending::Normal {
            return Self::add(parts, rules, settings);
        }
        let sum = Search { trees, wins: FxHashMap::default() }.solve(parts);
        (settings.report)(Progress::Done);
        sum
    }

    fn add(parts: &[Position], rules: &Rules, settings: &Settings) -> Result<Self, Error> {
        for part in parts {
            Request::new(Region::of(part), Scope::Top, rules, Cell::Grundy, 0).plan(settings)?;
        }
        let mut solver = Solver::new(rules.clone(), settings.clone().always_plies());
        let around = parts.iter().map(|part| GrundyValues::around(&mut solver, part));
        let around = around.collect::<Result<Vec<_>, _>>()?;
        let value = |at: usize, of: &Position| around[at].of(of).expect("they were required");
        let total = parts.iter().enumerate().fold(0, |total, (at, part)| total ^ value(at, part));
        let wins =
            |(at, _, left): &(usize, _, _)| value(*at, left) == value(*at, &parts[*at]) ^ total;
        let winning = moves(parts, rules).filter(wins).collect();
        Ok(Self { outcome: Outcome::win_if(total != 0), grundy: Some(total), winning })
    }
}

fn moves(parts: &[Position], rules: &Rules) -> impl Iterator<Item = (usize, Move, Position)> {
    parts.iter().enumerate().flat_map(|(at, part)| {
        part.moves_under(rules).into_iter().map(move |(play, left)| (at, play, left))
    })
}

/// A search of sums where the last to move loses.
struct Search {
    trees: Trees,
    /// By its trees in order, whether each sum is won.
    wins: FxHashMap<Box<[Tree]>, bool>,
}

impl Search {
    fn solve(&mut self, parts: &[Position]) -> Result<Sum, Error> {
        if parts.iter().map(|part| usize::from(level_of(part))).sum::<usize>() > MOST_BALLS {
            return Err(Error::SumTooLarge(MOST_BALLS));
        }
        parts.iter().try_for_each(|part| self.trees.allow(&Region::of(part)))?;
        let trees = parts.iter().map(|part| self.trees.number(part.clone()));
        let (trees, mut winning) = (trees.collect::<Result<Vec<_>, _>>()?, Vec::new());
        for (at, play, left) in moves(parts, &self.trees.rules.clone()) {
            let option = self.trees.number(left.clone())?;
            if !self.wins_after(&trees, at, option)? {
                winning.push((at, play, left));
            }
        }
        let outcome = Outcome::win_if(!winning.is_empty() || parts.iter().all(Position::is_over));
        Ok(Sum { outcome, grundy: None, winning })
    }

    /// Whether the player to move wins, once one part has become `option`.
    fn wins_after(&mut self, parts: &[Tree], at: usize, option: Tree) -> Result<bool, Error> {
        let mut parts = Box::<[_]>::from(parts);
        parts[at] = option;
        parts.sort_unstable();
        if let Some(&wins) = self.wins.get(&parts) {
            return Ok(wins);
        }
        let mut wins = parts.last() == Some(&0);
        for (at, &part) in parts.iter().enumerate() {
            // The lowest numbers come first, as their sums are the quickest to settle.
            for next in 0..self.trees.options[part as usize].len() {
                wins = wins
                    || !self.wins_after(&parts, at, self.trees.options[part as usize][next])?;
            }
        }
        self.trees.charge(size_of_val(&*parts))?;
        self.wins.insert(parts, wins);
        Ok(wins)
    }
}
