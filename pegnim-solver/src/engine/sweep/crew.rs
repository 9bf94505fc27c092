//! Sharing work among a fixed number of threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use crate::base::Error;

/// Gives out `jobs` in order to one worker for each of `desks`, which holds that worker's buffers.
/// The planner has counted the desks, however large the pool is. One desk needs no pool.
pub(super) fn share<Desk: Send, Job>(
    desks: &mut [Desk],
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(&mut Desk, Job) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let jobs = Mutex::new(jobs);
    let next = || lock(&jobs).next();
    let worker = |desk: &mut Desk| std::iter::from_fn(next).try_for_each(|job| work(desk, job));
    match desks {
        [only] => worker(only),
        _ => desks.par_iter_mut().with_max_len(1).try_for_each(worker),
    }
}

/// A worker that panics ends the whole sweep, so a poisoned lock needs no care of its own.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn unlock<T>(mutex: Mutex<T>) -> T {
    mutex.into_inner().unwrap_or_else(PoisonError::into_inner)
}
