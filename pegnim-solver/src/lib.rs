#![doc = include_str!("../README.md")]

#[cfg(target_endian = "big")]
compile_error!("levels and books are laid out for little-endian machines");

mod analysis;
mod book;
mod card;
mod census;
mod coach;
mod error;
mod grid;
mod matrix;
mod memory;
mod search;
mod settings;
mod shelf;
mod solution;
mod solver;
mod state;
mod stats;
mod sweep;
mod table;
mod verdict;

pub use analysis::{Analysis, Choice};
pub use book::{Book, BookError, Contents, Fault, Verified};
pub use card::Card;
pub use census::Census;
pub use coach::{Opponent, Review, ReviewError, ReviewedMove, Skill};
pub use error::Error;
pub use grid::Grid;
pub use matrix::Matrix;
pub use memory::Bytes;
pub use settings::{Progress, Settings};
pub use solver::Solver;
pub use state::{State, StateError, States};
pub use stats::{LevelStats, Stats};
pub use table::{Row, Table};
pub use verdict::{Outcome, Plies, Verdict};
