//! `3 green on 4` and `red on 1, blue on 5`.

use std::str::FromStr;

use super::{ParseError, excerpt, plain};
use crate::{Colour, Peg, Placement};

/// Words that people add and that change nothing.
const FILLERS: [&str; 9] = ["put", "place", "a", "an", "the", "ball", "balls", "peg", "and"];

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let malformed = || ParseError::Placement(excerpt(text));
        let line = plain(text);
        let words = words(line.trim_end_matches(['.', ' ']));
        let mut groups = Vec::new();
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let on = rest.iter().position(|word| ["on", "onto", "in", "to"].contains(word));
            let (balls, [_, peg, more @ ..]) = rest.split_at(on.ok_or_else(malformed)?) else {
                return Err(malformed());
            };
            groups.push((balls, Peg(peg.parse().map_err(|_| malformed())?)));
            rest = more;
        }
        let is_alone = groups.len() == 1;
        let read = |(balls, peg): (&[&str], Peg)| -> Result<(u8, Colour, Peg), ParseError> {
            match balls {
                // In `2 on 4` the number could as well be a count as a colour.
                [number] if is_alone && number.parse::<u8>().is_ok() => Err(malformed()),
                [colour] => Ok((1, colour.parse()?, peg)),
                [count, colour] => {
                    Ok((count.parse().map_err(|_| malformed())?, colour.parse()?, peg))
                }
                _ => Err(malformed()),
            }
        };
        match groups.into_iter().map(read).collect::<Result<Vec<_>, _>>()?[..] {
            [] => Err(malformed()),
            [(count, colour, peg)] => Ok(Self::stack(count, colour, peg)),
            [(1, a, x), (1, b, y)] => Ok(Self::pair((a, x), (b, y))),
            _ => Err(ParseError::MixedPlacement),
        }
    }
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
