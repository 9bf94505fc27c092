//! Checking a book against the rules, with no help from the sweep.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use pegnim_core::Position;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Book, audit};
use crate::base::{BookFault, Error, Progress, Settings, Verdict};

/// A book of at most this many positions, as 7 pegs have, is always checked in full.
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
    /// Whether those were a sample. Each then agrees with the values stored for its moves, which
    /// proves no value, since those may be wrong.
    pub sampled: bool,
}

impl Book {
    /// Checks every block and the card, and then that stored values follow from those of their
    /// moves: for every position of a small book, and for a sample drawn with `seed` from a large one.
    pub fn verify(&self, seed: u64, settings: &Settings) -> Result<Verified, Error> {
        if self.positions() <= SMALL_BOOK {
            return self.verify_all(settings);
        }
        let blocks = self.check_blocks(settings);
        (settings.report)(Progress::Done);
        let (blocks, checked) = (blocks?, self.check_sample(seed, settings)?);
        self.card()?;
        Ok(Verified { blocks, checked, sampled: true })
    }

    /// Checks every block, every value and the card, which proves the book right. It needs memory,
    /// or else a scratch folder, for all the levels within one move, unpacked.
    pub fn verify_all(&self, settings: &Settings) -> Result<Verified, Error> {
        let checked = audit::run(self, settings);
        (settings.report)(Progress::Done);
        let checked = checked?;
        self.card()?;
        Ok(Verified { blocks: self.blocks.outline.blocks(), checked, sampled: false })
    }

    fn check_blocks(&self, settings: &Settings) -> Result<u64, Error> {
        let (total, done) = (self.blocks.outline.blocks(), AtomicU64::new(0));
        let check = |block| {
            settings.proceed()?;
            (settings.report)(Progress::Part { done: done.fetch_add(1, Ordering::Relaxed), total });
            self.block(block).map(drop)
        };
        let work = Duration::from_micros(total.saturating_mul(30));
        settings.workers(work, || (0..total).into_par_iter().try_for_each(check)).map(|()| total)
    }

    /// Counts the different positions that it checks.
    fn check_sample(&self, seed: u64, settings: &Settings) -> Result<u64, Error> {
        let (region, mut random) = (self.region(), fastrand::Rng::with_seed(seed));
        let (mut book, mut checked) = (self.clone(), FxHashSet::default());
        for level in 0..=region.top {
            settings.proceed()?;
            let count = region.positions_at(level) as u64;
            for draw in 0..count.min(SAMPLES) {
                let number = if count > SAMPLES { random.u64(..count) } else { draw };
                // Losses are rare, so a win is followed to the loss that it rests on.
                let mut next = Some(region.position(level, number));
                while let Some(position) = next.filter(|position| checked.insert(position.clone()))
                {
                    next = book.check(position)?;
                }
            }
        }
        Ok(checked.len() as u64)
    }

    /// Gives the position that a winning move leaves, if there is one.
    fn check(&mut self, position: Position) -> Result<Option<Position>, Error> {
        let (stored, mut best) = (self.verdict(&position)?, None);
        let (kinds, ending) = (self.contents.rules.kinds(), self.contents.rules.ending());
        // No move is kept, as there may be millions.
        for kind in kinds.within(position.balls.parts(), position.frame.parts()).iter() {
            position.moves_where(kind, |left| {
                let verdict = self.verdict(left)?.for_mover();
                if best.as_ref().is_none_or(|(known, _)| verdict > *known) {
                    best = Some((verdict, left.clone()));
                }
                Ok::<_, Error>(false)
            })?;
        }
        let computed = best.as_ref().map_or(Verdict::at_end(ending), |best| best.0);
        if stored != if self.contents.has_plies { computed } else { computed.outcome.into() } {
            return Err(self.error(BookFault::Wrong { position, stored, computed }));
        }
        Ok(best.filter(|_| computed.wins()).map(|best| best.1))
    }
}
