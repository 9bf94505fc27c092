//! How to solve, as opposed to what.

use std::{
    fmt, io,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bytesize::ByteSize;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    budget::Budget,
    error::Error,
    estimate::need,
    platform::{HAS_FILES, free_disk},
    progress::Progress,
};

/// The limits and options of a solve.
#[derive(Clone)]
pub struct Settings {
    memory: Option<ByteSize>,
    threads: Option<NonZeroUsize>,
    scratch: Option<PathBuf>,
    cancelled: Arc<AtomicBool>,
    /// Read once, so that memory already in use by a solver is not taken off twice.
    system: OnceLock<Budget>,
    /// With `threads`, the pool, once some work has needed it.
    pool: Arc<OnceLock<Option<ThreadPool>>>,
    pub(crate) plies: bool,
    pub(crate) simd: fearless_simd::Level,
    pub(crate) report: Arc<dyn Fn(Progress) + Send + Sync>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            memory: None,
            threads: None,
            scratch: None,
            cancelled: Arc::default(),
            system: OnceLock::new(),
            pool: Arc::default(),
            plies: false,
            simd: fearless_simd::Level::new(),
            report: Arc::new(|_| ()),
        }
    }
}

impl Settings {
    /// Sets the memory limit. The default is what the machine and the container have free.
    /// `ulimit -v` holds either way.
    #[must_use]
    pub fn memory(self, limit: ByteSize) -> Self {
        Self { memory: Some(limit), ..self }
    }

    /// Uses at most this many threads, and no more than there are cores. They start when some work
    /// is large enough to need them. The default is to use the current `rayon` pool.
    #[must_use]
    pub fn threads(self, most: NonZeroUsize) -> Self {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { threads: Some(most.min(cores)), pool: Arc::default(), ..self }
    }

    /// Lets a game that does not fit in memory keep finished levels in this folder. The files have
    /// no names, so nothing is left there however the process ends.
    #[must_use]
    pub fn scratch(self, folder: impl Into<PathBuf>) -> Self {
        Self { scratch: Some(folder.into()), ..self }
    }

    /// Requires plies and Grundy values in a game of any size. Plies take 8 times the memory of
    /// outcomes, so by default they are computed up to the size of the 10-peg game, if they fit.
    #[must_use]
    pub fn always_plies(self) -> Self {
        Self { plies: true, ..self }
    }

    /// Calls `report`, from any thread, as work goes on.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { report: Arc::new(report), ..self }
    }

    /// While `flag` is set, work stops soon with [`Error::Cancelled`]. Any thread may set it, and
    /// once it is cleared the same solver can be asked again.
    #[must_use]
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: flag, ..self }
    }

    /// Fails once the solve is cancelled.
    pub(crate) fn proceed(&self) -> Result<(), Error> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn scratch_folder(&self) -> Option<&Path> {
        self.scratch.as_deref().filter(|_| HAS_FILES)
    }

    /// The limits in force, with the scratch folder as it is now.
    pub(crate) fn budget(&self) -> Result<Budget, Error> {
        let free = |folder: &Path| match tempfile::tempfile_in(folder) {
            Ok(_) => Ok(free_disk(folder).unwrap_or(u64::MAX).into()),
            Err(why) => Err(Error::ScratchFolder { folder: folder.into(), why: why.kind() }),
        };
        Ok(Budget { disk: self.scratch_folder().map(free).transpose()?, ..self.without_disk() })
    }

    fn without_disk(&self) -> Budget {
        let threads = self.threads.map_or_else(rayon::current_num_threads, usize::from);
        self.system.get_or_init(Budget::of_system).asking(self.memory, threads)
    }

    pub(crate) fn limit(&self) -> ByteSize {
        ByteSize(self.without_disk().memory as u64)
    }

    pub(crate) fn fits(&self, bytes: u128) -> bool {
        bytes == 0 || bytes <= self.without_disk().memory
    }

    /// Refuses work that needs more memory than the limit.
    pub(crate) fn allow(&self, bytes: u128) -> Result<(), Error> {
        let refusal = || Error::TooBig { needed: need(bytes), limit: self.limit(), estimate: None };
        self.fits(bytes).then_some(()).ok_or_else(refusal)
    }

    /// Runs `job`, which would take one thread about as long as `work`, in the `rayon` pool that it
    /// should use. Nothing in this crate uses `rayon` outside such a job.
    pub(crate) fn workers<T: Send>(
        &self,
        work: Duration,
        job: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let is_in_a_pool = rayon::current_thread_index().is_some();
        if self.threads.is_none() || is_in_a_pool && self.without_disk().threads_for(work) == 1 {
            return job();
        }
        let start = || ThreadPoolBuilder::new().num_threads(self.without_disk().threads).build();
        match self.pool.get_or_init(|| start().ok()) {
            Some(pool) => pool.install(job),
            None if is_in_a_pool => job(),
            None => Err(Error::OutOfMemory(io::Error::other("no thread would start"))),
        }
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { memory, threads, scratch, plies, .. } = self;
        (f.debug_struct("Settings").field("memory", memory).field("threads", threads))
            .field("scratch", scratch)
            .field("plies", plies)
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_start_only_for_work_that_needs_them() {
        // The field is set directly, so that a machine with one core has threads to start too.
        let settings = Settings { threads: NonZeroUsize::new(3), ..Settings::default() };
        let threads = |work| settings.workers(work, || Ok(rayon::current_num_threads())).unwrap();
        ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
            assert_eq!(threads(Duration::from_millis(1)), 1);
            assert!(settings.pool.get().is_none());
            assert_eq!(threads(Duration::from_secs(1)), 3);
        });
    }
}
