//! One winning take, as the table and the trace show it.

use std::fmt;

use serde::Serialize;

use crate::{Position, Rules};

/// A winning take and what can follow it. Each position is seen by the player to move in it.
///
/// It displays as a line of the published table: the position and the take, then the position
/// after it, then each reply. Fields are three characters wide, and wider from a total of 100 so
/// that numbers never touch.
///
/// ```text
///   9  0  2  1       8  2  1       7  1  3       6  1  4
/// ```
///
/// It serialises as `left`, `mine`, `theirs`, `take`, `after` and `replies`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The position before the take.
    #[serde(flatten)]
    pub position: Position,
    /// How many marbles to take.
    pub take: u64,
    /// The lost position that the opponent then faces.
    pub after: Position,
    /// What the opponent can hand back, by ascending take.
    pub replies: Vec<Position>,
}

const MIN_FIELD_WIDTH: usize = 3;
const GAP: &str = "     ";

impl Row {
    pub(crate) fn new(rules: &Rules, position: Position, take: u64) -> Self {
        let after = position.after(take);
        Self { position, take, after, replies: rules.successors(after).collect() }
    }

    /// The four numbers that start the row.
    pub(crate) fn lead(&self) -> [u64; 4] {
        let [left, mine, theirs] = self.position.counts();
        [left, mine, theirs, self.take]
    }

    /// The positions that make up the rest of the row.
    pub(crate) fn sequel(&self) -> impl Iterator<Item = Position> {
        [self.after].into_iter().chain(self.replies.iter().copied())
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.position.total().checked_ilog10().unwrap_or(0) as usize + 1;
        let width = MIN_FIELD_WIDTH.max(digits + 1);
        self.lead().iter().try_for_each(|number| write!(f, "{number:width$}"))?;
        self.sequel().try_for_each(|position| {
            let [left, mine, theirs] = position.counts();
            write!(f, "{GAP}{left:width$}{mine:width$}{theirs:width$}")
        })
    }
}
