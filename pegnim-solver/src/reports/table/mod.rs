//! Endgame tables, with a comment on each state.

mod comment;

use std::ops::RangeInclusive;

use fixedbitset::FixedBitSet;
use pegnim_core::{Position, Shape};
use serde::Serialize;

use self::comment::comment;
use super::{
    grid::Grid,
    state::{State, States},
};
use crate::{
    base::{Error, Outcome, StateError, Verdict, words},
    engine::{planner::Scope, sweep::most_moves},
    solver::{Solver, Values},
};

const MOST_ROWS: u64 = 100_000;

/// The memory of one shape with its outcomes and its sentence among the patterns, or of one move of a row.
const SHAPE_BYTES: u128 = 192;

/// One state in a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Its number.
    pub state: State,
    /// Its balls and frame.
    #[serde(flatten)]
    pub position: Position,
    /// Its value for the player to move.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The moves that win, or where each kind of move leads.
    pub comment: String,
}

impl Row {
    /// The names of its [`cells`](Self::cells).
    pub const HEADINGS: [&str; 6] = ["State", "Balls", "Frame", "Outcome", "Plies", "Comment"];

    /// Its text in each column.
    pub fn cells(&self) -> [String; 6] {
        let Self { state, position, verdict, comment } = self;
        [
            state.to_string(),
            format!("({})", position.balls),
            format!("[{}]", position.frame),
            verdict.outcome.to_string(),
            verdict.plies.map(|plies| plies.to_string()).unwrap_or_default(),
            comment.clone(),
        ]
    }
}

/// All the states of a game that have one number of balls, made one at a time from a single sweep.
#[derive(Debug)]
pub struct Table<'a> {
    values: Values<'a>,
    states: States,
    balls: u8,
    places: RangeInclusive<u64>,
    /// The shapes of the balls and of the frames, each in the order of the rows.
    sides: [Vec<Shape>; 2],
    /// The rows that are won, from 0.
    wins: FixedBitSet,
}

impl<'a> Table<'a> {
    /// Solves the states that `start` can reach with this many balls left.
    pub fn new(solver: &'a mut Solver, start: &Position, balls: u8) -> Result<Self, Error> {
        let states = States::new(start);
        let (level, count) = (states.level(balls)?, states.count(balls)?);
        if count > MOST_ROWS.into() {
            return Err(StateError::TooMany { count, limit: MOST_ROWS }.into());
        }
        Error::unless_position_decides(solver.rules())?;
        let region = states.0.clone().up_to(level);
        let shapes = u128::from(region.balls.count(level) + region.frame.count(level));
        let most = |kind| {
            [&region.balls, &region.frame].map(|it| most_moves([kind].into_iter(), it, level))
        };
        let moves: u128 = region.kinds(solver.rules()).iter().map(most).map(|[a, b]| a * b).sum();
        let beside = (shapes + moves) * SHAPE_BYTES;
        let mut values = solver.values(region, Scope::Top, beside)?;
        let sides = [&states.0.balls, &states.0.frame].map(|side| {
            Vec::from_iter((0..side.count(level)).rev().map(|rank| side.shape(level, rank)))
        });
        let mut wins = FixedBitSet::with_capacity(count as usize);
        for (at, place) in (1..=count as u64).enumerate() {
            wins.set(at, values.verdict(&states.position(State { balls, place })?)?.wins());
        }
        Ok(Self { values, states, balls, places: 1..=count as u64, sides, wins })
    }

    /// A grid with only the headings, whose [lines](Grid::line) are wide enough for every row.
    pub fn head(&self) -> Grid {
        let [balls, frame] = self.sides.each_ref().map(|side| {
            side.iter().max_by_key(|shape| shape.to_string().len()).cloned().unwrap_or_default()
        });
        let widest = Row {
            state: State { balls: self.balls, place: *self.places.end() },
            position: Position { balls, frame },
            verdict: Verdict::new(Outcome::Loss, u8::MAX),
            comment: Row::HEADINGS[5].into(),
        };
        let mut grid = Grid::new(Row::HEADINGS, [widest.cells()]);
        grid.records.pop();
        grid
    }

    /// A sentence for each rule that holds across the table, such as that one frame loses whatever
    /// the balls are.
    pub fn patterns(&self) -> Vec<String> {
        let [balls, frames] = &self.sides;
        let loses = |row: usize, column: usize| !self.wins[row * frames.len() + column];
        let mut patterns = Vec::new();
        // A shape that meets only one other is in a single state, which makes no pattern.
        for (column, frame) in frames.iter().enumerate() {
            if balls.len() > 1 && (0..balls.len()).all(|row| loses(row, column)) {
                patterns.push(format!("The frame [{frame}] always loses."));
            }
        }
        for (row, shape) in balls.iter().enumerate() {
            if frames.len() > 1 && (0..frames.len()).all(|column| loses(row, column)) {
                patterns.push(format!("The balls ({shape}) always lose."));
            }
        }
        if self.wins.len() > 1 && self.wins.is_full() {
            patterns.push(format!("Every state with {} wins.", words::count(self.balls, "ball")));
        }
        patterns
    }

    fn row(&mut self, place: u64) -> Result<Row, Error> {
        let state = State { balls: self.balls, place };
        let analysis = self.values.analyse(&self.states.position(state)?)?;
        let comment = comment(&analysis, &self.states);
        Ok(Row { state, position: analysis.position, verdict: analysis.verdict, comment })
    }
}

impl Iterator for Table<'_> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.places.next().map(|place| self.row(place))
    }
}
