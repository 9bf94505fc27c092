//! Going through a game to find where it was won and lost.

use pegnim_core::{Placement, Player, SavedGame, Toy};

use super::thumb::{RuleFit, Thumbs};
use crate::{
    base::{Analysis, Choice, Error, Verdict},
    solver::Solver,
};

/// The value of every move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The value of the start for the first player.
    pub start: Verdict,
    /// The moves, in the order they were made.
    pub moves: Vec<ReviewedMove>,
    /// The board after the last move. It has no choices if the game is over.
    pub end: Analysis<Placement>,
    /// Who can force a win at the start, and then after each move.
    pub winners: Vec<Player>,
}

/// A move that was made, and the one to make instead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move and its value for the player who made it.
    pub made: Choice<Placement>,
    /// A quickest win, if and only if the move threw a win away.
    pub better: Option<Choice<Placement>>,
    /// If it did, the rule of thumb that was missed, with the move that a hint gives.
    pub missed: Option<RuleFit>,
}

impl ReviewedMove {
    /// What to say after naming the `better` move, if a rule of thumb was missed.
    pub fn lesson(&self, toy: &Toy) -> Option<String> {
        let fit = self.missed.as_ref()?;
        Some(match self.better.as_ref() == Some(&fit.choice) {
            true => format!("It fits {fit}"),
            false => format!(
                "No win is quicker, but a hint gives {}, because that fits {fit}",
                toy.show(&fit.choice.play)
            ),
        })
    }
}

impl Review {
    /// Reviews a game, finished or not, with a solver that has the game's rules.
    pub fn new(solver: &mut Solver, game: &SavedGame) -> Result<Self, Error> {
        if solver.rules() != game.rules() {
            return Err(Error::OtherRules);
        }
        let mut board = game.start().clone();
        let mut analysis = solver.analyse_board(&board)?;
        let (start, mut moves, mut thumbs) = (analysis.verdict, Vec::new(), Thumbs::default());
        for &play in game.moves() {
            const LEGAL: &str = "a saved game holds only legal moves";
            let made = analysis.choices.iter().find(|choice| choice.play == play).expect(LEGAL);
            let better = analysis.winning().first().filter(|_| !made.verdict.wins());
            let missed = better.map(|_| thumbs.fit(solver, &board, analysis.winning()));
            let missed = missed.transpose()?.flatten();
            moves.push(ReviewedMove { made: made.clone(), better: better.cloned(), missed });
            board = board.play(play, game.rules()).expect(LEGAL);
            analysis = solver.analyse_board(&board)?;
        }
        let verdicts = moves.iter().enumerate().map(|(before, each)| (before, each.made.verdict));
        let winner =
            |(before, verdict): (usize, Verdict)| verdict.outcome.winner(game.turn_after(before));
        let winners = [(0, start)].into_iter().chain(verdicts).map(winner).collect();
        Ok(Self { start, moves, end: analysis, winners })
    }
}
