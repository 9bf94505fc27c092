//! The options that every command which solves a game has.

use clap::{Args, ValueEnum};

use crate::{engine::Engine, game::GameArgs, output::Format};

/// How to write the result, which game is meant, and how to solve it.
#[derive(Debug, Args)]
pub(crate) struct Query<F = Format, G: Args = GameArgs, E: Args = Engine>
where
    F: ValueEnum + Default + Send + Sync + 'static,
{
    /// How to write the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(super) format: F,
    #[command(flatten)]
    pub(super) game: G,
    #[command(flatten)]
    pub(super) engine: E,
}
