//! Cutting typed text into words, and reading the words for numbers and colours.

use std::str::FromStr;

use super::{ParseError, excerpt, plain};
use crate::toy::{Colour, STOCK, Toy};

#[rustfmt::skip]
const NUMBERS: [&str; 21] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
];

/// A number in digits or in a word.
pub(crate) fn number(word: &str) -> Option<u8> {
    word.parse().ok().or_else(|| NUMBERS.iter().position(|&name| name == word).map(|at| at as u8))
}

/// Whether a text is one or more of the digits 0 to 9.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit())
}

/// The digits that a text starts with, if any, and the rest.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Whether a character may be part of a word, in any script.
fn is_wordy(c: char) -> bool {
    let is_punctuation = matches!(c, '\0'..='\u{bf}' | '×' | '\u{2000}'..='\u{22ff}' | '、' | '。');
    c.is_alphanumeric() || !is_punctuation
}

/// Whether a word is a mark of punctuation.
pub(crate) fn is_mark(word: &str) -> bool {
    !word.starts_with(is_wordy)
}

/// The words that are not marks.
pub(crate) fn unmarked(words: &[impl AsRef<str>]) -> Vec<&str> {
    words.iter().map(AsRef::as_ref).filter(|word| !is_mark(word)).collect()
}

/// The numbers, words and single marks of a text, in lower case: `3G on 4!` is `3 g on 4 !`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = plain(text);
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let after = match first {
            '0'..='9' => split_digits(rest).1,
            _ if is_wordy(first) => rest.trim_start_matches(is_wordy),
            _ => &rest[first.len_utf8()..],
        };
        words.push(rest[..rest.len() - after.len()].to_owned());
        rest = after.trim_start();
    }
    words
}

/// Whether two [`plain`] names differ only as typing may: `sky-blue`, `sky blue` and `skyblue`.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    let matters = |c: &char| !" \t-\"'".contains(*c);
    one.chars().filter(matters).eq(other.chars().filter(matters))
}

impl Toy {
    /// Reads a colour from its name, its letter or its number.
    pub fn colour(&self, text: &str) -> Result<Colour, ParseError> {
        // Under the stock names, a colour that this toy lacks is still a colour.
        let toy = if self.has_stock_colours() { &*STOCK } else { self };
        let word = plain(text);
        let word = word.trim_matches([' ', '\t', '"']);
        let named = |word: &str| toy.colours().find(|&colour| is_same_name(toy.name(colour), word));
        let is_short_for = |colour: &Colour| {
            text.trim().parse() == Ok(colour.number())
                || toy.letter(*colour).to_lowercase().eq(word.chars())
        };
        (named(word).or_else(|| toy.colours().find(is_short_for)))
            .or_else(|| ["s", "es"].iter().find_map(|plural| named(word.strip_suffix(plural)?)))
            .ok_or_else(|| ParseError::Colour(excerpt(text), self.colours_text()))
    }

    /// Whether a word is the name, the letter or the number of one of its own colours.
    pub(crate) fn is_own_colour(&self, word: &str) -> bool {
        self.colour(word).is_ok_and(|colour| self.has(colour))
    }

    /// The [`words`] of a text, where a name of several words counts as one.
    pub(crate) fn words(&self, text: &str) -> Vec<String> {
        let words = words(text);
        if self.has_stock_colours() {
            return words;
        }
        let longest = self.colours().map(|colour| self::words(self.name(colour)).len()).max();
        let is_name = |run: &&[String]| {
            run.first().into_iter().chain(run.last()).all(|end| !is_mark(end))
                && self.colour(&run.join(" ")).is_ok()
        };
        let (mut joined, mut rest) = (Vec::new(), words.as_slice());
        while !rest.is_empty() {
            // Each space in a name may have been typed as a hyphen, which is a word of its own.
            let lengths = (2..2 * longest.unwrap_or(1)).rev();
            let run = lengths.filter_map(|length| rest.get(..length)).find(is_name);
            let run = run.unwrap_or(&rest[..1]);
            joined.push(run.join(" "));
            rest = &rest[run.len()..];
        }
        joined
    }
}

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        STOCK.colour(text)
    }
}
