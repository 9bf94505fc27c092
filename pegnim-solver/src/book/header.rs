//! What a book holds, and how each version of the format says so.

use pegnim_core::{Ending, MoveRule, Position, Rule, Rules, Shape};
use serde::{Deserialize, Serialize};

use crate::{
    base::{book_error::Fault, error::Error},
    engine::sweep::{Cell, Region},
};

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
    /// How the moves differ from the inventor's.
    #[serde(default)]
    pub move_rules: Vec<MoveRule>,
}

impl Contents {
    /// The outcomes of a game with the inventor's moves, with no plies and no card.
    pub fn new(start: Position, ending: Ending) -> Self {
        Self { start, ending, has_plies: false, card: Vec::new(), move_rules: Vec::new() }
    }

    /// The same under any rules but colour rules.
    pub fn for_rules(start: Position, rules: &Rules) -> Result<Self, Error> {
        Error::unless_plain(rules)?;
        Ok(Self { move_rules: rules.move_rules().to_vec(), ..Self::new(start, rules.ending()) })
    }

    /// The rules of its game.
    pub fn rules(&self) -> Rules {
        self.move_rules.iter().copied().map(Rule::Move).fold(self.ending.into(), Rules::with)
    }

    /// Whether it holds all that another does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        Region::of(&self.start).contains(&other.start)
            && self.rules() == other.rules()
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
    pub(super) fn new(Contents { start, ending, has_plies, card, .. }: &Contents) -> Self {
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
            move_rules: Vec::new(),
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
        let move_rules = contents.rules().move_rules().iter().map(MoveRule::to_string).collect();
        Self { game: HeaderV1::new(contents), move_rules }
    }

    pub(super) fn contents(self) -> Result<Contents, Fault> {
        let read = |text: &String| {
            text.parse().map_err(|_| Fault::UnknownRule(text.escape_debug().take(48).collect()))
        };
        let move_rules = self.move_rules.iter().map(read).collect::<Result<_, _>>()?;
        Ok(Contents { move_rules, ..self.game.contents().ok_or(Fault::Header)? })
    }
}
