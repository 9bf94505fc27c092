//! The files that hold saved games.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use pegnim_core::SavedGame;

use crate::{
    input::Lines,
    output::{self, NewFile},
};

const MAX_FILE: u64 = 1 << 20;

/// The most titles that are noted one by one.
const MOST_NOTES: usize = 5;

/// Reads a game from a file, or from stdin for `-`. `asked` is the game that the options name, which
/// serves a file that names none.
pub(crate) fn load(path: &Path, asked: &SavedGame) -> Result<SavedGame> {
    let mut lines = Lines::open(path, MAX_FILE)?;
    let text = lines.by_ref().map(|line| Ok(line?.1 + "\n")).collect::<Result<String>>()?;
    let name = lines.name;
    let (game, titles) =
        asked.clone().read_on(&text).map_err(|error| anyhow!("{name}, {error}"))?;
    ensure!(
        *asked == SavedGame::default()
            || (game.start(), game.rules()) == (asked.start(), asked.rules()),
        "{name} names a game of its own, which the options contradict; leave them out"
    );
    ensure!(
        titles.is_empty() || game != *asked,
        "{name} has text but no moves; write one a line, like `3 green on 4`"
    );
    for line in titles.iter().take(MOST_NOTES) {
        output::note(format_args!("{name}, line {line}: skipped as a title or headings"));
    }
    if let [.., last] = titles[titles.len().min(MOST_NOTES)..] {
        output::note(format_args!("{name}: skipped more titles, up to line {last}"));
    }
    Ok(game)
}

/// Where to save a game that is asked to go to `path`. This checks that the place can be written,
/// and that it holds nothing but the game being resumed, unless `force` is set.
pub(crate) fn claim(path: &Path, resumed: Option<&Path>, force: bool) -> Result<PathBuf> {
    let name = path.display();
    ensure!(path != "-", "a game is saved again after every move, so --save needs a file, not -");
    // A save replaces the file, so it must go to what a link points at and not to the link.
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if let Ok(about) = fs::metadata(path) {
        let is_resumed = resumed.is_some_and(|old| old.canonicalize().is_ok_and(|old| old == real));
        ensure!(about.is_file(), "{name} is not a regular file; name another to save to");
        ensure!(!about.permissions().readonly(), "{name} is read-only; name another to save to");
        ensure!(
            force || is_resumed || about.len() == 0,
            "{name} already exists; add --resume {name} to go on from it, or --force to replace it"
        );
    }
    NewFile::create(&real)?;
    Ok(real)
}
