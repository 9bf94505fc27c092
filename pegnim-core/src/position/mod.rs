//! Positions and their moves, where colours and pegs are known only by their sizes.

mod move_kind;
mod moves;
mod shape;

use derive_more::Display;
use serde::{Deserialize, Serialize};

pub use self::{
    move_kind::MoveKind,
    moves::Move,
    shape::{Shape, TooManyBalls},
};

pub(crate) use self::move_kind::listed;

/// The balls left and the free spaces, written `(3,1) [2,2]`. The two totals may differ.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[display("{}", format!("({balls}) [{frame}]"))]
pub struct Position {
    /// The balls left in each colour.
    pub balls: Shape,
    /// The free spaces on each peg.
    pub frame: Shape,
}

impl Position {
    /// The position with balls and frame swapped. The rules treat the two sides alike, so it has
    /// the same value.
    #[must_use]
    pub fn mirror(&self) -> Self {
        Self { balls: self.frame.clone(), frame: self.balls.clone() }
    }

    /// Balls less spaces. No move changes it.
    pub fn surplus(&self) -> i16 {
        i16::from(self.balls.total()) - i16::from(self.frame.total())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.balls.parts().is_empty() || self.frame.parts().is_empty()
    }

    /// Visits every move of this kind, with the position it leaves, from the largest colours and pegs
    /// down, until a visit fails.
    pub fn try_moves<E>(
        &self,
        kind: MoveKind,
        mut visit: impl FnMut(Move, &Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut frames = self.frame.cuts(kind);
        for (colours, balls) in self.balls.cuts(kind) {
            let mut left = Self { balls, frame: Shape::default() };
            for (pegs, frame) in &mut frames {
                // Each frame is lent, to spare a copy.
                left.frame = std::mem::take(frame);
                visit(Move { kind, colours, pegs: *pegs }, &left)?;
                *frame = std::mem::take(&mut left.frame);
            }
        }
        Ok(())
    }
}
