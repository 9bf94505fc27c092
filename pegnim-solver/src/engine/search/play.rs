//! Placements in the form that the search makes and takes back.

use pegnim_core::{Colour, Peg, Placement};

/// Some balls of one colour going onto one peg, which is named by its place in the row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub(super) count: u8,
    colour: u8,
    peg: u8,
}

impl Run {
    pub(super) fn new(count: usize, colour: usize, peg: usize) -> Self {
        Self { count: count as u8, colour: colour as u8, peg: peg as u8 }
    }

    /// The colour and the peg, as indices.
    pub(super) fn spot(self) -> (usize, usize) {
        (self.colour.into(), self.peg.into())
    }
}

/// A placement as two runs. A stack's second run is empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Play(pub(super) [Run; 2]);

impl Play {
    /// The placement on a toy whose pegs have these heights, by place.
    pub(super) fn placement(self, heights: &[u8]) -> Placement {
        let spot = |run: Run| {
            (Colour::new(run.colour).expect("a toy's colour"), Peg(heights[usize::from(run.peg)]))
        };
        match self.0 {
            [run, Run { count: 0, .. }] => Placement::stack(run.count, spot(run).0, spot(run).1),
            [one, other] => Placement::pair(spot(one), spot(other)),
        }
    }
}
