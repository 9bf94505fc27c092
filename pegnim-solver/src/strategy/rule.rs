//! One rule of thumb: a family of lost positions, and a sentence for it.

use std::collections::BTreeSet;

use pegnim_core::{Position, Shape};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{
    clause::{BALLS, Clause, SPACES},
    graph::{Graph, Node},
};
use crate::{
    base::{Error, words::count},
    engine::{
        planner::Scope,
        sweep::{Region, level_of},
    },
    solver::{Solver, Values},
};

/// The size of the 6-peg game.
const MOST_POSITIONS: Node = 13_461;

/// The memory that a game's rules of thumb take while they are compared, for each of its positions.
const BYTES_EACH: u128 = 256;

/// A number of balls and a test of each side, such that every position of one game that passes is
/// lost for the player to move. It displays as its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, derive_more::Display)]
#[display("{text}")]
#[non_exhaustive]
pub struct RuleOfThumb {
    /// The number of balls to leave.
    pub balls: u8,
    /// The sentence: "Leave 7 balls, with nothing over 2 on one side and nothing over 4 on the
    /// other."
    pub text: String,
    /// The words for each of the two tests: "nothing over 2". They apply either way round, unless
    /// the game's balls and spaces differ in total: then the first is for the balls.
    pub sides: [String; 2],
    /// Every position of the game that it matches, mirrors included, the greatest first.
    pub positions: Vec<Position>,
    #[serde(skip)]
    clauses: [Clause; 2],
}

impl RuleOfThumb {
    /// Every rule that is true in the game from `start`, from the most balls down and then from
    /// the simplest. Of those that match the same positions, it gives only the simplest.
    pub fn all(solver: &mut Solver, start: &Position) -> Result<Vec<Self>, Error> {
        Self::true_rules(solver, start, true)
    }

    /// The same, but unless `is_exhaustive`, a level that is lost throughout gets only the rule that
    /// says so. A cap on stacks makes such levels, and each would have thousands of rules.
    pub(super) fn true_rules(
        solver: &mut Solver,
        start: &Position,
        is_exhaustive: bool,
    ) -> Result<Vec<Self>, Error> {
        let (Graph { region, .. }, mut values) = solve(solver, start)?;
        let mut rules = Vec::new();
        for level in (0..=region.top).rev() {
            let (sides, mut lost) = (Sides::new(&region, level), FxHashSet::default());
            for position in sides.matching(&[Clause::Any, Clause::Any]) {
                if !values.verdict(&position)?.wins() {
                    lost.insert(position);
                }
            }
            if !is_exhaustive && lost.len() as u128 == region.positions_at(level) {
                rules.extend(sides.rule([Clause::Any, Clause::Any]));
                continue;
            }
            let [firsts, seconds] = sides.0.each_ref().map(|shapes| Clause::all(shapes));
            let mut pairs = Vec::new();
            for first in &firsts {
                let each = seconds.iter().map(|second| [first.clone(), second.clone()]);
                pairs.extend(each.filter(|pair| sides.matching(pair).all(|at| lost.contains(&at))));
            }
            pairs.sort_by_key(effort);
            let mut seen = FxHashSet::default();
            let true_rules = pairs.into_iter().filter_map(|pair| sides.rule(pair));
            rules.extend(true_rules.filter(|rule| seen.insert(rule.positions.clone())));
        }
        Ok(rules)
    }

    /// The rule of a game that has these words for its sides.
    pub(super) fn with_words(region: &Region, level: u8, words: [&str; 2]) -> Option<Self> {
        let sides = Sides::new(region, level);
        let find = |at: usize| {
            Clause::all(&sides.0[at]).into_iter().find(|clause| clause.to_string() == words[at])
        };
        sides.rule([find(0)?, find(1)?])
    }

    /// The same rule in a game that is part of its own, if it matches anything there.
    pub(super) fn within(mut self, region: &Region) -> Option<Self> {
        self.positions.retain(|position| region.contains(position));
        (!self.positions.is_empty()).then_some(self)
    }

    /// Whether this is one of its positions.
    pub fn matches(&self, position: &Position) -> bool {
        self.positions.contains(position)
    }

    /// How much it takes to learn, in units that matter only beside another rule's.
    pub fn effort(&self) -> u32 {
        effort(&self.clauses)
    }

