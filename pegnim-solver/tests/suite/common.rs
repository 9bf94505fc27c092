//! What the solver's tests share.

use pegnim_core::{Board, Ending, Position};
use pegnim_solver::{Settings, Solver};

pub(crate) fn start(pegs: u8) -> Position {
    Board::new(pegs).unwrap().position()
}

pub(crate) fn solver(ending: Ending) -> Solver {
    Solver::new(ending.into(), Settings::default())
}
