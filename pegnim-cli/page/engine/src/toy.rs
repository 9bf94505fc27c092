//! The toy as the page holds it, and its names, paints and rules.

use pegnim_core::{Board, Colour, Ending, Rules, SavedGame, Setup, Toy, ToyError};
use serde::{Deserialize, Serialize};

use crate::{
    limits,
    sentence::{Result, Sentence},
};

/// Lists go by the number of the colour or the peg. An empty `colours` or `order` is the stock one.
#[derive(Deserialize, Serialize)]
pub(crate) struct OwnToy {
    counts: Vec<u8>,
    heights: Vec<u8>,
    colours: Vec<String>,
    order: Vec<u8>,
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
    /// Its rules with colours by name, so that they outlast the colours' numbers.
    named_rules: Vec<String>,
    decider: String,
    counts_pegs: bool,
    /// What a move may put down.
    moves: String,
    tallest: u8,
    widest: usize,
    /// The page's limit that it is past, if any. No other question takes such a toy.
    limit: Option<Sentence>,
}

impl OwnToy {
    pub(crate) fn of(game: &SavedGame) -> Self {
        let (toy, rules) = (game.toy(), game.rules());
        let numbered = |text: String| {
            toy.colours()
                .fold(text, |text, it| text.replace(&it.to_string(), &it.number().to_string()))
        };
        let lost = |colour| game.start().lost().filter(|&it| it == colour).count() as u8;
        Self {
            counts: toy.counts().into(),
            heights: toy.heights().into(),
            colours: toy.colours().map(|colour| toy.show(&colour)).collect(),
            order: toy.pegs().iter().map(|peg| peg.0).collect(),
            lost: toy.colours().map(lost).collect(),
            normal: rules.ending() == Ending::Normal,
            rules: rules.iter().map(|rule| numbered(rule.to_string())).collect(),
        }
    }

    /// How it looks, which is all that a text's own game may take from it.
    pub(crate) fn looks(&self) -> Setup {
        let (mut setup, order) = (Setup::default(), self.order.iter().map(u8::to_string));
        setup.usual_colours = (!self.colours.is_empty()).then(|| self.colours.join(",") + ",");
        setup.usual_peg_order = (!self.order.is_empty()).then(|| Vec::from_iter(order).join(","));
        setup
    }

    /// Its looks and its game.
    pub(crate) fn setup(&self) -> Result<Setup> {
        let mut setup = self.looks();
        setup.toy = Some(Toy::of(&self.counts, &self.heights).map_err(Sentence::new)?.sizes_text());
        let lost =
            (1_u8..).zip(&self.lost).map(|(colour, &count)| vec![colour.to_string(); count.into()]);
        setup.without = lost.flatten().collect();
        setup.ending = self.normal.then_some(Ending::Normal);
        setup.rules = self.rules.clone();
        Ok(setup)
    }

    fn game(&self) -> Result<SavedGame> {
        let mut setup = self.setup()?;
        (setup.colours, setup.peg_order) =
            (setup.usual_colours.take(), setup.usual_peg_order.take());
        setup.game().map_err(Sentence::new)
    }

    /// The toy with no ball on it, and its rules.
    pub(crate) fn start(&self) -> Result<(Board, Rules)> {
        let game = playable(self.game()?)?;
        Ok((game.start().clone(), game.rules().clone()))
    }

    pub(crate) fn describe(&self) -> Result<Description> {
        let game = self.game()?;
        let (toy, rules) = (game.toy(), game.rules());
        Ok(Description {
            toy: Self::of(&game),
            colours: toy.colours().map(|colour| Swatch::new(toy, colour)).collect(),
            sentences: rules.iter().map(|rule| rule.sentence(toy)).collect(),
            named_rules: rules.iter().map(|rule| toy.show(&rule)).collect(),
            decider: format!("{:?}", rules.decider()).to_lowercase(),
            counts_pegs: rules.counts_pegs(),
            moves: rules.kinds().to_string(),
            tallest: rules.kinds().tallest(),
            widest: rules.kinds().widest(),
            limit: limits::exceeded(&game).map(Sentence::new),
        })
    }
}

/// The game, if it is within the page's limits.
pub(crate) fn playable(game: SavedGame) -> Result<SavedGame> {
    limits::exceeded(&game).map_or(Ok(game), |limit| Err(Sentence::new(limit)))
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
