//! A strategy as a few sentences.

use std::{cmp::Reverse, fmt};

use pegnim_core::{Board, Position};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{
    choose::{Entry, choose},
    clause::{count, sum},
    graph::Graph,
    picture::{self, Tile},
    rule::{self, RuleOfThumb},
    sheet::Sheet,
    situation::{Opening, Outlook, Situation},
    stored,
};
use crate::{base::error::Error, solver::Solver};

/// Rules of thumb such that their holder can always leave a position that one of them matches,
/// and wins by doing so.
///
/// It displays as text with no notation. Games larger than that of 6 pegs have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RulesOfThumb {
    /// The rules, from the most balls down.
    pub rules: Vec<RuleOfThumb>,
    /// Whether each rule also holds with balls and spaces swapped.
    pub mirrored: bool,
    /// Whether it is proven that no fewer rules will do.
    pub smallest: bool,
    /// The holder's first move, in words, if they move next.
    pub opening: Option<String>,
    /// For the second player, the first moves after which they lose.
    pub unpunished: Vec<Opening>,
    #[serde(skip)]
    outlook: Outlook,
}

impl RulesOfThumb {
    /// With the `opening-book` feature, the standard game gets the fewest rules, and a position
    /// in it keeps to those if it can. Other games get few rules that are quick to find.
    pub fn new(solver: &mut Solver, situation: impl Into<Situation>) -> Result<Self, Error> {
        let situation = &situation.into();
        let (graph, outlook) = solve(solver, situation)?;
        let offered = match stored::rules(&outlook) {
            Some(rules) if stored::is_standard(&outlook) => {
                return Ok(Self { smallest: true, ..Self::assemble(outlook, rules) });
            }
            Some(rules) => rules,
            None => RuleOfThumb::true_rules(solver, &situation.start, false)?,
        };
        let rules = few_of(offered, &graph, &outlook, solver)?;
        Ok(Self::assemble(outlook, rules))
    }

    /// Your own choice from [`RuleOfThumb::all`], or none if those rules do not win.
    pub fn from_rules(
        solver: &mut Solver,
        situation: impl Into<Situation>,
        rules: Vec<RuleOfThumb>,
    ) -> Result<Option<Self>, Error> {
        let (_, outlook) = solve(solver, &situation.into())?;
        Ok(stored::rules_win(&outlook, &rules).then(|| Self::assemble(outlook, rules)))
    }

    fn assemble(outlook: Outlook, mut rules: Vec<RuleOfThumb>) -> Self {
        rules.sort_by_key(|rule| (Reverse(rule.balls), Reverse(rule.positions.len())));
        let opening = outlook.opening(|left| rules.iter().any(|rule| rule.matches(left)));
        Self {
            mirrored: outlook.situation.start.surplus() == 0,
            smallest: rules.is_empty(),
            opening: opening.map(|step| step.words),
            unpunished: outlook.unpunished.clone(),
            rules,
            outlook,
        }
    }

    /// The first rule that a position matches.
    pub fn rule_for(&self, position: &Position) -> Option<&RuleOfThumb> {
        self.rules.iter().find(|rule| rule.matches(position))
    }

    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        self.sheet().html(|left| self.rule_for(left).is_some(), self.tiles())
    }

    /// A picture of the rules, each under its sentence.
    pub fn svg(&self) -> impl fmt::Display {
        fmt::from_fn(|f| picture::write_all(f, &self.tiles()))
    }

    fn tiles(&self) -> Vec<Tile> {
        let tile = |(rule, number): (&RuleOfThumb, usize)| Tile {
            heading: format!("{number}."),
            text: rule.text.clone(),
            name: rule.text.clone(),
            picture: rule.picture(),
        };
        self.rules.iter().zip(1..).map(tile).collect()
    }

    fn sheet(&self) -> Sheet<'_> {
        let outlook = &self.outlook;
        let Outlook { situation: Situation { start, board, .. }, rules: game, .. } = outlook;
        let names_pegs = board.is_some() && (self.opening.is_some() || !self.unpunished.is_empty());
        let pegs = if names_pegs { "\nA peg's number is how many balls fit on it." } else { "" };
        let begin = outlook.begin(self.opening.as_deref()) + pegs;
        if self.rules.is_empty() {
            return Sheet::empty(outlook, format!("How to win Peg Nim, where {game}"), begin);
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
        Sheet { outlook, title, steps, claim: Some(format!("{rules}: {claim}.")) }
    }
}

impl fmt::Display for RulesOfThumb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.rules.len().to_string().len();
        let lines = self.rules.iter().zip(1..).map(|(rule, at)| format!("{at:width$}. {rule}"));
        self.sheet().write_text(f, lines)
    }
}

fn solve(solver: &mut Solver, situation: &Situation) -> Result<(Graph, Outlook), Error> {
    let (graph, mut values) = rule::solve(solver, &situation.start)?;
    Ok((graph, Outlook::new(situation, &mut values)?))
}

/// Few of some rules that win, which still win.
fn few_of(
    rules: Vec<RuleOfThumb>,
    graph: &Graph,
    outlook: &Outlook,
    solver: &Solver,
) -> Result<Vec<RuleOfThumb>, Error> {
    let (mut by_entry, mut offers) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
    for rule in rules {
        let mut entry: Vec<_> = rule.positions.iter().map(|target| graph.node(target)).collect();
        entry.sort_unstable();
        entry.dedup();
        let entry = Entry::from(entry);
        entry.iter().for_each(|&node| offers.entry(node).or_default().push(entry.clone()));
        by_entry.entry(entry).or_insert(rule);
    }
    let duties: Vec<_> = outlook.duties.iter().map(|duty| graph.node(duty)).collect();
    let offers = |node| Ok(offers.get(&node).cloned().unwrap_or_default());
    let chosen = choose(graph, &duties, &solver.settings, offers)?;
    Ok(chosen.iter().filter_map(|entry| by_entry.remove(entry)).collect())
}
