//! The colours of the toy's balls.

use std::fmt;

use super::{Named, Toy};

/// No two start with the same letter, so a letter can stand for a ball.
const NAMES: [&str; 21] = [
    "red", "blue", "green", "yellow", "purple", "orange", "teal", "white", "magenta", "lime",
    "cyan", "indigo", "silver", "amber", "navy", "fawn", "jade", "khaki", "violet", "ebony",
    "hazel",
];

/// A colour's number: 1 red, 2 blue, 3 green, 4 yellow, 5 purple, and so on up to 21. It parses
/// from its name, its letter or its number.
///
/// Those are the stock names. A [`Toy`] may have its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// The colour with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=NAMES.len()).contains(&number.into()).then_some(Self(number))
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The initial of its stock name, as a capital.
    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0].to_ascii_uppercase())
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

impl Named for Colour {
    fn named(&self, toy: &Toy) -> String {
        toy.name(*self).into()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
