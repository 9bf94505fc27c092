//! The computer as a player.

use std::fmt;

use pegnim_core::{Board, Placement};
use rustc_hash::FxHashSet;

use crate::{Choice, Error, Solver};

/// The search for the trickiest defence stops after this many replies, about a second's work.
const MOST_REPLIES: usize = 1_000_000;

/// How well an [`Opponent`] plays. Each plays at random until the game is near enough to its end,
/// and perfectly from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Always at random.
    Beginner,
    /// Perfectly for the last third of a full set of balls: 5 of the standard 15.
    Easy,
    /// Perfectly for the last two thirds.
    Hard,
    /// Perfectly throughout.
    Perfect,
}

impl Skill {
    fn sees_through(self, board: &Board) -> bool {
        let thirds = match self {
            Self::Beginner => 0,
            Self::Easy => 1,
            Self::Hard => 2,
            Self::Perfect => 3,
        };
        let spaces: u32 = board.pegs().map(|peg| u32::from(peg.0)).sum();
        3 * u32::from(board.position().balls.total()) <= thirds * spaces
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        })
    }
}

/// A computer player. The same skill, seed and boards give the same moves.
///
/// Perfect play wins by the shortest way. When lost it takes the longest defence, and among equals
/// the one that leaves the fewest winning placements in reply. Where the equals have more than a
/// million replies between them, it compares a random sample of them.
///
/// ```
/// use pegnim_core::{Board, Rules};
/// use pegnim_solver::{Opponent, Settings, Skill, Solver};
///
/// let mut solver = Solver::new(Rules::default(), Settings::default());
/// let play = Opponent::new(Skill::Perfect, 7).choose(&mut solver, &Board::default())?.unwrap();
/// let after = Board::default().play(play, solver.rules())?;
/// assert_eq!(solver.analyse_board(&after)?.verdict.to_string(), "loss in 9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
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

    /// Its move under the solver's rules, or `None` if the game is over.
    pub fn choose(
        &mut self,
        solver: &mut Solver,
        board: &Board,
    ) -> Result<Option<Placement>, Error> {
        if !self.skill.sees_through(board) {
            return Ok(self.rng.choice(board.placements(solver.rules())).map(|(play, _)| play));
        }
        let analysis = solver.analyse_board(board)?;
        let mut best: Vec<_> = analysis.best().iter().collect();
        self.rng.shuffle(&mut best);
        if analysis.verdict.wins() {
            Ok(best.first().map(|choice| choice.play))
        } else {
            trickiest(solver, board, best)
        }
    }
}

/// The first of the defences that leave the fewest winning replies.
fn trickiest(
    solver: &mut Solver,
    board: &Board,
    mut defences: Vec<&Choice<Placement>>,
) -> Result<Option<Placement>, Error> {
    if solver.rules().is_plain() {
        let mut seen = FxHashSet::default();
        defences.retain(|choice| seen.insert(&choice.leaves));
    }
    let (mut counted, mut replies_seen) = (Vec::new(), 0);
    for &Choice { play, .. } in defences {
        let after = board.play(play, solver.rules()).expect("an analysis lists legal moves");
        let replies = solver.analyse_board(&after)?;
        counted.push((replies.winning().len(), play));
        replies_seen += replies.choices.len();
        if replies_seen > MOST_REPLIES {
            break;
        }
    }
    Ok(counted.into_iter().min_by_key(|&(wins, _)| wins).map(|(_, play)| play))
}
