//! What a book holds, and how each version of the format says so.

use pegnim_core::{Decider, Ending, Position, Rule, Rules, Shape};
use serde::{Deserialize, Serialize};

use crate::{
    base::BookFault,
    engine::sweep::{Cell, Region},
};

/// What a book holds: every position within one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// The game's first position.
    pub start: Position,
    /// Its ending and its moves. No book can be built under a colour rule.
    pub rules: Rules,
    /// Whether it has plies, or only outcomes.
    pub has_plies: bool,
    /// The targets of a smallest [`Card`](crate::Card) for the game, or none.
    pub card: Vec<Position>,
}

impl Contents {
    /// The outcomes of a game, with no plies and no card.
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { start, rules, has_plies: false, card: Vec::new() }
    }

    /// Whether it holds all that another does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        Region::of(&self.start).contains(&other.start)
            && self.rules == other.rules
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
    pub(super) fn new(Contents { start, rules, has_plies, card }: &Contents) -> Self {
        let parts =
            |Position { balls, frame }: &Position| [balls, frame].map(|side| side.parts().to_vec());
        Self {
            start: parts(start),
            ending: (rules.ending() == Ending::Normal).into(),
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
            rules: (*[Ending::Misere, Ending::Normal].get(self.ending as usize)?).into(),
            has_plies: self.has_plies,
            card: self.card.into_iter().map(position).collect::<Option<_>>()?,
        })
    }
}

/// The header of version 2, which only a game with move rules needs.
#[derive(Serialize, Deserialize)]
pub(super) struct HeaderV2 {
    game: HeaderV1,
    /// As a saved game writes them, so that a new rule needs no new version.
    move_rules: Vec<String>,
}

impl HeaderV2 {
    pub(super) fn new(contents: &Contents) -> Self {
        let move_rules = contents.rules.move_rules().iter().map(Rule::to_string).collect();
        Self { game: HeaderV1::new(contents), move_rules }
    }

    pub(super) fn contents(self) -> Result<Contents, BookFault> {
        let mut contents = self.game.contents().ok_or(BookFault::Header)?;
        for text in self.move_rules {
            let unknown = || BookFault::UnknownRule(text.escape_debug().take(48).collect());
            let rule =
                text.parse().ok().filter(|it: &Rule| it.form().decider() == Decider::Position);
            contents.rules = contents.rules.with(rule.ok_or_else(unknown)?);
        }
        Ok(contents)
    }
}
