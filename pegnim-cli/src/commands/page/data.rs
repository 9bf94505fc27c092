//! All that the page looks up. `page/src/base/data.js` says what each field holds.

use std::collections::{BTreeMap, BTreeSet};

use marbles::{Parity, Solution, TakeSet};
use pegnim_core::{Board, Colour, Ending, Paint, Peg, Position, SavedGame, Shape, Toy};
use pegnim_solver::{RuleOfThumb, RulesOfThumb, Settings, Skill, Solver};
use serde::Serialize;

use crate::failure::Result;

const LARGEST_PILE: u64 = 99;
const LARGEST_TAKE: u64 = 6;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Data {
    pegs: u8,
    game: Opening,
    stock_colours: Vec<String>,
    paints: BTreeMap<String, Swatch>,
    plain_paint: Swatch,
    reserved_words: Vec<&'static str>,
    shapes: Shapes,
    values: Tables,
    strategies: Vec<Strategy>,
    levels: Vec<String>,
    largest_pile: u64,
    marbles: Vec<MarbleTable>,
}

impl Data {
    pub(super) fn new(game: &SavedGame) -> Result<Self> {
        let (toy, ending) = (game.toy(), game.rules().ending());
        let whole = Board::from(toy.clone());
        let shapes = Shapes::within(&whole.position().frame)?;
        let mut games = vec![(game.start().emptied(), ending), (whole, Ending::Misere)];
        games.dedup();
        let strategies = games.iter().map(|(start, ending)| Strategy::new(start, *ending, &shapes));
        let marbles = (1..=LARGEST_TAKE)
            .flat_map(|most| [Parity::Odd, Parity::Even].map(|wins| MarbleTable::new(most, wins)));
        Ok(Self {
            pegs: toy.size(),
            game: Opening::new(game),
            stock_colours: (1..).map_while(Colour::new).map(|colour| colour.to_string()).collect(),
            paints: paints(toy),
            plain_paint: Paint::PLAIN.into(),
            reserved_words: Toy::reserved_words().collect(),
            values: Tables {
                misere: shapes.table(Ending::Misere)?,
                normal: shapes.table(Ending::Normal)?,
            },
            strategies: strategies.collect::<Result<_>>()?,
            shapes,
            levels: Skill::ALL.iter().map(Skill::to_string).collect(),
            largest_pile: LARGEST_PILE,
            marbles: marbles.collect::<Result<_>>()?,
        })
    }
}

/// The game that the page opens with.
#[derive(Serialize)]
struct Opening {
    toy: OwnToy,
    start: Vec<Ball>,
    moves: Vec<Vec<Ball>>,
}

#[derive(Serialize)]
struct OwnToy {
    colours: Vec<String>,
    order: Vec<u8>,
    #[serde(flatten)]
    variant: Variant,
}

#[derive(Serialize)]
struct Variant {
    lost: Vec<u8>,
    normal: bool,
}

#[derive(Serialize)]
struct Ball {
    colour: u8,
    peg: u8,
}

impl Opening {
    fn new(game: &SavedGame) -> Self {
        let (toy, start) = (game.toy(), game.start());
        let ball = |(colour, peg): (Colour, Peg)| Ball { colour: colour.number(), peg: peg.0 };
        let stack = |peg| start.stack(peg).iter().map(move |&colour| ball((colour, peg)));
        Self {
            toy: OwnToy {
                colours: toy.colours().map(|colour| toy.name(colour).into()).collect(),
                order: toy.pegs().iter().map(|peg| peg.0).collect(),
                variant: Variant::new(&start.emptied(), game.rules().ending()),
            },
            start: start.pegs().flat_map(stack).collect(),
            moves: game.moves().iter().map(|play| play.balls().map(ball).collect()).collect(),
        }
    }
}

impl Variant {
    fn new(empty: &Board, ending: Ending) -> Self {
        let lost = empty.colours().map(|colour| colour.number() - empty.left(colour)).collect();
        Self { lost, normal: ending == Ending::Normal }
    }
}

#[derive(Serialize)]
struct Swatch {
    fill: String,
    ink: String,
}

impl From<Paint> for Swatch {
    fn from(paint: Paint) -> Self {
        Self { fill: paint.to_string(), ink: paint.ink().to_string() }
    }
}

