//! Conway's genus, which says how a position behaves beside Nim heaps.

use std::fmt;

use fixedbitset::FixedBitSet;
use pegnim_core::{Position, Rules};
use serde::Serialize;

use crate::{
    base::{Error, Progress, Settings},
    engine::{sweep::Region, trees::Trees},
};

/// As many as 7 pegs have.
const MOST_POSITIONS: u128 = 122_254;

/// A position's genus. It displays as `2^1420`, or as `5^(14 17 19 2 0)` if a value has two digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Genus {
    /// Its Grundy value, where the last to move wins.
    pub grundy: u16,
    /// Where the last to move loses, the Nim heap that makes it lost, beside 0, 1, 2, … heaps of 2.
    /// The list is the shortest whose last two values alternate for ever.
    pub misere: Vec<u16>,
}

/// Finds each [`Genus`], and remembers those that later questions may need.
///
/// ```
/// use pegnim_core::Rules;
/// use pegnim_solver::{Genera, Settings};
///
/// let genus = Genera::new(&Rules::default(), &Settings::default())?.of(&"3,2 2,2,1".parse()?)?;
/// assert_eq!(genus.to_string(), "2^1420");
/// assert!(!genus.is_of_nim());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Genera {
    trees: Trees,
    /// The genus of each tree.
    known: Vec<Genus>,
}

impl Genera {
    /// The rules may have only move rules. Their ending makes no difference.
    pub fn new(rules: &Rules, settings: &Settings) -> Result<Self, Error> {
        Ok(Self { trees: Trees::new(rules, settings)?, known: Vec::new() })
    }

    /// The genus of a position, whose game may be as large as that of 7 pegs.
    pub fn of(&mut self, position: &Position) -> Result<Genus, Error> {
        if Region::of(position).positions() > MOST_POSITIONS {
            return Err(Error::GenusTooLarge);
        } else if !self.trees.settings.fits(2 * self.trees.bytes) {
            // Earlier answers give way to this one.
            *self = Self::new(&self.trees.rules, &self.trees.settings)?;
        }
        let tree = self.trees.number(position.clone());
        (self.trees.settings.report)(Progress::Done);
        let tree = tree? as usize;
        for options in self.trees.options.iter().skip(self.known.len()) {
            let options = Vec::from_iter(options.iter().map(|&it| &self.known[it as usize]));
            self.known.push(Genus::with_options(&options));
        }
        Ok(self.known[tree].clone())
    }
}

impl Genus {
    /// Whether some sum of Nim heaps has this genus.
    pub fn is_of_nim(&self) -> bool {
        let Self { grundy, misere } = self;
        matches!((grundy, &misere[..]), (0, [1, 2, 0]) | (1, [0, 3, 1]))
            || *misere == [*grundy, grundy ^ 2]
    }

    fn with_options(options: &[&Self]) -> Self {
        let with = |heaps| options.iter().map(move |option| option.beside(heaps));
        let settled = options.iter().map(|option| option.misere.len()).max().unwrap_or(0);
        let mut misere = vec![if options.is_empty() { 1 } else { mex(with(0)) }];
        let repeats = |list: &[u16]| matches!(list, [.., one, _, next] if one == next);
        // Once the options alternate, a value decides the next, so one repeat lasts for ever.
        while misere.len() <= settled || !repeats(&misere) {
            // A heap of 2 can be taken whole, or leave a heap of 1, which flips the last bit.
            let last = misere[misere.len() - 1];
            misere.push(mex(with(misere.len()).chain([last, last ^ 1])));
        }
        while repeats(&misere) {
            misere.pop();
        }
        Self { grundy: mex(options.iter().map(|option| option.grundy)), misere }
    }

    /// The value beside so many heaps of 2.
    fn beside(&self, heaps: usize) -> u16 {
        let lead_in = self.misere.len() - 2;
        self.misere[heaps.checked_sub(lead_in).map_or(heaps, |beyond| lead_in + beyond % 2)]
    }
}

/// The least number that is not among these.
fn mex(values: impl Iterator<Item = u16>) -> u16 {
    let seen = FixedBitSet::from_iter(values.map(usize::from));
    seen.zeroes().next().unwrap_or(seen.len()) as u16
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = Vec::from_iter(self.misere.iter().map(u16::to_string));
        match self.misere.iter().all(|&value| value < 10) {
            true => write!(f, "{}^{}", self.grundy, values.concat()),
            false => write!(f, "{}^({})", self.grundy, values.join(" ")),
        }
    }
}
