//! Opponents, hints and reviews of games.

mod hint;
mod opponent;
mod review;

pub use hint::{Coach, Hint};
pub use opponent::{Opponent, Skill};
pub use review::{Review, ReviewError, ReviewedMove};
