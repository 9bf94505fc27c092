//! The rules of thumb that hints, reviews and practice go by.

use pegnim_core::{Board, Placement, Position, Rules};

use crate::{
    base::{BookFault, Choice, Error, ErrorKind},
    solver::Solver,
    strategy::{RulesOfThumb, Situation},
};

/// A winning move that follows a rule of thumb. It displays as "rule 4: leave 7 balls, with…".
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("rule {number}{}: {text}", if *is_for_second { " for going second" } else { "" })]
#[non_exhaustive]
pub struct RuleFit {
    /// The move.
    pub choice: Choice<Placement>,
    /// The rule's number, from 1.
    pub number: usize,
    /// Whether it is one of the second player's, since none of the winner's fits.
    pub is_for_second: bool,
    /// The rule in colours and pegs, with no capital: "leave 7 balls, with…".
    pub text: String,
}

/// Gives hints, the same each time for the same board.
///
/// A hint follows a [rule of thumb](RulesOfThumb) where one applies, even if another move would win
/// sooner. Elsewhere it is the quickest win that a [`Review`](crate::Review) names, or the defence of a
/// perfect [`Opponent`](crate::Opponent).
///
/// ```
/// use pegnim_core::{Board, Rules};
/// use pegnim_solver::{Coach, Settings, Solver};
///
/// let mut solver = Solver::new(Rules::default(), Settings::default());
/// let hint = Coach::default().hint(&mut solver, &Board::default())?.unwrap();
/// assert!(hint.choice.verdict.wins() && hint.why.starts_with("Rule of thumb: leave"));
/// # Ok::<(), pegnim_solver::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// The game last asked about, whose rules of thumb are in `sets`.
    game: Option<(Position, Rules)>,
    sets: Vec<RulesOfThumb>,
}

impl Coach {
    /// The rules of thumb that its hints follow in this board's game: the winner's, and then the
    /// second player's. A game that can have none, or has no room to find them, gives none.
    pub fn rules_of_thumb(
        &mut self,
        solver: &mut Solver,
        board: &Board,
    ) -> Result<&[RulesOfThumb], Error> {
        let game = (board.emptied().position(), solver.rules().clone());
        if self.game.as_ref() != Some(&game) {
            let mut sets = Vec::new();
            for situation in [Situation::from(&game.0), Situation::from(&game.0).second()] {
                match RulesOfThumb::new(solver, situation) {
                    Ok(set) => sets.push(set),
                    Err(error) if is_refusal(&error) => break,
                    Err(error) => return Err(error),
                }
            }
            *self = Self { game: Some(game), sets };
        }
        Ok(&self.sets)
    }

    /// The first of these moves that follows a rule of the winner's, or else of the second player's.
    pub(super) fn fit(
        &mut self,
        solver: &mut Solver,
        board: &Board,
        choices: &[Choice<Placement>],
    ) -> Result<Option<RuleFit>, Error> {
        let mut sets = self.rules_of_thumb(solver, board)?.iter().zip([false, true]);
        Ok(sets.find_map(|(set, is_for_second)| {
            choices.iter().find_map(|choice| {
                let (rule, number) =
                    set.rules.iter().zip(1..).find(|(rule, _)| rule.matches(&choice.leaves))?;
                let mut text = rule.text_for(&choice.leaves);
                text.get_mut(..1)?.make_ascii_lowercase();
                Some(RuleFit { choice: choice.clone(), number, is_for_second, text })
            })
        }))
    }
}

/// Whether an error says only that a game can have no rules, or none within the solver's limits.
fn is_refusal(error: &Error) -> bool {
    match error {
        Error::Book(error) => matches!(*error.fault, BookFault::OtherGame { .. }),
        _ => error.kind() == ErrorKind::Input,
    }
}
