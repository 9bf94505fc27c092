//! Reporting a sweep's progress.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{Error, Progress, Settings};

/// How much of a sweep is done, in bytes of levels.
#[derive(Debug)]
pub(super) struct Tally {
    total: u64,
    done: AtomicU64,
    settings: Settings,
}

impl Tally {
    pub(super) fn new(total: u64, settings: &Settings) -> Self {
        Self { total, done: AtomicU64::new(0), settings: settings.clone() }
    }

    /// Counts bytes that an earlier run filled.
    pub(super) fn skip(&mut self, bytes: u64) {
        *self.done.get_mut() += bytes;
    }

    /// Reports some more bytes as filled, and fails if the sweep is cancelled.
    pub(super) fn add(&self, bytes: u64) -> Result<(), Error> {
        let done = self.done.fetch_add(bytes, Ordering::Relaxed) + bytes;
        (self.settings.report)(Progress::Part { done, total: self.total });
        self.settings.proceed()
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        (self.settings.report)(Progress::Done);
    }
}
