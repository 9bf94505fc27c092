//! The file that a game is saved to.

use std::path::Path;

use anyhow::{Result, ensure};
use pegnim_core::SavedGame;
use pegnim_solver::Destination;

use crate::{
    advice, guard,
    input::{MAX_GAME, MAX_LINE},
};

pub(crate) struct SaveFile {
    destination: Destination,
    /// Whether it is the file that was resumed, still as it was typed.
    pub(crate) is_untouched: bool,
}

impl SaveFile {
    /// Claims the file for a whole game. It may hold nothing but the game being resumed, unless
    /// `force` is set.
    pub(crate) fn claim(path: &Path, resumed: Option<&Path>, force: bool) -> Result<Self> {
        ensure!(
            path != "-",
            "a game is saved again after every move, so --save needs a file, not -"
        );
        let real = |path: &Path| path.canonicalize().ok();
        let is_untouched = resumed.and_then(real).is_some_and(|old| Some(old) == real(path));
        let remedy = format!("add --resume {} to go on from it", advice::quoted(path));
        let destination = guard::claim(path, |_| force || is_untouched, &remedy)?;
        Ok(Self { destination, is_untouched })
    }

    /// Writes the game, if it would read back. The resumed file is left until it `has_moved`.
    pub(super) fn save(&mut self, game: &SavedGame, has_moved: bool) -> Result<()> {
        let text = game.to_string();
        ensure!(
            text.len() as u64 <= MAX_GAME && text.lines().all(|line| line.len() <= MAX_LINE),
            "once saved, this game would be too long to open again; take out some of its remarks"
        );
        ensure!(
            text.parse().as_ref() == Ok(game),
            "once saved, this game would not read back; change its names"
        );
        if has_moved || !self.is_untouched {
            self.destination.write(text)?;
            self.is_untouched = false;
        }
        Ok(())
    }
}
