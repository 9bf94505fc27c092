//! Rules of thumb, on their sheet.

use std::fmt;

use pegnim_core::Board;

use super::{
    picture::Picture,
    sheet::Sheet,
    tiles::{self, Tile},
};
use crate::{
    base::words::count,
    strategy::{Outlook, RuleOfThumb, RulesOfThumb, Situation, clause::sum},
};

impl RulesOfThumb {
    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        self.sheet().html(fmt::from_fn(|f| tiles::write_grid(f, self.tiles(), &self.unpunished)))
    }

    /// A picture of the rules, each under its sentence.
    pub fn svg(&self) -> impl fmt::Display {
        fmt::from_fn(|f| tiles::write_svg(f, &self.tiles()))
    }

    fn tiles(&self) -> Vec<Tile> {
        let tile = |(rule, number): (&RuleOfThumb, usize)| {
            let example = rule.example().cloned().unwrap_or_default();
            let clauses = rule.clauses_for(&example).map(Clone::clone);
            let picture = Picture::new(example.clone(), clauses, rule.matches(&example.mirror()));
            let (text, name) = (rule.text.clone(), rule.text.clone());
            Tile { heading: format!("{number}."), text, name, picture }
        };
        self.rules.iter().zip(1..).map(tile).collect()
    }

    fn sheet(&self) -> Sheet<'_> {
        let outlook = &self.outlook;
        let Outlook { situation: Situation { start, board, .. }, rules: game, .. } = outlook;
        let is_by_height = board.as_ref().is_some_and(|it| it.toy().as_pegs().is_some());
        let names_pegs = is_by_height && (self.opening.is_some() || !self.unpunished.is_empty());
        let pegs = if names_pegs { "\nA peg's number is how many balls fit on it." } else { "" };
        let begin = outlook.begin(self.opening.as_deref()) + pegs;
        let bare = Sheet::bare(outlook, format!("How to win Peg Nim, where {game}"), &begin);
        if self.rules.is_empty() {
            return bare;
        }
        let (rules, mut steps) = (count(self.rules.len(), "rule"), Vec::new());
        if *start != Board::default().position() {
            let (balls, spaces) = (sum(&start.balls), sum(&start.frame));
            steps.push(format!("The balls left are {balls}, and the free spaces are {spaces}."));
        }
        steps.extend([begin, outlook.go_on("a position that fits a rule")]);
        let mut read =
            "Group the balls that are left by colour, and the free spaces by peg.".to_owned();
        if self.mirrored {
            read += "\nThose are the two sides, and it never matters which side is which.";
        }
        read += "\nSo 3+1 is 3 balls of one colour and 1 of another, or pegs with 3 and 1 spaces.";
        if self.rules.iter().any(|rule| rule.text.contains("single")) {
            read += "\nA single is a group of 1.";
        }
        steps.push(read);
        let claim = match self.smallest {
            true => "no fewer rules of this kind win",
            false => "chosen by a heuristic, and not proven smallest",
        };
        let title = format!("How to win Peg Nim in {rules}, where {game}");
        Sheet { title, steps, claim: Some(format!("{rules}: {claim}.")), ..bare }
    }
}

impl fmt::Display for RulesOfThumb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.rules.len().to_string().len();
        let lines = self.rules.iter().zip(1..).map(|(rule, at)| format!("{at:width$}. {rule}\n"));
        self.sheet().write_text(f, lines.reduce(|all, line| all + &line))
    }
}
