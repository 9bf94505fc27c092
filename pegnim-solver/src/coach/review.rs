//! Going through a game to find where it was won and lost.

use pegnim_core::{Placement, Player, SavedGame, Toy};

use super::thumb::{Coach, RuleFit};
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
        let (mut board, mut moves, mut coach) =
            (game.start().clone(), Vec::new(), Coach::default());
        let start = solver.value(&board)?;
        let (mut before, mut winners) = (start, vec![start.outcome.winner(board.mover())]);
        for &play in game.moves() {
            let after =
                board.play(play, game.rules()).expect("a saved game holds only legal moves");
            let next = solver.value(&after)?;
            let verdict =
                if after.turn().is_extra { next.one_ply_longer() } else { next.for_mover() };
            let is_slip = before.wins() && !verdict.wins();
            let better = if is_slip { solver.best(&board)? } else { None };
            // Only a game that its position decides has rules of thumb.
            let all =
                (is_slip && game.rules().position_decides()).then(|| solver.analyse_board(&board));
            let missed =
                all.map(|all| coach.fit(solver, &board, all?.winning())).transpose()?.flatten();
            moves.push(ReviewedMove {
                made: Choice::on(&board, game.rules(), (play, verdict)),
                better,
                missed,
            });
            winners.push(next.outcome.winner(after.mover()));
            (board, before) = (after, next);
        }
        Ok(Self { start, moves, end: solver.analyse_board(&board)?, winners })
    }
}
