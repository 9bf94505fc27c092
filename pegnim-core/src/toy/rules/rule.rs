//! One rule of any family, in the words that the table gives it.

use std::fmt;

use serde::Serialize;

use super::{
    colour_rule::ColourRule,
    table::{Meaning, Moves, RuleForm, TABLE, capitalised},
    turn::Spots,
};
use crate::{
    position::MoveKind,
    toy::{Colour, Named, Player, STOCK, Toy},
};

/// A change to the kinds of move, written `max-stack 2` or `max-spread 3`. Make one by parsing
/// that text, which is also how it serialises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "String")]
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

/// A house rule with no value, such as `extra-turn`. Make one by parsing a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TurnRule(pub(crate) u8);

/// What holds for one player alone, such as `only-colours red+blue`. Make one by parsing a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handicap {
    /// The row of the table.
    pub(crate) row: u8,
    /// The number of a move rule, or a set of colours as in [`Spots`].
    pub(crate) value: u32,
}

impl Handicap {
    pub(super) fn move_rule(self) -> Option<MoveRule> {
        MoveRule::new(&TABLE[usize::from(self.row)], self.value as u8)
    }

    fn colours(self) -> Vec<Colour> {
        let is_named =
            |it: &Colour| self.move_rule().is_none() && self.value >> it.number() & 1 == 1;
        STOCK.colours().filter(is_named).collect()
    }

    /// Its row and the words for its values.
    fn parts(self, toy: &Toy) -> (&'static RuleForm, Vec<String>) {
        let names = || self.colours().iter().map(|colour| toy.show(colour)).collect();
        (
            &TABLE[usize::from(self.row)],
            self.move_rule().map_or_else(names, |it| vec![it.count.to_string()]),
        )
    }
}

impl From<MoveRule> for Handicap {
    fn from(MoveRule { row, count }: MoveRule) -> Self {
        Self { row, value: count.into() }
    }
}

/// A rule of any family. It displays as it is written in a saved game, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// It changes the kinds of move.
    Move(MoveRule),
    /// It keeps colours apart.
    Colour(ColourRule),
    /// It looks at the last move, or at the pegs that were filled.
    Turn(TurnRule),
    /// It holds for this player, in place of any common rule with its keyword.
    For(Player, Handicap),
}

impl Rule {
    /// Its row in the table of rules.
    pub fn form(self) -> &'static RuleForm {
        let makes_it = |form: &&RuleForm| match (self, &form.meaning, &self.colours()[..]) {
            (Self::Colour(rule), Meaning::Alone(alone), _) => *alone == rule,
            (Self::Colour(rule), Meaning::OfColours(make), &[a, b]) => make(a, b) == rule,
            (Self::For(player, _), Meaning::For(own), _) => *own == player,
            _ => false,
        };
        match self {
            Self::Move(rule) => rule.form(),
            Self::Turn(TurnRule(row)) => &TABLE[usize::from(row)],
            _ => TABLE.iter().find(makes_it).expect("the table has every rule"),
        }
    }

    /// The colours that it names.
    pub(crate) fn colours(self) -> Vec<Colour> {
        match self {
            Self::Colour(rule) => rule.colours(),
            Self::For(_, handicap) => handicap.colours(),
            _ => Vec::new(),
        }
    }

    /// Whether a game can have only one of the two, as they differ in their values at most.
    pub(crate) fn rivals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Move(a), Self::Move(b)) => a.has_form_of(b),
            (Self::For(one, a), Self::For(other, b)) => (one, a.row) == (other, b.row),
            _ => false,
        }
    }

    /// What it keeps the `mover` from using, after a move that used `last`.
    pub(crate) fn bars(self, mover: Player, last: Spots) -> Spots {
        match self {
            Self::Turn(TurnRule(row))
                if last != Spots::NONE
                    && let Meaning::OfLastMove(bars) = TABLE[usize::from(row)].meaning =>
            {
                bars(last)
            }
            Self::For(player, Handicap { row, value })
                if player == mover
                    && let Meaning::OfSet(bars) = TABLE[usize::from(row)].meaning =>
            {
                Spots { colours: bars(value), pegs: 0 }
            }
            _ => Spots::NONE,
        }
    }

    fn values(self, toy: &Toy) -> Vec<String> {
        match self {
            Self::Move(rule) => vec![rule.count.to_string()],
            _ => self.colours().iter().map(|colour| toy.show(colour)).collect(),
        }
    }

    /// What it means, with no capital and no full stop.
    pub(crate) fn clause(self, toy: &Toy) -> String {
        let clause = |(form, values): (&RuleForm, Vec<String>)| {
            (form.sentence)(&values, &toy.colours_text())
        };
        match self {
            Self::For(_, handicap) => clause((self.form(), vec![clause(handicap.parts(toy))])),
            _ => clause((self.form(), self.values(toy))),
        }
    }

    /// What it means on this toy: "Red may not rest directly on blue."
    pub fn sentence(self, toy: &Toy) -> String {
        capitalised(&self.clause(toy)) + "."
    }
}

impl Named for Rule {
    fn named(&self, toy: &Toy) -> String {
        let value = match self {
            Self::For(_, handicap) => {
                let (form, values) = handicap.parts(toy);
                format!("{} {}", form.keyword, values.join("+"))
            }
            _ => self.values(toy).join(":"),
        };
        format!("{} {value}", self.form().keyword).trim_end().into()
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
