//! A whole game on the toy: how it was set up, and every move since.

use crate::{Board, Illegal, Placement, Rules, SetupError};

/// A toy, its rules, and the legal moves made so far. It displays as the text of a saved game,
/// and parses from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    start: Board,
    rules: Rules,
    moves: Vec<Placement>,
    board: Board,
}

impl SavedGame {
    /// A game with no moves yet. The toy may have lost balls, but its frame must be empty.
    pub fn new(start: Board, rules: Rules) -> Result<Self, SetupError> {
        start.suits(&rules)?;
        if start.pegs().any(|peg| !start.stack(peg).is_empty()) {
            return Err(SetupError::Begun);
        }
        Ok(Self { board: start.clone(), start, rules, moves: Vec::new() })
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The moves, in the order they were made.
    pub fn moves(&self) -> &[Placement] {
        &self.moves
    }

    /// The board after the last move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Adds a move. An illegal one changes nothing.
    pub fn play(&mut self, placement: Placement) -> Result<(), Illegal> {
        self.board = self.board.play(placement, &self.rules)?;
        self.moves.push(placement);
        Ok(())
    }
}
