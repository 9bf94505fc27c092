//! `pegnim page`.

/// Write both games as one web page
#[derive(Debug, clap::Args)]
#[command(hide = true, after_help = "Example:\n  pegnim page")]
pub(super) struct Args {}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`page` is not built yet")
    }
}
