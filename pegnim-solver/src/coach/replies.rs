//! Counting the replies to a move that win.

use std::cmp::Ordering;

use pegnim_core::{Board, Placement};
use rustc_hash::FxHashSet;

use crate::{
    base::{Choice, Error},
    solver::Solver,
};

/// Comparing moves by their replies stops after this many replies, about a second's work.
const MOST_REPLIES: u64 = 1_000_000;

/// The placements that answer a move.
pub(super) struct ReplyCount {
    pub(super) winning: u64,
    pub(super) all: u64,
}

impl ReplyCount {
    /// The answers to a legal move.
    pub(super) fn to(solver: &mut Solver, board: &Board, play: Placement) -> Result<Self, Error> {
        let after = board.play(play, solver.rules()).expect("an analysis lists legal moves");
        let analysis = solver.analyse_board(&after)?;
        // After a move that gives another, the other player has no chance to slip.
        let winning = if after.turn().is_extra { &analysis.choices } else { analysis.winning() };
        Ok(Self { winning: winning.len() as u64, all: analysis.choices.len() as u64 })
    }

    /// Compares the shares that win.
    pub(super) fn by_share(&self, other: &Self) -> Ordering {
        (self.winning * other.all.max(1)).cmp(&(other.winning * self.all.max(1)))
    }
}

/// The replies to as many of these moves as there is time for, leaving out moves that come to the
/// same as an earlier one.
pub(super) fn count_replies(
    solver: &mut Solver,
    board: &Board,
    mut choices: Vec<&Choice<Placement>>,
) -> Result<Vec<(Placement, ReplyCount)>, Error> {
    if solver.rules().position_decides() {
        let mut seen = FxHashSet::default();
        choices.retain(|choice| seen.insert(&choice.leaves));
    }
    let (mut counted, mut replies_seen) = (Vec::new(), 0);
    for &Choice { play, .. } in choices {
        let replies = ReplyCount::to(solver, board, play)?;
        replies_seen += replies.all;
        counted.push((play, replies));
        if replies_seen > MOST_REPLIES {
            break;
        }
    }
    Ok(counted)
}
