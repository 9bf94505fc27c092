//! A strategy as a card of positions.

use std::fmt;

use pegnim_core::Position;
use serde::Serialize;

use super::{
    choose::choose,
    clause::{Clause, count},
    graph::{Graph, Node, Nodes},
    picture::{self, Picture, Tile},
    sheet::Sheet,
    situation::{Opening, Outlook, Situation},
    stored,
};
use crate::{
    base::{error::Error, settings::Settings},
    book::Book,
    engine::{planner::Scope, sweep::Region},
    solver::{Solver, Values},
};

/// The size of the 8-peg game, whose card is already more than anyone could learn.
const MOST_POSITIONS: Node = 1_200_000;

/// The memory that choosing a card takes, for each position of the game: five sets of a bit each,
/// and under 200 bytes for each target, of which large games have one in a hundred positions.
const BYTES_EACH: u128 = 3;

/// Positions such that the card's holder can always move to one, and wins by doing so.
///
/// It displays as text for one screen, and serialises as its public fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Card {
    /// The positions to aim for, from the most balls down.
    pub targets: Vec<Position>,
    /// Whether each target also stands for its mirror.
    pub mirrored: bool,
    /// Whether it is proven that no card for the game has fewer targets.
    pub smallest: bool,
    /// The first move, in words. There is none on the second player's card.
    pub opening: Option<String>,
    /// For the second player, the first moves after which they lose.
    pub unpunished: Vec<Opening>,
    #[serde(skip)]
    outlook: Outlook,
}

impl Card {
    /// A stored card if there is one, or else a small one that is quick to find. A book whose card
    /// does not win is an error. With the `opening-book` feature, the standard game's are smallest.
    pub fn new(solver: &mut Solver, situation: impl Into<Situation>) -> Result<Self, Error> {
        let situation = &situation.into();
        Error::unless_plain(solver.rules())?;
        let start = &situation.start;
        let book = solver.book_of(start).filter(|_| !situation.is_second);
        let in_book = book.map(Book::card).transpose()?.flatten().map(<[_]>::to_vec);
        let (outlook, mut targets, smallest) = if let Some(targets) = in_book {
            let values = &mut solver.values(Region::of(start), Scope::Whole, 0)?;
            let outlook = Outlook::new(situation, values)?;
            // Nothing in a book can show that its card is smallest.
            let least = Book::opening().filter(|_| stored::is_standard(&outlook));
            let smallest = least.is_some_and(|book| book.contents().card.len() == targets.len());
            (outlook, targets, smallest)
        } else {
            let graph =
                Graph::new(start, solver.rules(), MOST_POSITIONS).ok_or(Error::CardTooLarge)?;
            let (settings, beside) =
                (solver.settings.clone(), BYTES_EACH * u128::from(graph.end()));
            let values = &mut solver.values(graph.region.clone(), Scope::Whole, beside)?;
            let outlook = Outlook::new(situation, values)?;
            match stored::second_card(&outlook) {
                Some(targets) => (outlook, targets, true),
                None => {
                    let targets = few_targets(&graph, &outlook, values, &settings)?;
                    let smallest = targets.is_empty();
                    (outlook, targets, smallest)
                }
            }
        };
        targets.sort_unstable_by(|a, b| (b.balls.total(), b).cmp(&(a.balls.total(), a)));
        let (mirrored, unpunished) = (start.balls == start.frame, outlook.unpunished.clone());
        let mut card = Self { targets, mirrored, smallest, opening: None, unpunished, outlook };
        let opening = card.outlook.opening(|left| card.has(left));
        card.opening = opening.map(|step| format!("{}, which leaves {}", step.words, step.leaves));
        Ok(card)
    }

    /// Whether a position is one to aim for.
    pub fn has(&self, position: &Position) -> bool {
        self.targets.contains(position)
            || self.mirrored && self.targets.contains(&position.mirror())
    }

    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        let opening = self.outlook.opening(|left| self.has(left)).map(|step| step.words);
        let read =
            "Group the balls that are left by colour, and the free spaces by peg, in any order.";
        self.sheet("", opening.as_deref(), read).html(|left| self.has(left), self.tiles())
    }

    /// A picture of the targets.
    pub fn svg(&self) -> impl fmt::Display {
        fmt::from_fn(|f| picture::write_all(f, &self.tiles()))
    }

    fn tiles(&self) -> Vec<Tile> {
        let tile = |target: &Position| Tile {
            heading: count(target.balls.total(), "ball"),
            text: String::new(),
            name: target.to_string(),
            picture: Picture::new(
                target.clone(),
                [&target.balls, &target.frame].map(|shape| Clause::Exactly(shape.clone())),
                self.mirrored,
            ),
        };
        self.targets.iter().map(tile).collect()
    }

    fn sheet(&self, from: &str, opening: Option<&str>, read: &str) -> Sheet<'_> {
        let (outlook, begin) = (&self.outlook, self.outlook.begin(opening));
        let title = format!("How to win Peg Nim{from}, where {}", outlook.rules);
        if self.targets.is_empty() {
            return Sheet::empty(outlook, title, begin);
        }
        let swap = "Each position also counts with its balls and spaces swapped.";
        let mut steps = vec![begin, read.into(), outlook.go_on("a position on this card")];
        steps.extend(self.mirrored.then(|| swap.into()));
        let claim = if self.smallest { "no smaller card wins" } else { "not proven smallest" };
        let claim = Some(format!("{}: {claim}.", count(self.targets.len(), "position")));
        Sheet { outlook, title, steps, claim }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WIDTH: usize = 72;
        let read = "Count (balls left in each colour) and [free spaces on each peg], in any order.";
        let lines =
            self.targets.chunk_by(|a, b| a.balls.total() == b.balls.total()).flat_map(|group| {
                let widest = group.iter().map(|target| target.to_string().len()).max();
                let (width, mut label) =
                    (widest.unwrap_or(0) + 3, group[0].balls.total().to_string());
                group.chunks(((WIDTH + 3) / width).max(1)).map(move |line| {
                    let line: String =
                        line.iter().map(|target| format!("{target:width$}")).collect();
                    format!("{:>5}  {}", std::mem::take(&mut label), line.trim_end())
                })
            });
        let heading = self.targets.first().map(|_| "Balls  Positions to leave".into());
        let from = format!(" from {}", self.outlook.situation.start);
        self.sheet(&from, self.opening.as_deref(), read)
            .write_text(f, heading.into_iter().chain(lines))
    }
}

fn few_targets(
    graph: &Graph,
    outlook: &Outlook,
    values: &mut Values<'_>,
    settings: &Settings,
) -> Result<Vec<Position>, Error> {
    // A position is asked about many times, and a look-up is slow beside a bit.
    let (mut known, mut lost) = (Nodes::new(graph), Nodes::new(graph));
    let offers = |node| {
        if !known.contains(node) {
            known.extend([node]);
            lost.extend((!values.verdict(&graph.position(node))?.wins()).then_some(node));
        }
        Ok(lost.contains(node).then(|| [node].into()).into_iter().collect())
    };
    let duties: Vec<_> = outlook.duties.iter().map(|duty| graph.node(duty)).collect();
    let chosen = choose(graph, &duties, settings, offers)?;
    Ok(chosen.into_iter().map(|entry| graph.position(entry[0])).collect())
}