    /// The sentence in colours and pegs, turned the way that fits one of its positions: "Leave 7
    /// balls, with at most 2 balls of any colour and at most 4 spaces on any peg."
    pub fn text_for(&self, position: &Position) -> String {
        in_colours_and_pegs(position, self.clauses_for(position))
    }

    /// The tests that one of its positions passes: that of its balls, and then that of its frame.
    pub(crate) fn clauses_for(&self, position: &Position) -> [&Clause; 2] {
        let [one, other] = &self.clauses;
        let is_straight = one.passes(&position.balls) && other.passes(&position.frame);
        if is_straight { [one, other] } else { [other, one] }
    }

    /// One of its positions, to show it by.
    pub fn example(&self) -> Option<&Position> {
        let [one, other] = &self.clauses;
        // The greatest shapes reach their bounds, which shows what the bounds allow.
        let is_straight = |at: &&Position| one.passes(&at.balls) && other.passes(&at.frame);
        self.positions.iter().find(is_straight).or(self.positions.first())
    }
}

/// The positions and values of a game, if it can have rules of thumb.
pub(super) fn solve<'a>(
    solver: &'a mut Solver,
    start: &Position,
) -> Result<(Graph, Values<'a>), Error> {
    Error::unless_position_decides(solver.rules())?;
    let graph = Graph::new(start, solver.rules(), MOST_POSITIONS).ok_or(Error::RulesTooLarge)?;
    let beside = BYTES_EACH * graph.end() as u128;
    let values = solver.values(graph.region.clone(), Scope::Whole, beside)?;
    Ok((graph, values))
}

fn effort(clauses: &[Clause; 2]) -> u32 {
    match clauses {
        [one, other] if one == other => one.effort(),
        [one, other] => one.effort() + other.effort(),
    }
}

/// The shapes of one level: the balls', then the frame's.
struct Sides([Vec<Shape>; 2]);

impl Sides {
    fn new(region: &Region, level: u8) -> Self {
        Self([&region.balls, &region.frame].map(|shapes| {
            (0..shapes.count(level)).rev().map(|rank| shapes.shape(level, rank)).collect()
        }))
    }

    /// The positions that pass two tests: either way round, where balls and spaces are as many.
    fn matching<'a>(&'a self, [one, other]: &'a [Clause; 2]) -> impl Iterator<Item = Position> {
        let [balls, frames] = &self.0;
        let ways = 1 + usize::from(balls[0].total() == frames[0].total());
        [[one, other], [other, one]].into_iter().take(ways).flat_map(move |[first, second]| {
            balls.iter().filter(|shape| first.passes(shape)).flat_map(move |balls| {
                let frames = frames.iter().filter(|shape| second.passes(shape));
                frames.map(|frame| Position { balls: balls.clone(), frame: frame.clone() })
            })
        })
    }

    fn rule(&self, clauses: [Clause; 2]) -> Option<RuleOfThumb> {
        let positions: BTreeSet<_> = self.matching(&clauses).collect();
        let any = positions.first()?;
        let (balls, [one, other]) = (any.balls.total(), &clauses);
        let leave = format!("Leave {}", count(balls, "ball"));
        let text = match (one, other) {
            _ if any.surplus() != 0 => in_colours_and_pegs(any, [one, other]),
            (Clause::Any, Clause::Any) => in_colours_and_pegs(any, [one, other]),
            (Clause::Any, only) | (only, Clause::Any) => {
                format!("{leave}, with {only} on one side and anything on the other.")
            }
            _ if one == other => format!("{leave}, with {one} on each side."),
            _ => format!("{leave}, with {one} on one side and {other} on the other."),
        };
        let (sides, positions) = ([one, other].map(Clause::to_string), positions.into_iter().rev());
        Some(RuleOfThumb { balls, text, sides, positions: positions.collect(), clauses })
    }
}

/// The sentence for a test of the balls and a test of the frame, at this position's level.
fn in_colours_and_pegs(position: &Position, clauses: [&Clause; 2]) -> String {
    let tests = clauses.into_iter().zip([BALLS, SPACES]).filter(|(test, _)| **test != Clause::Any);
    let tests: Vec<_> = tests.map(|(test, nouns)| test.about(nouns)).collect();
    let balls = count(position.balls.total(), "ball");
    match (tests.is_empty(), level_of(position)) {
        (true, 0) => "Make the last move.".into(),
        (true, _) => format!("Leave {balls}."),
        (false, _) => format!("Leave {balls}, with {}.", tests.join(" and ")),
    }
}
