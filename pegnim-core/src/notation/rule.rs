//! `hanoi`, `not-on red:blue` and `not-beside 4:5`.

use std::str::FromStr;

use super::{ParseError, excerpt, plain};
use crate::ColourRule;

impl FromStr for ColourRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = plain(text);
        let words = line.split([' ', '\t', '-', ':', ',', '"']).filter(|word| !word.is_empty());
        match words.collect::<Vec<_>>()[..] {
            ["hanoi"] => Ok(Self::Hanoi),
            ["not", "on", a, b] => Ok(Self::NotOn(a.parse()?, b.parse()?)),
            ["not", "beside", a, b] => Ok(Self::NotBeside(a.parse()?, b.parse()?)),
            _ => Err(ParseError::Rule(excerpt(text))),
        }
    }
}
