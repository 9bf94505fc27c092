//! Colours that the rules treat alike, and renaming them so that more boards share a key.

use super::colours::{Bans, Colours, ROOM, each};

/// The sets of two or more colours of which any two can swap names and leave the rules as they are.
#[derive(Clone, Debug, Default)]
pub(super) struct Twins(Vec<Colours>);

impl Twins {
    /// `bans` are by colour, from colour 0, which has none. `handicaps` bar each player from some.
    pub(super) fn new(bans: &[Bans], handicaps: [Colours; 2]) -> Self {
        let are_twins = |a: usize, b: usize| {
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
        let set_of =
            |a| (1..bans.len()).filter(|&b| are_twins(a, b)).fold(0, |set, b| set | 1 << b);
        let mut sets: Vec<Colours> = (1..bans.len()).map(set_of).collect();
        sets.retain(|set| set.count_ones() > 1);
        sets.sort_unstable();
        sets.dedup();
        Self(sets)
    }

    /// The names that put each set in order of the balls `left`, unless they are so already.
    #[inline(always)]
    pub(super) fn names(&self, left: &[u8]) -> Option<Names> {
        let mut names = self.0.first().map(|_| Names::OWN)?;
        for &set in &self.0 {
            for old in each(set) {
                let before = each(set).filter(|&other| (left[other], other) < (left[old], old));
                let new = before.fold(set, |rest, _| rest & (rest - 1)).trailing_zeros() as usize;
                (names.new[old], names.old[new]) = (new as u8, old as u8);
                names.changed |= Colours::from(old != new) << old;
            }
        }
        (names.changed != 0).then_some(names)
    }
}

/// A renaming of some colours among themselves.
pub(super) struct Names {
    changed: Colours,
    new: [u8; ROOM],
    old: [u8; ROOM],
}

impl Names {
    pub(super) const OWN: Self = Self { changed: 0, new: [0; ROOM], old: [0; ROOM] };

    /// A set in its new names.
    #[inline(always)]
    pub(super) fn of(&self, set: Colours) -> Colours {
        each(set & self.changed).fold(set & !self.changed, |set, old| set | 1 << self.new[old])
    }

    /// The colour that now has this name.
    #[inline(always)]
    pub(super) fn bearer(&self, name: usize) -> usize {
        if self.changed >> name & 1 == 1 { self.old[name].into() } else { name }
    }
}
