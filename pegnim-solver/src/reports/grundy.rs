//! The Grundy values of a position's moves.

use std::{collections::HashMap, iter};

use pegnim_core::Position;

use crate::{base::Error, solver::Solver};

/// The Grundy values of a position and of all that are one move from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrundyValues(HashMap<Position, u8>);

impl GrundyValues {
    /// Takes them from one sweep. There are none where [`Solver::grundy`] has none.
    pub fn around(solver: &mut Solver, position: &Position) -> Result<Self, Error> {
        let rules = solver.rules().clone();
        let Some(solution) = solver.grundy_around(position, solver.list_bytes(position))? else {
            return Ok(Self(HashMap::new()));
        };
        let left = position.moves_under(&rules).into_iter().map(|(_, left)| left);
        let mut values = HashMap::new();
        for position in iter::once(position.clone()).chain(left) {
            values.extend(solution.grundy(&position)?.map(|value| (position, value)));
        }
        Ok(Self(values))
    }

    /// The value of the position itself, or of one that a move leaves.
    pub fn of(&self, position: &Position) -> Option<u8> {
        self.0.get(position).copied()
    }
}
