//! The allowed takes and their notation.

use std::{collections::BTreeSet, str::FromStr};

use serde::Serialize;

/// How many marbles a player may take in a turn: one or more numbers from 1 to
/// [`MAX_TAKE`](Self::MAX_TAKE). It serialises as an ascending array.
///
/// The notation is a list of numbers and ranges. Order, repeats, spaces and the kind of dash do not
/// matter.
///
/// ```
/// use marbles::TakeSet;
///
/// let takes: TakeSet = "7, 1 – 3, 2".parse()?;
/// assert_eq!(takes, TakeSet::new([1, 2, 3, 7])?);
/// assert_eq!(takes.to_string(), "1-3,7");
/// # Ok::<(), marbles::TakeSetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, derive_more::Display)]
#[display("{}", self.items("-").join(","))]
pub struct TakeSet(Vec<u64>);

/// Why numbers or text make no [`TakeSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TakeSetError {
    /// There are no takes.
    #[error("no takes are given; list at least one, as in 1-4 or 1,3,4")]
    Empty,
    /// A take is 0.
    #[error("a take of 0 would never end the game; start at 1, as in 1-4")]
    Zero,
    /// A take has a minus sign.
    #[error("a take cannot be negative; start at 1, as in 1-4")]
    Negative,
    /// A take is over [`TakeSet::MAX_TAKE`].
    #[error("a take is over the limit; use takes of at most {}", TakeSet::MAX_TAKE)]
    TooLarge,
    /// A range has one end, or more than two.
    #[error("a range needs exactly two ends; write it as in 1-4")]
    BadRange,
    /// This word is not a whole number.
    #[error("{0:?} is not a whole number; write takes as in 1-4 or 1,3,4")]
    NotANumber(String),
}

impl TakeSet {
    /// The largest take allowed in a set.
    pub const MAX_TAKE: u64 = 1_000;

    /// The set of these takes, which may come in any order and repeat.
    ///
    /// # Errors
    ///
    /// If there are none, or at the first that is 0 or over [`MAX_TAKE`](Self::MAX_TAKE).
    pub fn new(takes: impl IntoIterator<Item = u64>) -> Result<Self, TakeSetError> {
        let takes: BTreeSet<u64> = takes.into_iter().map(in_range).collect::<Result<_, _>>()?;
        if takes.is_empty() {
            return Err(TakeSetError::Empty);
        }
        Ok(Self(takes.into_iter().collect()))
    }

    /// The takes, ascending.
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().copied()
    }

    pub(crate) fn smallest(&self) -> u64 {
        self.0[0]
    }

    pub(crate) fn largest(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    /// The takes as a sentence has them: `1 to 3, 5 or 7`.
    pub(crate) fn in_words(&self) -> String {
        match self.items(" to ").as_slice() {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            only => only.concat(),
        }
    }

    /// Each take as text, except that three or more in a row become one range.
    fn items(&self, dash: &str) -> Vec<String> {
        let runs = self.0.chunk_by(|low, high| low + 1 == *high);
        runs.flat_map(|run| match run {
            [low, _, .., high] => vec![format!("{low}{dash}{high}")],
            short => short.iter().map(u64::to_string).collect(),
        })
        .collect()
    }
}

/// Take 1 or 2.
impl Default for TakeSet {
    fn default() -> Self {
        Self(vec![1, 2])
    }
}

impl FromStr for TakeSet {
    type Err = TakeSetError;

    fn from_str(text: &str) -> Result<Self, TakeSetError> {
        let mut takes = BTreeSet::new();
        for item in text.replace(DASHES, " - ").split([',', ';']) {
            let words: Vec<&str> = item.split_whitespace().collect();
            let mut words = words.as_slice();
            loop {
                let (from, to, rest) = match words {
                    [] => break,
                    ["-", _, ..] | [_, "-", "-", _, ..] => return Err(TakeSetError::Negative),
                    ["-"] | [_, "-"] | [_, "-", "-"] | [_, "-", _, "-", ..] => {
                        return Err(TakeSetError::BadRange);
                    }
                    [from, "-", to, rest @ ..] => (from, to, rest),
                    [take, rest @ ..] => (take, take, rest),
                };
                let (from, to) = (parse_take(from)?, parse_take(to)?);
                takes.extend(from.min(to)..=from.max(to));
                words = rest;
            }
        }
        Self::new(takes)
    }
}

/// The hyphen, and what word processors turn it into: en dash, em dash and minus sign.
const DASHES: [char; 4] = ['-', '\u{2013}', '\u{2014}', '\u{2212}'];

fn parse_take(word: &str) -> Result<u64, TakeSetError> {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(TakeSetError::NotANumber(word.to_owned()));
    }
    in_range(word.parse().map_err(|_| TakeSetError::TooLarge)?)
}

fn in_range(take: u64) -> Result<u64, TakeSetError> {
    match take {
        0 => Err(TakeSetError::Zero),
        1..=TakeSet::MAX_TAKE => Ok(take),
        _ => Err(TakeSetError::TooLarge),
    }
}
