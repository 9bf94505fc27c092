//! Why a state, a table or a list does not exist.

use super::words;

/// Why a state, a table or a list does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum StateError {
    #[error("a state is written as the balls left and a number, like 4.3")]
    Malformed,
    #[error("{}", match most.checked_sub(*fewest) {
        None => "this game is over before any move, so it has no states; use a larger game".into(),
        Some(0) => format!("this game has states only with {} left; name that number", words::count(*most, "ball")),
        Some(_) => {
            format!("this game's states have {fewest} to {most} balls; name a number in that range")
        }
    })]
    Balls { fewest: u8, most: u8 },
    #[error("there is no such state; {}", match count {
        1 => format!("the only one of {} is {balls}.1", words::count(*balls, "ball")),
        _ => format!("those of {} are {balls}.1 to {balls}.{count}", words::count(*balls, "ball")),
    })]
    Place { balls: u8, count: u128 },
    #[error(
        "that table would have {count} rows, over the limit of {limit}; \
         use fewer balls or pegs, or a list, which has no limit"
    )]
    TooMany { count: u128, limit: u64 },
    #[error("no state of this game has those balls; check them, or use a larger game")]
    NoSuchBalls,
    #[error("no state of this game has that frame; check it, or use a larger game")]
    NoSuchFrame,
    #[error(
        "those balls are at level {balls} but that frame is at level {frame}; fix only one of them"
    )]
    UnlikeSides { balls: u8, frame: u8 },
    #[error("the side that is fixed is only at level {level}; name that level, or none")]
    OtherLevel { level: u8 },
}
