//! The options that say how to solve.

use std::{
    num::NonZeroU16,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result};
use pegnim_core::Rules;
use pegnim_solver::{Book, Bytes, Error, Fault, Settings, Solver};

use crate::meter::Meter;

/// What a solve may use.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Solving")]
pub(crate) struct Resources {
    /// Threads to use, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroU16>,
    /// Most memory to use, like 500M or 8GiB [default: what is available]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<Bytes>,
}

impl Resources {
    /// Starts the threads, so call it once.
    pub(crate) fn settings(&self) -> Result<Settings> {
        let threads = self.threads.map_or(0, |threads| threads.get().into());
        (rayon::ThreadPoolBuilder::new().num_threads(threads).build_global())
            .context("cannot start the threads; try fewer with --threads")?;
        let meter = Mutex::new(Meter::default());
        let settings = Settings::default().on_progress(move |progress| {
            meter.lock().unwrap_or_else(PoisonError::into_inner).show(progress);
        });
        Ok(self.memory.into_iter().fold(settings, Settings::memory))
    }
}

/// Where answers come from.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Solving")]
pub(crate) struct Engine {
    /// Look answers up in this book, from `pegnim book build`
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Compute plies even for a game larger than 10 pegs (8 times the memory)
    #[arg(long)]
    plies: bool,
    #[command(flatten)]
    resources: Resources,
}

impl Engine {
    /// Starts the threads, so call it once.
    pub(crate) fn solver(&self, rules: Rules) -> Result<Solver> {
        let settings = self.resources.settings()?;
        let solver =
            Solver::new(rules, if self.plies { settings.always_plies() } else { settings });
        Ok(self.book.iter().try_fold(solver, |solver, path| solver.with_book(Book::open(path)?))?)
    }
}

/// The flags that mend a solver's error, to follow its message.
pub(crate) fn remedy(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref() {
        Some(Error::TooBig { .. } | Error::SearchFull { .. }) => {
            "; use a smaller game, or set --memory if there is more to be had"
        }
        Some(Error::Book(error)) if matches!(*error.fault, Fault::NoPlies) => {
            ", which `book build --plies` does"
        }
        Some(Error::OutOfMemory(_)) => "; use a smaller game",
        _ => "",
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
