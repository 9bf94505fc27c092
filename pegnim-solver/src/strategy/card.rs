//! A strategy as a card of positions.

use fixedbitset::FixedBitSet;
use pegnim_core::Position;
use serde::Serialize;

use super::{
    choose::choose,
    graph::{Graph, Node},
    situation::{Opening, Outlook, Situation},
    stored,
};
use crate::{
    base::{Error, Settings},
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
    pub(crate) outlook: Outlook,
}

impl Card {
    /// A stored card if there is one, or else a small one that is quick to find. A book whose card
    /// does not win is an error. With the `opening-book` feature, the standard game's are smallest.
    pub fn new(solver: &mut Solver, situation: impl Into<Situation>) -> Result<Self, Error> {
        let situation = &situation.into();
        Error::unless_position_decides(solver.rules())?;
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
            let (settings, beside) = (solver.settings.clone(), BYTES_EACH * graph.end() as u128);
            let values = &mut solver.values(graph.region.clone(), Scope::Whole, beside)?;
            let outlook = Outlook::new(situation, values)?;
            let least = stored::second_card(&outlook);
            let is_stored = least.is_some();
            let targets =
                least.map_or_else(|| few_targets(&graph, &outlook, values, &settings), Ok)?;
            (outlook, targets, is_stored)
        };
        let smallest = smallest || targets.is_empty();
        targets.sort_unstable_by(|a, b| (b.balls.total(), b).cmp(&(a.balls.total(), a)));
        let (mirrored, unpunished) = (start.balls == start.frame, outlook.unpunished.clone());
        let outlook = outlook.aiming_at(|left| is_among(left, &targets, mirrored));
        let step = outlook.opening.as_ref();
        let opening = step.map(|step| format!("{}, which leaves {}", step.words, step.leaves));
        Ok(Self { targets, mirrored, smallest, opening, unpunished, outlook })
    }
}

fn is_among(position: &Position, targets: &[Position], mirrored: bool) -> bool {
    targets.contains(position) || mirrored && targets.contains(&position.mirror())
}

fn few_targets(
    graph: &Graph,
    outlook: &Outlook,
    values: &mut Values<'_>,
    settings: &Settings,
) -> Result<Vec<Position>, Error> {
    // A position is asked about many times, and a look-up is slow beside a bit.
    let [mut known, mut lost] = [graph.end(); 2].map(FixedBitSet::with_capacity);
    let offers = |node| {
        if !known.put(node) {
            lost.set(node, !values.verdict(&graph.position(node))?.wins());
        }
        Ok(lost.contains(node).then(|| [node].into()).into_iter().collect())
    };
    let chosen = choose(graph, outlook, settings, offers)?;
    Ok(chosen.into_iter().map(|entry| graph.position(entry[0])).collect())
}
