//! What a session needs from a game.

use anyhow::Result;
use marbles::Outcome;
use pegnim_core::Player;

/// A game for two, with its solver and its computer player. Only the methods that
/// take it mutably may solve anything.
pub(crate) trait Playable {
    /// All that lies on the table between two moves.
    type Board;
    type Move: Copy + PartialEq;

    /// The verb for making a move, and its past tense.
    const VERB: [&str; 2];

    /// The game and its rules, in a line.
    fn title(&self) -> String;

    /// A sentence for each rule that the title only names.
    fn rule_sentences(&self) -> Vec<String> {
        Vec::new()
    }

    /// How well the computer plays, in a word.
    fn skill(&self) -> String;

    /// What this player may do, and how to write it.
    fn how_to_move(&self, player: Player) -> String;

    /// The board as text. `names` are the player to move and then the other.
    fn picture(&self, board: &Self::Board, names: [&str; 2]) -> String;

    fn read(&self, text: &str) -> Result<Self::Move>;

    fn write(&self, play: Self::Move) -> String;

    /// The board after a move, or the rule that it breaks.
    fn play(&self, board: &Self::Board, play: Self::Move) -> Result<Self::Board>;

    /// How the game has ended, if it has, for the player who would move next.
    fn end(&self, board: &Self::Board) -> Option<Outcome>;

    /// Who is to move on a board, which so many moves have led to.
    fn mover(&self, _board: &Self::Board, made: usize) -> Player {
        Player::after(made)
    }

    /// What a player should know of how the game stands, or of why it ended. `names` are the first
    /// player's and the second's.
    fn standing(&self, _board: &Self::Board, _names: [&str; 2]) -> Option<String> {
        None
    }

    /// Every legal move, best first.
    fn analyse(&mut self, board: &Self::Board) -> Result<Vec<(Self::Move, Value)>>;

    /// A move to make, with the words for its value and a sentence that says why. `None` once the game is over.
    fn advise(&mut self, board: &Self::Board) -> Result<Option<(Self::Move, String, String)>>;

    /// The computer's move, or `None` once the game is over.
    fn choose(&mut self, board: &Self::Board) -> Result<Option<Self::Move>>;

    /// Saves the game, if that is wanted.
    fn save(&mut self, _moves: &[Self::Move]) -> Result<()> {
        Ok(())
    }
}

/// What a move is worth to the player who makes it, in the words of its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub(super) wins: bool,
    pub(super) words: String,
}
