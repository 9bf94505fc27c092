//! How to solve, as opposed to what.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use crate::{Bytes, Error, engine::memory};

/// How far a long piece of work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Work of a known size, in units that each take about the same time.
    Part {
        /// The units done.
        done: u64,
        /// The units in all.
        total: u64,
    },
    /// A search, whose size is not known beforehand, has visited this many states.
    States(u64),
    /// A book's build goes on from an earlier one.
    Resumed {
        /// The levels that the earlier one finished.
        done: u8,
        /// The levels in all.
        total: u8,
    },
    /// The work is over. More may follow.
    Done,
}

/// The limits and options of a solve. Threads come from the current `rayon` pool.
#[derive(Clone)]
pub struct Settings {
    memory: OnceLock<Bytes>,
    pub(crate) plies: bool,
    pub(crate) simd: fearless_simd::Level,
    pub(crate) report: Arc<dyn Fn(Progress) + Send + Sync>,
}

impl Default for Settings {
    fn default() -> Self {
        let simd = fearless_simd::Level::new();
        Self { memory: OnceLock::new(), plies: false, simd, report: Arc::new(|_| ()) }
    }
}

impl Settings {
    /// Sets the memory limit. The default is what the machine, the container and `ulimit -v` allow.
    #[must_use]
    pub fn memory(self, limit: Bytes) -> Self {
        Self { memory: limit.into(), ..self }
    }

    /// Asks for plies and Grundy values in a game of any size. Plies take 8 times the memory of
    /// outcomes, so by default they are computed up to the size of the 10-peg game.
    #[must_use]
    pub fn always_plies(self) -> Self {
        Self { plies: true, ..self }
    }

    /// Calls `report`, from any thread, as work goes on.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { report: Arc::new(report), ..self }
    }

    /// The default is read once, so that memory already in use by a solver is not taken off twice.
    pub(crate) fn limit(&self) -> Bytes {
        *self.memory.get_or_init(memory::available)
    }

    pub(crate) fn allow(&self, needed: Bytes) -> Result<(), Error> {
        let limit = self.limit();
        if needed <= limit { Ok(()) } else { Err(Error::TooBig { needed, limit }) }
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { memory, plies, .. } = self;
        f.debug_struct("Settings").field("memory", memory).field("plies", plies).finish()
    }
}
