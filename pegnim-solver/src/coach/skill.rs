//! How well the computer plays.

use pegnim_core::Board;
use strum::{Display, EnumString};

use crate::engine::sweep::level_of;

/// How well an [`Opponent`](crate::Opponent) plays, ordered from the weakest. Its name is read in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownSkill, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Skill {
    /// One ball at a time, and near the end as best suits a child who plays without a plan. But now
    /// and then it leaves the last ball, or places it if that wins, so the child does not always win.
    Gentle,
    /// Always at random.
    Beginner,
    /// At random, and then perfectly for the last third of a full set of balls: 5 of the standard 15.
    Easy,
    /// At random, and then perfectly for the last two thirds.
    Hard,
    /// Perfectly throughout.
    Perfect,
    /// Never gives a win away. While lost, it chooses so that every
    /// [rule of thumb](crate::RulesOfThumb) comes up; in a game that has none, it plays perfectly.
    Practice,
}

impl Skill {
    /// The levels of skill, from the weakest. [`Practice`](Self::Practice) is not a level.
    pub const ALL: &[Self] = &[Self::Gentle, Self::Beginner, Self::Easy, Self::Hard, Self::Perfect];

    /// Whether an opponent of this skill needs the game solved.
    pub fn solves(self) -> bool {
        self > Self::Beginner
    }

    pub(super) fn sees_through(self, board: &Board) -> bool {
        let thirds = match self {
            Self::Gentle | Self::Beginner => 0,
            Self::Easy => 1,
            Self::Hard => 2,
            Self::Perfect | Self::Practice => 3,
        };
        let level = |board: &Board| u32::from(level_of(&board.position()));
        3 * level(board) <= thirds * level(&board.toy().clone().into())
    }
}

/// No [`Skill`] has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level `{}` is unknown", .0.escape_debug())]
pub struct UnknownSkill(String);

fn unknown(name: &str) -> UnknownSkill {
    UnknownSkill(name.into())
}
