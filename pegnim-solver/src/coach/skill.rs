//! How well the computer plays.

use std::{fmt, str::FromStr};

use pegnim_core::Board;

/// How well an [`Opponent`](crate::Opponent) plays, ordered from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        let spaces: u32 = board.pegs().map(|peg| u32::from(peg.0)).sum();
        3 * u32::from(board.position().balls.total()) <= thirds * spaces
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Gentle => "gentle",
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Practice => "practice",
        })
    }
}

/// No [`Skill`] has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level `{}` is unknown", .0.escape_debug())]
pub struct UnknownSkill(String);

/// Reads the name that it displays as, in any case.
impl FromStr for Skill {
    type Err = UnknownSkill;

    fn from_str(name: &str) -> Result<Self, UnknownSkill> {
        let mut skills = Self::ALL.iter().copied().chain([Self::Practice]);
        let skill = skills.find(|skill| skill.to_string().eq_ignore_ascii_case(name));
        skill.ok_or_else(|| UnknownSkill(name.into()))
    }
}
