//! The options that say how to solve.

use std::{
    hint,
    num::{NonZeroU16, NonZeroUsize},
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, atomic::AtomicBool},
};

use pegnim_core::Rules;
use pegnim_solver::{Book, Bytes, Estimate, Progress, Settings, Solver};

use crate::{
    advice::has_address_limit,
    failure::{Failure, Result, ensure},
    meter::Meter,
};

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

/// What the game that was last refused would take. The solver reports this as progress, since a new
/// field in its error would break the programs that match on it.
#[derive(Clone, Default)]
pub(crate) struct Refused(Arc<Mutex<Option<Estimate>>>);

impl Refused {
    /// If this failure is that refusal, adds what a scratch folder would need.
    pub(crate) fn advise(&self, mut failure: Failure) -> Failure {
        if let Some(Estimate { least_memory, scratch_memory, scratch_disk, .. }) = *lock(&self.0)
            && failure.needed.take() == Some(least_memory)
            && scratch_memory < least_memory
        {
            failure.message += &format!(
                "; with --scratch DIR it needs {scratch_memory} of memory and {scratch_disk} of disk"
            );
        }
        failure
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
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
    memory: Option<Bytes>,
    /// A folder in which a game that does not fit in memory may keep its levels
    #[arg(long, value_name = "DIR")]
    scratch: Option<PathBuf>,
}

impl Resources {
    pub(crate) fn settings(&self, refused: &Refused) -> Settings {
        let (meter, refused) = (Mutex::new(Meter::default()), refused.clone());
        let lacks_scratch = self.scratch.is_none();
        let settings = Settings::default().on_progress(move |progress| {
            if lacks_scratch && let Progress::Refused(estimate) = progress {
                *lock(&refused.0) = Some(estimate);
            }
            lock(&meter).show(progress);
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
    resources: Resources,
}

impl Engine {
    pub(crate) fn solver(&self, rules: Rules, refused: &Refused) -> Result<Solver> {
        let settings = self.resources.settings(refused);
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
fn size(text: &str) -> Result<Bytes, &'static str> {
    let text = text.trim().to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end_matches('b').trim_end_matches('i');
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok(Bytes((number * 1024_f64.powi(power as i32)) as u128))
        }
        _ => Err("write a size like 500M or 8GiB"),
    }
}
