//! The colours of the toy's balls.

use derive_more::Display;

use super::{Board, Named, Toy, paint::PAINTS};

/// A colour's number: 1 red, 2 blue, 3 green, 4 yellow, 5 purple, and so on up to 21. It parses
/// from its name, its letter or its number.
///
/// Those are the stock names. A [`Toy`] may have its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", self.name())]
pub struct Colour(u8);

impl Colour {
    /// The colour that every toy has.
    pub const FIRST: Self = Self(1);

    /// The colour with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Board::MAX_PEGS).contains(&number).then_some(Self(number))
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
        PAINTS[self.index()].0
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
