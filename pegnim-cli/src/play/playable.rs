//! What a session needs from a game.

use std::fmt::{self, Display};

use anyhow::Result;
use marbles::Outcome;
use pegnim_solver::{Plies, Verdict};

/// A game for two who move in turn, with its solver and its computer player.
pub(crate) trait Playable {
    type State;
    type Move: Copy + PartialEq + Display;

    /// The verb for making a move, and its past tense.
    const VERB: [&str; 2];

    /// The game and its rules, in a line.
    fn title(&self) -> String;

    /// How well the computer plays, in a word.
    fn skill(&self) -> String;

    /// How to write a move.
    fn how_to_move(&self) -> String;

    /// The state as text. `names` are the player to move and then the other.
    fn picture(&self, state: &Self::State, names: [&str; 2]) -> String;

    fn read(&self, text: &str) -> Result<Self::Move>;

    /// The state after a move, or the rule that it breaks.
    fn play(&self, state: &Self::State, play: Self::Move) -> Result<Self::State>;

    fn analyse(&mut self, state: &Self::State) -> Result<Standing<Self::Move>>;

    /// The best move, or `None` once the game is over.
    fn advise(&mut self, state: &Self::State) -> Result<Option<Self::Move>>;

    /// The computer's move, or `None` once the game is over.
    fn choose(&mut self, state: &Self::State) -> Result<Option<Self::Move>> {
        self.advise(state)
    }

    /// Saves the game, if that is wanted.
    fn save(&self, _moves: &[Self::Move]) -> Result<()> {
        Ok(())
    }
}

/// How things stand for the player to move.
pub(crate) struct Standing<M> {
    pub(super) outcome: Outcome,
    /// Every legal move, best first.
    pub(super) moves: Vec<(M, Value)>,
}

/// What a move is worth to the player who makes it, in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) outcome: Outcome,
    pub(super) plies: Option<Plies>,
}

impl From<Verdict> for Value {
    fn from(verdict: Verdict) -> Self {
        let outcome = if verdict.wins() { Outcome::Win } else { Outcome::Loss };
        Self { outcome, plies: verdict.plies }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies {
            Some(plies) => f.pad(&format!("{} in {plies}", self.outcome)),
            None => self.outcome.fmt(f),
        }
    }
}
