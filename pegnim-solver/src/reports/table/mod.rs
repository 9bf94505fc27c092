//! Endgame tables, with a comment on each state.

mod comment;
mod tally;

use std::ops::RangeInclusive;

use pegnim_core::Position;
use serde::Serialize;

use self::{comment::comment, tally::Tally};
use super::{
    grid::{Columns, Grid},
    state::{State, States},
};
use crate::{
    base::{Error, Outcome, StateError, Verdict},
    engine::{planner::Scope, sweep::most_moves},
    solver::{Solver, Values},
};

const MOST_ROWS: u64 = 100_000;

const HEADINGS: [&str; 6] = ["State", "Balls", "Frame", "Outcome", "Plies", "Comment"];

/// The memory of one shape's tally and of its sentence among the patterns, or of one move of a row.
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
    tally: Tally,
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
        let (places, mut tally) = (1..=count as u64, Tally::default());
        for place in places.clone() {
            let position = states.position(State { balls, place })?;
            tally.add(&position, values.verdict(&position)?);
        }
        Ok(Self { values, states, balls, places, tally })
    }

    /// Columns that are wide enough for every row.
    pub fn columns(&self) -> Columns {
        let [balls, frame] = [&self.tally.balls, &self.tally.frames].map(|side| {
            side.keys().max_by_key(|shape| shape.to_string().len()).cloned().unwrap_or_default()
        });
        let widest = Row {
            state: State { balls: self.balls, place: *self.places.end() },
            position: Position { balls, frame },
            verdict: Verdict::new(Outcome::Loss, u8::MAX),
            comment: HEADINGS[5].into(),
        };
        Grid::new(HEADINGS, [widest.cells()]).columns()
    }

    /// A sentence for each rule that holds across the table, such as that one frame loses whatever
    /// the balls are.
    pub fn patterns(&self) -> Vec<String> {
        self.tally.patterns()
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
