//! The computer as a player.

use pegnim_core::{Board, Placement};
use rustc_hash::FxHashSet;

use super::{chance::Chance, early, gentle, practice, skill::Skill, thumb::Coach};
use crate::{
    base::{Analysis, Error},
    solver::Solver,
};

/// Comparing moves by their replies stops after this many replies, about a second's work.
const MOST_REPLIES: u64 = 1_000_000;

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
    coach: Coach,
}

impl Opponent {
    /// An opponent whose random choices follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, chance: Chance::new(seed), coach: Coach::default() }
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
            let sets = self.coach.rules_of_thumb(solver, board)?;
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
        // Where the position decides, moves that leave the same one have the same replies.
        let (by_position, mut seen) = (solver.rules().position_decides(), FxHashSet::default());
        let (mut defences, mut counted) = (Vec::new(), 0);
        for choice in best.iter().filter(|choice| !by_position || seen.insert(&choice.leaves)) {
            let ReplyCount { winning, all } = ReplyCount::to(solver, board, choice.play)?;
            defences.push((choice.play, winning));
            counted += all;
            if counted > MOST_REPLIES {
                break;
            }
        }
        Ok(defences.into_iter().min_by_key(|&(_, winning)| winning).map(|(play, _)| play))
    }
}

/// The placements that answer a move.
pub(super) struct ReplyCount {
    pub(super) winning: u64,
    pub(super) all: u64,
}

impl ReplyCount {
    /// The answers to a legal move.
    pub(super) fn to(solver: &mut Solver, board: &Board, play: Placement) -> Result<Self, Error> {
        let after = board.play(play, solver.rules()).expect("an analysis lists legal moves");
        let analysis = solver.analyse_board(&after)?;
        // After a move that gives another, the other player has no chance to slip.
        let winning = if after.turn().is_extra { &analysis.choices } else { analysis.winning() };
        Ok(Self { winning: winning.len() as u64, all: analysis.choices.len() as u64 })
    }
}
