//! Chores for contributors, run as `cargo xtask`.
#![expect(clippy::print_stdout, reason = "its output is for the person who runs it")]

#[cfg(feature = "peers")]
mod bench;
mod generated;
mod page;
mod tables;

use std::path::Path;

use anyhow::Result;
use clap::Parser;

/// Chores for contributors
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate the opening book and every table
    Tables {
        /// Change nothing, and fail if a file is stale
        #[arg(long)]
        check: bool,
    },
    /// Regenerate pegnim-cli/pegnim.html, which needs npm and Rust's WebAssembly target
    Page {
        /// Change nothing, and fail if anything in the file but its engine is stale
        #[arg(long)]
        check: bool,
    },
    /// Time our solver beside a plain hash-map solver and the minimax crate
    Bench {
        /// A solver stops going up in pegs once a game takes it this many seconds
        #[arg(long, default_value_t = 2.0)]
        seconds: f64,
    },
}

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Task::parse() {
        Task::Tables { check } => generated::sync(&root, &tables::all()?, "tables", check),
        Task::Page { check } => generated::sync(&root, &page::file(&root, check)?, "page", check),
        #[cfg(feature = "peers")]
        Task::Bench { seconds } => bench::run(seconds),
        #[cfg(not(feature = "peers"))]
        Task::Bench { .. } => {
            let mut cargo = std::process::Command::new(env!("CARGO"));
            cargo.args("run --quiet --release --package xtask --features peers --".split(' '));
            let status = cargo.args(std::env::args().skip(1)).current_dir(root).status()?;
            anyhow::ensure!(status.success(), "the benchmark failed");
            Ok(())
        }
    }
}
