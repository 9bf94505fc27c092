//! Solving games with colour rules, by a search over boards.
//!
//! Colour rules tie balls to pegs, so the sweep's factoring fails and boards must be visited one by
//! one. Each placement's score is closed in on by yes-or-no alpha-beta searches ([`prover`]), which
//! share a [`table`] of bounds. Boards with the same future share a [`key`], and a board on which
//! no rule can apply any more is looked up in the plain game's solution.

mod agenda;
mod key;
mod play;
mod prover;
mod score;
mod state;
mod table;
#[cfg(test)]
mod tests;

use pegnim_core::{Board, Ending, Placement, Position, Rules};

use self::{play::Play, prover::Prover, state::State, table::Table};
use crate::{
    Analysis, Choice, Error, Progress, Settings,
    engine::solution::Solution,
    engine::sweep::{Cell, Keep, Plan, Region},
};

/// What earlier searches learned.
#[derive(Debug, Default)]
pub(crate) struct Search {
    /// The plain game, solved from an earlier board.
    shapes: Option<Solution>,
    /// A table, and the size of the toy whose keys it holds.
    table: Option<(Table, usize)>,
}

impl Search {
    /// Every call must pass the same rules.
    pub(crate) fn analyse(
        &mut self,
        board: &Board,
        rules: &Rules,
        settings: &Settings,
    ) -> Result<Analysis<Placement>, Error> {
        let is_fresh = self.table.is_none();
        let mut analysis = self.attempt(board, rules, settings);
        if analysis.is_err() && !is_fresh {
            // What was kept from other boards may have taken the room that this one needs.
            analysis = self.attempt(board, rules, settings);
        }
        (settings.report)(Progress::Done);
        analysis
    }

    /// On failure, gives all memory back.
    fn attempt(
        &mut self,
        board: &Board,
        rules: &Rules,
        settings: &Settings,
    ) -> Result<Analysis<Placement>, Error> {
        (self.solve_shapes(&board.position(), rules.ending(), settings))
            .and_then(|()| self.value_placements(board, rules, settings))
            .inspect_err(|_| *self = Self::default())
    }

    /// Has the plain game from this position at hand, unless it would crowd out the table.
    /// The search is exact without it.
    fn solve_shapes(
        &mut self,
        from: &Position,
        ending: Ending,
        settings: &Settings,
    ) -> Result<(), Error> {
        if self.shapes.as_ref().is_some_and(|shapes| shapes.covers(from)) {
            return Ok(());
        }
        self.shapes = None;
        let plan = Plan { region: Region::of(from), ending, cell: Cell::Plies, keep: Keep::All };
        let held = self.table.as_ref().map_or(0, |(table, _)| table.bytes());
        if plan.peak().0 <= settings.limit().0.saturating_sub(held) / 2 {
            self.shapes = Some(Solution::new(plan, settings)?);
        }
        Ok(())
    }

    fn value_placements(
        &mut self,
        board: &Board,
        rules: &Rules,
        settings: &Settings,
    ) -> Result<Analysis<Placement>, Error> {
        let state = State::new(board, rules);
        let width = key::width(&state);
        let kept = self
            .table
            .take()
            .filter(|(table, size)| *size == state.size() && table.width() >= width);
        let (table, _) = self.table.insert(match kept {
            Some(kept) => kept,
            None => (Table::new(width)?, state.size()),
        });
        let mut prover = Prover::new(state, rules.ending(), self.shapes.as_ref(), table, settings)?;

        let mut plays = Vec::new();
        prover.state.for_each_play(|play| plays.push(play));
        plays.sort_unstable_by_key(|play| play.placement());
        let choose = |play: Play| {
            prover.after(play, |prover| {
                let verdict = prover.score()?.verdict().for_mover();
                Ok(Choice { play: play.placement(), leaves: prover.state.position(), verdict })
            })
        };
        let choices = plays.into_iter().map(choose).collect::<Result<_, Error>>()?;
        (settings.report)(Progress::States(prover.expanded));
        Ok(Analysis::new(board.position(), rules.ending(), choices))
    }
}
