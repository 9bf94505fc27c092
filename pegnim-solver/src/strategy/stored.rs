//! The standard game's smallest strategies, from `strategies.txt`, and the check that they pass.
//!
//! The file has a section for each, under a heading in square brackets. A line is a position, or a
//! rule of thumb as its balls and the words for its sides: `7: nothing over 2 / nothing over 4`.

use pegnim_core::{Board, Position, Rules};
use rustc_hash::FxHashSet;

use super::{rule::RuleOfThumb, situation::Outlook};
use crate::{book::card::gap, engine::sweep::Region};

#[cfg(feature = "opening-book")]
const TEXT: &str = include_str!("../../strategies.txt");
#[cfg(not(feature = "opening-book"))]
const TEXT: &str = "";

fn section(heading: &str) -> impl Iterator<Item = &'static str> {
    let lines = TEXT.lines().skip_while(move |&line| line != heading);
    lines.skip(1).take_while(|line| !line.is_empty())
}

/// Whether a strategy begins where the stored ones do.
pub(super) fn is_standard(outlook: &Outlook) -> bool {
    outlook.rules == Rules::default() && outlook.situation.start == Board::default().position()
}

/// The second player's card, if it is the one that is wanted and it wins.
pub(super) fn second_card(outlook: &Outlook) -> Option<Vec<Position>> {
    (is_standard(outlook) && outlook.situation.is_second).then_some(())?;
    let targets = section("[second player's card]").map(|line| line.parse().ok());
    let targets: Vec<Position> = targets.collect::<Option<_>>()?;
    let with_mirrors = targets.iter().flat_map(|target| [target.clone(), target.mirror()]);
    wins(outlook, &with_mirrors.collect::<Vec<_>>()).then_some(targets)
}

/// The first player's rules, or else the second's, if they win. A game that the standard one can
/// lead to gets what they match in it.
pub(super) fn rules(outlook: &Outlook) -> Option<Vec<RuleOfThumb>> {
    let start = &outlook.situation.start;
    let (standard, region) = (Region::of(&Board::default().position()), Region::of(start));
    (outlook.rules == Rules::default() && standard.contains(start)).then_some(())?;
    let read = |line: &str| {
        let (balls, sides) = line.split_once(": ")?;
        let balls = balls.parse().ok().filter(|&balls| balls <= standard.top)?;
        RuleOfThumb::with_words(&standard, balls, sides.split_once(" / ")?.into())
    };
    ["[first player's rules]", "[second player's rules]"].into_iter().find_map(|heading| {
        let rules = section(heading).filter_map(|line| read(line)?.within(&region));
        Some(rules.collect::<Vec<_>>()).filter(|rules| rules_win(outlook, rules))
    })
}

pub(super) fn rules_win(outlook: &Outlook, rules: &[RuleOfThumb]) -> bool {
    wins(outlook, &rules.iter().flat_map(|rule| rule.positions.clone()).collect::<Vec<_>>())
}

/// Whether, by the game's rules alone, the targets answer the holder's first duties and every move
/// from a target.
fn wins(outlook: &Outlook, targets: &[Position]) -> bool {
    let all: FxHashSet<_> = targets.iter().collect();
    let is_met = |duty: &Position| {
        duty.is_over()
            || duty.moves_under(&outlook.rules).iter().any(|(_, left)| all.contains(left))
    };
    outlook.duties.iter().all(is_met)
        && targets.first().is_none_or(|any| gap(any, &outlook.rules, targets).is_none())
}
