//! `3 green on 4` and `red on 1, blue on 5`.

use std::str::FromStr;

use super::{ParseError, excerpt, plain, words::number};
use crate::{Board, Colour, Peg, Placement, Toy, toy::STOCK};

/// Words that people add and that change nothing.
pub(super) const FILLERS: [&str; 15] = [
    "put", "place", "a", "an", "the", "ball", "balls", "peg", "and", "x", "×", ",", "\"", "&", "+",
];

/// The words that come between the balls and their peg.
pub(super) const ON: [&str; 4] = ["on", "onto", "in", "to"];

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
            [colour] => Ok((1, self.colour(colour)?, peg)),
            [count, colour] => {
                Ok((number(count).ok_or_else(malformed)?, self.colour(colour)?, peg))
            }
            _ => Err(malformed()),
        };
        match groups.into_iter().map(read).collect::<Result<Vec<_>, _>>()?[..] {
            [] => Err(malformed()),
            [(count, colour, peg)] => Ok(Placement::stack(count, colour, peg)),
            [(1, a, x), (1, b, y)] => Ok(Placement::pair((a, x), (b, y))),
            _ => Err(ParseError::MixedPlacement),
        }
    }

    fn not_a_move(&self, text: &str) -> ParseError {
        let text = excerpt(text);
        if self.has_stock_colours() {
            return ParseError::Placement(text);
        }
        let names: Vec<_> = self.colours().take(3).map(|colour| self.name(colour)).collect();
        let pegs = self.size();
        let mut examples = format!("`{} {} on {pegs}`", names.len(), names[names.len() - 1]);
        if let [a, b, ..] = names[..] {
            examples += &format!(" or `{a} on 1, {b} on {pegs}`");
        }
        ParseError::OwnPlacement { text, examples }
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        STOCK.placement(text)
    }
}

/// Whether text that may not parse was still meant as a move: it has a colour and a peg, or one
/// of them with its `on`.
pub(super) fn resembles_move(text: &str) -> bool {
    let is_colour = |word: &str| word.len() > 2 && word.parse::<Colour>().is_ok();
    let is_peg = |word: &str| word.parse().is_ok_and(|peg: u8| peg <= Board::MAX_PEGS);
    plain(text).split([',', ';']).any(|clause| {
        let words = words(clause.trim_end_matches(['.', ' ']));
        words.iter().any(|word| is_colour(word)) && words.iter().any(|word| is_peg(word))
            || matches!(words[..], [.., "on", peg] if peg.parse::<u8>().is_ok())
            || matches!(words[..], [colour, "on", ..] if colour.parse::<Colour>().is_ok())
    })
}

/// The words that matter, with `3g` taken as `3 g`.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in line.split([' ', '\t', ',', '"', '&', '+']) {
        let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let cut = if letters.starts_with(char::is_alphabetic) { letters.len() } else { 0 };
        let (number, name) = word.split_at(word.len() - cut);
        words.extend([number, name].into_iter().filter(|word| !word.is_empty()));
    }
    // `a` is also amber's letter, where no other colour follows it.
    let is_amber = |at: usize| words[at] == "a" && words.get(at + 1) == Some(&"on");
    let matters = |&at: &usize| !FILLERS.contains(&words[at]) || is_amber(at);
    (0..words.len()).filter(matters).map(|at| words[at]).collect()
}
