//! What a book holds, and how each version of the format says so.

use pegnim_core::{Ending, Position, Shape};
use serde::{Deserialize, Serialize};

use crate::engine::sweep::{Cell, Region};

/// What a book holds: every position within one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contents {
    /// The game's first position.
    pub start: Position,
    /// Who wins when no move is left.
    pub ending: Ending,
    /// Whether it has plies, or only outcomes.
    pub has_plies: bool,
    /// The targets of a smallest [`Card`](crate::Card) for the game, or none.
    pub card: Vec<Position>,
}

impl Contents {
    /// The outcomes of a game, with no plies and no card.
    pub fn new(start: Position, ending: Ending) -> Self {
        Self { start, ending, has_plies: false, card: Vec::new() }
    }

    /// Whether it holds all that another does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        Region::of(&self.start).contains(&other.start)
            && self.ending == other.ending
            && self.has_plies >= other.has_plies
            && (other.card.is_empty() || (&self.start, &self.card) == (&other.start, &other.card))
    }

    pub(crate) fn cell(&self) -> Cell {
        if self.has_plies { Cell::Plies } else { Cell::Outcome }
    }
}

/// The header of version 1. It is made of plain numbers, so that no change to another type can
/// change a book's bytes.
#[derive(Serialize, Deserialize)]
pub(super) struct HeaderV1 {
    start: [Vec<u8>; 2],
    ending: u32,
    has_plies: bool,
    card: Vec<[Vec<u8>; 2]>,
}

impl HeaderV1 {
    pub(super) fn new(Contents { start, ending, has_plies, card }: &Contents) -> Self {
        let parts =
            |Position { balls, frame }: &Position| [balls, frame].map(|side| side.parts().to_vec());
        Self {
            start: parts(start),
            ending: (*ending == Ending::Normal).into(),
            has_plies: *has_plies,
            card: card.iter().map(parts).collect(),
        }
    }

    /// `None` if its numbers name no game.
    pub(super) fn contents(self) -> Option<Contents> {
        let position = |[balls, frame]: [Vec<u8>; 2]| {
            Some(Position { balls: Shape::new(balls).ok()?, frame: Shape::new(frame).ok()? })
        };
        Some(Contents {
            start: position(self.start)?,
            ending: *[Ending::Misere, Ending::Normal].get(self.ending as usize)?,
            has_plies: self.has_plies,
            card: self.card.into_iter().map(position).collect::<Option<_>>()?,
        })
    }
}
