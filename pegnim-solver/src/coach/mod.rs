//! Opponents, hints and reviews of games.

mod chance;
mod early;
mod gentle;
mod hint;
mod opponent;
mod practice;
mod review;
mod skill;
mod thumb;

pub use hint::Hint;
pub use opponent::Opponent;
pub use review::{Review, ReviewedMove};
pub use skill::{Skill, UnknownSkill};
pub use thumb::{Coach, RuleFit};
