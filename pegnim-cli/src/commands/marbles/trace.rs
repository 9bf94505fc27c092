//! `pegnim marbles trace`

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use marbles::{Solution, Trace};
use pegnim_solver::Destination;
use serde_json::json;

use super::{Pile, note_no_wins};
use crate::output::{Formatted, count, printable};

/// Write the two files of the published BASIC program, and count their lines
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  pegnim marbles trace 11 --output-dir trace")]
pub(crate) struct Args {
    #[command(flatten)]
    pile: Pile,
    /// The folder for mkplay1.txt and mkplay2.txt
    #[arg(long, value_name = "FOLDER", default_value = ".")]
    output_dir: PathBuf,
    /// Overwrite those files if they exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    output: Formatted,
}

impl Args {
    pub(crate) fn run(&self, solution: &Solution) -> Result<()> {
        let folder = self.output_dir.display();
        let trace = Trace::new(solution, self.pile.total)?;
        let paths = [Trace::PLAYS_FILE, Trace::ROWS_FILE].map(|name| self.output_dir.join(name));
        ensure!(!self.output_dir.is_file(), "{folder} is a file; name a folder");
        fs::create_dir_all(&self.output_dir).with_context(|| format!("cannot make {folder}"))?;
        let (mut plays, mut rows) = (self.claim(&paths[0])?, self.claim(&paths[1])?);
        let drafts = (plays.draft()?, rows.draft()?);
        // A draft's own errors would name its hidden file.
        trace
            .write(drafts.0.get_ref().as_file(), drafts.1.get_ref().as_file())
            .with_context(|| format!("cannot write in {folder}"))?;
        plays.finish(drafts.0)?;
        rows.finish(drafts.1)?;
        if trace.lines() == 0 {
            note_no_wins(self.pile.total);
        }
        let [plays, rows] = paths.map(|path| printable(path.display()));
        let lines = count(trace.lines(), "line", "lines");
        let text = format!("Wrote {lines} to each of {plays} and {rows}.\n");
        self.output.format.print(&json!({ "lines": trace.lines() }), text)
    }

    fn claim(&self, path: &Path) -> Result<Destination> {
        let destination = Destination::claim(path)?;
        let is_free = self.force || !path.exists();
        ensure!(is_free, "{} exists; pass --force to overwrite it", path.display());
        Ok(destination)
    }
}
