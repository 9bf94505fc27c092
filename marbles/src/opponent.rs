//! The computer as a player.

use strum::{Display, EnumString};

use crate::{Position, Solution, gentle};

/// How well an [`Opponent`] plays, ordered from the weakest. Its name is read in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownSkill, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Skill {
    /// At random, and for the last 100 marbles as best suits a child who plays without a plan. But
    /// now and then it makes a last take that wins, so the child does not always win.
    Gentle,
    /// Always at random.
    Beginner,
    /// At random, and then perfectly for the last third of the marbles.
    Easy,
    /// At random, and then perfectly for the last two thirds.
    Hard,
    /// Always the [perfect take](Solution::perfect_take).
    Perfect,
}

/// Text that names no [`Skill`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level {0:?} is unknown")]
pub struct UnknownSkill(String);

impl Skill {
    /// Every skill, from the weakest.
    pub const ALL: &[Self] = &[Self::Gentle, Self::Beginner, Self::Easy, Self::Hard, Self::Perfect];
}

fn unknown(name: &str) -> UnknownSkill {
    UnknownSkill(name.into())
}

/// A computer player. The same skill, seed and positions give the same takes.
///
/// ```
/// use marbles::{Opponent, Position, Rules, Skill, Solution};
///
/// let solution = Solution::new(Rules::default())?;
/// assert_eq!(Opponent::new(Skill::Perfect, 7).choose(&solution, Position::start(13)), Some(1));
/// # Ok::<(), marbles::PeriodError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    skill: Skill,
    rng: fastrand::Rng,
}

impl Opponent {
    /// An opponent whose random choices follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: fastrand::Rng::with_seed(seed) }
    }

    /// Its take, or `None` once the game is over.
    pub fn choose(&mut self, solution: &Solution, position: Position) -> Option<u64> {
        let mut takes: Vec<_> = solution.rules().legal_takes(position).collect();
        // The library's own shuffle depends on the width of a `usize`, and a browser's is narrower.
        (1..takes.len()).for_each(|at| takes.swap(at, self.rng.u64(..=at as u64) as usize));
        let thirds = match self.skill {
            Skill::Gentle => {
                return gentle::kindest(solution.rules(), position, &takes, &mut self.rng);
            }
            Skill::Beginner => 0,
            Skill::Easy => 1,
            Skill::Hard => 2,
            Skill::Perfect => 3,
        };
        let sees_through = 3 * u128::from(position.left()) <= thirds * u128::from(position.total());
        if sees_through { solution.perfect_take(position) } else { takes.pop() }
    }
}
