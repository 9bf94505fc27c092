//! The committed copy of the web page.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::generated::Files;

/// What `pegnim page` writes for the stock toy, whatever toy the contributor has set.
pub(crate) fn file(root: &Path) -> Result<Files> {
    let run = Command::new(env!("CARGO"))
        .args("run --quiet --release --bin pegnim -- page".split(' '))
        .current_dir(root)
        .env_remove("PEGNIM_COLOURS")
        .env_remove("PEGNIM_PEG_ORDER")
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(run.status.success(), "`pegnim page` failed");
    Ok(Files::from([("pegnim-cli/pegnim.html".into(), run.stdout)]))
}
