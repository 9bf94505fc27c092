//! A card of positions, on its sheet.

use std::{fmt, iter};

use pegnim_core::Position;

use super::{
    picture::Picture,
    sheet::Sheet,
    tiles::{self, Tile},
};
use crate::{
    base::words::count,
    strategy::{Card, clause::Clause},
};

/// The most characters of targets in a line of text.
const WIDTH: usize = 72;

impl Card {
    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        let opening = self.outlook.opening.as_ref().map(|step| step.words.as_str());
        let read =
            "Group the balls that are left by colour, and the free spaces by peg, in any order.";
        let grid = fmt::from_fn(|f| tiles::write_grid(f, self.tiles(), &self.unpunished));
        self.sheet("", opening, read).html(grid)
    }

    /// A picture of the targets.
    pub fn svg(&self) -> impl fmt::Display {
        fmt::from_fn(|f| tiles::write_svg(f, &self.tiles()))
    }

    fn tiles(&self) -> Vec<Tile> {
        let tile = |target: &Position| {
            let clauses = [&target.balls, &target.frame].map(|side| Clause::Exactly(side.clone()));
            Tile {
                heading: count(target.balls.total(), "ball"),
                text: String::new(),
                name: target.to_string(),
                picture: Picture::new(target.clone(), clauses, self.mirrored),
            }
        };
        self.targets.iter().map(tile).collect()
    }

    fn sheet(&self, from: &str, opening: Option<&str>, read: &str) -> Sheet<'_> {
        let (outlook, begin) = (&self.outlook, self.outlook.begin(opening));
        let title = format!("How to win Peg Nim{from}, where {}", outlook.rules);
        let bare = Sheet::bare(outlook, title, &begin);
        if self.targets.is_empty() {
            return bare;
        }
        let swap = "Each position also counts with its balls and spaces swapped.";
        let mut steps = vec![begin, read.into(), outlook.go_on("a position on this card")];
        steps.extend(self.mirrored.then(|| swap.into()));
        let claim = if self.smallest { "no smaller card wins" } else { "not proven smallest" };
        let claim = Some(format!("{}: {claim}.", count(self.targets.len(), "position")));
        Sheet { steps, claim, ..bare }
    }

    /// The targets in columns, with a row or more for each number of balls.
    fn write_targets(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Balls  Positions to leave")?;
        for group in self.targets.chunk_by(|a, b| a.balls.total() == b.balls.total()) {
            let width = 3 + group.iter().map(|target| target.to_string().len()).max().unwrap_or(0);
            let labels =
                iter::once(group[0].balls.total().to_string()).chain(iter::repeat("".into()));
            for (line, label) in group.chunks(((WIDTH + 3) / width).max(1)).zip(labels) {
                let line: String = line.iter().map(|target| format!("{target:width$}")).collect();
                writeln!(f, "{label:>5}  {}", line.trim_end())?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let read = "Count (balls left in each colour) and [free spaces on each peg], in any order.";
        let from = format!(" from {}", self.outlook.situation.start);
        let body = self.targets.first().map(|_| fmt::from_fn(|f| self.write_targets(f)));
        self.sheet(&from, self.opening.as_deref(), read).write_text(f, body)
    }
}
