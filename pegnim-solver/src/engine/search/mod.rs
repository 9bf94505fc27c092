//! Solving games with colour rules or house rules, by a search over boards.
//!
//! Such rules tie balls to pegs, so the sweep's factoring fails and boards must be visited one by
//! one. Threads take placements from a [`docket`], and close in on each one's score by yes-or-no
//! alpha-beta searches ([`prover`]). They share a [`memo`] of bounds, which grows between
//! [`rounds`]. Boards with the same future share a [`key`], and a board on which no rule can apply
//! any more is looked up in the plain game's solution. `docs/colour-search.md` has the method.

mod agenda;
mod colours;
mod docket;
mod forecast;
mod key;
mod memo;
mod play;
mod prover;
mod rounds;
mod score;
#[cfg(test)]
mod tests;
mod twins;
mod workboard;

use pegnim_core::{Board, Placement, Rules};

pub(crate) use self::colours::TALLEST;
use self::{
    agenda::Agenda,
    docket::{Findings, Wanted},
    memo::Memo,
    rounds::Rounds,
    workboard::Workboard,
};
use crate::{
    base::{Analysis, Choice, Error, Outcome, Progress, Settings},
    engine::{
        planner::{Request, Scope},
        solution::Solution,
        sweep::{Cell, Region},
    },
};

/// What earlier searches learned.
#[derive(Debug, Default)]
pub(crate) struct Search {
    /// The plain game, solved from an earlier board.
    plain: Option<Solution>,
    memo: Option<Memo>,
}

impl Search {
    /// Every call, here and to [`first_win`](Self::first_win), must pass the same rules.
    pub(crate) fn analyse(
        &mut self,
        board: &Board,
        rules: &Rules,
        settings: &Settings,
    ) -> Result<Analysis<Placement>, Error> {
        let board = Workboard::new(board, rules);
        let findings = self.find(&board, Wanted::Scores, settings)?;
        Ok(analysis(board, findings))
    }

    /// A placement that wins, if any does. It is always the same one, though not the quickest.
    pub(crate) fn first_win(
        &mut self,
        board: &Board,
        rules: &Rules,
        settings: &Settings,
    ) -> Result<Option<Placement>, Error> {
        let board = Workboard::new(board, rules);
        let findings = self.find(&board, Wanted::FirstWin, settings)?;
        Ok(findings.first_win.map(|(_, play)| play.placement(&board.pegs)))
    }

    fn find(
        &mut self,
        board: &Workboard,
        wanted: Wanted,
        settings: &Settings,
    ) -> Result<Findings, Error> {
        if settings.fits(Agenda::bytes(board)) && forecast::is_daunting(board) {
            (settings.report)(Progress::Daunting);
        }
        let is_fresh = self.memo.is_none();
        // If it runs out of room, it gives all memory back. If it is cancelled, it keeps what it learned.
        let mut attempt = || {
            self.memo.take_if(|memo| !memo.suits(board));
            let findings = (self.solve_plain(board, settings))
                .and_then(|()| self.search(board, wanted, settings));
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

    /// Has the plain game from this position at hand, unless it would crowd out the memo, or some
    /// house rule holds to the end. The search is exact without it.
    fn solve_plain(&mut self, board: &Workboard, settings: &Settings) -> Result<(), Error> {
        let (from, rules) = (&board.position(), &board.rules);
        if board.turn().is_some() || self.plain.as_ref().is_some_and(|plain| plain.covers(from)) {
            return Ok(());
        }
        self.plain = None;
        // The search keeps what it has, and half of the rest.
        let beside = (Agenda::bytes(board) + self.memo.as_ref().map_or(0, Memo::bytes))
            .midpoint(settings.limit().0.into());
        let request = Request::new(Region::of(from), Scope::Whole, rules, Cell::Plies, beside);
        let plan = request.fit(settings);
        self.plain = plan.map(|plan| Solution::new(plan, settings)).transpose()?;
        Ok(())
    }

    fn search(
        &mut self,
        board: &Workboard,
        wanted: Wanted,
        settings: &Settings,
    ) -> Result<Findings, Error> {
        let memo = match &mut self.memo {
            Some(kept) => kept,
            none => none.insert(Memo::new(board)?),
        };
        Rounds { board, plain: self.plain.as_ref(), settings, expanded: 0.into() }.run(memo, wanted)
    }
}

fn analysis(mut board: Workboard, findings: Findings) -> Analysis<Placement> {
    let mut choices = Vec::new();
    for (play, score) in findings.scores {
        let before = board.play::<true>(play);
        let (leaves, moves_again) = (board.position(), board.is_extra());
        board.take_back(play, before);
        let (play, verdict) = (play.placement(&board.pegs), score.verdict());
        choices.push(Choice { play, leaves, verdict, moves_again });
    }
    // The order in which threads finished must not show among equal placements.
    choices.sort_unstable_by_key(|choice| choice.play);
    Analysis::new(board.position(), Outcome::win_if(board.has_won()), choices)
}

fn lacks_room(error: &Error) -> bool {
    matches!(error, Error::TooBig { .. } | Error::SearchFull { .. } | Error::OutOfMemory(_))
}
