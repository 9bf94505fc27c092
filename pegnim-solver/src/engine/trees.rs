//! Numbering positions by their game trees, which decide how they behave in any sum.

use indexmap::IndexSet;
use pegnim_core::{Position, Rules};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::sweep::Region;
use crate::base::{Error, Progress, Settings};

/// The memory for an entry of a table, beside its numbers: its slot while the table doubles, and
/// the allocator's records.
const ENTRY_BYTES: usize = 128;

/// The entries between two reports of progress.
const BATCH: u64 = 1 << 10;

/// A tree's number, which is above those of its options. A finished game's is 0.
pub(crate) type Tree = u32;

/// The trees of the positions met so far. Positions with equal trees share a number.
#[derive(Debug, Default)]
pub(crate) struct Trees {
    pub(crate) rules: Rules,
    pub(crate) settings: Settings,
    numbers: FxHashMap<Position, Tree>,
    /// For each tree, the different ones that a move leaves, in order.
    pub(crate) options: IndexSet<Box<[Tree]>, FxBuildHasher>,
    entries: u64,
    /// The memory of these tables, and of their owner's.
    pub(crate) bytes: u128,
}

impl Trees {
    pub(crate) fn new(rules: &Rules, settings: &Settings) -> Result<Self, Error> {
        Error::unless_position_decides(rules)?;
        Ok(Self { rules: rules.clone(), settings: settings.clone(), ..Self::default() })
    }

    /// Refuses a game whose positions alone would pass the memory limit. Half may be mirrors.
    pub(crate) fn allow(&self, game: &Region) -> Result<(), Error> {
        self.settings.allow(game.positions().saturating_mul(ENTRY_BYTES as u128) / 2)
    }

    /// Numbers a position, and all that can follow from it.
    pub(crate) fn number(&mut self, mut position: Position) -> Result<Tree, Error> {
        if position.balls < position.frame {
            position = Position { balls: position.frame, frame: position.balls };
        }
        if let Some(&tree) = self.numbers.get(&position) {
            return Ok(tree);
        }
        let moves = position.moves_under(&self.rules).into_iter();
        let mut options =
            moves.map(|(_, left)| self.number(left)).collect::<Result<Vec<_>, _>>()?;
        options.sort_unstable();
        options.dedup();
        self.charge(2 * ENTRY_BYTES + size_of_val(&*options))?;
        let tree = self.options.insert_full(options[..].into()).0 as Tree;
        self.numbers.insert(position, tree);
        Ok(tree)
    }

    /// Counts an entry that holds so many bytes, and fails at the memory limit or once cancelled.
    pub(crate) fn charge(&mut self, bytes: usize) -> Result<(), Error> {
        self.bytes += (ENTRY_BYTES + bytes) as u128;
        self.entries += 1;
        if self.entries.is_multiple_of(BATCH) {
            (self.settings.report)(Progress::States(self.entries));
            if !self.settings.fits(self.bytes) {
                return Err(Error::SearchFull { limit: self.settings.limit() });
            }
        }
        self.settings.proceed()
    }
}
