//! Moves between positions.

use std::{cmp::Reverse, iter};

use derive_more::Display;

use super::move_kind::{MoveKind, listed};

/// The size of the part that each run of a move draws on, and then zeros.
pub(crate) type Sizes = [u8; MoveKind::MOST_RUNS];

/// A move: its kind, the sizes of the colours it draws from and the free spaces of the pegs it
/// fills. It is written `(2) from (5) on [4]` or `(1,1) from (5,3) on [4,2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{kind} from ({}) on [{}]", listed(self.colours()), listed(self.pegs()))]
pub struct Move {
    pub(crate) kind: MoveKind,
    /// Among runs of one count, the larger part comes first, here and in `pegs`.
    pub(crate) colours: Sizes,
    pub(crate) pegs: Sizes,
}

impl Move {
    /// The move whose runs draw on parts of these sizes.
    pub(crate) fn new(kind: MoveKind, colours: &[u8], pegs: &[u8]) -> Self {
        let in_order = |sizes: &[u8]| {
            let mut runs: Vec<_> = iter::zip(kind.counts(), sizes).collect();
            runs.sort_unstable_by_key(|&run| Reverse(run));
            std::array::from_fn(|at| runs.get(at).map_or(0, |run| *run.1))
        };
        Self { kind, colours: in_order(colours), pegs: in_order(pegs) }
    }

    /// What the move takes.
    pub fn move_kind(self) -> MoveKind {
        self.kind
    }

    /// The balls left in each colour that it draws from, larger first.
    pub fn colours(&self) -> &[u8] {
        &self.colours[..self.kind.counts().len()]
    }

    /// The free spaces on each peg that it fills, larger first.
    pub fn pegs(&self) -> &[u8] {
        &self.pegs[..self.kind.counts().len()]
    }

    /// The move as an instruction: "2 balls from a colour with 5 left, on a peg with 4 free".
    pub fn in_words(self) -> String {
        let in_prose = |list: &[u8]| match listed(list).to_string().rsplit_once(',') {
            Some((others, last)) => format!("{} and {last}", others.replace(',', ", ")),
            None => list[0].to_string(),
        };
        let [counts, left, free] = [self.kind.counts(), self.colours(), self.pegs()].map(in_prose);
        let (balls, colours, pegs) = match self.kind.counts() {
            [1] => ("1 ball".into(), "a colour", "a peg"),
            [_] => (format!("{counts} balls"), "a colour", "a peg"),
            [1, ..] => ("1 ball each".into(), "colours", "pegs"),
            _ => (format!("{counts} balls"), "colours", "pegs"),
        };
        format!("{balls} from {colours} with {left} left, on {pegs} with {free} free")
    }
}
