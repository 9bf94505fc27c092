//! `(4,4,4) [6,6]`, `pink,black,green` and `3,1,2`: a toy's sizes, its colours, and its pegs' order.

use std::str::FromStr;

use super::{
    ParseError, excerpt, plain,
    position::sides,
    words::{is_mark, is_same_name, number, unmarked, words},
};
use crate::toy::{Peg, SetupError, Toy};

/// The most characters in the name of a colour.
const LONGEST_NAME: usize = 32;

/// The words of moves, boards and settings.
#[rustfmt::skip]
const RESERVED: [&str; 26] = [
    "on", "onto", "in", "to", "put", "place", "an", "the", "ball", "balls", "peg", "pegs", "and",
    "of", "empty", "version", "without", "normal", "misere", "misère", "hanoi", "not", "beside", "board",
    "colours", "colors",
];

/// Why some text does not describe a toy, or the balls on it. Colours are in the toy's own names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum ToyError {
    #[error(
        "the toy {toy} has {colours} colours, but {named} are named; list them all in that order, with commas"
    )]
    ColourCount { named: usize, colours: usize, toy: String },
    #[error(
        "`{0}` is not a toy; give the balls in each colour, then the pegs' heights, like (4,4,4) [6,6]"
    )]
    MalformedSizes(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the colour `{0}` is named twice; give each colour a name of its own")]
    RepeatedName(String),
    #[error("`{0}` reads as a number, so it cannot name a colour; use a word")]
    NumberAsName(String),
    #[error("`{0}` is a word of the notation, so it cannot be in a colour's name; use another")]
    ReservedName(String),
    #[error(
        "`{0}` cannot name a colour; use up to {LONGEST_NAME} letters, with spaces or hyphens \
         between words and commas between names"
    )]
    MalformedName(String),
    #[error("`{order}` is not an order of the pegs; give each number from 1 to {pegs} once")]
    PegOrder { order: String, pegs: usize },
    #[error(
        "`{text}` is not a board; give each peg, then its balls from the bottom up, like `{example}`"
    )]
    MalformedBoard { text: String, example: String },
    #[error("the board names peg {peg}, but the pegs are 1 to {pegs}")]
    NoSuchPeg { peg: String, pegs: usize },
    #[error("the board names peg {0} twice; list all its balls in one place")]
    RepeatedPeg(Peg),
    #[error("the board has {balls} balls on peg {peg}, which holds only {height}")]
    Overfull { peg: Peg, balls: usize, height: u8 },
    #[error("the board has too many {colour} balls: {placed}, where the toy has {owned}")]
    TooManyBalls { colour: String, placed: usize, owned: u8 },
    #[error("the board breaks the rules: {0}")]
    BrokenRule(String),
    #[error(transparent)]
    Name(#[from] ParseError),
}

impl FromStr for Toy {
    type Err = ToyError;

    fn from_str(text: &str) -> Result<Self, ToyError> {
        let [counts, heights] = sides(text).map_err(|cause| match cause {
            ParseError::Position(text) => ToyError::MalformedSizes(text),
            other => other.into(),
        })?;
        Ok(Self::of(&counts, &heights)?)
    }
}

impl Toy {
    /// The same toy with these colours, from the first: `pink, black, light green`.
    pub fn with_colours(self, list: &str) -> Result<Self, ToyError> {
        let colours = self.counts().len();
        // A toy of one colour has no comma to show that its name is one.
        let typed = listed_names(&if colours == 1 { format!("{list},") } else { list.into() });
        if typed.len() != colours {
            let (named, toy) = (typed.len(), self.sizes_text());
            return Err(ToyError::ColourCount { named, colours, toy });
        }
        let mut names: Vec<String> = Vec::new();
        for name in typed {
            check_name(&name)?;
            if names.iter().any(|earlier| is_same_name(earlier, &name)) {
                return Err(ToyError::RepeatedName(name));
            }
            names.push(name);
        }
        Ok(self.renamed(names))
    }

    /// The same toy with its pegs in this order from left to right: `3,1,5,2,4`.
    pub fn with_peg_order(self, list: &str) -> Result<Self, ToyError> {
        let pegs: Vec<_> =
            listed_pegs(list).iter().map(|peg| Peg(number(peg).unwrap_or(0))).collect();
        if pegs.len() != self.pegs().len() || !self.pegs().iter().all(|peg| pegs.contains(peg)) {
            return Err(ToyError::PegOrder { order: excerpt(list), pegs: self.pegs().len() });
        }
        Ok(self.reordered(pegs))
    }
}

/// The names in a list. Spaces part them only where nothing else does.
pub(crate) fn listed_names(list: &str) -> Vec<String> {
    const COMMAS: [char; 4] = [',', ';', '\t', '、'];
    let list = plain(list);
    let is_gap = |c| COMMAS.contains(&c) || c == ' ' && !list.contains(COMMAS);
    let tidy = |name: &str| {
        let words: Vec<_> = name.trim_matches([' ', '"']).split_whitespace().collect();
        words.join(" ").replace('"', "'")
    };
    list.split(is_gap).map(tidy).filter(|name| !name.is_empty()).collect()
}

/// The pegs in a list. `31524` has five.
pub(crate) fn listed_pegs(list: &str) -> Vec<String> {
    match unmarked(&words(list))[..] {
        [run] => run.chars().map(String::from).collect(),
        ref pegs => pegs.iter().map(|&peg| peg.into()).collect(),
    }
}

fn check_name(name: &str) -> Result<(), ToyError> {
    let words = words(name);
    let is_number = |word: &String| word.starts_with(char::is_numeric) || number(word).is_some();
    let is_stray = |(at, word): (usize, &String)| {
        is_mark(word) && (at == 0 || at + 1 == words.len() || !["-", "\""].contains(&word.as_str()))
    };
    if words.iter().any(is_number) {
        Err(ToyError::NumberAsName(excerpt(name)))
    } else if let Some(word) = words.iter().find(|word| RESERVED.contains(&word.as_str())) {
        Err(ToyError::ReservedName(word.clone()))
    } else if name.chars().count() > LONGEST_NAME || words.iter().enumerate().any(is_stray) {
        Err(ToyError::MalformedName(excerpt(name)))
    } else {
        Ok(())
    }
}