/// The paints of the common names, in three shades, and of the toy's own.
fn paints(toy: &Toy) -> BTreeMap<String, Swatch> {
    let shades = |name| ["", "light ", "dark "].map(|shade| format!("{shade}{name}"));
    let own = toy.colours().map(|colour| toy.name(colour).to_owned());
    let names = Paint::names().flat_map(shades).chain(own);
    names.filter_map(|name| Paint::named(&name).map(|paint| (name, paint.into()))).collect()
}

/// Every shape that a side can have, whatever balls are lost, in order.
#[derive(Serialize)]
struct Shapes(Vec<Shape>);

#[derive(Serialize)]
struct Tables {
    misere: String,
    normal: String,
}

impl Shapes {
    fn within(whole: &Shape) -> Result<Self> {
        let mut shapes = BTreeSet::from([Shape::default()]);
        for &most in whole.parts() {
            for shape in shapes.clone() {
                for part in 1..=most {
                    shapes.insert(Shape::new([shape.parts(), &[part]].concat())?);
                }
            }
        }
        Ok(Self(shapes.into_iter().collect()))
    }

    /// A position's place in a table.
    fn place(&self, position: &Position) -> usize {
        let index = |side| self.0.partition_point(|shape| shape < side);
        index(&position.balls) * self.0.len() + index(&position.frame)
    }

    /// A letter for each pair of shapes.
    fn table(&self, ending: Ending) -> Result<String> {
        let mut solver = Solver::new(ending.into(), Settings::default().always_plies());
        let mut letters = Vec::new();
        // From the greatest down, so that the first sweep for a surplus serves most of the rest.
        for balls in self.0.iter().rev() {
            for frame in self.0.iter().rev() {
                let position = Position { balls: balls.clone(), frame: frame.clone() };
                let verdict = solver.verdict(&position)?;
                let plies = verdict.plies.expect("plies were asked for").0;
                letters.push(char::from(plies + if verdict.wins() { b'a' } else { b'A' }));
            }
        }
        Ok(letters.iter().rev().collect())
    }
}

#[derive(Serialize)]
struct Strategy {
    #[serde(flatten)]
    variant: Variant,
    seats: [Vec<Rule>; 2],
    smallest: bool,
}

#[derive(Serialize)]
struct Rule {
    balls: u8,
    text: String,
    ways: Vec<Way>,
}

#[derive(Serialize)]
struct Way {
    text: String,
    places: Vec<usize>,
}

impl Strategy {
    fn new(empty: &Board, ending: Ending, shapes: &Shapes) -> Result<Self> {
        let (mut solver, start) =
            (Solver::new(ending.into(), Settings::default()), empty.position());
        let first_wins = solver.verdict(&start)?.wins();
        let first = first_wins.then(|| RulesOfThumb::new(&mut solver, &start)).transpose()?;
        let seats = [first, Some(RulesOfThumb::second(&mut solver, &start)?)];
        let rules = |seat: Option<RulesOfThumb>| {
            seat.iter().flat_map(|all| &all.rules).map(|rule| Rule::new(rule, shapes)).collect()
        };
        Ok(Self {
            variant: Variant::new(empty, ending),
            smallest: seats.iter().flatten().all(|rules| rules.smallest),
            seats: seats.map(rules),
        })
    }
}

impl Rule {
    fn new(rule: &RuleOfThumb, shapes: &Shapes) -> Self {
        let mut ways: Vec<Way> = Vec::new();
        let others = rule.positions.iter().filter(|&position| Some(position) != rule.example());
        for position in rule.example().into_iter().chain(others) {
            let (text, place) = (rule.text_for(position), shapes.place(position));
            match ways.iter_mut().find(|way| way.text == text) {
                Some(way) => way.places.push(place),
                None => ways.push(Way { text, places: vec![place] }),
            }
        }
        Self { balls: rule.balls, text: rule.text.clone(), ways }
    }
}

#[derive(Serialize)]
struct MarbleTable {
    most: u64,
    odd: bool,
    period: u64,
    outcomes: String,
}

impl MarbleTable {
    fn new(most: u64, wins: Parity) -> Result<Self> {
        let solution = Solution::new(marbles::Rules { takes: TakeSet::new(1..=most)?, wins })?;
        let mut outcomes = String::new();
        for left in 0..=LARGEST_PILE {
            for (mine, theirs) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                outcomes.push(
                    match solution.outcome(marbles::Position::new(left, mine, theirs)?) {
                        marbles::Outcome::Win => 'w',
                        marbles::Outcome::Draw => 'd',
                        marbles::Outcome::Loss => 'l',
                    },
                );
            }
        }
        Ok(Self { most, odd: wins == Parity::Odd, period: solution.period(), outcomes })
    }
}
