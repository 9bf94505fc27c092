//! The toy as the page holds it, and its names, paints and rules.

use pegnim_core::{Board, Colour, Ending, Rules, SavedGame, Setup, Toy, ToyError};
use serde::{Deserialize, Serialize};

use crate::sentence::{Result, Sentence};

/// Larger games would keep a family waiting. `pegnim page` has the same limits.
pub(crate) const MOST_PEGS: u8 = 8;
pub(crate) const MOST_PEGS_UNDER_COLOUR_RULES: u8 = 5;

#[derive(Deserialize, Serialize)]
pub(crate) struct OwnToy {
    colours: Vec<String>,
    order: Vec<u8>,
    /// By colour.
    lost: Vec<u8>,
    normal: bool,
    /// Colours go by number here, so that a rule outlasts their names: `not-on 4:5`.
    rules: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Swatch {
    name: String,
    letter: char,
    fill: String,
    ink: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    /// With each name and rule in its one spelling.
    toy: OwnToy,
    colours: Vec<Swatch>,
    /// One for each of its rules.
    sentences: Vec<String>,
    has_colour_rules: bool,
    /// What a move may put down.
    moves: String,
    tallest: u8,
    widest: usize,
}

impl OwnToy {
    pub(crate) fn of(game: &SavedGame) -> Result<Self> {
        let (toy, rules, empty) = (game.toy(), game.rules(), game.start().emptied());
        let (most, which) = match rules.position_decides() {
            true => (MOST_PEGS, ""),
            false => (MOST_PEGS_UNDER_COLOUR_RULES, " under colour rules"),
        };
        if game.version() > 3 {
            return Err(Sentence::new("the page has no other sizes of toy, and no house rules"));
        } else if toy.pegs().len() > most.into() {
            return Err(Sentence::new(format_args!(
                "the page plays up to {most} pegs{which}, not {}",
                toy.pegs().len()
            )));
        }
        let numbered = |text: String| {
            toy.colours()
                .fold(text, |text, it| text.replace(&it.to_string(), &it.number().to_string()))
        };
        Ok(Self {
            colours: toy.colours().map(|colour| toy.show(&colour)).collect(),
            order: toy.pegs().iter().map(|peg| peg.0).collect(),
            lost: toy.colours().map(|colour| colour.number() - empty.left(colour)).collect(),
            normal: rules.ending() == Ending::Normal,
            rules: rules.iter().map(|rule| numbered(rule.to_string())).collect(),
        })
    }

    /// How it looks, which is all that a text's own game may take from it.
    pub(crate) fn looks(&self) -> Setup {
        let (mut setup, order) = (Setup::default(), self.order.iter().map(u8::to_string));
        setup.usual_colours = Some(self.colours.join(",") + ",");
        setup.usual_peg_order = Some(order.collect::<Vec<_>>().join(","));
        setup
    }

    /// Its looks and its game.
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = self.looks();
        setup.pegs = self.order.len().try_into().ok();
        let lost =
            (1_u8..).zip(&self.lost).map(|(colour, &count)| vec![colour.to_string(); count.into()]);
        setup.without = lost.flatten().collect();
        setup.ending = self.normal.then_some(Ending::Normal);
        setup.rules = self.rules.clone();
        setup
    }

    /// The toy with no ball on it, and its rules.
    pub(crate) fn start(&self) -> Result<(Board, Rules)> {
        let mut setup = self.setup();
        (setup.colours, setup.peg_order) =
            (setup.usual_colours.take(), setup.usual_peg_order.take());
        let game = setup.game().map_err(Sentence::new)?;
        Self::of(&game)?;
        Ok((game.start().clone(), game.rules().clone()))
    }

    pub(crate) fn describe(&self) -> Result<Description> {
        let (start, rules) = self.start()?;
        let (toy, kinds) = (start.toy(), rules.kinds());
        Ok(Description {
            toy: Self::of(&SavedGame::new(start.clone(), rules.clone()).map_err(Sentence::new)?)?,
            colours: toy.colours().map(|colour| Swatch::new(toy, colour)).collect(),
            sentences: rules.iter().map(|rule| rule.sentence(toy)).collect(),
            has_colour_rules: !rules.position_decides(),
            moves: kinds.to_string(),
            tallest: kinds.tallest(),
            widest: kinds.widest(),
        })
    }
}

impl Swatch {
    fn new(toy: &Toy, colour: Colour) -> Self {
        let (name, letter, paint) = (toy.show(&colour), toy.letter(colour), toy.paint(colour));
        Self { name, letter, fill: paint.to_string(), ink: paint.ink().to_string() }
    }
}

/// One colour, from its name as it was typed.
pub(crate) fn colour(name: &str) -> Result<Swatch> {
    let toy =
        Toy::new(1).map_err(Sentence::new)?.with_colours(name).map_err(|error| match error {
            ToyError::ColourCount { .. } => Sentence::new("give the colour one name, in words"),
            other => Sentence::new(other),
        })?;
    Ok(Swatch::new(&toy, toy.colours().next().expect("it has one")))
}
