//! The kinds of move, and the one way in which a kind draws on a shape.

use std::{fmt, iter};

use derive_more::Display;

/// What a move takes, as the inventor wrote it: `(3)`, `(1,1)`, `(1,1,1)`.
///
/// Each count is a *run* of balls, from a colour of its own onto a peg of its own. One run is a
/// *stack*, and several runs of one ball are a *spread*. Kinds sort by their number of runs and then
/// by their counts, so the stacks come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("({})", listed(self.counts()))]
pub struct MoveKind {
    runs: u8,
    /// Largest first, and then zeros.
    counts: [u8; Self::MOST_RUNS],
}

impl MoveKind {
    /// The most colours, and so pegs, in one move.
    pub const MOST_RUNS: usize = 5;

    /// The kind with these counts, which come largest first, unless there are none or too many.
    pub(crate) fn new(runs: &[u8]) -> Option<Self> {
        let mut counts = [0; Self::MOST_RUNS];
        counts.get_mut(..runs.len())?.copy_from_slice(runs);
        (!runs.is_empty()).then_some(Self { runs: runs.len() as u8, counts })
    }

    pub(crate) const fn stack(count: u8) -> Self {
        Self { runs: 1, counts: [count, 0, 0, 0, 0] }
    }

    pub(crate) const PAIR: Self = Self { runs: 2, counts: [1, 1, 0, 0, 0] };

    /// The balls in each run, largest first.
    pub fn counts(&self) -> &[u8] {
        &self.counts[..self.runs.into()]
    }

    /// The number of balls placed.
    pub fn balls(self) -> u8 {
        self.counts.into_iter().fold(0, u8::saturating_add)
    }

    /// Whether it can be drawn from these parts, which come largest first.
    pub fn fits(self, parts: &[u8]) -> bool {
        parts.len() >= self.runs.into() && iter::zip(self.counts(), parts).all(|(a, b)| a <= b)
    }

    /// Visits each way to give its runs a part each, as their indices, whether or not the parts are
    /// large enough. `parts` come largest first. Equal parts count once, and so do equal runs.
    pub fn for_each_pick(self, parts: &[u8], mut visit: impl FnMut(&[usize])) {
        self.pick(parts, &mut [0; Self::MOST_RUNS], 0, &mut visit);
    }

    fn pick(
        self,
        parts: &[u8],
        picks: &mut [usize; Self::MOST_RUNS],
        run: usize,
        visit: &mut impl FnMut(&[usize]),
    ) {
        if run == self.runs.into() {
            return visit(&picks[..run]);
        }
        for at in if self.repeats(run) { picks[run - 1] + 1 } else { 0 }..parts.len() {
            let is_free = |at: usize| !picks[..run].contains(&at);
            if is_free(at) && !(at > 0 && parts[at - 1] == parts[at] && is_free(at - 1)) {
                picks[run] = at;
                self.pick(parts, picks, run + 1, visit);
            }
        }
    }

    /// Whether a run has the count of the one before it, so that the two can swap.
    pub(crate) fn repeats(self, run: usize) -> bool {
        run > 0 && self.counts[run] == self.counts[run - 1]
    }
}

/// Numbers with commas between them.
pub(crate) fn listed(numbers: &[u8]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        numbers.first().map_or(Ok(()), |first| write!(f, "{first}"))?;
        numbers.iter().skip(1).try_for_each(|number| write!(f, ",{number}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unequal_runs_take_the_parts_in_either_order() {
        let mut picks = Vec::new();
        MoveKind::new(&[2, 1]).unwrap().for_each_pick(&[3, 3, 2], |at| picks.push(at.to_vec()));
        assert_eq!(picks, [[0, 1], [0, 2], [2, 0]]);
    }
}
