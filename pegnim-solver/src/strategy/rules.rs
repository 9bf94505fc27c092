//! A strategy as a few sentences.

use std::cmp::Reverse;

use pegnim_core::Position;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{
    choose::{Entry, choose},
    graph::Graph,
    rule::{self, RuleOfThumb},
    situation::{Opening, Outlook, Situation},
    stored,
};
use crate::{base::Error, solver::Solver};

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
    pub(crate) outlook: Outlook,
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
        let outlook = outlook.aiming_at(|left| rules.iter().any(|rule| rule.matches(left)));
        Self {
            mirrored: outlook.situation.start.surplus() == 0,
            smallest: rules.is_empty(),
            opening: outlook.opening.clone().map(|step| step.words),
            unpunished: outlook.unpunished.clone(),
            rules,
            outlook,
        }
    }

    /// The first rule that a position matches.
    pub fn rule_for(&self, position: &Position) -> Option<&RuleOfThumb> {
        self.rules.iter().find(|rule| rule.matches(position))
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
    let offers = |node| Ok(offers.get(&node).cloned().unwrap_or_default());
    let chosen = choose(graph, outlook, &solver.settings, offers)?;
    Ok(chosen.iter().filter_map(|entry| by_entry.remove(entry)).collect())
}
