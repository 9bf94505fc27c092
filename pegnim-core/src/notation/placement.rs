//! `3 green on 4` and `red on 1, blue on 5`.

use std::str::FromStr;

use super::{
    ParseError, excerpt,
    words::{is_same_name, number},
};
use crate::toy::{Peg, Placement, Player, Rules, STOCK, Toy};

/// Words that people add and that change nothing.
const FILLERS: [&str; 15] = [
    "put", "place", "a", "an", "the", "ball", "balls", "peg", "and", "x", "×", ",", "\"", "&", "+",
];

/// The words that come between the balls and their peg.
const ON: [&str; 4] = ["on", "onto", "in", "to"];

impl Toy {
    /// Reads a placement in this toy's names.
    pub fn placement(&self, text: &str) -> Result<Placement, ParseError> {
        let malformed = || self.not_a_move(text);
        let all = self.words(text);
        let mut words = Vec::new();
        for (at, word) in all.iter().map(String::as_str).enumerate() {
            // `a` and `x` may also be a colour's letter, where no other colour follows.
            let is_letter =
                ["a", "x"].contains(&word) && all.get(at + 1).is_some_and(|it| it == "on");
            words.extend((is_letter || !FILLERS.contains(&word)).then_some(word));
        }
        while words.pop_if(|word| [".", "!", "?"].contains(word)).is_some() {}
        let mut groups = Vec::new();
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let on = rest.iter().position(|word| ON.contains(word));
            let (balls, [_, peg, more @ ..]) = rest.split_at(on.ok_or_else(malformed)?) else {
                return Err(malformed());
            };
            groups.push((balls, Peg(number(peg).ok_or_else(malformed)?)));
            rest = more;
        }
        let is_alone = groups.len() == 1;
        let read = |(balls, peg): (&[&str], Peg)| match balls {
            // In `2 on 4` the number could as well be a count as a colour.
            [word] if is_alone && number(word).is_some() => Err(malformed()),
            [word] => {
                let colour = self.colour(word)?;
                let is_plural = word.len() > 2 && !is_same_name(self.name(colour), word)
                    || is_alone && all.iter().any(|it| it == "balls");
                (!is_plural).then_some((1, (colour, peg))).ok_or(ParseError::HowMany(excerpt(text)))
            }
            [count, colour] => {
                Ok((number(count).ok_or_else(malformed)?, (self.colour(colour)?, peg)))
            }
            _ => Err(malformed()),
        };
        let runs = groups.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if runs.is_empty() {
            return Err(malformed());
        }
        Placement::of_runs(runs).ok_or(ParseError::MixedPlacement)
    }

    fn not_a_move(&self, text: &str) -> ParseError {
        let (stack, pair) = self.examples(&Rules::default(), Player::First);
        let pair = pair.map(|pair| format!(" or `{}`", self.show(&pair))).unwrap_or_default();
        ParseError::Placement(excerpt(text), format!("`{}`{pair}", self.show(&stack)))
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        STOCK.placement(text)
    }
}
