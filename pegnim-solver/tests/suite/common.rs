//! What the solver's tests share.

use pegnim_core::{Board, Ending, Position};
use pegnim_solver::{Settings, Solver};

pub(crate) fn start(pegs: u8) -> Position {
    Board::new(pegs).unwrap().position()
}

pub(crate) fn solver(ending: Ending) -> Solver {
    Solver::new(ending.into(), Settings::default())
}

/// Whether a position is one that a card says to aim for.
pub(crate) fn is_on(card: &pegnim_solver::Card, position: &Position) -> bool {
    card.targets.contains(position) || card.mirrored && card.targets.contains(&position.mirror())
}
