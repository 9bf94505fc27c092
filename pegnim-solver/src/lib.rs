#![doc = include_str!("../README.md")]

#[cfg(target_endian = "big")]
compile_error!("levels and books are laid out for little-endian machines");

mod base;
mod book;
mod coach;
mod engine;
mod print;
mod reports;
mod solver;
mod strategy;

pub use base::{
    Analysis, BookError, BookFault, Choice, Error, ErrorKind, Estimate, Outcome, Plies, Progress,
    Settings, StateError, Verdict,
    destination::{Destination, Draft, WriteError},
};
pub use book::{Book, Contents, Verified};
pub use bytesize::ByteSize;
pub use coach::{Coach, Hint, Opponent, Review, ReviewedMove, RuleFit, Skill, UnknownSkill};
pub use reports::{
    census::{Census, KindCount},
    explanation::{Explained, Explanation},
    genus::{Genera, Genus},
    grid::Grid,
    grundy::GrundyValues,
    list::{Counts, Entry, LevelCount, ListedLevel, Listing, Period, Selection, Survey},
    matrix::Matrix,
    state::{State, States},
    stats::{LevelStats, Stats},
    sum::Sum,
    table::{Row, Table},
};
pub use solver::Solver;
pub use strategy::{Card, Opening, Replies, Reply, RuleOfThumb, RulesOfThumb, Situation};
