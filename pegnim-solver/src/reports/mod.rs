//! Answers laid out for people and programs.

pub(crate) mod census;
pub(crate) mod explanation;
pub(crate) mod genus;
pub(crate) mod grid;
pub(crate) mod grundy;
pub(crate) mod list;
pub(crate) mod matrix;
pub(crate) mod state;
pub(crate) mod stats;
pub(crate) mod sum;
pub(crate) mod table;
