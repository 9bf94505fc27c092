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
    analysis::*, book_error::*, bytes::*, error::*, estimate::*, progress::*, settings::*,
    state_error::*, verdict::*,
};
pub use book::*;
pub use coach::*;
pub use reports::{card::*, *};
pub use solver::Solver;
