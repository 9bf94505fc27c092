//! `hanoi`, `not-on red:blue` and `not-beside 4:5`.

use std::str::FromStr;

use super::{ParseError, excerpt, words::is_mark};
use crate::{ColourRule, Ending, Rules, Toy, toy::STOCK};

impl Toy {
    /// Reads a colour rule in this toy's names.
    pub fn rule(&self, text: &str) -> Result<ColourRule, ParseError> {
        let words = self.words(text);
        match words.iter().map(String::as_str).filter(|word| !is_mark(word)).collect::<Vec<_>>()[..]
        {
            ["hanoi"] => Ok(ColourRule::Hanoi),
            ["not", "on", a, b] => Ok(ColourRule::NotOn(self.colour(a)?, self.colour(b)?)),
            ["not", "beside", a, b] => Ok(ColourRule::NotBeside(self.colour(a)?, self.colour(b)?)),
            _ => Err(ParseError::Rule(excerpt(text))),
        }
    }
}

impl FromStr for ColourRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        STOCK.rule(text)
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    /// Reads an ending, as it displays, and then any colour rules, with commas between them.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parts = text.split(',').map(str::trim).peekable();
        let ending = [Ending::Misere, Ending::Normal].into_iter().find(|ending| {
            parts.next_if(|part| part.eq_ignore_ascii_case(&ending.to_string())).is_some()
        });
        let colour_rules = parts.map(str::parse).collect::<Result<Vec<_>, _>>()?;
        Ok(Self::new(ending.unwrap_or_default(), colour_rules))
    }
}
