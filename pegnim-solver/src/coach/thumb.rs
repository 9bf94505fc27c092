//! The rules of thumb that hints, reviews and practice go by.

use std::fmt;

use pegnim_core::{Board, Placement, Position, Rules};

use crate::{
    base::{BookFault, Choice, Error, ErrorKind},
    solver::Solver,
    strategy::{RulesOfThumb, Situation},
};

/// A winning move that follows a rule of thumb. It displays as "rule 4: leave 7 balls, with…".
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl fmt::Display for RuleFit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whose = if self.is_for_second { " for going second" } else { "" };
        write!(f, "rule {}{whose}: {}", self.number, self.text)
    }
}

/// The rules of the game last asked about.
#[derive(Clone, Debug, Default)]
pub(super) struct Thumbs {
    game: Option<(Position, Rules)>,
    sets: Vec<RulesOfThumb>,
}

impl Thumbs {
    /// The winner's, and then the second player's. Some games have none.
    pub(super) fn of(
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
        let mut sets = self.of(solver, board)?.iter().zip([false, true]);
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
