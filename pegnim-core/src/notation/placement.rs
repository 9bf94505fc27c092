//! `3 green on 4` and `red on 1, blue on 5`.

use std::str::FromStr;

use super::{ParseError, excerpt, plain};
use crate::{Board, Colour, Peg, Placement};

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
