//! What one toy calls its colours, and how its pegs stand.

use std::sync::{Arc, LazyLock};

use super::{Board, Colour, Paint, Peg, SetupError};

/// The toy whose names are used where no toy is given.
pub(crate) static STOCK: LazyLock<Toy> = LazyLock::new(|| Toy::stock(Board::MAX_PEGS));

/// The names of a toy's colours and the order of its pegs. Every [`Board`] has one.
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
pub struct Toy {
    /// The name and letter of each colour, by number.
    colours: Arc<[(String, char)]>,
    /// From left to right.
    pegs: Arc<[Peg]>,
}

/// Something whose text names colours. See [`Toy::show`].
pub trait Named {
    /// Its text, in this toy's names.
    fn named(&self, toy: &Toy) -> String;
}

impl Default for Toy {
    /// The stock toy of 5 pegs.
    fn default() -> Self {
        Self::stock(5)
    }
}

impl Toy {
    /// The toy of this many pegs, shortest first, in the stock colours.
    pub fn new(pegs: u8) -> Result<Self, SetupError> {
        (1..=Board::MAX_PEGS).contains(&pegs).then(|| Self::stock(pegs)).ok_or(SetupError::Pegs)
    }

    fn stock(pegs: u8) -> Self {
        let colours = (1..=pegs).filter_map(Colour::new);
        Self {
            colours: colours.map(|colour| (colour.name().into(), colour.letter())).collect(),
            pegs: (1..=pegs).map(Peg).collect(),
        }
    }

    /// For as many different names as the toy has colours.
    pub(crate) fn renamed(self, names: Vec<String>) -> Self {
        let letters = letters(&names);
        Self { colours: names.into_iter().zip(letters).collect(), ..self }
    }

    /// For each of the toy's pegs, once.
    pub(crate) fn reordered(self, pegs: Vec<Peg>) -> Self {
        Self { pegs: pegs.into(), ..self }
    }

    /// The number of pegs, which is also the number of colours.
    pub fn size(&self) -> u8 {
        self.pegs.len() as u8
    }

    /// The colours, by number.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        (1..=self.size()).filter_map(Colour::new)
    }

    /// The pegs, from left to right.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The pegs that stand next to this one.
    pub fn neighbours(&self, peg: Peg) -> impl Iterator<Item = Peg> {
        self.pegs.windows(2).filter_map(move |pair| match *pair {
            [own, other] | [other, own] if own == peg => Some(other),
            _ => None,
        })
    }

    /// Whether its colours are red, blue, green and so on, in that order.
    pub fn has_stock_colours(&self) -> bool {
        self.colours().all(|colour| self.name(colour) == colour.name())
    }

    /// Whether its pegs stand shortest first.
    pub fn has_stock_order(&self) -> bool {
        self.pegs.is_sorted()
    }

    /// A colour's name, in lower case. A colour that the toy lacks has its stock name.
    pub fn name(&self, colour: Colour) -> &str {
        self.colours.get(colour.index()).map_or(colour.name(), |(name, _)| name)
    }

    /// The capital that stands for this colour and no other of the toy's.
    pub fn letter(&self, colour: Colour) -> char {
        self.colours.get(colour.index()).map_or(colour.letter(), |&(_, letter)| letter)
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
        |name| name.chars().take(STOCK.colours.iter().any(|it| it.0 == name).into()).collect(),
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
