//! The options that every command which solves a game has.

use clap::{Args, ValueEnum};

use crate::{
    engine::Engine,
    game::GameArgs,
    output::{Format, Formatted},
};

/// How to write the result, which game is meant, and how to solve it.
#[derive(Debug, Args)]
pub(crate) struct Query<F = Format, G: Args = GameArgs, S: Args = Engine>
where
    F: ValueEnum + Default + Send + Sync + 'static,
{
    #[command(flatten)]
    pub(super) output: Formatted<F>,
    #[command(flatten)]
    pub(super) game: G,
    #[command(flatten)]
    pub(super) solving: S,
}
