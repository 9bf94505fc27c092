//! Solving games with colour rules, by a search over boards.

use pegnim_core::{Board, Placement, Rules};

use crate::{Analysis, Error, Settings};

/// What earlier searches learned.
#[derive(Debug, Default)]
pub(crate) struct Search;

impl Search {
    /// Every call must pass the same rules.
    pub(crate) fn analyse(&mut self, _: &Board, _: &Rules, _: &Settings) -> Result<Analysis<Placement>, Error> {
        Err(Error::NeedsColours)
    }
}
