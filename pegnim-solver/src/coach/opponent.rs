//! The computer as a player.

use pegnim_core::{Board, Placement};

use super::{
    chance::Chance, early, gentle, practice, replies::count_replies, skill::Skill, thumb::Thumbs,
};
use crate::{
    base::{Analysis, Error},
    solver::Solver,
};

/// A computer player. The same skill, seed and boards give the same moves.
///
/// Perfect play wins whenever it can. When lost, it leaves the fewest winning placements in reply.
/// Where the solver has plies, they come first: the shortest win, or the longest defence. If the
/// moves to compare have more than a million replies between them, it compares a random sample.
/// Under colour rules, while more than 9 balls are left, it takes any win and judges only a sample.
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
    chance: Chance,
    thumbs: Thumbs,
}

impl Opponent {
    /// An opponent whose random choices follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, chance: Chance::new(seed), thumbs: Thumbs::default() }
    }

    /// Its move under the solver's rules, or `None` if the game is over.
    pub fn choose(
        &mut self,
        solver: &mut Solver,
        board: &Board,
    ) -> Result<Option<Placement>, Error> {
        if self.skill == Skill::Gentle {
            return Ok(gentle::kindest(solver.rules(), board, &mut self.chance));
        }
        if !self.skill.sees_through(board) {
            solver.can_list(board)?;
            let mut plays = Vec::new();
            board.for_each_placement(solver.rules(), |play, _| plays.push(play));
            return Ok(self.chance.one_of(&plays));
        }
        if early::is_early(solver, board) {
            return early::strongest(solver, board, &mut self.chance);
        }
        let analysis = solver.analyse_board(board)?;
        if self.skill == Skill::Practice && !analysis.verdict.wins() {
            let sets = self.thumbs.of(solver, board)?;
            if let Some(play) =
                practice::question(sets, solver.rules(), &analysis, &mut self.chance)
            {
                return Ok(Some(play));
            }
        }
        self.best(solver, board, &analysis)
    }

    /// The move of perfect play.
    pub(super) fn best(
        &mut self,
        solver: &mut Solver,
        board: &Board,
        analysis: &Analysis<Placement>,
    ) -> Result<Option<Placement>, Error> {
        let best = self.chance.shuffled(analysis.best());
        if analysis.verdict.wins() {
            return Ok(best.first().map(|choice| choice.play));
        }
        let defences = count_replies(solver, board, best)?.into_iter();
        Ok(defences.min_by_key(|(_, replies)| replies.winning).map(|(play, _)| play))
    }
}
