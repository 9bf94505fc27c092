//! The questions about a board's placements, handed out to threads one at a time.

use std::{
    collections::VecDeque,
    iter,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    play::Play,
    prover::{Prover, Stop},
    score::Score,
};
use crate::base::{Outcome, Progress, Settings};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The score of every placement.
    Scores,
    /// The most promising placement that wins, which is the same on any number of threads.
    FirstWin,
}

/// What a search has found out.
#[derive(Debug, Default)]
pub(super) struct Findings {
    /// The earliest placement that is known to win, with its rank.
    pub(super) first_win: Option<(usize, Play)>,
    /// Each placement, with its score, in no fixed order.
    pub(super) scores: Vec<(Play, Score)>,
}

/// What to find out about a placement.
#[derive(Clone, Copy, Debug)]
enum Task {
    /// With the placement's rank, from the most promising.
    Outcome(usize, Play),
    Score(Play),
}

/// The tasks left and the answers so far. When scores are wanted, it reports each step, in order.
///
/// Outcomes come first, until they decide the board. That costs little, since finding a score
/// begins with the same question and the memo has kept the answer.
pub(super) struct Docket<'a> {
    settings: &'a Settings,
    wanted: Wanted,
    placements: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Debug, Default)]
struct Ledger {
    tasks: VecDeque<Task>,
    /// The placements known to lose.
    losing: usize,
    findings: Findings,
}

impl<'a> Docket<'a> {
    /// `plays` has the most promising first. Those are also the quickest to value, so scores are
    /// taken from the other end, and no thread is left with a long task when the rest are done.
    pub(super) fn new(plays: &[Play], wanted: Wanted, settings: &'a Settings) -> Self {
        let outcomes = plays.iter().enumerate().map(|(rank, &play)| Task::Outcome(rank, play));
        let scores =
            plays.iter().rev().copied().map(Task::Score).filter(|_| wanted == Wanted::Scores);
        let tasks = outcomes.chain(scores).collect();
        let ledger = Mutex::new(Ledger { tasks, ..Ledger::default() });
        let docket = Self { settings, wanted, placements: plays.len(), ledger };
        docket.report_valued(0);
        docket
    }

    /// The tasks that no thread has in hand.
    pub(super) fn waiting(&self) -> usize {
        self.ledger().tasks.len()
    }

    /// Does tasks until none is left. One that the prover stops in goes back to the front.
    pub(super) fn work(&self, prover: &mut Prover) -> Result<(), Stop> {
        while let Some(task) = self.take() {
            let done = match task {
                Task::Outcome(rank, play) => {
                    prover.outcome(play).map(|it| self.note_outcome(rank, play, it))
                }
                Task::Score(play) => prover.score(play).map(|it| self.note_score(play, it)),
            };
            done.inspect_err(|_| self.ledger().tasks.push_front(task))?;
        }
        Ok(())
    }

    pub(super) fn into_findings(self) -> Findings {
        self.ledger.into_inner().unwrap_or_else(PoisonError::into_inner).findings
    }

    fn take(&self) -> Option<Task> {
        let Ledger { tasks, findings, .. } = &mut *self.ledger();
        iter::from_fn(|| tasks.pop_front()).find(|task| match (task, findings.first_win) {
            (Task::Outcome(rank, _), Some((first, _))) => *rank < first,
            _ => true,
        })
    }

    /// One placement that wins decides the board. It is lost only when all lose.
    fn note_outcome(&self, rank: usize, play: Play, outcome: Outcome) {
        let Ledger { losing, findings: Findings { first_win, .. }, .. } = &mut *self.ledger();
        *losing += usize::from(outcome == Outcome::Loss);
        if first_win.is_none() && (outcome == Outcome::Win || *losing == self.placements) {
            self.report(Progress::Decided(outcome));
        }
        if outcome == Outcome::Win && first_win.is_none_or(|(first, _)| rank < first) {
            *first_win = Some((rank, play));
        }
    }

    fn note_score(&self, play: Play, score: Score) {
        let scores = &mut self.ledger().findings.scores;
        scores.push((play, score));
        self.report_valued(scores.len());
    }

    fn report_valued(&self, done: usize) {
        self.report(Progress::Moves { done: done as u32, total: self.placements as u32 });
    }

    fn report(&self, step: Progress) {
        if self.wanted == Wanted::Scores {
            (self.settings.report)(step);
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
