//! The options that say how to solve.

use std::{
    hint,
    num::{NonZeroU16, NonZeroUsize},
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, PoisonError, atomic::AtomicBool},
};

use anyhow::{Result, ensure};
use pegnim_core::Rules;
use pegnim_solver::{Book, ByteSize, Settings, Solver};

use crate::{advice::has_address_limit, meter::Meter};

/// Set to stop the solve under way, and cleared to allow the next.
pub(crate) static CANCEL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes the process ready to solve. Call it once, on the main thread, before anything else.
pub(crate) fn start() -> Result<()> {
    // Only large blocks of memory can be refused without an abort, so small ones need some room.
    let has_room = || hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(4 << 20).is_ok();
    ensure!(!has_address_limit() || has_room(), "`ulimit -v` leaves no room to run in; raise it");
    // Small jobs run in the current pool, and this one needs no thread to be started.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    Ok(pool.build_global()?)
}

/// What a solve may use.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Solving")]
pub(crate) struct Resources {
    /// Most threads to use [default and limit: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroU16>,
    /// Most memory to use, like 500M or 8GiB [default: what is available]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<ByteSize>,
    /// A folder in which a game that does not fit in memory may keep its levels
    #[arg(long, value_name = "DIR")]
    scratch: Option<PathBuf>,
}

impl Resources {
    pub(crate) fn settings(&self) -> Settings {
        let meter = Mutex::new(Meter::default());
        let settings = Settings::default().on_progress(move |progress| {
            meter.lock().unwrap_or_else(PoisonError::into_inner).show(progress);
        });
        let settings = settings.cancel_on(CANCEL.clone());
        let settings = settings.threads(self.threads.map_or(NonZeroUsize::MAX, Into::into));
        let settings = self.memory.into_iter().fold(settings, Settings::memory);
        self.scratch.iter().fold(settings, Settings::scratch)
    }
}

/// Where answers come from.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Solving")]
pub(crate) struct Engine {
    /// Look answers up in this book, from `pegnim book build`
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Require plies, even in a game larger than 10 pegs (8 times the memory)
    #[arg(long)]
    plies: bool,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

impl Engine {
    pub(crate) fn solver(&self, rules: Rules) -> Result<Solver> {
        let settings = self.resources.settings();
        let solver =
            Solver::new(rules, if self.plies { settings.always_plies() } else { settings });
        Ok(self.book.iter().try_fold(solver, |solver, path| solver.with_book(Book::open(path)?))?)
    }
}

fn threads(text: &str) -> Result<NonZeroU16, &'static str> {
    let threads = text.parse().ok().filter(|threads: &NonZeroU16| threads.get() <= 1024);
    threads.ok_or("use a whole number from 1 to 1024")
}

/// Units are powers of 1024, however they are spelled.
fn size(text: &str) -> Result<ByteSize, &'static str> {
    let text = text.trim().to_lowercase();
    let text = text.trim_end_matches('b').trim_end_matches('i');
    let binary = if text.ends_with(char::is_alphabetic) { "ib" } else { "" };
    let size = format!("{text}{binary}").parse().ok().filter(|size: &ByteSize| size.0 > 0);
    size.ok_or("write a size like 500M or 8GiB")
}
