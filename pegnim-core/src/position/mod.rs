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

    /// The moves of this kind that leave a `wanted` position, with it, from the largest colours and pegs down.
    pub fn moves_where<E>(
        &self,
        kind: MoveKind,
        mut wanted: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<Vec<(Move, Self)>, E> {
        let (mut frames, mut moves) = (self.frame.cuts(kind), Vec::new());
        for (colours, balls) in self.balls.cuts(kind) {
            let mut left = Self { balls, frame: Shape::default() };
            for (pegs, frame) in &mut frames {
                // Each frame is lent, so that only what is wanted is copied.
                std::mem::swap(&mut left.frame, frame);
                if wanted(&left)? {
                    moves.push((Move { kind, colours, pegs: *pegs }, left.clone()));
                }
                std::mem::swap(&mut left.frame, frame);
            }
        }
        Ok(moves)
    }
}
