//! Strategies that a person can carry: a few positions to aim for.

mod choose;
mod page;
mod picture;

use std::fmt;

use pegnim_core::{Board, Ending, Position};
use serde::Serialize;

use crate::{Error, Solver};

/// Positions such that the winner can always move to one, and wins by doing so.
///
/// It displays as text for one screen, and serialises as `targets`, `mirrored`, `smallest` and
/// `opening`.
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
    #[serde(skip)]
    start: Position,
    #[serde(skip)]
    ending: Ending,
}

impl Card {
    /// The card of whoever wins from `start`: a smallest one if a book holds it, or else a small
    /// one that is quick to find.
    pub fn new(solver: &mut Solver, start: &Position) -> Result<Self, Error> {
        let mirrored = start.balls == start.frame;
        let (mut targets, smallest) = match solver.stored_card(start) {
            Some(targets) => (targets, true),
            None => (choose::targets(solver, start, mirrored)?, false),
        };
        targets.sort_by(|a, b| (b.balls.total(), b).cmp(&(a.balls.total(), a)));
        let (start, ending) = (start.clone(), solver.rules().ending());
        let mut card = Self { targets, mirrored, smallest, opening: None, start, ending };
        let opening = card.start.moves().into_iter().find(|(_, left)| card.has(left));
        card.opening =
            opening.map(|(play, left)| format!("{}, which leaves {left}", play.in_words()));
        Ok(card)
    }

    /// The same for a toy, whose opening move can name colours and pegs.
    pub fn for_board(solver: &mut Solver, board: &Board) -> Result<Self, Error> {
        let card = Self::new(solver, &board.position())?;
        let mut placements = board.placements(solver.rules()).into_iter();
        let opening = placements.find(|(_, after)| card.has(&after.position()));
        let opening =
            opening.map(|(play, after)| format!("{play}, which leaves {}", after.position()));
        Ok(Self { opening, ..card })
    }

    /// Whether a position is one to aim for.
    pub fn has(&self, position: &Position) -> bool {
        self.targets.contains(position)
            || self.mirrored && self.targets.contains(&position.mirror())
    }

    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        fmt::from_fn(|f| page::write(f, self))
    }

    /// A picture of the targets.
    pub fn svg(&self) -> impl fmt::Display {
        fmt::from_fn(|f| picture::write_all(f, &self.targets))
    }

    fn title(&self) -> String {
        format!("How to win Peg Nim from {}, where {}", self.start, self.ending)
    }

    /// How to use it, a step at a time.
    fn steps(&self) -> Vec<String> {
        let first = match &self.opening {
            Some(opening) => format!("Go first, and play {opening}."),
            None => "Go second: whoever moves next loses this game.".into(),
        };
        let read = "Count (balls left in each colour) and [free spaces on each peg], in any order.";
        let aim = "After each move of theirs, leave a position on this card. You always can.";
        let swap = "Each position also counts with its balls and spaces swapped.";
        let later = [read, aim].into_iter().chain(self.mirrored.then_some(swap));
        [first].into_iter().chain(later.map(String::from)).collect()
    }

    fn claim(&self) -> String {
        let count = match self.targets.len() {
            1 => "1 position".into(),
            count => format!("{count} positions"),
        };
        let claim = if self.smallest { "no smaller card wins" } else { "not proven smallest" };
        format!("{count}: {claim}.")
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WIDTH: usize = 72;
        writeln!(f, "{}\n", self.title())?;
        self.steps().iter().try_for_each(|step| writeln!(f, "{step}"))?;
        writeln!(f, "\nBalls  Positions to leave")?;
        for group in self.targets.chunk_by(|a, b| a.balls.total() == b.balls.total()) {
            let names: Vec<_> = group.iter().map(Position::to_string).collect();
            let width = names.iter().map(String::len).max().unwrap_or(0) + 3;
            let mut label = group[0].balls.total().to_string();
            for line in names.chunks(((WIDTH + 3) / width).max(1)) {
                let line: String = line.iter().map(|name| format!("{name:width$}")).collect();
                writeln!(f, "{:>5}  {}", std::mem::take(&mut label), line.trim_end())?;
            }
        }
        writeln!(f, "\n{}", self.claim())
    }
}
