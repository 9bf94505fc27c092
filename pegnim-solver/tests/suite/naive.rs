//! The naive solver: plain recursion over the moves of a position. The sweep's unit tests share it.

use pegnim_core::{Ending, Position, Rules};
use rustc_hash::FxHashMap;

/// What is true of a position, for the player to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Truth {
    pub(crate) wins: bool,
    pub(crate) plies: u8,
    pub(crate) grundy: u8,
}

pub(crate) struct Naive {
    rules: Rules,
    /// Every position that has been asked about, and all that can follow from them.
    pub(crate) known: FxHashMap<Position, Truth>,
}

impl Naive {
    pub(crate) fn new(rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), known: FxHashMap::default() }
    }

    pub(crate) fn solve(&mut self, position: &Position) -> Truth {
        if let Some(&truth) = self.known.get(position) {
            return truth;
        }
        let moves = position.moves_under(&self.rules);
        let next: Vec<_> = moves.iter().map(|(_, left)| self.solve(left)).collect();
        let quickest = next.iter().filter(|left| !left.wins).map(|left| left.plies + 1).min();
        let longest = next.iter().map(|left| left.plies + 1).max();
        let truth = Truth {
            wins: quickest.is_some() || next.is_empty() && self.rules.ending() == Ending::Misere,
            plies: quickest.or(longest).unwrap_or(0),
            grundy: (0..).find(|&value| next.iter().all(|left| left.grundy != value)).unwrap(),
        };
        *self.known.entry(position.clone()).or_insert(truth)
    }
}
