//! Hints, each with its reason.

use pegnim_core::{Board, Placement};

use super::opponent::{Opponent, Replies, Skill, settles_the_game};
use crate::{
    base::{analysis::Choice, error::Error},
    solver::Solver,
};

/// A move to make, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move and its value. It wins if any move does.
    pub choice: Choice<Placement>,
    /// The reason, in one or two sentences.
    pub why: String,
}

/// Gives hints, the same each time for the same board.
///
/// A hint is the move of a perfect [`Opponent`].
///
/// ```
/// use pegnim_core::{Board, Rules};
/// use pegnim_solver::{Coach, Settings, Solver};
///
/// let mut solver = Solver::new(Rules::default(), Settings::default());
/// let hint = Coach::default().hint(&mut solver, &Board::default())?.unwrap();
/// assert!(hint.choice.verdict.wins());
/// # Ok::<(), pegnim_solver::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Coach {}

impl Coach {
    /// A hint under the solver's rules, or `None` if the game is over.
    pub fn hint(&mut self, solver: &mut Solver, board: &Board) -> Result<Option<Hint>, Error> {
        let analysis = solver.analyse_board(board)?;
        let best = Opponent::new(Skill::Perfect, 0).best(solver, board, &analysis)?;
        let choice = analysis.choices.into_iter().find(|choice| Some(choice.play) == best);
        let hint = |choice| Ok(Hint { why: reason(solver, board, &choice)?, choice });
        choice.map(hint).transpose()
    }
}

fn reason(solver: &mut Solver, board: &Board, choice: &Choice<Placement>) -> Result<String, Error> {
    let replies = Replies::to(solver, board, choice.play)?;
    let (left, wins) = (&choice.leaves, choice.verdict.wins());
    let longest = if choice.verdict.plies.is_some() { "holds out longest, and " } else { "" };
    Ok(match (wins, replies.all) {
        (true, 0) => "It is the last move, and that wins.".into(),
        (true, _) if settles_the_game(choice) => {
            "It leaves them the last move, which loses.".into()
        }
        (true, 1) => format!("It leaves {left}, where their only reply loses."),
        (true, all) => format!("It leaves {left}, where all their {all} replies lose."),
        (false, 0) => "No move forces a win: only the last move is left, and it loses.".into(),
        (false, all) if replies.winning == all => {
            "No move forces a win, and whatever they reply to this one keeps theirs.".into()
        }
        (false, all) => format!(
            "No move forces a win. This one {longest}lets them slip with {} of their {all} replies.",
            all - replies.winning
        ),
    })
}
