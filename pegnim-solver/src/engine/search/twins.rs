//! Colours that the rules treat alike, and renaming them so that more boards share a key.

use std::array;

use super::colours::{Bans, Colours, ROOM, each};

/// The classes of colours that can swap names and leave the rules as they are.
#[derive(Clone, Debug, Default)]
pub(super) struct Twins {
    /// Whether any class has two colours.
    pub(super) exist: bool,
    /// By colour, the first of its class.
    pub(super) classes: [u8; ROOM],
    /// By colour, its place from 0 when they are sorted by class.
    places: [u8; ROOM],
}

/// The most colours whose names, as bits, are each a byte of one word.
const MOST_PACKED: usize = 7;

/// Each colour's new name, from 0.
pub(super) struct Names {
    names: [u8; ROOM],
    /// From the top byte down.
    packed: u64,
}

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
        let first = |b| (1..b).find(|&a| b < bans.len() && are_twins(a, b)).unwrap_or(b) as u8;
        let classes: [u8; ROOM] = array::from_fn(first);
        let place =
            |b| (1..bans.len()).filter(|&a| (classes[a], a) < (classes[b], b)).count() as u8;
        let exist = (1..bans.len()).any(|colour| classes[colour] != colour as u8);
        Self { exist, classes, places: array::from_fn(place) }
    }

    /// Names that put twins in order of their balls `left`.
    #[inline(always)]
    pub(super) fn names(&self, left: &[u8; ROOM], colours: usize) -> Names {
        let mut names = self.places;
        for a in 1..colours + 1 {
            for b in a + 1..colours + 1 {
                let is_amiss = u8::from((left[a] > left[b]) & (self.classes[a] == self.classes[b]));
                (names[a], names[b]) = (names[a] + is_amiss, names[b] - is_amiss);
            }
        }
        let packed = (0..colours.min(MOST_PACKED)).map(|at| 1 << 56 >> (8 * at) << names[at + 1]);
        Names { packed: packed.fold(0, |all, one| all | one), names }
    }
}

impl Names {
    #[inline(always)]
    pub(super) fn of(&self, colour: usize) -> usize {
        usize::from(self.names[colour]) % ROOM
    }

    #[inline(always)]
    pub(super) fn of_set(&self, set: Colours, colours: usize) -> Colours {
        if colours > MOST_PACKED {
            return each(set).fold(0, |set, colour| set | 1 << self.of(colour));
        }
        // One product gives each colour a byte, and the next adds up their names in its top byte.
        let bytes = (u64::from(set >> 1) * 0x0002_0408_1020_4081) & 0x0101_0101_0101_0101;
        (bytes.wrapping_mul(self.packed) >> 56) as Colours
    }
}
