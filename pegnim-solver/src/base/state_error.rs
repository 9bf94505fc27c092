//! Why a state or a table does not exist.

/// Why a state or a table does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum StateError {
    #[error("a state is written as the balls left and a number, like 4.3")]
    Malformed,
    #[error("this game's states have {fewest} to {most} balls; name a number in that range")]
    Balls { fewest: u8, most: u8 },
    #[error("there is no such state; those of {balls} balls are {balls}.1 to {balls}.{count}")]
    Place { balls: u8, count: u128 },
    #[error(
        "that table would have {count} rows, over the limit of {limit}; use fewer balls or pegs"
    )]
    TooMany { count: u128, limit: u64 },
}
