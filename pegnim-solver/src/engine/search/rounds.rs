//! Asking about a board's placements on all threads, and growing their memo between rounds.

use std::{
    cmp::Reverse,
    collections::VecDeque,
    iter,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use pegnim_core::Placement;
use rayon::prelude::*;

use super::{
    agenda::Agenda,
    lore::{Lore, SKETCHES},
    memo::Memo,
    play::Play,
    prover::{Prover, Shared, Stop},
    score::{Bounds, Score},
    workboard::Workboard,
};
use crate::{
    base::{Error, Outcome, Progress, Settings, Verdict},
    engine::{
        solution::Solution,
        sweep::{lock, unlock},
    },
};

/// A search stays on the calling thread until it has expanded this many boards, which takes far
/// longer than starting threads does.
const MOST_ALONE: u64 = 1 << 13;

/// The search of one board. Its answers are the same on any number of threads.
///
/// A round lasts until the memo is crowded. Then each prover drops its task, the memo doubles, and
/// the next round takes the tasks up again, having lost only the lines that were being walked. So
/// no thread ever waits for the memo, and only the calling thread asks for more of it.
pub(crate) struct Rounds<'a> {
    pub(super) board: &'a Workboard,
    /// Its placements, most promising first.
    pub(super) plays: &'a [Play],
    pub(super) plain: Option<&'a Solution>,
    pub(super) settings: &'a Settings,
    pub(super) memo: &'a mut Memo,
    pub(super) lore: &'a mut Lore,
    /// The memory that is taken beside the memo, with one prover.
    pub(super) spent: u128,
    /// The boards expanded so far, by all threads.
    pub(super) expanded: AtomicU64,
}

