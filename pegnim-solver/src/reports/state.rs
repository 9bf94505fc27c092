//! Numbering a game's positions as its inventor did.

use std::{fmt, str::FromStr};

use pegnim_core::Position;
use serde::{Serialize, Serializer};

use crate::{
    base::StateError,
    engine::sweep::{Region, level_of},
};

/// A position's number in its game, as `4.3`: the third of the states with 4 balls left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The balls left.
    pub balls: u8,
    /// Its place among the states with that many, from 1.
    pub place: u64,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.balls, self.place))
    }
}

impl FromStr for State {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let (balls, place) = text.trim().split_once('.').ok_or(StateError::Malformed)?;
        let numbers = balls.parse().ok().zip(place.parse().ok());
        numbers.map(|(balls, place)| Self { balls, place }).ok_or(StateError::Malformed)
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The unfinished positions of one game. Those with the same number of balls are ordered by balls
/// and then by frame, each in descending lexicographic order.
#[derive(Clone, Debug)]
pub struct States(pub(super) Region);

impl States {
    /// The states that `start` can reach.
    pub fn new(start: &Position) -> Self {
        Self(Region::of(start))
    }

    /// A position's number, if it is one of these states.
    pub fn number(&self, position: &Position) -> Option<State> {
        (self.0.contains(position) && !position.is_over()).then_some(())?;
        let place = self.0.positions_at(level_of(position)) - self.0.number(position);
        Some(State { balls: position.balls.total(), place: place.try_into().ok()? })
    }

    /// The position with this number.
    pub fn position(&self, state: State) -> Result<Position, StateError> {
        let (balls, place, count) =
            (state.balls, u128::from(state.place), self.count(state.balls)?);
        if !(1..=count).contains(&place) {
            return Err(StateError::Place { balls, count });
        }
        Ok(self.0.position(self.level(balls)?, count - place))
    }

    pub(crate) fn count(&self, balls: u8) -> Result<u128, StateError> {
        Ok(self.0.positions_at(self.level(balls)?))
    }

    /// The sweep's level for the states with this many balls: those that can still be placed.
    pub(crate) fn level(&self, balls: u8) -> Result<u8, StateError> {
        let spare = self.0.balls.spare();
        let (fewest, most) = (spare + 1, spare + self.0.top);
        let level = (fewest..=most).contains(&balls).then(|| balls - spare);
        level.ok_or(StateError::Balls { fewest, most })
    }
}
