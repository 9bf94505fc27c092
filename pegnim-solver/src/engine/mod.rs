//! Solving: what to sweep, the sweep itself, and the search over boards.

pub(crate) mod memory;
pub(crate) mod planner;
pub(crate) mod search;
pub(crate) mod shelf;
pub(crate) mod solution;
pub(crate) mod sweep;
pub(crate) mod trees;
