#![doc = include_str!("../README.md")]

mod gentle;
mod hint;
mod markdown;
mod opponent;
mod outcome;
mod parity;
mod periodic_rule;
mod position;
mod row;
mod rules;
mod solution;
mod table;
mod take_set;
mod trace;

pub use hint::Hint;
pub use opponent::{Opponent, Skill, UnknownSkill};
pub use outcome::Outcome;
pub use parity::{Parity, ParityError};
pub use periodic_rule::PeriodicRule;
pub use position::{Position, PositionError};
pub use row::Row;
pub use rules::{IllegalTake, Rules};
pub use solution::{PeriodError, Solution};
pub use table::{Table, TableError};
pub use take_set::{TakeSet, TakeSetError};
pub use trace::{Trace, TraceError};