impl Rounds<'_> {
    /// The most promising placement that wins, if any does. It need not be the quickest.
    pub(crate) fn first_win(&mut self) -> Result<Option<Placement>, Error> {
        let first = self.race(Bounds::exactly(Score::EVEN), |at| at)?;
        Ok(first.map(|(at, _)| self.placement(at)))
    }

    /// The best placement, if there is any, with its value. Of equal ones it is the least by `tie`.
    pub(crate) fn best<T: Copy + Ord + Send + Sync>(
        &mut self,
        tie: impl Fn(Placement) -> T,
    ) -> Result<Option<(Placement, Verdict)>, Error> {
        let ties = Vec::from_iter((0..self.plays.len()).map(|at| tie(self.placement(at))));
        // Where some placement wins, there is no need to ask how soon the others lose.
        let least = self.first_win()?.map_or(Score::WORST, |_| Score::EVEN);
        let best = self.race(Bounds { least, ..Bounds::ANY }, |at| ties[at])?;
        Ok(best.map(|(at, score)| (self.placement(at), score.verdict())))
    }

    fn placement(&self, at: usize) -> Placement {
        self.plays[at].placement(&self.board.pegs)
    }

    /// The index and the score of the best placement, each being asked only whether it beats the leader.
    /// It must reach the least of the scores that are `wanted`, and none counts for more than the most.
    fn race<T: Copy + Ord + Send>(
        &mut self,
        wanted: Bounds,
        tie: impl Fn(usize) -> T + Sync,
    ) -> Result<Option<(usize, Score)>, Error> {
        let (plays, leader) = (self.plays, Mutex::new(None));
        self.share(0..plays.len(), |prover, at| {
            loop {
                let goal = match *lock(&leader) {
                    None => wanted.least,
                    Some((score, Reverse(theirs), _)) if tie(at) < theirs => score,
                    Some((score, ..)) => Score::next(score),
                };
                let bound = (goal <= wanted.most).then(|| prover.reach(plays[at], goal));
                let Some(bound) = bound.transpose()?.flatten() else {
                    return Ok(());
                };
                let leader = &mut *lock(&leader);
                *leader = Some((bound.min(wanted.most), Reverse(tie(at)), at)).max(*leader);
            }
        })?;
        Ok(unlock(leader).map(|(score, _, at)| (at, score)))
    }

    /// The outcomes of the placements with these places among the most promising.
    pub(crate) fn outcomes(
        &mut self,
        places: Range<usize>,
    ) -> Result<Vec<(Placement, Outcome)>, Error> {
        let places = places.start..places.end.min(self.plays.len());
        self.each(places, |prover, play| {
            Ok(Outcome::win_if(prover.reach(play, Score::EVEN)?.is_some()))
        })
    }

    /// Each placement's value, in the order of placements. The winner is found and reported first. That costs
    /// little, since finding a score begins with the same question and the memo has kept the answer.
    pub(crate) fn values(&mut self) -> Result<Vec<(Placement, Verdict)>, Error> {
        let (total, report, done) = (self.plays.len(), &self.settings.report, Mutex::new(0));
        let valued = |done| report(Progress::Moves { done, total: total as u32 });
        valued(0);
        if total > 0 {
            report(Progress::Decided(Outcome::win_if(self.first_win()?.is_some())));
        }
        // The most promising are the quickest. They come last, so that no thread is left with a long task.
        self.each((0..total).rev(), |prover, play| {
            let (score, done) = (prover.score(play)?, &mut *lock(&done));
            *done += 1;
            valued(*done);
            Ok(score.verdict())
        })
    }

    /// What a prover finds of each of these placements, in the order of placements.
    fn each<T: Ord + Send>(
        &mut self,
        places: impl Iterator<Item = usize>,
        find: impl Fn(&mut Prover, Play) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<(Placement, T)>, Error> {
        let (plays, found) = (self.plays, Mutex::new(Vec::new()));
        self.share(places, |prover, at| {
            find(prover, plays[at]).map(|it| lock(&found).push((at, it)))
        })?;
        let mut found =
            Vec::from_iter(unlock(found).into_iter().map(|(at, it)| (self.placement(at), it)));
        found.sort_unstable();
        Ok(found)
    }

    /// Hands tasks out to provers, in order. One that a prover stops in goes back to the front.
    fn share(
        &mut self,
        tasks: impl Iterator<Item = usize>,
        job: impl Fn(&mut Prover, usize) -> Result<(), Stop> + Sync,
    ) -> Result<(), Error> {
        let (tasks, limit) = (Mutex::new(VecDeque::from_iter(tasks)), self.settings.limit());
        let (take, waiting) = (|| lock(&tasks).pop_front(), || lock(&tasks).len());
        while waiting() > 0 {
            self.settings.proceed()?;
            if self.memo.is_crowded() {
                // While it grows, it has the old slots and the new.
                if !self.settings.fits(self.spent + 3 * self.memo.bytes()) {
                    return Err(Error::SearchFull { limit });
                }
                self.memo.grow()?;
            }
            // More provers take only room that is spare, so they never cause a refusal.
            let spare = u128::from(limit.0) - self.spent - self.memo.bytes();
            let each = Agenda::bytes(self.board) + SKETCHES as u128;
            let others = (spare / each).min(waiting() as u128 - 1);
            self.round(others as usize, &|prover| {
                iter::from_fn(take).try_for_each(|task| {
                    job(prover, task).inspect_err(|_| lock(&tasks).push_front(task))
                })
            })?;
        }
        Ok(())
    }

    /// Sets one prover to work, and at most so many `others`.
    fn round(
        &mut self,
        others: usize,
        work: &(dyn Fn(&mut Prover) -> Result<(), Stop> + Sync),
    ) -> Result<(), Error> {
        let Self { board, plain, settings, ref expanded, .. } = *self;
        let is_small = expanded.load(Relaxed) < MOST_ALONE;
        let check_in = |more| {
            let expanded = expanded.fetch_add(more, Relaxed) + more;
            (settings.report)(Progress::States(expanded));
            settings.proceed().map_err(Stop::Failed)?;
            if is_small && expanded >= MOST_ALONE { Err(Stop::Paused) } else { Ok(()) }
        };
        let shared = Shared { memo: self.memo.entries(), plain, check_in: &check_in };
        let work = |mut prover: Prover| {
            let worked = work(&mut prover);
            expanded.fetch_add(prover.expanded, Relaxed);
            if let Err(Stop::Failed(error)) = worked { Err(error) } else { Ok(()) }
        };
        if is_small {
            return work(Prover::new(board, self.lore, shared)?);
        }
        settings.workers(Duration::MAX, || {
            let mut copies = vec![self.lore.clone(); others.min(rayon::current_num_threads() - 1)];
            let mut provers = vec![Prover::new(board, self.lore, shared)?];
            // If the system refuses another prover its memory, the rest do its share.
            provers.extend(copies.iter_mut().map_while(|it| Prover::new(board, it, shared).ok()));
            provers.into_par_iter().with_max_len(1).try_for_each(work)
        })
    }
}
