//! Keeping a command's output off a file that holds something else.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, ensure};
use pegnim_solver::Destination;

/// More than any page or picture of ours.
const LARGEST: u64 = 16 << 20;

/// Claims a file that is missing or empty, or whose contents `may_go`. For any other, the message
/// offers `remedy` beside `--force`.
pub(crate) fn claim(
    path: &Path,
    may_go: impl FnOnce(&[u8]) -> bool,
    remedy: &str,
) -> Result<Destination> {
    let destination = Destination::claim(path)?;
    let mut old = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST).read_to_end(&mut old));
    ensure!(
        !path.exists() || read.is_ok() && old.is_empty() || may_go(&old),
        "{} already exists, and holds something else; {remedy}, or add --force to replace it",
        path.display()
    );
    Ok(destination)
}
