//! One rule of any family, in the words that the table gives it.

use derive_more::Display;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Display)]
#[display("{}", Rule::Move(*self))]
#[serde(into = "String")]
pub struct MoveRule {
    /// The row of the table, which is one of a move rule.
    pub(crate) row: usize,
    /// In that row's range.
    pub(crate) count: u8,
}

impl MoveRule {
    /// The rule of each form in the inventor's game.
    pub(super) fn usual() -> impl Iterator<Item = Self> {
        TABLE.iter().enumerate().filter_map(|(row, form)| match &form.meaning {
            Meaning::OfCount(moves) => Some(Self { row, count: moves.usual }),
            _ => None,
        })
    }

    fn moves(self) -> &'static Moves {
        match &TABLE[self.row].meaning {
            Meaning::OfCount(moves) => moves,
            _ => unreachable!("its row is that of a move rule"),
        }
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

/// A rule that needs a board's turn, such as `extra-turn` or `for-first only-colours red+blue`. Make
/// one by parsing a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HouseRule {
    /// If it holds for one player alone, who has it in place of any common rule of its row.
    pub(crate) player: Option<Player>,
    /// The row of the table, which is not that of `for-first` or `for-second`.
    pub(crate) row: usize,
    /// The number of a move rule, a set of colours as in [`Spots`], or else 0.
    pub(crate) value: u32,
}

impl HouseRule {
    pub(super) fn meaning(self) -> &'static Meaning {
        &TABLE[self.row].meaning
    }

    pub(super) fn move_rule(self) -> Option<MoveRule> {
        let rule = MoveRule { row: self.row, count: self.value as u8 };
        matches!(self.meaning(), Meaning::OfCount(_)).then_some(rule)
    }

    /// Whether the two differ in their values at most.
    pub(super) fn rivals(self, other: Self) -> bool {
        (self.player, self.row) == (other.player, other.row)
    }

    /// What it keeps the `mover` from using, after a move that used `last`.
    pub(super) fn bars(self, mover: Player, last: Spots) -> Spots {
        match self.meaning() {
            Meaning::OfLastMove(bars) if last != Spots::NONE => bars(last),
            Meaning::OfSet(bars) if self.player == Some(mover) => {
                Spots { colours: bars(self.value), pegs: 0 }
            }
            _ => Spots::NONE,
        }
    }
}

/// A rule of any family. It displays as it is written in a saved game, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", STOCK.show(self))]
#[non_exhaustive]
pub enum Rule {
    /// It changes the kinds of move.
    Move(MoveRule),
    /// It keeps colours apart.
    Colour(ColourRule),
    /// It looks at who moves, at the last move, or at the pegs that were filled.
    House(HouseRule),
}

impl Rule {
    /// The row of the table whose keyword it starts with.
    pub fn form(self) -> &'static RuleForm {
        self.player_form().unwrap_or_else(|| self.own_form())
    }

    /// The row of `for-first` or `for-second`, if it holds for one player.
    fn player_form(self) -> Option<&'static RuleForm> {
        let Self::House(HouseRule { player: Some(player), .. }) = self else { return None };
        TABLE.iter().find(|form| matches!(form.meaning, Meaning::For(whom) if whom == player))
    }

    /// The row that says what it does, to whomever.
    fn own_form(self) -> &'static RuleForm {
        let makes_it = |form: &&RuleForm| match (&form.meaning, &self.colours()[..]) {
            (Meaning::Alone(rule), _) => self == Self::Colour(*rule),
            (Meaning::OfColours(make), &[a, b]) => self == Self::Colour(make(a, b)),
            _ => false,
        };
        match self {
            Self::Move(MoveRule { row, .. }) | Self::House(HouseRule { row, .. }) => &TABLE[row],
            Self::Colour(_) => TABLE.iter().find(makes_it).expect("the table has every rule"),
        }
    }

    /// The colours that it names.
    pub(crate) fn colours(self) -> Vec<Colour> {
        match self {
            Self::Colour(rule) => rule.colours(),
            Self::House(rule) if rule.move_rule().is_none() => {
                STOCK.colours().filter(|it| rule.value >> it.number() & 1 == 1).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether a game can have only one of the two, as they differ in their values at most.
    pub(crate) fn rivals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Move(a), Self::Move(b)) => a.row == b.row,
            (Self::House(a), Self::House(b)) => a.rivals(b),
            _ => false,
        }
    }

    fn values(self, toy: &Toy) -> Vec<String> {
        match self {
            Self::Move(rule) => vec![rule.count.to_string()],
            Self::House(rule) if rule.move_rule().is_some() => vec![rule.value.to_string()],
            _ => self.colours().iter().map(|colour| toy.show(colour)).collect(),
        }
    }

    /// What it means, with no capital and no full stop.
    pub(crate) fn clause(self, toy: &Toy) -> String {
        let order = toy.colours_text();
        let own = (self.own_form().sentence)(&self.values(toy), &order);
        self.player_form().iter().fold(own, |own, form| (form.sentence)(&[own], &order))
    }

    /// What it means on this toy: "Red may not rest directly on blue."
    pub fn sentence(self, toy: &Toy) -> String {
        capitalised(&self.clause(toy)) + "."
    }
}

impl Named for Rule {
    fn named(&self, toy: &Toy) -> String {
        let value = self.values(toy).join(if matches!(self, Self::Colour(_)) { ":" } else { "+" });
        let whom = self.player_form().map_or("", RuleForm::keyword);
        format!("{whom} {} {value}", self.own_form().keyword).trim().into()
    }
}

impl Named for ColourRule {
    fn named(&self, toy: &Toy) -> String {
        Rule::Colour(*self).named(toy)
    }
}

impl From<MoveRule> for String {
    fn from(rule: MoveRule) -> Self {
        rule.to_string()
    }
}
