//! Checking a book against the rules, with no help from the sweep.

use std::sync::atomic::{AtomicU64, Ordering};

use pegnim_core::Position;
use rayon::prelude::*;
use serde::Serialize;

use super::{Book, Fault};
use crate::{Analysis, Error, Progress, Settings};

/// A book of at most this many positions, as 7 pegs have, is checked in full.
const SMALL_BOOK: u64 = 125_000;

/// The positions drawn from each level of a larger one.
const SAMPLES: u64 = 10;

/// What was checked in a book that passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verified {
    /// The blocks whose checksums held, which is all of them.
    pub blocks: u64,
    /// The positions whose values were held to the rules.
    pub checked: u64,
    /// Whether those were a sample, and not every position.
    pub sampled: bool,
}

impl Book {
    /// Checks every block and the card, and then that stored values follow from those of their moves: for every
    /// position of a small book, and for a sample drawn with `seed` from a large one.
    pub fn verify(&self, seed: u64, settings: &Settings) -> Result<Verified, Error> {
        let blocks = self.blocks.outline.blocks();
        self.check_each(blocks, settings, |book, block| {
            book.blocks.unpacked(block).map(|_| 1).map_err(|fault| book.error(fault))
        })?;

        self.card()?;

        let region = &self.blocks.outline.region;
        let (sampled, mut random) = (self.positions() > SMALL_BOOK, fastrand::Rng::with_seed(seed));
        let mut picks = Vec::new();
        for level in 0..=region.top {
            let count = region.positions_at(level) as u64;
            match sampled && count > SAMPLES {
                true => picks.extend((0..SAMPLES).map(|_| (level, random.u64(..count)))),
                false => picks.extend((0..count).map(|number| (level, number))),
            }
        }
        let checked = self.check_each(picks.len() as u64, settings, |book, pick| {
            let (level, number) = picks[pick as usize];
            match book.check(region.position(level, number))? {
                // Losses are rare, so a sample also follows each win to the loss that it rests on.
                Some(loss) if sampled => book.check(loss).map(|_| 2),
                _ => Ok(1),
            }
        })?;
        Ok(Verified { blocks, checked, sampled })
    }

    /// Runs checks on all threads, each with a cache of its own, and adds up what they count.
    fn check_each(
        &self,
        total: u64,
        settings: &Settings,
        check: impl Fn(&mut Self, u64) -> Result<u64, Error> + Sync,
    ) -> Result<u64, Error> {
        let done = AtomicU64::new(0);
        let counted = (0..total).into_par_iter().map_init(
            || self.clone(),
            |book, number| {
                (settings.report)(Progress::Part {
                    done: done.fetch_add(1, Ordering::Relaxed),
                    total,
                });
                check(book, number)
            },
        );
        let sum = counted.sum();
        (settings.report)(Progress::Done);
        sum
    }

    /// Gives the position that a winning move leaves, if there is one.
    fn check(&mut self, position: Position) -> Result<Option<Position>, Error> {
        let (stored, moves) = (self.verdict(&position)?, position.moves());
        let analysis =
            Analysis::look_up(position, self.contents.ending, moves, |left| self.verdict(left))?;
        let computed = analysis.verdict;
        if stored != if self.contents.has_plies { computed } else { computed.outcome.into() } {
            return Err(self.error(Fault::Wrong { position: analysis.position, stored, computed }));
        }
        Ok(analysis.winning().first().map(|best| best.leaves.clone()))
    }
}
