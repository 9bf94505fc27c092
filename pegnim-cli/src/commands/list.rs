//! `pegnim list`.

/// List the positions of a game with their values
#[derive(Debug, clap::Args)]
#[command(hide = true, after_help = "Example:\n  pegnim list")]
pub(super) struct Args {}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`list` is not built yet")
    }
}
