//! A position with the value of every move.

use std::{cmp::Reverse, collections::HashSet};

use pegnim_core::{Board, Placement, Position, Rules};

use super::verdict::{Outcome, Verdict};

/// The value of a position and of each move from it. `M` is a [`Move`](pegnim_core::Move) or a
/// [`Placement`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The position.
    pub position: Position,
    /// Its value for the player to move.
    pub verdict: Verdict,
    /// Every legal move, best first: wins from the quickest, then losses from the longest.
    pub choices: Vec<Choice<M>>,
}

/// One move and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub play: M,
    /// The position it leaves.
    pub leaves: Position,
    /// Its value for the player who makes it.
    pub verdict: Verdict,
    /// Whether a house rule then gives that player another move.
    pub moves_again: bool,
}

impl Choice<Placement> {
    /// For a placement that is legal on the board.
    pub(crate) fn on(board: &Board, rules: &Rules, (play, verdict): (Placement, Verdict)) -> Self {
        let after = board.play(play, rules).expect("it is legal");
        Self { play, leaves: after.position(), verdict, moves_again: after.turn().is_extra }
    }
}

impl<M> Analysis<M> {
    /// A position is worth what its best move is worth, and `at_end` if it has none.
    pub(crate) fn new(position: Position, at_end: Outcome, mut choices: Vec<Choice<M>>) -> Self {
        choices.sort_by_key(|choice| Reverse(choice.verdict));
        let verdict = choices.first().map_or(Verdict::new(at_end, 0), |best| best.verdict);
        Self { position, verdict, choices }
    }

    /// The moves that win, quickest first.
    pub fn winning(&self) -> &[Choice<M>] {
        &self.choices[..self.choices.partition_point(|choice| choice.verdict.wins())]
    }

    /// The quickest wins, or else the longest defences.
    pub fn best(&self) -> &[Choice<M>] {
        &self.choices[..self.choices.partition_point(|choice| choice.verdict == self.verdict)]
    }
}

impl Analysis<Placement> {
    /// The analysis of `board` with each move once. Placements that differ only in which of two
    /// equal colours or pegs they use are one move, for which the first stands. Where the board
    /// decides, each placement is a move of its own.
    #[must_use]
    pub fn merged(mut self, board: &Board, rules: &Rules) -> Self {
        let mut seen = HashSet::new();
        self.choices
            .retain(|choice| !rules.position_decides() || seen.insert(board.move_of(choice.play)));
        self
    }
}
