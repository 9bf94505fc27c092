//! Solving games with colour rules or house rules, by a search over boards.
//!
//! Such rules tie balls to pegs, so the sweep's factoring fails and boards must be visited one by
//! one. Threads take a board's placements one at a time, and close in on each one's score by yes-or-no
//! alpha-beta searches ([`prover`]). They share a [`memo`] of bounds, which grows between
//! [`rounds`]. Boards with the same future share a [`key`], and a board on which no rule can apply
//! any more is looked up in the plain game's solution. `docs/colour-search.md` has the method.

mod agenda;
mod colours;
mod forecast;
mod key;
mod likeness;
mod lore;
mod memo;
mod play;
mod prover;
mod rounds;
mod score;
#[cfg(test)]
mod tests;
mod twins;
mod workboard;

use pegnim_core::{Board, Rules};

use self::{agenda::Agenda, lore::Lore, memo::Memo, workboard::Workboard};
pub(crate) use self::{colours::TALLEST, rounds::Rounds};
use crate::{
    base::{Error, Progress, Settings},
    engine::{
        planner::{Request, Scope},
        solution::Solution,
        sweep::{Cell, Region},
    },
};

/// An odd number whose bits have no pattern, for hashing.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// What earlier searches learned.
#[derive(Debug, Default)]
pub(crate) struct Search {
    /// The plain game, solved from an earlier board.
    plain: Option<Solution>,
    memo: Option<Memo>,
    lore: Option<Lore>,
}

impl Search {
    /// Asks a question of a board. Every call must pass the same rules.
    pub(crate) fn ask<T>(
        &mut self,
        board: &Board,
        rules: &Rules,
        settings: &Settings,
        ask: impl Fn(&mut Rounds) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let board = &Workboard::new(board, rules);
        if settings.fits(Agenda::bytes(board)) && forecast::is_daunting(board) {
            (settings.report)(Progress::Daunting);
        }
        let is_fresh = self.memo.is_none();
        // If it runs out of room, it gives all memory back. If it is cancelled, it keeps what it learned.
        let mut attempt = || {
            self.memo.take_if(|memo| !memo.suits(board));
            let findings = (self.solve_plain(board, settings))
                .and_then(|()| self.search(board, settings, &ask));
            if findings.as_ref().is_err_and(lacks_room) {
                *self = Self::default();
            }
            findings
        };
        let findings = match attempt() {
            // What was kept from other boards may have taken the room that this one needs.
            Err(error) if lacks_room(&error) && !is_fresh => attempt(),
            other => other,
        };
        (settings.report)(Progress::Done);
        findings
    }

    /// The memory without which a search of this board cannot start.
    pub(crate) fn least_bytes(board: &Board, rules: &Rules) -> u128 {
        let board = &Workboard::new(board, rules);
        Agenda::bytes(board) + (8 * key::width(board) * memo::FIRST_SLOTS) as u128
    }

    /// The memory that it keeps.
    pub(crate) fn bytes(&self) -> u128 {
        self.memo.as_ref().map_or(0, Memo::bytes) + self.plain.as_ref().map_or(0, Solution::bytes)
    }

    /// Has the plain game from this position at hand, unless it would crowd out the memo, or some
    /// house rule holds to the end. The search is exact without it.
    fn solve_plain(&mut self, board: &Workboard, settings: &Settings) -> Result<(), Error> {
        let (from, rules) = (&board.position(), &board.rules);
        if board.turn().is_some() || self.plain.as_ref().is_some_and(|plain| plain.covers(from)) {
            return Ok(());
        }
        self.plain = None;
        // The search keeps what it has, and half of the rest.
        let beside = (Agenda::bytes(board) + self.bytes()).midpoint(settings.limit().0.into());
        let request = Request::new(Region::of(from), Scope::Whole, rules, Cell::Plies, beside);
        let plan = request.fit(settings);
        self.plain = plan.map(|plan| Solution::new(plan, settings)).transpose()?;
        Ok(())
    }

    fn search<T>(
        &mut self,
        board: &Workboard,
        settings: &Settings,
        ask: impl Fn(&mut Rounds) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let memo = match &mut self.memo {
            Some(kept) => kept,
            none => none.insert(Memo::new(board)?),
        };
        let (plain, lore) = (self.plain.as_ref(), self.lore.get_or_insert_default());
        let spent = Agenda::bytes(board) + plain.map_or(0, Solution::bytes);
        settings.allow(spent + memo.bytes())?;
        let (plays, expanded) = (&Agenda::plays(board)?, 0.into());
        let mut rounds = Rounds { board, plays, plain, settings, memo, lore, spent, expanded };
        ask(&mut rounds)
            .inspect(|_| (settings.report)(Progress::States(*rounds.expanded.get_mut())))
    }
}

fn lacks_room(error: &Error) -> bool {
    matches!(error, Error::TooBig { .. } | Error::SearchFull { .. } | Error::OutOfMemory(_))
}
