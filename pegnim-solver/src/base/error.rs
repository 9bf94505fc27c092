//! Why a game could not be solved.

use std::io;

use crate::{BookError, Bytes, StateError};

/// Why a game could not be solved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game would pass the memory limit, so it was not started.
    #[error("this game needs {needed} of memory, but the limit is {limit}")]
    TooBig {
        /// The estimate of its peak use.
        needed: Bytes,
        /// The limit in force.
        limit: Bytes,
    },
    /// A search over boards filled the memory that it was allowed.
    #[error("the search over boards stopped at the memory limit of {limit}")]
    SearchFull {
        /// The limit in force.
        limit: Bytes,
    },
    /// The system refused memory that was within the limit.
    #[error("the system has no more memory to give")]
    OutOfMemory(#[source] io::Error),
    /// A position was given where colour rules need a board.
    #[error("a position does not say which colours are where, and colour rules need that")]
    NeedsColours,
    /// A card was asked for that nobody could use.
    #[error(
        "a card for a game larger than 8 pegs would have thousands of positions; use a smaller game"
    )]
    CardTooLarge,
    /// A book is damaged, or is not the one that is needed.
    #[error(transparent)]
    Book(#[from] BookError),
    /// The game has no such state or table.
    #[error(transparent)]
    State(#[from] StateError),
}
