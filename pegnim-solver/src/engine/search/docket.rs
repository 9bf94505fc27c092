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
use crate::base::{progress::Progress, settings::Settings, verdict::Outcome};

/// What to find out about the board that a placement leaves.
#[derive(Clone, Copy, Debug)]
enum Task {
    Outcome(Play),
    Score(Play),
}

/// The tasks left and the answers so far. It reports each step, in order.
///
/// Outcomes come first, until they decide the board. That costs little, since finding a score
/// begins with the same question and the memo has kept the answer.
pub(super) struct Docket<'a> {
    settings: &'a Settings,
    placements: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Debug, Default)]
struct Ledger {
    tasks: VecDeque<Task>,
    /// The placements known to lose.
    losing: usize,
    is_decided: bool,
    scores: Vec<(Play, Score)>,
}

impl<'a> Docket<'a> {
    /// `plays` has the most promising first. Those are also the quickest to value, so scores are
    /// taken from the other end, and no thread is left with a long task when the rest are done.
    pub(super) fn new(plays: &[Play], settings: &'a Settings) -> Self {
        let outcomes = plays.iter().copied().map(Task::Outcome);
        let tasks = outcomes.chain(plays.iter().rev().copied().map(Task::Score)).collect();
        let ledger = Mutex::new(Ledger { tasks, ..Ledger::default() });
        let docket = Self { settings, placements: plays.len(), ledger };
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
                Task::Outcome(play) => {
                    prover.after(play, Prover::outcome).map(|left| self.note_outcome(left))
                }
                Task::Score(play) => {
                    prover.after(play, Prover::score).map(|left| self.note_score(play, left))
                }
            };
            done.inspect_err(|_| self.ledger().tasks.push_front(task))?;
        }
        Ok(())
    }

    /// Each placement, with the score of the board that it leaves, in no fixed order.
    pub(super) fn into_scores(self) -> Vec<(Play, Score)> {
        self.ledger.into_inner().unwrap_or_else(PoisonError::into_inner).scores
    }

    fn take(&self) -> Option<Task> {
        let Ledger { tasks, is_decided, .. } = &mut *self.ledger();
        iter::from_fn(|| tasks.pop_front())
            .find(|task| !*is_decided || matches!(task, Task::Score(_)))
    }

    /// One placement that leaves a loss wins the board. It is lost only when all leave wins.
    fn note_outcome(&self, left: Outcome) {
        let mut ledger = self.ledger();
        ledger.losing += usize::from(left == Outcome::Win);
        if !ledger.is_decided && (left == Outcome::Loss || ledger.losing == self.placements) {
            ledger.is_decided = true;
            (self.settings.report)(Progress::Decided(left.reverse()));
        }
    }

    fn note_score(&self, play: Play, left: Score) {
        let mut ledger = self.ledger();
        ledger.scores.push((play, left));
        self.report_valued(ledger.scores.len());
    }

    fn report_valued(&self, done: usize) {
        let (done, total) = (done as u32, self.placements as u32);
        (self.settings.report)(Progress::Moves { done, total });
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
