//! One rule of either family, in the words that the table gives it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    colour_rule::ColourRule,
    table::{Meaning, Moves, RuleForm, TABLE, capitalised},
};
use crate::{
    position::MoveKind,
    toy::{Named, STOCK, Toy},
};

/// A change to the kinds of move, written `max-stack 2` or `max-spread 3`. Make one by parsing
/// that text, which is also how it serialises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MoveRule {
    /// The row of the table, which is one of a move rule.
    row: u8,
    count: u8,
}

impl MoveRule {
    /// The rule of each form that has the number that `count` picks.
    fn each(count: fn(&Moves) -> u8) -> impl Iterator<Item = Self> {
        TABLE.iter().zip(0..).filter_map(move |(form, row)| match &form.meaning {
            Meaning::OfCount(moves) => Some(Self { row, count: count(moves) }),
            _ => None,
        })
    }

    /// The rule of each form in the inventor's game.
    pub(super) fn usual() -> impl Iterator<Item = Self> {
        Self::each(|moves| moves.usual)
    }

    /// The rule of a form with this number, if that is in its range.
    pub(crate) fn new(form: &RuleForm, count: u8) -> Option<Self> {
        let most = Self::each(|moves| moves.most).find(|it| it.form().keyword == form.keyword)?;
        (1..=most.count).contains(&count).then_some(Self { count, ..most })
    }

    fn form(self) -> &'static RuleForm {
        &TABLE[usize::from(self.row)]
    }

    fn moves(self) -> &'static Moves {
        match &self.form().meaning {
            Meaning::OfCount(moves) => moves,
            _ => unreachable!("only `each` picks a row"),
        }
    }

    /// Whether the two differ in their numbers at most.
    pub(crate) fn has_form_of(self, other: Self) -> bool {
        self.row == other.row
    }

    pub(super) fn adds(self) -> Vec<MoveKind> {
        (self.moves().adds)(self.count)
    }

    /// A single ball is always a move, so a game without colour rules ends only when a side is empty.
    pub(super) fn forbids(self, kind: MoveKind) -> bool {
        kind.balls() > 1 && (self.moves().forbids)(self.count, kind)
    }

    /// Whether a rule of its form, with some number, adds this kind.
    pub(super) fn could_add(self, kind: MoveKind) -> bool {
        (1..=self.moves().most).rev().any(|count| Self { count, ..self }.adds().contains(&kind))
    }
}

/// A rule of either family. It displays as it is written in a saved game, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// It changes the kinds of move.
    Move(MoveRule),
    /// It keeps colours apart.
    Colour(ColourRule),
}

impl Rule {
    /// Its row in the table of rules.
    pub fn form(self) -> &'static RuleForm {
        let rule = match self {
            Self::Move(rule) => return rule.form(),
            Self::Colour(rule) => rule,
        };
        let makes_it = |form: &&RuleForm| match (&form.meaning, &rule.colours()[..]) {
            (Meaning::Alone(alone), _) => *alone == rule,
            (Meaning::OfColours(make), &[a, b]) => make(a, b) == rule,
            _ => false,
        };
        TABLE.iter().find(makes_it).expect("the table has every colour rule")
    }

    fn values(self, toy: &Toy) -> Vec<String> {
        match self {
            Self::Move(rule) => vec![rule.count.to_string()],
            Self::Colour(rule) => rule.colours().iter().map(|colour| toy.show(colour)).collect(),
        }
    }

    /// What it means, with no capital and no full stop.
    pub(crate) fn clause(self, toy: &Toy) -> String {
        (self.form().sentence)(&self.values(toy), &toy.colours_text())
    }

    /// What it means on this toy: "Red may not rest directly on blue."
    pub fn sentence(self, toy: &Toy) -> String {
        capitalised(&self.clause(toy)) + "."
    }
}

impl Named for Rule {
    fn named(&self, toy: &Toy) -> String {
        format!("{} {}", self.form().keyword, self.values(toy).join(":")).trim_end().into()
    }
}

impl Named for ColourRule {
    fn named(&self, toy: &Toy) -> String {
        Rule::Colour(*self).named(toy)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&STOCK.show(self))
    }
}

impl fmt::Display for ColourRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Rule::Colour(*self).fmt(f)
    }
}

impl fmt::Display for MoveRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Rule::Move(*self).fmt(f)
    }
}

impl From<MoveRule> for String {
    fn from(rule: MoveRule) -> Self {
        rule.to_string()
    }
}
