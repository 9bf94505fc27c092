//! Placements in the form that the search makes and takes back.

use std::iter;

use pegnim_core::{Colour, Peg, Placement};

/// Some balls of one colour going onto one peg, which is named by its place in the row.
///
/// ```text
/// | count | peg | colour |    5 bits each
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct Run(u16);

impl Run {
    pub(super) fn new(count: u8, colour: usize, peg: usize) -> Self {
        Self(u16::from(count) << 10 | (peg << 5 | colour) as u16)
    }

    pub(super) fn count(self) -> u8 {
        (self.0 >> 10) as u8
    }

    /// The colour and the peg, as indices.
    pub(super) fn spot(self) -> (usize, usize) {
        (usize::from(self.0 & 31), usize::from(self.0 >> 5 & 31))
    }
}

/// A placement as its runs, 16 bits each, with the newest lowest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Play(pub(super) u128);

impl Play {
    /// The same with one more run.
    pub(super) fn and(self, run: Run) -> Self {
        Self(self.0 << 16 | u128::from(run.0))
    }

    pub(super) fn newest(self) -> Run {
        Run(self.0 as u16)
    }

    pub(super) fn runs(mut self) -> impl Iterator<Item = Run> {
        iter::from_fn(move || {
            let run = self.newest();
            self.0 >>= 16;
            (run.0 != 0).then_some(run)
        })
    }

    /// The placement on a toy with these pegs, by place.
    pub(super) fn placement(self, pegs: &[Peg]) -> Placement {
        let balls = |run: Run| {
            let (colour, peg) = run.spot();
            let colour = Colour::new(colour as u8).expect("a toy's colour");
            iter::repeat_n((colour, pegs[peg]), run.count().into())
        };
        Placement::of(&self.runs().flat_map(balls).collect::<Vec<_>>()).expect("the rules allow it")
    }
}
