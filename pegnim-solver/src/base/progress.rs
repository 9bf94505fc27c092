//! What a solve tells its caller while it works.

use bytesize::ByteSize;

use super::verdict::Outcome;

/// How far a long piece of work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Work of a known size, in units that each take about the same time.
    Part {
        /// The units done.
        done: u64,
        /// The units in all.
        total: u64,
    },
    /// A search, whose size is not known beforehand, has visited this many states.
    States(u64),
    /// A book's build goes on from an earlier one.
    Resumed {
        /// The levels that the earlier one finished.
        done: u8,
        /// The levels in all.
        total: u8,
    },
    /// A search has valued some of the moves from its board.
    Moves {
        /// The moves valued.
        done: u32,
        /// The moves in all.
        total: u32,
    },
    /// A search knows the outcome for the player to move, though not yet every move's value.
    Decided(Outcome),
    /// The search that is starting may take hours.
    Daunting,
    /// Plies were not asked for and do not fit in memory, so they are left out.
    NoPlies {
        /// The memory that they need.
        needed: ByteSize,
    },
    /// Grundy values were not asked for and do not fit in memory, so they are left out.
    NoGrundy {
        /// The memory that they need.
        needed: ByteSize,
    },
    /// The work is over. More may follow.
    Done,
}
