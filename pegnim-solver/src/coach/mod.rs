//! Opponents and reviews of games.

mod opponent;
mod review;

pub use opponent::{Opponent, Skill};
pub use review::{Review, ReviewError, ReviewedMove};
