#![doc = include_str!("../README.md")]

#[cfg(target_endian = "big")]
compile_error!("levels and books are laid out for little-endian machines");

mod base;
mod book;
mod coach;
mod engine;
mod reports;
mod solver;

pub use base::{
    analysis::{Analysis, Choice},
    book_error::{BookError, BookFault},
    destination::{Destination, Draft, WriteError},
    error::{Error, ErrorKind},
    estimate::Estimate,
    progress::Progress,
    settings::Settings,
    state_error::StateError,
    verdict::{Outcome, Plies, Verdict},
};
pub use book::{Book, Contents, Verified};
pub use bytesize::ByteSize;
pub use coach::{Coach, Hint, Opponent, Review, ReviewedMove, RuleFit, Skill, UnknownSkill};
pub use reports::{
    card::{Card, Opening, Replies, Reply, RuleOfThumb, RulesOfThumb, Situation},
    census::{Census, KindCount},
    explanation::{Explained, Explanation},
    grid::{Columns, Grid},
    grundy::GrundyValues,
    list::{Counts, Entry, LevelCount, ListedLevel, Listing, Selection},
    matrix::Matrix,
    state::{State, States},
    stats::{LevelStats, Stats},
    table::{Row, Table, TableRows},
};
pub use solver::Solver;
