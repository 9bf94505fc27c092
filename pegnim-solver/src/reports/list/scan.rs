//! Finding the cells of one level that a selection asks for, 64 at a time.

use super::feed::Feed;
use crate::{
    base::{Error, Outcome},
    book::strip::Strip,
    engine::sweep::{Cell, Region, Shapes},
};

/// The cells in a word.
const WORD: u64 = 64;

/// A set of rows or of columns, a bit for each.
#[derive(Clone, Debug, Default)]
struct Ranks(Vec<u64>);

impl Ranks {
    /// The ranks that the `wanted` shapes of a level have among those `held`.
    fn new(wanted: &Shapes, held: &Shapes, level: u8) -> Self {
        let (some, all) = (wanted.count(level), held.count(level));
        let mut words = vec![0; all.div_ceil(WORD) as usize];
        for rank in 0..some {
            let rank = if some == all { rank } else { held.rank(&wanted.parts(level, rank)) };
            words[(rank / WORD) as usize] |= 1 << (rank % WORD);
        }
        Self(words)
    }

    fn pop_last(&mut self) -> Option<u64> {
        while self.0.pop_if(|word| *word == 0).is_some() {}
        let word = self.0.last_mut()?;
        let bit = word.ilog2();
        *word ^= 1 << bit;
        Some((self.0.len() as u64 - 1) * WORD + u64::from(bit))
    }
}

/// A pass over a level in the order of a table, which is from its last cell to its first.
#[derive(Debug)]
pub(super) struct Scan {
    outcome: Option<Outcome>,
    columns: Ranks,
    rows_to_do: Ranks,
    row: u64,
    /// The chosen cells of `row` that have not been given.
    columns_to_do: Ranks,
}

impl Scan {
    /// A pass over what is `wanted` of the level that a feed has reached.
    pub(super) fn new(feed: &Feed, wanted: &Region, outcome: Option<Outcome>) -> Self {
        Self {
            outcome,
            columns: Ranks::new(&wanted.frame, &feed.region.frame, feed.level),
            rows_to_do: Ranks::new(&wanted.balls, &feed.region.balls, feed.level),
            row: 0,
            columns_to_do: Ranks::default(),
        }
    }

    /// The row and column of the next chosen cell, whose values the feed then has at hand.
    pub(super) fn next(&mut self, feed: &mut Feed) -> Result<Option<(u64, u64)>, Error> {
        loop {
            if let Some(column) = self.columns_to_do.pop_last() {
                return Ok(Some((self.row, column)));
            } else if self.next_row(feed)?.is_none() {
                return Ok(None);
            }
        }
    }

    pub(super) fn count(mut self, feed: &mut Feed) -> Result<u64, Error> {
        let mut count = 0;
        while let Some(Ranks(words)) = self.next_row(feed)? {
            count += words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        }
        Ok(count)
    }

    fn next_row(&mut self, feed: &mut Feed) -> Result<Option<&Ranks>, Error> {
        let Some(row) = self.rows_to_do.pop_last() else { return Ok(None) };
        let strip = feed.strip(row)?;
        self.row = row;
        self.columns_to_do.0.clone_from(&self.columns.0);
        if let Some(outcome) = self.outcome {
            let flip = if outcome == Outcome::Win { u64::MAX } else { 0 };
            let words = self.columns_to_do.0.iter_mut().zip(0..).filter(|(word, _)| **word != 0);
            words.for_each(|(word, at)| *word &= losses(strip, row, at * WORD) ^ flip);
        }
        Ok(Some(&self.columns_to_do))
    }
}

/// The losses in a word of a row's cells from the `first` on, a bit for each.
fn losses(strip: &Strip, row: u64, first: u64) -> u64 {
    if strip.cell == Cell::Outcome {
        return bytemuck::pod_read_unaligned(&strip.row(row)[first as usize / 8..][..8]);
    }
    (0..WORD).map(|lane| u64::from(!strip.verdict(row, first + lane).wins()) << lane).sum()
}
