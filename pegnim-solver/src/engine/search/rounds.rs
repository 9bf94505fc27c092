//! Running provers on all threads, and growing their memo between rounds.

use std::{
    iter,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use rayon::prelude::*;

use super::{
    agenda::Agenda,
    docket::{Docket, Findings, Wanted},
    memo::Memo,
    prover::{Prover, Shared, Stop},
    workboard::Workboard,
};
use crate::{
    base::{Error, Progress, Settings},
    engine::solution::Solution,
};

/// A search stays on the calling thread until it has expanded this many boards, which takes far
/// longer than starting threads does.
const MOST_ALONE: u64 = 1 << 13;

/// The valuing of one board's placements.
///
/// A round lasts until the memo is crowded. Then each prover drops its task, the memo doubles, and
/// the next round takes the tasks up again, having lost only the lines that were being walked. So
/// no thread ever waits for the memo, and only the calling thread asks for more of it.
pub(super) struct Rounds<'a> {
    pub(super) board: &'a Workboard,
    pub(super) plain: Option<&'a Solution>,
    pub(super) settings: &'a Settings,
    /// The boards expanded so far, by all threads.
    pub(super) expanded: AtomicU64,
}

impl Rounds<'_> {
    pub(super) fn run(self, memo: &mut Memo, wanted: Wanted) -> Result<Findings, Error> {
        let limit = self.settings.limit();
        let agenda = Agenda::bytes(self.board);
        let spent = agenda + self.plain.map_or(0, Solution::bytes);
        self.settings.allow(spent + memo.bytes())?;
        let docket = Docket::new(&Agenda::plays(self.board)?, wanted, self.settings);
        while docket.waiting() > 0 {
            self.settings.proceed()?;
            if memo.is_crowded() {
                if !self.settings.fits(spent + memo.bytes_to_grow()) {
                    return Err(Error::SearchFull { limit });
                }
                memo.grow()?;
            }
            // More provers take only room that is spare, so they never cause a refusal.
            let spare = (u128::from(limit.0) - spent - memo.bytes()) / agenda;
            self.round(memo, &docket, 1 + spare.min(docket.waiting() as u128 - 1) as usize)?;
        }
        (self.settings.report)(Progress::States(self.expanded.into_inner()));
        Ok(docket.into_findings())
    }

    fn round(&self, memo: &mut Memo, docket: &Docket, most_provers: usize) -> Result<(), Error> {
        let is_small = self.expanded.load(Relaxed) < MOST_ALONE;
        let check_in = |more| {
            let expanded = self.expanded.fetch_add(more, Relaxed) + more;
            (self.settings.report)(Progress::States(expanded));
            self.settings.proceed().map_err(Stop::Failed)?;
            if is_small && expanded >= MOST_ALONE { Err(Stop::Paused) } else { Ok(()) }
        };
        let shared = Shared { memo: memo.entries(), plain: self.plain, check_in: &check_in };
        let work = |mut prover: Prover| {
            let worked = docket.work(&mut prover);
            self.expanded.fetch_add(prover.expanded, Relaxed);
            if let Err(Stop::Failed(error)) = worked { Err(error) } else { Ok(()) }
        };
        let first = Prover::new(self.board, shared)?;
        if is_small {
            return work(first);
        }
        self.settings.workers(Duration::MAX, || {
            // If the system refuses another prover its memory, the rest do its share.
            let others = (1..rayon::current_num_threads().min(most_provers))
                .map_while(|_| Prover::new(self.board, shared).ok());
            let provers: Vec<_> = iter::once(first).chain(others).collect();
            provers.into_par_iter().with_max_len(1).try_for_each(work)
        })
    }
}
