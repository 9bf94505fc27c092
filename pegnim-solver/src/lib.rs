#![doc = include_str!("../README.md")]

#[cfg(target_endian = "big")]
compile_error!("levels and books are laid out for little-endian machines");

mod analysis;
mod error;
mod grid;
mod memory;
mod search;
mod settings;
mod shelf;
mod solution;
mod solver;
mod stats;
mod sweep;
mod verdict;

pub use analysis::{Analysis, Choice};
pub use error::Error;
pub use grid::Grid;
pub use memory::Bytes;
pub use settings::{Progress, Settings};
pub use solver::Solver;
pub use stats::{LevelStats, Stats};
pub use verdict::{Outcome, Plies, Verdict};
