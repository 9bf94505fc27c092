//! Positions with letters in them: `(k,k) [2^k]`.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use super::{ParseError, excerpt, is_digits, plain, split_digits};
use crate::position::{Position, Shape};

/// The positions that a text stands for, as one or two letters in it run through their ranges. A
/// part or an exponent is a sum like `k`, `2k-1` or `a+b+3`, so `+` does not separate parts here.
///
/// ```
/// use pegnim_core::Family;
///
/// let family = Family::new("(1^(2k+1)) [k+1,k]", &[('k', 1..=3)])?;
/// assert_eq!(family.members()[1].to_string(), "k = 2");
/// assert_eq!(family.members()[1].position.to_string(), "(1,1,1,1,1) [3,2]");
/// # Ok::<(), pegnim_core::FamilyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family(Vec<Member>);

/// One position of a [`Family`]. It displays as its letters' values: `a = 3, b = 1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// The value of each letter.
    pub at: BTreeMap<char, u32>,
    /// The position there.
    pub position: Position,
}

/// Why a text and its ranges make no [`Family`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum FamilyError {
    #[error("a family has one letter or two different ones; give each one range, like k=1-20")]
    Letters,
    #[error("the letter {0} has no range; give it one, like {0}=1-20")]
    Unbound(char),
    #[error("the family has no letter {0:?}; use it in a part, or leave its range out")]
    Unused(char),
    #[error("the range of {0} is empty; put the smaller number first")]
    Empty(char),
    #[error(
        "`{0}` is not a part of a family; write one like 3, k or 2k+1, with commas between parts"
    )]
    Sum(String),
    #[error("at {0}, `{1}` is negative; narrow the range")]
    Negative(String, String),
    #[error("at {0}, a letter is over the limit of {most}; narrow its range", most = Shape::MAX_TOTAL)]
    TooLarge(String),
    #[error("at {0}, {1}")]
    Member(String, ParseError),
}

impl Family {
    /// Reads the text at every value of its letters. The first member that is no position is an error.
    pub fn new(text: &str, letters: &[(char, RangeInclusive<u32>)]) -> Result<Self, FamilyError> {
        let close_up =
            |text: String, sign| Vec::from_iter(text.split(sign).map(str::trim)).join(sign);
        let text = ["+", "-"].into_iter().fold(plain(text), close_up);
        for (letter, range) in letters {
            if !letter.is_ascii_alphabetic() || !text.contains(letter.to_ascii_lowercase()) {
                return Err(FamilyError::Unused(*letter));
            } else if range.is_empty() {
                return Err(FamilyError::Empty(*letter));
            }
        }
        let member = |at: &[(char, u32)]| Member::new(&text, at);
        let members: Result<_, _> = match *letters {
            [(k, ref range)] => range.clone().map(|value| member(&[(k, value)])).collect(),
            [(a, ref outer), (b, ref inner)] if !a.eq_ignore_ascii_case(&b) => {
                let pairs =
                    outer.clone().flat_map(|x| inner.clone().map(move |y| [(a, x), (b, y)]));
                pairs.map(|at| member(&at)).collect()
            }
            _ => Err(FamilyError::Letters),
        };
        members.map(Self)
    }

    /// Its members, of which there is at least one. The last letter given runs fastest.
    pub fn members(&self) -> &[Member] {
        &self.0
    }
}

impl Member {
    /// Puts a number in the place of each sum, and reads what that leaves as any other position.
    fn new(mut text: &str, at: &[(char, u32)]) -> Result<Self, FamilyError> {
        let member = Self { at: at.iter().copied().collect(), ..Self::default() };
        let is_in_sum = |c: char| c.is_ascii_alphanumeric() || "+-*".contains(c);
        let mut filled = String::new();
        while let Some((before, rest)) = text.find(is_in_sum).map(|start| text.split_at(start)) {
            let (sum, after) = rest.split_at(rest.find(|c| !is_in_sum(c)).unwrap_or(rest.len()));
            // Brackets around a base or an exponent are not those of a side.
            let grouped = before.strip_suffix(['(', '{']).zip(after.strip_prefix([')', '}']));
            let grouped = grouped.filter(|it| it.0.ends_with('^') || it.1.starts_with('^'));
            let (before, after) = grouped.unwrap_or((before, after));
            filled += before;
            filled += &if is_digits(sum) { sum.into() } else { member.value(sum)?.to_string() };
            text = after;
        }
        match (filled + text).parse() {
            Err(cause) => Err(FamilyError::Member(member.to_string(), cause)),
            // This ends the range of a letter that changes nothing, as in `k-k`.
            _ if at.iter().any(|it| it.1 > Shape::MAX_TOTAL.into()) => {
                Err(FamilyError::TooLarge(member.to_string()))
            }
            Ok(position) => Ok(Self { position, ..member }),
        }
    }

    /// A sum needs a letter, since in a position `3+1` is two parts.
    fn value(&self, sum: &str) -> Result<u128, FamilyError> {
        let malformed = || FamilyError::Sum(excerpt(sum));
        sum.find(char::is_alphabetic).ok_or_else(malformed)?;
        let term = |term: &str| {
            let (sign, term) = term.strip_prefix('-').map_or((1, term), |term| (-1, term));
            let (digits, name) = split_digits(term);
            let value = match name.parse::<char>() {
                Ok(letter @ 'a'..='z') => {
                    let bound = self.at.iter().find(|it| it.0.eq_ignore_ascii_case(&letter));
                    *bound.ok_or(FamilyError::Unbound(letter))?.1
                }
                _ if is_digits(term) => 1,
                _ => return Err(malformed()),
            };
            let times = if digits.is_empty() { Ok(1) } else { digits.parse::<u32>() };
            Ok(sign * i128::from(times.map_err(|_| malformed())?) * i128::from(value))
        };
        let terms = sum.replace('-', "+-");
        let total: i128 =
            terms.split('+').skip(sum.starts_with('-').into()).map(term).sum::<Result<_, _>>()?;
        total.try_into().map_err(|_| FamilyError::Negative(self.to_string(), excerpt(sum)))
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = self.at.iter().map(|(letter, value)| format!("{letter} = {value}"));
        f.pad(&Vec::from_iter(values).join(", "))
    }
}
