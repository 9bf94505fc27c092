//! One toy's sizes, what it calls its colours, and how its pegs stand.

use std::sync::{Arc, LazyLock};

use super::{Board, Colour, Paint, Peg, SetupError};
use crate::position::{Shape, listed};

/// The toy whose names are used where no toy is given.
pub(crate) static STOCK: LazyLock<Toy> =
    LazyLock::new(|| Toy::new(Board::MAX_PEGS).expect("in range"));

/// The balls in each colour and the height of each peg, with the colours' names and the pegs' order.
/// Every [`Board`] has one. It parses from its [sizes](Self::sizes_text), as `(4,4,4) [6,6]`.
///
/// A [`Colour`] is only a number, so it and all that holds one display and parse in the stock
/// names. For a user's eyes and hands, go through [`show`](Self::show) and
/// [`placement`](Self::placement).
///
/// ```
/// use pegnim_core::Toy;
///
/// let toy = Toy::new(3)?.with_colours("Black, blue, light green")?.with_peg_order("3,1,2")?;
/// let placement = toy.placement("k on 1, light green on 3")?;
/// assert_eq!(toy.show(&placement), "black on 1, light green on 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Toy(Arc<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Parts {
    /// The balls in each colour and the height of each peg, by number.
    sizes: [Vec<u8>; 2],
    /// The name and letter of each colour, by number.
    colours: Vec<(String, char)>,
    /// From left to right.
    pegs: Vec<Peg>,
}

/// Something whose text names colours. See [`Toy::show`].
pub trait Named {
    /// Its text, in this toy's names.
    fn named(&self, toy: &Toy) -> String;
}

impl Default for Toy {
    /// The stock toy of 5 pegs.
    fn default() -> Self {
        Self::new(5).expect("in range")
    }
}

impl Toy {
    /// The inventor's toy with this many pegs: colour and peg N have N balls and N spaces.
    pub fn new(pegs: u8) -> Result<Self, SetupError> {
        let sizes = Vec::from_iter(1..=pegs);
        Self::of(&sizes, &sizes).map_err(|_| SetupError::Pegs)
    }

    /// The toy with these balls in each colour and pegs of these heights, each numbered as given.
    pub fn of(counts: &[u8], heights: &[u8]) -> Result<Self, SetupError> {
        let is_sound = |side: &[u8]| {
            (1..=Board::MAX_PEGS.into()).contains(&side.len())
                && !side.contains(&0)
                && Shape::new(side.iter().copied()).is_ok()
        };
        (is_sound(counts) && is_sound(heights)).then_some(()).ok_or(SetupError::Sizes)?;
        let colours = (1..=counts.len() as u8).filter_map(Colour::new);
        Ok(Self(Arc::new(Parts {
            sizes: [counts.into(), heights.into()],
            colours: colours.map(|colour| (colour.name().into(), colour.letter())).collect(),
            pegs: (1..=heights.len() as u8).map(Peg).collect(),
        })))
    }

    /// For as many different names as the toy has colours.
    pub(crate) fn renamed(mut self, names: Vec<String>) -> Self {
        let letters = letters(&names);
        Arc::make_mut(&mut self.0).colours = names.into_iter().zip(letters).collect();
        self
    }

    /// For each of the toy's pegs, once.
    pub(crate) fn reordered(mut self, pegs: Vec<Peg>) -> Self {
        Arc::make_mut(&mut self.0).pegs = pegs;
        self
    }

    /// The balls in each colour, from colour 1.
    pub fn counts(&self) -> &[u8] {
        &self.0.sizes[0]
    }

    /// The balls that each peg holds, from peg 1.
    pub fn heights(&self) -> &[u8] {
        &self.0.sizes[1]
    }

    /// The balls that a peg holds, which are none if the toy lacks it.
    pub fn height(&self, peg: Peg) -> u8 {
        self.heights().get(usize::from(peg.0).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// The height of the tallest peg.
    pub fn tallest(&self) -> u8 {
        self.heights().iter().copied().fold(0, u8::max)
    }

    /// Its number of pegs, if it is the toy that [`new`](Self::new) makes with that many.
    pub fn as_pegs(&self) -> Option<u8> {
        let pegs = self.heights().len() as u8;
        self.0.sizes.iter().all(|side| side.iter().copied().eq(1..=pegs)).then_some(pegs)
    }

    /// Its counts and its heights: `(4,4,4) [6,6]`.
    pub fn sizes_text(&self) -> String {
        format!("({}) [{}]", listed(self.counts()), listed(self.heights()))
    }

    /// The colours, by number.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        (1..=self.counts().len() as u8).filter_map(Colour::new)
    }

    /// Whether this is one of its colours.
    pub fn has(&self, colour: Colour) -> bool {
        colour.index() < self.counts().len()
    }

    /// Its colours, as [`with_colours`](Self::with_colours) reads them.
    pub fn colours_text(&self) -> String {
        self.colours().map(|colour| self.name(colour)).collect::<Vec<_>>().join(", ")
    }

    /// The pegs, from left to right.
    pub fn pegs(&self) -> &[Peg] {
        &self.0.pegs
    }

    /// The pegs that stand next to this one.
    pub fn neighbours(&self, peg: Peg) -> impl Iterator<Item = Peg> {
        self.0.pegs.windows(2).filter_map(move |pair| match *pair {
            [own, other] | [other, own] if own == peg => Some(other),
            _ => None,
        })
    }

    /// Whether its colours are red, blue, green and so on, in that order.
    pub(crate) fn has_stock_colours(&self) -> bool {
        self.colours().all(|colour| self.name(colour) == colour.name())
    }

    /// A colour's name, in lower case. A colour that the toy lacks has its stock name.
    pub fn name(&self, colour: Colour) -> &str {
        self.0.colours.get(colour.index()).map_or(colour.name(), |(name, _)| name)
    }

    /// The capital that stands for this colour and no other of the toy's.
    pub fn letter(&self, colour: Colour) -> char {
        self.0.colours.get(colour.index()).map_or(colour.letter(), |&(_, letter)| letter)
    }

    /// How to draw a ball of this colour.
    pub fn paint(&self, colour: Colour) -> Paint {
        Paint::named(self.name(colour)).unwrap_or(Paint::PLAIN)
    }

    /// The text of a colour, placement, rule or error, in this toy's names.
    pub fn show(&self, item: &impl Named) -> String {
        item.named(self)
    }
}

/// A different capital for each name. Every name gets a try at one kind of letter before any gets
/// a try at the next, so that blue keeps B and black takes K, whichever comes first.
fn letters(names: &[String]) -> Vec<char> {
    let kinds: [fn(&str) -> Vec<char>; 6] = [
        |name| name.chars().filter(|_| name.chars().count() == 1).collect(),
        |name| name.chars().take(STOCK.0.colours.iter().any(|it| it.0 == name).into()).collect(),
        |name| name.chars().take(1).collect(),
        |name| name.split([' ', '-']).filter_map(|word| word.chars().next()).collect(),
        |name| name.chars().rev().collect(),
        |_| ('a'..='z').collect(),
    ];
    // Only a letter with two cases is sure to be one column wide, and to read back.
    let capital = |small: char| {
        small.to_uppercase().find(|&big| big != small && big.to_lowercase().eq([small]))
    };
    let mut letters = vec![None; names.len()];
    for kind in kinds {
        for (at, name) in names.iter().enumerate() {
            let mut tries = kind(name).into_iter().filter_map(capital);
            letters[at] = letters[at].or(tries.find(|&letter| !letters.contains(&Some(letter))));
        }
    }
    letters.into_iter().flatten().collect()
}
