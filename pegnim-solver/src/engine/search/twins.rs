//! Colours that the rules treat alike, and renaming them so that more boards share a key.

use std::{array, hint};

use super::colours::{Bans, Colours, ROOM, each};

/// The pairs of colours that can swap names and leave the rules as they are, in ascending order.
#[derive(Clone, Debug, Default)]
pub(super) struct Twins(Vec<(usize, usize)>);

impl Twins {
    /// `bans` are by colour, from colour 0, which has none. `handicaps` bar each player from some.
    pub(super) fn new(bans: &[Bans], handicaps: [Colours; 2]) -> Self {
        let are_twins = |&(a, b): &(usize, usize)| {
            let swap = |colour| match colour {
                _ if colour == a => b,
                _ if colour == b => a,
                _ => colour,
            };
            let swapped = |set| each(set).fold(0, |set, colour| set | 1 << swap(colour));
            handicaps.iter().all(|set| set >> a & 1 == set >> b & 1)
                && (bans.iter().enumerate()).all(|(colour, own)| {
                    let other = bans[swap(colour)];
                    (swapped(own.above), swapped(own.beside)) == (other.above, other.beside)
                })
        };
        let pairs = (1..bans.len()).flat_map(|a| (a + 1..bans.len()).map(move |b| (a, b)));
        Self(pairs.filter(are_twins).collect())
    }

    /// The colour that bears each name, so that twins are in order of their balls `left`, if there are any.
    #[inline(always)]
    pub(super) fn bearers(&self, left: &[u8; ROOM]) -> Option<[u8; ROOM]> {
        let mut bearers = self.0.first().map(|_| array::from_fn(|colour| colour as u8))?;
        // To put each pair in order, one after another, is a selection sort.
        for &(a, b) in &self.0 {
            let (one, other) = (bearers[a % ROOM], bearers[b % ROOM]);
            let is_amiss = left[usize::from(one) % ROOM] > left[usize::from(other) % ROOM];
            let pair = hint::select_unpredictable(is_amiss, (other, one), (one, other));
            (bearers[a % ROOM], bearers[b % ROOM]) = pair;
        }
        Some(bearers)
    }
}
